"""Changes what a test must not depend on: the clock, and the order of sets."""

import ast
import datetime
import random
import time
from collections.abc import Callable, Iterator
from types import CodeType
from typing import Any

YEAR_SECONDS = 365 * 24 * 3600


class Clock:
    """Once installed, every way of asking for the time is `shift` seconds off."""

    shift = 0.0

    def install(self) -> None:
        clock, real = self, time.time
        time.time = lambda: real() + clock.shift
        time.time_ns = lambda: int(time.time() * 1e9)
        time.sleep = lambda seconds: None
        for name in "localtime", "gmtime", "ctime":
            setattr(time, name, _defaulting(getattr(time, name)))
        strftime = time.strftime
        time.strftime = lambda form, at=None: strftime(form, at or time.localtime())
        for cls in datetime.date, datetime.datetime:
            setattr(datetime, cls.__name__, _shifted(cls))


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
        return isinstance(instance, set) if cls is Shuffled else super().__instancecheck__(instance)


class Shuffled(set[Any], metaclass=_AnySet):
    """A set in another order, as another hash seed would give. Numbers hash alike under every seed."""

    salt = 0

    def __iter__(self) -> Iterator[Any]:
        members = list(set.__iter__(self))
        if not all(map(_has_fixed_hash, members)):
            if Shuffled.salt < 2:
                members = members[::-1] if Shuffled.salt else members
            else:
                random.Random(Shuffled.salt).shuffle(members)
        return iter(members)

    def pop(self) -> Any:
        for member in self:
            self.remove(member)
            return member
        return super().pop()

    def __repr__(self) -> str:
        return f"{{{', '.join(map(repr, self))}}}" if self else "set()"


def _has_fixed_hash(value: Any) -> bool:
    return type(value) in (int, float, bool) or (type(value) is tuple and all(map(_has_fixed_hash, value)))


def shuffled(value: Any) -> Any:
    return Shuffled(value) if type(value) is set else set if value is Shuffled else value


class _Shuffler(ast.NodeTransformer):
    """Passes every set that an expression makes through `shuffled`."""

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, ast.pattern):
            return node
        self.generic_visit(node)
        operation = isinstance(node, ast.BinOp) and isinstance(
            node.op, ast.BitOr | ast.BitAnd | ast.BitXor | ast.Sub
        )
        called = (
            getattr(node.func, "id", getattr(node.func, "attr", "")) if isinstance(node, ast.Call) else ""
        )
        if isinstance(node, ast.expr) and (
            operation or called in _SET_MAKERS or isinstance(node, ast.Set | ast.SetComp)
        ):
            return ast.copy_location(
                ast.Call(ast.copy_location(ast.Name("__shuffled__", ast.Load()), node), [node], []), node
            )
        if (
            isinstance(node, ast.Call)
            and called == "defaultdict"
            and getattr([*node.args, None][0], "id", "") == "set"
        ):
            node.args[0] = ast.copy_location(ast.Name("__Shuffled__", ast.Load()), node)
        return node


_SET_MAKERS = ("set", "union", "intersection", "difference", "symmetric_difference", "copy", "type")
SHUFFLING = {"__shuffled__": shuffled, "__Shuffled__": Shuffled}


def compile_shuffling(source: str, path: str, mode: str = "exec") -> CodeType:
    """The code needs `SHUFFLING` among its built-ins."""
    code: CodeType = compile(_Shuffler().visit(ast.parse(source, path, mode)), path, mode, dont_inherit=True)
    return code
