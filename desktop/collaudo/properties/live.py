"""Looks at the user's live objects, which may be huge or refuse to be compared."""

from typing import Any

from collaudo.values import Value, freeze


def frozen(value: Any) -> Value:
    return freeze(value, max_parts=20_000, read_iterators=False)


def same(left: Any, right: Any) -> bool:
    try:
        return bool(left == right)
    except Exception:
        return False
