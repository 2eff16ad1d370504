"""What a library charges for a book that comes back late."""


def fine(days_late: int, is_child: bool = False) -> int:
    """In cents. Three days are free. Each further day costs 50, or 25 for a child, up to 1000 in all."""
    if days_late < 0:
        raise ValueError("a book cannot be late by less than no days")
    if days_late <= 3:
        return 0
    rate = 25 if is_child else 50
    return min((days_late - 3) * rate, 1000)


def may_borrow(fines: list[int]) -> bool:
    """Whether the unpaid fines come to less than 500 together."""
    return sum(fines) < 500
