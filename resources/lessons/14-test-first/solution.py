class Counting:
    def say(self, number: int) -> str:
        """Gives "Fizz" for a multiple of 3, "Buzz" for one of 5,
        "FizzBuzz" for both, and else the number.
        """
        if number % 15 == 0:
            return "FizzBuzz"
        if number % 3 == 0:
            return "Fizz"
        if number % 5 == 0:
            return "Buzz"
        return str(number)
