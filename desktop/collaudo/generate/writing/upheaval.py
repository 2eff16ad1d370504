"""Changes what a test must not depend on: the clock, hashes, and the order of sets."""

import ast
import datetime
import random
import time
from collections.abc import Callable, Iterator
from itertools import product
from types import CodeType
from typing import Any

YEAR_SECONDS = 365 * 24 * 3600
TICK_SECONDS = 0.011


class Chance:
    """Counts the uses of what may give another answer next time."""

    uses = 0

    @staticmethod
    def counted(function: Callable[..., Any]) -> Callable[..., Any]:
        def use(*arguments: Any) -> Any:
            Chance.uses += 1
            return function(*arguments)

        return use

    @staticmethod
    def install() -> None:
        for cls, name in product((random.Random, random.SystemRandom), ("random", "getrandbits")):
            setattr(cls, name, Chance.counted(getattr(cls, name)))


class Clock:
    """Once installed, every way of asking for the time is `shift` seconds off, and takes a moment."""

    shift = _drift = 0.0

    def install(self) -> None:
        time.time, time.perf_counter = self._moved(time.time), self._moved(time.perf_counter)
        time.time_ns = lambda: int(time.time() * 1e9)
        time.sleep = lambda seconds: None
        for name in "localtime", "gmtime", "ctime":
            setattr(time, name, _defaulting(getattr(time, name)))
        strftime = time.strftime
        time.strftime = lambda form, at=None: strftime(form, at or time.localtime())
        for cls in datetime.date, datetime.datetime:
            setattr(datetime, cls.__name__, _shifted(cls))

    def _moved(self, real: Callable[[], float]) -> Callable[[], float]:
        def read() -> float:
            self._drift += TICK_SECONDS
            return real() + self.shift + self._drift

        return staticmethod(Chance.counted(read))  # like a built-in, it may be kept in a class


def _defaulting(function: Callable[[float], Any]) -> Callable[..., Any]:
    return lambda seconds=None: function(time.time() if seconds is None else seconds)


def _shifted(real: Any) -> type:
    """Stands for the class, but makes objects of the real one, so that they print and compare as usual."""

    class Standing(type):
        def __instancecheck__(cls, instance: Any) -> bool:
            return isinstance(instance, real)

    def new(cls: type, *arguments: Any, **keywords: Any) -> Any:
        return real.__new__(real if cls is shifted else cls, *arguments, **keywords)

    def now(*zone: Any, **keywords: Any) -> Any:
        return real.fromtimestamp(time.time(), *zone, **keywords)

    members = {"__new__": new} | dict.fromkeys(("now", "today", "utcnow"), staticmethod(now))
    shifted = Standing(real.__name__, (real,), members)
    return shifted


class _AnySet(type):
    def __instancecheck__(cls, instance: Any) -> bool:
        return isinstance(instance, _REAL[cls]) if cls in _REAL else super().__instancecheck__(instance)


def _reordered(members: list[Any]) -> Iterator[Any]:
    if all(map(_has_fixed_hash, members)) or not Shuffled.salt:
        return iter(members)
    return reversed(members) if Shuffled.salt == 1 else iter(sorted(members, key=_mixed))


def _mixed(value: Any) -> int:
    return hash(f"{Shuffled.salt} {hash(value)}")


class _Frozen(frozenset[Any], metaclass=_AnySet):
    def __iter__(self) -> Iterator[Any]:
        return _reordered(list(frozenset.__iter__(self)))

    def __repr__(self) -> str:
        return f"frozenset({{{', '.join(map(repr, self))}}})" if self else "frozenset()"


class Shuffled(set[Any], metaclass=_AnySet):
    """A set in another order, as another hash seed would give. Numbers hash alike under every seed."""

    salt = 0

    def __iter__(self) -> Iterator[Any]:
        return _reordered(list(set.__iter__(self)))

    def pop(self) -> Any:
        for member in self:
            self.remove(member)
            return member
        return super().pop()

    def __repr__(self) -> str:
        return f"{{{', '.join(map(repr, self))}}}" if self else "set()"


def _has_fixed_hash(value: Any) -> bool:
    return type(value) in (int, float, bool) or (type(value) is tuple and all(map(_has_fixed_hash, value)))


def _hash(value: Any) -> int:
    return hash(value) if _has_fixed_hash(value) else Chance.counted(_mixed)(value)


def _id(value: Any) -> int:
    return abs(_mixed(id(value)))


_REAL: dict[type, type] = {Shuffled: set, _Frozen: frozenset}
_STANDING = {id(hash): _hash, id(id): _id, id(Shuffled): set, id(_Frozen): frozenset}


def shuffled(value: Any) -> Any:
    if type(value) is set:
        return Shuffled(value)
    return _Frozen(value) if type(value) is frozenset else _STANDING.get(id(value), value)


class _Shuffler(ast.NodeTransformer):
    """Passes every set that an expression makes, and the functions `hash` and `id`, through `shuffled`."""

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, ast.pattern) or (isinstance(node, ast.FunctionDef) and node.name == "__hash__"):
            return node
        self.generic_visit(node)
        operation = isinstance(node, ast.BinOp) and isinstance(
            node.op, ast.BitOr | ast.BitAnd | ast.BitXor | ast.Sub
        )
        called = (
            getattr(node.func, "id", getattr(node.func, "attr", "")) if isinstance(node, ast.Call) else ""
        )
        if isinstance(node, ast.Call) and called in ("hash", "id"):
            node.func = _through_shuffled(node.func)
        # A set that another module made is shuffled where it is read.
        if isinstance(node, ast.For | ast.comprehension):
            node.iter = _through_shuffled(node.iter)
        elif isinstance(node, ast.Call) and called in _READERS:
            node.args = [one if isinstance(one, ast.Starred) else _through_shuffled(one) for one in node.args]
        if isinstance(node, ast.expr) and (
            operation or called in _SET_MAKERS or isinstance(node, ast.Set | ast.SetComp)
        ):
            return _through_shuffled(node)
        if (
            isinstance(node, ast.Call)
            and called == "defaultdict"
            and getattr([*node.args, None][0], "id", "") == "set"
        ):
            node.args[0] = ast.copy_location(ast.Name("__Shuffled__", ast.Load()), node)
        return node


def _through_shuffled(node: ast.expr) -> ast.expr:
    function = ast.copy_location(ast.Name("__shuffled__", ast.Load()), node)
    return ast.copy_location(ast.Call(function, [node], []), node)


_SET_MAKERS = (
    "set",
    "frozenset",
    "union",
    "intersection",
    "difference",
    "symmetric_difference",
    "copy",
    "type",
)
_READERS = ("list", "tuple", "iter", "enumerate", "join", "min", "max", "sorted", "extend")
SHUFFLING = {"__shuffled__": shuffled, "__Shuffled__": Shuffled}


def compile_shuffling(source: str, path: str, mode: str = "exec") -> CodeType:
    """The code needs `SHUFFLING` among its built-ins."""
    code: CodeType = compile(_Shuffler().visit(ast.parse(source, path, mode)), path, mode, dont_inherit=True)
    return code
