"""Roman numerals from I to MMMCMXCIX, and a tally that is kept in them."""

DIGITS = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}
PLACES = ((100, "C", "D", "M"), (10, "X", "L", "C"), (1, "I", "V", "X"))


class BadNumeral(ValueError):
    """No Roman scribe would have written this."""


def to_roman(number: int) -> str:
    """Write a number from 1 to 3999."""
    if not 1 <= number <= 3999:
        raise ValueError("only 1 to 3999 can be written")
    text = "M" * (number // 1000)
    for unit, one, five, ten in PLACES:
        digit = number // unit % 10
        if digit == 9:
            text += one + ten
        elif digit >= 5:
            text += five + one * (digit - 5)
        elif digit == 4:
            text += one + five
        else:
            text += one * digit
    return text


def from_roman(text: str) -> int:
    """Read a numeral in either letter case.

    Only the usual way of writing each number is accepted.
    """
    text = text.strip().upper()
    if not text:
        raise BadNumeral("the Romans had no zero")
    total = 0
    previous = 0
    for letter in reversed(text):
        if letter not in DIGITS:
            raise BadNumeral(f"{letter} is not a Roman digit")
        value = DIGITS[letter]
        if value < previous:
            if letter in "VLD" or previous > value * 10:
                raise BadNumeral(f"{letter} cannot be subtracted here")
            total -= value
        else:
            total += value
        previous = value
    if total > 3999:
        raise BadNumeral("too large")
    if to_roman(total) != text:
        raise BadNumeral(f"write {to_roman(total)} instead")
    return total


class Tally:
    """A merchant's running total. An empty tally reads "nulla"."""

    def __init__(self) -> None:
        self.total = 0

    def add(self, numeral: str) -> str:
        """Add a numeral and return the new total."""
        total = self.total + from_roman(numeral)
        if total > 3999:
            raise OverflowError("the tablet is full")
        self.total = total
        return self.read()

    def share(self, heirs: int) -> str:
        """Divide the total among heirs, keep the remainder and return one
        share.
        """
        if heirs < 1:
            raise ValueError("there must be an heir")
        if heirs > self.total:
            return "nulla"
        each, self.total = divmod(self.total, heirs)
        return to_roman(each)

    def read(self) -> str:
        """The total, as it stands on the tablet."""
        return to_roman(self.total) if self.total > 0 else "nulla"
