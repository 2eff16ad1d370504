class Counting:
    def say(self, number: int) -> str:
        """Gives "Fizz" for a multiple of 3, "Buzz" for one of 5,
        "FizzBuzz" for both, and else the number.
        """
        return ""
