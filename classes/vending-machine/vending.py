"""A snack machine that gives change from the coins it holds.

Money is in cents.
"""

from dataclasses import dataclass

COINS = (200, 100, 50, 20, 10)
SLOT_SIZE = 8
MAX_CREDIT = 500


class Refused(Exception):
    """The machine cannot make the sale. The customer's credit is kept."""


@dataclass
class Slot:
    price: int
    count: int


class VendingMachine:
    """Starts with no snacks, and with `float_coins` coins of each kind for
    change.
    """

    def __init__(self, float_coins: int = 0) -> None:
        if float_coins < 0:
            raise ValueError("the number of coins cannot be negative")
        self.slots: dict[str, Slot] = {}
        self.till = dict.fromkeys(COINS, float_coins)
        self.inserted: list[int] = []

    def stock(self, snack: str, price: int, count: int = 1) -> int:
        """Add snacks at a new price, and return how many did not fit in the
        slot.
        """
        if price <= 0 or price % 10 != 0:
            raise ValueError("a price is a positive multiple of 10")
        if count < 1:
            raise ValueError("stock at least one")
        total = count + (self.slots[snack].count if snack in self.slots else 0)
        self.slots[snack] = Slot(price, min(total, SLOT_SIZE))
        return max(0, total - SLOT_SIZE)

    @property
    def credit(self) -> int:
        return sum(self.inserted)

    def insert(self, coin: int) -> bool:
        """Take a coin.

        One that is unknown, or would take the credit over 500, drops through.
        """
        if coin not in COINS or self.credit + coin > MAX_CREDIT:
            return False
        self.inserted.append(coin)
        return True

    def cancel(self) -> list[int]:
        """Give back the very coins that were inserted."""
        coins, self.inserted = self.inserted, []
        return coins

    def buy(self, snack: str) -> list[int]:
        """Sell a snack and return the change, largest coin first."""
        if snack not in self.slots:
            raise KeyError(snack)
        slot = self.slots[snack]
        if slot.count == 0:
            raise Refused("sold out")
        if self.credit < slot.price:
            raise Refused(f"insert {slot.price - self.credit} more")
        till = {
            coin: count + self.inserted.count(coin)
            for coin, count in self.till.items()
        }
        change = _take_change(self.credit - slot.price, till)
        self.till = till
        self.inserted = []
        slot.count -= 1
        return change

    def affordable(self) -> list[str]:
        """The snacks in stock that the credit pays for, sorted by name."""
        return sorted(
            name
            for name, slot in self.slots.items()
            if slot.count > 0 and slot.price <= self.credit
        )

    def display(self) -> str:
        """What the little screen says."""
        if self.inserted:
            return f"{self.credit // 100}.{self.credit % 100:02}"
        if self.till[10] < 2:
            return "exact change only"
        return "insert coins"


def _take_change(amount: int, till: dict[int, int]) -> list[int]:
    """Take `amount` out of `till`, always reaching for the largest coin that
    fits.
    """
    change = []
    for coin in COINS:
        while amount >= coin and till[coin] > 0:
            till[coin] -= 1
            amount -= coin
            change.append(coin)
    if amount > 0:
        raise Refused("no change")
    return change
