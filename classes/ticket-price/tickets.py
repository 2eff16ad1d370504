"""The box office of a small cinema. Prices are in whole euros."""


class SoldOut(Exception):
    """There is no seat left."""


def price(age: int, student: bool = False) -> int:
    """What one ticket costs.

    Children under 12 pay 4, and people of 65 or more pay 6.
    Everyone else pays 10, or 7 with a student card.
    """
    if age < 0:
        raise ValueError("age cannot be negative")
    if age < 12:
        return 4
    if age >= 65:
        return 6
    if student:
        return 7
    return 10


class BoxOffice:
    """Sells the seats of one screening."""

    def __init__(self, seats: int) -> None:
        self.seats = seats
        self.takings = 0

    def sell(self, age: int) -> int:
        """Sell one seat and return how many are left."""
        if self.seats <= 0:
            raise SoldOut("no seats left")
        self.takings += price(age)
        self.seats -= 1
        return self.seats

    def sign(self) -> str:
        """What the sign over the door says."""
        if self.seats <= 0:
            return "sold out"
        if self.seats <= 5:
            return "last seats"
        return "welcome"
