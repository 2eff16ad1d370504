"""Numbers the cases of a parametrised test alike in every process.

Their own order will not do: that of a set differs between processes, if what it holds is hashed by address.
"""

import gc
from collections.abc import Sequence
from itertools import islice
from types import BuiltinFunctionType, FunctionType
from typing import Any

from collaudo.measure.project.child.state.watcher import PLAIN, is_compiled_value

_MOST_PARTS, _MOST_DEPTH = 20, 4


def by_parameters(cases: Sequence[Any]) -> list[Any]:
    """Cases whose parameters look the same keep their order."""
    if len(cases) == 1:
        return list(cases)
    return sorted(cases, key=lambda case: _text(case.callspec.params) if hasattr(case, "callspec") else "")


def _text(value: Any, depth: int = 0) -> str:
    """Like `repr`, but it shows no address and runs none of the project's code."""
    kind = type(value)
    if kind in PLAIN:
        return hex(value) if kind is int else repr(value)
    if depth > _MOST_DEPTH:
        return ""
    if kind is dict:
        return _text(list(islice(value.items(), _MOST_PARTS)), depth)
    if issubclass(kind, tuple | list):
        items = (tuple if issubclass(kind, tuple) else list).__iter__(value)
        return ",".join(_text(item, depth + 1) for item in islice(items, _MOST_PARTS))
    if issubclass(kind, type) or kind in (FunctionType, BuiltinFunctionType):
        return str(value.__qualname__)
    if is_compiled_value(kind) and not getattr(value, "tzinfo", None) and not gc.get_referents(value):
        return repr(value)
    try:
        return kind.__name__ + _text(object.__getattribute__(value, "__dict__"), depth + 1)
    except AttributeError:
        return kind.__name__
