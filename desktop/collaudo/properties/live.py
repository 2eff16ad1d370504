"""Looks at the user's live objects, which may be huge or refuse to be compared."""

import math
from typing import Any

from collaudo.values import Kind, Value, equal, freeze

_ROUNDING = 1e-9


def frozen(value: Any, *, as_built: bool = False) -> Value:
    """`as_built`, an object is only the call that made it, which can be written as source."""
    return freeze(value, max_parts=20_000, read_iterators=False, public_fields=not as_built)


def same(left: Any, right: Any) -> bool:
    try:
        return bool(left == right)
    except Exception:
        return False


def alike(left: Any, right: Any) -> bool:
    """Equal to Python, or by structure, but for rounding. What cannot be compared is the same."""
    if same(left, right):
        return True
    ours, theirs = frozen(left), frozen(right)
    parts = [*ours.walk(), *theirs.walk()]
    if ours == theirs or any(part.kind is Kind.CUT for part in parts):
        return True
    if any(part.kind in (Kind.OPAQUE, Kind.NAME) for part in parts) and ours.kind >= Kind.NAME <= theirs.kind:
        return True
    sizes = [
        abs(size) for part in parts if part.kind is Kind.FLOAT and math.isfinite(size := float(part.text))
    ]
    return equal(ours, theirs, _ROUNDING * max(1, *sizes) if sizes else 0)


def is_bulky(value: Any) -> bool:
    if isinstance(value, int):
        return value.bit_length() > 2000
    if isinstance(value, float):
        return math.isnan(value)
    return isinstance(value, str | bytes | list | tuple | set | dict) and len(value) > 2000
