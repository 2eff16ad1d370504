"""Fingerprints a program's state as bytes, to detect a loop that repeats itself."""

import builtins
import dis
import io
import pickle
from functools import cache
from types import BuiltinFunctionType, CodeType, FunctionType, MethodType, ModuleType
from typing import Any

from collaudo.exam.running.statements import ANSWER_MODULE

_OWN = ANSWER_MODULE, "stub", "__main__"
_PLAIN = (
    "builtins",
    "collections",
    "math",
    "re",
    "string",
    "heapq",
    "_heapq",
)  # these keep no state of their own
_PRYING = {"breakpoint", "compile", "dir", "eval", "exec", "globals", "hash", "id", "locals", "vars"}


def state_of(values: object) -> bytes | None:
    """None if they reach something that changes unseen, such as the clock or chance."""
    written = io.BytesIO()
    try:
        _StatePickler(written).dump(values)
    except Exception:
        return None
    return written.getvalue()


def meanings(names: list[str], scope: dict[str, Any]) -> list[object]:
    return [scope.get(name, getattr(builtins, name, ...)) for name in names]


class _StatePickler(pickle.Pickler):
    """Pickle writes data. Code is written here, as the list of all that it can read."""

    def reducer_override(self, value: Any) -> Any:
        parts = _parts(value)
        return NotImplemented if parts is None else (list, (), parts)


def _parts(value: Any) -> list[object] | None:
    match value:
        case FunctionType() if value.__globals__.get("__name__") in _OWN:
            names = _global_names(value.__code__)
            cells = [cell.cell_contents for cell in value.__closure__ or ()]
            defaults = value.__defaults__, value.__kwdefaults__
            return [id(value.__code__), cells, defaults, vars(value), meanings(names, value.__globals__)]
        case type() if value.__module__ in _OWN:
            return [id(value), value.__bases__, [each for each in vars(value).items() if _matters(*each)]]
        case MethodType():
            return [value.__func__, value.__self__]
        case staticmethod() | classmethod():
            return [value.__func__]
        case property():
            return [value.fget, value.fset, value.fdel]
        case ModuleType() if value.__name__ in _PLAIN[1:]:
            return [value.__name__]
        case io.TextIOWrapper() if not value.writable():
            return [id(value), value.tell()]
        case type() | BuiltinFunctionType() | FunctionType():
            if value.__module__ in (*_PLAIN, None) and value.__name__ not in _PRYING:
                return None
        case _ if type(value).__module__ in (*_OWN, *_PLAIN):
            return None
    raise pickle.PicklingError


def _matters(name: str, member: object) -> bool:
    """Not what Python and `dataclass` note down about a class."""
    is_written = (
        isinstance(member, FunctionType)
        and not hasattr(member, "__wrapped__")
        and member.__module__ != "dataclasses"
        and member.__name__ != "__annotate__"
    )
    return is_written or not (name.startswith("__") and name.endswith("__"))


@cache
def _global_names(code: CodeType) -> list[str]:
    names = []
    for instruction in dis.get_instructions(code):
        if instruction.opname == "IMPORT_NAME":
            raise pickle.PicklingError
        if instruction.opname.endswith(("_GLOBAL", "_NAME")) and not instruction.argval.startswith("__"):
            names.append(instruction.argval)
        elif isinstance(instruction.argval, CodeType):
            names += _global_names(instruction.argval)
    return names
