"""First steps. Replace each `raise NotImplementedError` with your own code."""


def is_leap_year(year: int) -> bool:
    """Every fourth year is a leap year, except centuries that 400 does not
    divide.
    """
    raise NotImplementedError


def digit_sum(number: int) -> int:
    """The sum of the digits: digit_sum(90210) is 12. Raises ValueError for
    a negative number.
    """
    raise NotImplementedError


def mean(numbers: list[float]) -> float:
    """The average. Raises ValueError for an empty list."""
    raise NotImplementedError


def initials(name: str) -> str:
    """initials("ada lovelace") is "A.L."."""
    raise NotImplementedError


def countdown(start: int) -> None:
    """Prints the numbers from start down to 1, and then Go!, each on a line
    of its own.
    """
    raise NotImplementedError


def divisors(number: int) -> list[int]:
    """The whole numbers that divide a positive number, each once, in any
    order.
    """
    raise NotImplementedError


def longest_rise(numbers: list[int]) -> list[int]:
    """The longest run of neighbours in which each is greater than the one
    before.
    """
    raise NotImplementedError
