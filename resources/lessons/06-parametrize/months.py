class Year:
    """A year that is not a leap year."""

    def days_in(self, month: int) -> int:
        """January is month 1."""
        if month == 2:
            return 28
        if month in (4, 6, 9, 11):
            return 30
        return 31
