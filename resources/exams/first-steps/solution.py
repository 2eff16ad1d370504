def is_leap_year(year: int) -> bool:
    return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)


def digit_sum(number: int) -> int:
    if number < 0:
        raise ValueError
    total = 0
    while number > 0:
        total += number % 10
        number //= 10
    return total


def mean(numbers: list[float]) -> float:
    if not numbers:
        raise ValueError
    return sum(numbers) / len(numbers)


def initials(name: str) -> str:
    return "".join(word[0].upper() + "." for word in name.split())


def countdown(start: int) -> None:
    for number in range(start, 0, -1):
        print(number)
    print("Go!")


def divisors(number: int) -> list[int]:
    return [divisor for divisor in range(1, number + 1) if number % divisor == 0]


def longest_rise(numbers: list[int]) -> list[int]:
    best, run = [], []
    for number in numbers:
        run = [*run, number] if run and number > run[-1] else [number]
        if len(run) > len(best):
            best = run
    return best
