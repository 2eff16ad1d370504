class PiggyBank:
    def __init__(self, coins: int) -> None:
        self.coins = coins

    def take(self, count: int) -> None:
        """Raises ValueError, and changes nothing, if the count is
        negative or too large.
        """
        if count < 0:
            raise ValueError("negative")
        if count > self.coins:
            raise ValueError("too many")
        self.coins -= count
