"""The text of a single live value. No `__repr__` or `__str__` that a user wrote is ever called."""

import enum
import io
import types
from collections.abc import Callable
from typing import Any

LONGEST_TEXT = 300
_LONGEST_MESSAGE = 2_000
_LARGEST_INT_BITS = 3_000
_LARGEST_ARRAY = 100

# Classes of the standard library whose own `repr` says all, by their top-level module.
_WITH_PLAIN_REPR = {"datetime", "decimal", "fractions", "pathlib", "re", "uuid", "zoneinfo"}
_PLAIN_BUILT_INS = complex, range, type(None), type(...), type(NotImplemented), bool

Writer = Callable[[Any], str]


def writer_for(cls: type) -> Writer | None:
    """How to write the values of a class that are shown in one piece, such as numbers. Otherwise None."""
    if issubclass(cls, enum.Enum):
        return lambda member: f"{cls.__name__}.{member._name_}"
    if issubclass(cls, _PLAIN_BUILT_INS):
        return repr
    for base, write in _WRITERS:
        if issubclass(cls, base):
            return write
    if is_from(cls, *_WITH_PLAIN_REPR):
        return _standard_text
    if is_from(cls, "numpy") and any(base.__name__ in ("number", "bool", "bool_") for base in cls.__mro__):
        return str
    return None


def is_from(cls: type, *packages: str) -> bool:
    return str(cls.__module__).partition(".")[0] in packages


def array_text(array: Any) -> str:
    """For an array of numpy's."""
    if array.dtype.hasobject or array.size > _LARGEST_ARRAY:
        return f"<array {array.shape} {array.dtype}>"
    return f"array({array.tolist()})"


def error_text(error: BaseException) -> str:
    """Such as `ValueError: too old`. Of a class with its own `__str__`, the arguments are shown."""
    cls = type(error)
    writers = [writer_for(type(argument)) for argument in error.args]
    if all(writers) and not isinstance(cls.__str__, types.FunctionType) and _are_built_in(error.args):
        message = str(error)
    else:
        pairs = zip(writers, error.args, strict=True)
        message = ", ".join(write(each) if write else f"<{type(each).__name__}>" for write, each in pairs)
    return f"{cls.__name__}: {message[:_LONGEST_MESSAGE]}" if message else cls.__name__


def _are_built_in(values: tuple[object, ...]) -> bool:
    return all(is_from(type(value), "builtins") for value in values)


def _int_text(number: int) -> str:
    bits = int.bit_length(number)
    return int.__repr__(number) if bits <= _LARGEST_INT_BITS else f"<int, {bits} bits>"


def _quoting(base: Any) -> Writer:
    def write(text: Any) -> str:
        start, length = repr(base.__getitem__(text, slice(LONGEST_TEXT))), base.__len__(text)
        return start if length <= LONGEST_TEXT else f"{start}… (len {length})"

    return write


def _standard_text(value: object) -> str:
    zone = getattr(value, "tzinfo", None)
    if zone is not None and not is_from(type(zone), *_WITH_PLAIN_REPR):
        value = value.replace(tzinfo=None)  # type: ignore[attr-defined]
    return repr(value)[:LONGEST_TEXT]


_WRITERS: list[tuple[Any, Writer]] = [
    (int, _int_text),
    (float, float.__repr__),
    (str, _quoting(str)),
    (bytes, _quoting(bytes)),
    (type, lambda cls: f"<class {cls.__name__}>"),
    (types.FunctionType | types.BuiltinFunctionType, lambda function: f"<function {function.__name__}>"),
    (types.MethodType, lambda method: f"<method {getattr(method.__func__, '__name__', '')}>"),
    (types.ModuleType, lambda module: f"<module {module.__name__}>"),
    (types.GeneratorType, lambda generator: f"<generator {generator.__name__}>"),
    (io.TextIOWrapper | io.BufferedReader | io.BufferedWriter, lambda file: f"<file {_name_of(file)}>"),
]


def _name_of(file: Any) -> str:
    name = getattr(file, "name", "")
    return name.replace("\\", "/").rpartition("/")[2] if type(name) is str else ""
