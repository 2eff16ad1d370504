class Weather:
    def __init__(self, degrees: list[int]) -> None:
        self.degrees = degrees

    def warmest(self) -> int | None:
        """The highest temperature, or None if there is none."""
        if not self.degrees:
            return None
        best = self.degrees[0]
        for each in self.degrees[1:]:
            if each > best:
                best = each
        return best
