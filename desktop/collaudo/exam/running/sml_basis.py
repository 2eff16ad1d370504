"""What translated Standard ML needs when it runs: application, patterns, and a part of the Basis Library."""

import enum
import functools
import inspect
import math
import operator
from collections.abc import Callable, Sequence
from typing import Any, NoReturn

from collaudo.exam.running.signatures import arity
from collaudo.values import equal, freeze

Pattern = tuple[Any, ...]

_SYMBOL = "Symbol__"


# What a Python answer may raise for each of Standard ML's exceptions.
EXCEPTIONS: dict[str, tuple[type[BaseException], ...]] = {
    **dict.fromkeys(["Domain", "Option", "Size", "Chr", "Match", "Bind"], (ValueError,)),
    **dict.fromkeys(["Out_Of_Memory", "Out_of_memory"], (MemoryError,)),
    "Empty": (ValueError, IndexError),
    "Subscript": (IndexError,),
    "Div": (ZeroDivisionError,),
    "Overflow": (OverflowError,),
    "Fail": (RuntimeError,),
    "Interrupt": (KeyboardInterrupt,),
    "Io": (OSError,),
}


@functools.cache
def exception(name: str) -> type[BaseException]:
    return type(name, EXCEPTIONS[name], {})


def identifier(symbol: str) -> str:
    """A Python name to stand for a symbolic one, such as `<<`."""
    return _SYMBOL + symbol.encode().hex()


def spelling(name: str) -> str:
    """The inverse of `identifier`, which leaves other names alone."""
    return bytes.fromhex(name.removeprefix(_SYMBOL)).decode() if name.startswith(_SYMBOL) else name


def throw(error: BaseException | type[BaseException]) -> NoReturn:
    raise error


def bare(value: Any) -> Any:
    """A name that stands alone: a class that needs no arguments is a constructor, and is called."""
    is_constructor = isinstance(value, type) and not issubclass(value, BaseException | enum.Enum)
    return value() if is_constructor and not arity(value).least else value


def apply(function: Any, *arguments: Any) -> Any:
    """Curried application, to Python functions that take their arguments all at once."""
    while arguments:
        first = arguments[0]
        if isinstance(function, type):
            is_spread = type(first) is tuple and arity(function).most != 1
            function, arguments = function(*first) if is_spread else function(first), arguments[1:]
            continue
        count = 1 if isinstance(function, Fn) else arity(function).least or 1
        if len(arguments) >= count:
            function, arguments = function(*arguments[:count]), arguments[count:]
        elif type(first) is tuple and len(first) == count:
            function, arguments = function(*first), arguments[1:]
        else:
            return _Partial(function, *arguments)
    return function


class _Partial(functools.partial[Any]):
    def __call__(self, /, *arguments: Any, **_: Any) -> Any:
        return apply(self.func, *self.args, *arguments)


class Fn:
    """`fn`, which Python code may call as `f((x, y))` or `f(x, y)`, whether it takes a pair or is curried."""

    def __init__(self, *rules: tuple[Pattern, Callable[..., Any]]) -> None:
        self._rules = rules

    def __call__(self, *arguments: Any) -> Any:
        if len(arguments) > 1 and self._rules[0][0][0] != "tuple":
            first = self(arguments[0])
            if callable(first):
                return first(*arguments[1:])
        value = arguments[0] if len(arguments) == 1 else arguments or None
        for pattern, body in self._rules:
            bound: list[Any] = []
            if _matches(pattern, value, bound):
                return body(*bound)
        raise exception("Match")


def fun(count: int, make: Callable[[Any], Fn]) -> Callable[..., Any]:
    """A function of `count` curried arguments that may call itself."""

    def function(*arguments: Any) -> Any:
        return make(function)(*arguments)

    parameters = [inspect.Parameter(f"x{n}", inspect.Parameter.POSITIONAL_ONLY) for n in range(count)]
    function.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    return function


def _matches(pattern: Pattern, value: Any, bound: list[Any]) -> bool:
    kind, *parts = pattern
    if kind in ("name", "as"):
        bound.append(value)
    match kind:
        case "constant":
            return bool(value == parts[0])
        case "tuple" | "list":
            if not isinstance(value, Sequence) or len(value) != len(parts):
                return False
            return all(_matches(part, item, bound) for part, item in zip(parts, value, strict=True))
        case "cons":
            return (
                bool(value) and _matches(parts[0], value[0], bound) and _matches(parts[1], value[1:], bound)
            )
        case "some" if value is None:
            return False
        case "constructor":
            name = value.name if isinstance(value, enum.Enum) else type(value).__name__
            if name != parts.pop(0):
                return False
            value = _fields(value) if parts else value
    return not parts or _matches(parts[0], value, bound)


def _fields(value: Any) -> Any:
    names = getattr(value, "__match_args__", None) or vars(value)
    fields = tuple(getattr(value, name) for name in names)
    return fields[0] if len(fields) == 1 else fields


def selector(label: int | str) -> Callable[[Any], Any]:
    return lambda record: record[label - 1 if isinstance(label, int) else label]


def _same(left: object, right: object) -> bool:
    return equal(freeze(left), freeze(right))


def _filled(items: Sequence[Any]) -> Sequence[Any]:
    return items if items else throw(exception("Empty"))


def _within(index: int, last: int) -> int:
    return index if 0 <= index <= last else throw(exception("Subscript"))


def _fold(function: Any, result: Any, items: Sequence[Any]) -> Any:
    for item in items:
        result = apply(function, (item, result))
    return result


def _shown(number: float) -> str:
    return str(number).replace("-", "~")


_BINARY = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv, "div": operator.floordiv,
    "mod": operator.mod, "^": operator.add, "@": operator.add, "<": operator.lt, "<=": operator.le,
    ">": operator.gt, ">=": operator.ge,
}  # fmt: skip

BASIS: dict[str, Any] = {
    **_BINARY,
    "=": _same,
    "<>": lambda left, right: not _same(left, right),
    "::": lambda item, items: [item, *items],
    "$": lambda function, value: apply(function, value),
    "o": lambda outer, inner: lambda value: apply(outer, apply(inner, value)),
    "before": lambda first, _: first,
    "~": operator.neg,
    "not": operator.not_,
    "abs": abs,
    "real": lambda number: float(number),
    "floor": math.floor,
    "ceil": math.ceil,
    "round": round,
    "trunc": math.trunc,
    "ord": ord,
    "chr": chr,
    "str": lambda character: character,
    "size": len,
    "length": len,
    "null": operator.not_,
    "explode": lambda text: list(text),
    "implode": "".join,
    "concat": "".join,
    "hd": lambda items: _filled(items)[0],
    "tl": lambda items: _filled(items)[1:],
    "last": lambda items: _filled(items)[-1],
    "rev": lambda items: items[::-1],
    "map": lambda function, items: [apply(function, item) for item in items],
    "foldl": _fold,
    "foldr": lambda function, result, items: _fold(function, result, items[::-1]),
    "SOME": lambda value: value,
    "isSome": lambda value: value is not None,
    "valOf": lambda value: throw(exception("Option")) if value is None else value,
    "getOpt": lambda value, default: default if value is None else value,
    "List.take": lambda items, count: items[: _within(count, len(items))],
    "List.drop": lambda items, count: items[_within(count, len(items)) :],
    "List.nth": lambda items, index: items[_within(index, len(items) - 1)],
    "List.tabulate": lambda count, function: [apply(function, index) for index in range(count)],
    "List.filter": lambda test, items: [item for item in items if apply(test, item)],
    "List.exists": lambda test, items: any(apply(test, item) for item in items),
    "List.all": lambda test, items: all(apply(test, item) for item in items),
    "List.concat": lambda lists: [item for items in lists for item in items],
    "ListPair.zip": lambda left, right: list(zip(left, right, strict=False)),
    # Moscow ML, which IPTest ran on, has integers of 31 bits.
    "Int.minInt": -(2**30),
    "Int.maxInt": 2**30 - 1,
    **dict.fromkeys(["Int.min", "Real.min"], lambda left, right: min(left, right)),
    **dict.fromkeys(["Int.max", "Real.max"], lambda left, right: max(left, right)),
    **dict.fromkeys(["Int.abs", "Real.abs"], abs),
    **dict.fromkeys(["Int.toString", "Real.toString"], _shown),
    "Real.fromInt": lambda number: float(number),
    "Math.sqrt": math.sqrt,
    "Math.pow": math.pow,
    "Math.pi": math.pi,
    "Math.e": math.e,
    "String.size": len,
    "String.concat": "".join,
    "String.concatWith": lambda separator, texts: separator.join(texts),
    "String.explode": lambda text: list(text),
    "String.implode": "".join,
    "String.sub": lambda text, index: text[_within(index, len(text) - 1)],
    "Char.toUpper": str.upper,
    "Char.toLower": str.lower,
    "Char.isAlpha": str.isalpha,
    "Char.isDigit": str.isdigit,
    "Char.isSpace": str.isspace,
    "Char.isUpper": str.isupper,
    "Char.isLower": str.islower,
}
