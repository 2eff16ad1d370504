class Trip:
    def __init__(self, kilometres: list[float]) -> None:
        self.kilometres = kilometres

    def length(self) -> float:
        return sum(self.kilometres)

    def speed(self, hours: float) -> float:
        """In kilometres an hour, not rounded."""
        return self.length() / hours
