"""The order in which names are listed for people: Week 2 comes before Week 10."""

import re


def natural_key(name: str) -> tuple[list[str | int], str]:
    """A sort key that ignores letter case and compares runs of digits as numbers.

    `sorted(["week 10", "Week 2"], key=natural_key)` gives `["Week 2", "week 10"]`.
    """
    # Text and digits alternate in the split, so two keys always hold the same type at the same place.
    # Longer runs are cut into pieces, because int() refuses very long numbers.
    pieces = re.split(r"(\d{1,100})", name.casefold())
    return [int(piece) if index % 2 else piece for index, piece in enumerate(pieces)], name
