class Bill:
    def __init__(self, cents: int) -> None:
        self.cents = cents

    def split(self, people: int) -> list[int]:
        """Shares that add up to the bill.

        The first people pay the odd cents, one each.
        """
        share, odd = divmod(self.cents, people)
        return [share + 1] * odd + [share] * (people - odd)
