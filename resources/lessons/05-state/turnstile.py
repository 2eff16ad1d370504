class Turnstile:
    """Each coin lets one person through."""

    def __init__(self) -> None:
        self._coins = 0

    def pay(self) -> None:
        self._coins += 1

    def push(self) -> bool:
        """Whether the person gets through."""
        if self._coins == 0:
            return False
        self._coins -= 1
        return True
