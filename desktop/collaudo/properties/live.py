"""Looks at the user's live objects, which may be huge or refuse to be compared."""

import math
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from typing import Any

from collaudo.values import Kind, Value, equal, freeze

NUMBER = "number"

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


def common_kind(values: Iterable[Any], depth: int = 0) -> str:
    """A type with its elements', such as `list[number]`; or `mixed`. It is empty if there are no values."""
    found = list(values)
    names = {NUMBER if type(one) in (int, float, Decimal, Fraction) else type(one).__name__ for one in found}
    if len(names) != 1:
        return "mixed" if names else ""
    name = names.pop()
    if depth < 3 and isinstance(found[0], list | tuple | set | frozenset | dict):
        return f"{name}[{common_kind((item for one in found[:60] for item in one), depth + 1)}]"
    return name


def are_of_one_kind(given: list[Any], back: list[Any]) -> bool:
    """Whether they are of one type, down to their elements and fields. A tuple passes for a list."""

    def kind(values: list[Any]) -> str:
        own = common_kind(list(one) if isinstance(one, tuple | list) else one for one in values)
        fields = [getattr(one, "__dict__", {}) for one in values]
        return own + "".join(common_kind(one.get(name) for one in fields) for name in sorted(fields[0]))

    return bool(given) and kind(given) == kind(back)


def is_sequence(kind: str) -> bool:
    return kind.startswith(("list[", "tuple[", "deque"))


def is_sized(kind: str) -> bool:
    return "[" in kind or kind in ("str", "bytes", "deque")


def is_inexact(value: Any) -> bool:
    """Whether it holds floats, and is flat enough for `pytest.approx`."""
    items = (
        value.values() if isinstance(value, dict) else value if isinstance(value, list | tuple) else [value]
    )
    flat = not any(isinstance(item, list | tuple | dict) for item in items)
    return flat and any(isinstance(item, float) for item in items)


def is_bulky(value: Any) -> bool:
    if isinstance(value, int):
        return value.bit_length() > 2000
    if isinstance(value, float):
        return not math.isfinite(value)
    return isinstance(value, str | bytes | list | tuple | set | dict) and len(value) > 2000
