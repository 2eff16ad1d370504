"""Pythagoras' theorem, by which Hypothesis keeps a complex number within a magnitude."""

import math
import sys

_LARGEST_TO_SQUARE = math.sqrt(sys.float_info.max)
_SMALLEST_TO_SQUARE = math.sqrt(sys.float_info.min)


def cathetus(h: float, a: float) -> float:
    """The third side of a right triangle with the hypotenuse `h` and the side `a`. NaN if there is none."""
    h, a = abs(h), abs(a)
    if math.isinf(h):
        return math.nan if math.isinf(a) else math.inf
    if not a <= h:
        return math.nan
    if _SMALLEST_TO_SQUARE <= h <= _LARGEST_TO_SQUARE:
        side = math.sqrt((h - a) * (h + a))
    elif h > sys.float_info.max / 2:
        side = math.sqrt(h - a) * math.sqrt(h / 2 + a / 2) * math.sqrt(2)
    else:
        side = math.sqrt(h - a) * math.sqrt(h + a)
    return min(side, h)  # rounding may have made it longer
