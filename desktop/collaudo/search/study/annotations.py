"""Turns a type annotation into a `Shape`. Support for one more annotated type goes here."""

import builtins
import collections
import datetime
import decimal
import enum
import fractions
import inspect
import io
import numbers
import os
import pathlib
import re
import sys
import types
import typing
from collections import abc
from collections.abc import Callable
from typing import Any

from collaudo.adapters.python_internals import is_protocol
from collaudo.search.cases import Snippet
from collaudo.search.shapes import ANY, FLOAT, INT, NONE, STR, Name, Shape, union

Scope = abc.MutableMapping[str, Any]

MAX_DEPTH = 6
BYTES = Shape("bytes")

KINDS: dict[Any, str] = {
    type(None): "none", bool: "bool", int: "int", float: "float", complex: "complex", str: "str",
    bytes: "bytes", decimal.Decimal: "decimal", fractions.Fraction: "fraction", datetime.date: "date",
    datetime.datetime: "datetime", datetime.time: "time", datetime.timedelta: "timedelta", list: "list",
    tuple: "sequence", set: "set", frozenset: "frozenset", dict: "dict", collections.deque: "deque",
}  # fmt: skip
_CONTAINERS: dict[Any, str] = {
    **dict.fromkeys((abc.Sequence, abc.MutableSequence, abc.Iterable, abc.Collection), "list"),
    **dict.fromkeys((abc.Sized, abc.Reversible, abc.Container), "list"),
    **dict.fromkeys((abc.Set, abc.MutableSet), "set"),
    **dict.fromkeys((abc.Iterator, abc.Generator), "iterator"),
    **{cls: KINDS[cls] for cls in (list, set, frozenset, collections.deque)},
}
_MAPPINGS = (dict, abc.Mapping, abc.MutableMapping, collections.defaultdict, collections.OrderedDict)
_FIXED_SHAPES: dict[Any, Shape] = {
    **dict.fromkeys((Any, object, abc.Hashable, inspect.Parameter.empty), ANY),
    **dict.fromkeys((numbers.Number, numbers.Real, typing.SupportsFloat), union(INT, FLOAT)),
    **dict.fromkeys((numbers.Integral, typing.SupportsInt, typing.SupportsIndex), INT),
    **dict.fromkeys((typing.TextIO, typing.IO, io.StringIO, io.TextIOBase), Shape("stream", (STR,))),
    **dict.fromkeys((typing.BinaryIO, io.BytesIO), Shape("stream", (BYTES,))),
    **dict.fromkeys((pathlib.Path, pathlib.PurePath, os.PathLike), Shape("path", (STR,))),
    **dict.fromkeys(
        (abc.Awaitable, abc.Coroutine),
        Shape("choice", hints=(Snippet("sleep(0, 1)", Name("asyncio", "sleep")),)),
    ),
    None: NONE,
    typing.get_origin(getattr(typing, "ByteString", None)) or bytes: BYTES,
    typing.LiteralString: STR,
    bytearray: Shape("choice", hints=(Snippet('bytearray(b"abc")'), Snippet("bytearray()"))),
    range: Shape("choice", hints=(Snippet("range(4)"), Snippet("range(0)"), Snippet("range(1, 10, 3)"))),
    slice: Shape(
        "choice", hints=(Snippet("slice(1, 3)"), Snippet("slice(None)"), Snippet("slice(None, None, -1)"))
    ),
    re.Pattern: Shape(
        "choice",
        hints=tuple(Snippet(f"compile({text!r})", Name("re", "compile")) for text in ("a", "[0-9]+")),
    ),
}
_LAMBDAS = {
    0: ("lambda: 1",),
    1: (
        "lambda x: x", "lambda x: x > 2", "lambda x: x * 2", "lambda x: -x", "lambda x: x % 2 == 0",
        "lambda x: True", "lambda x: False", "str", "len",
    ),
    2: ("lambda a, b: a + b", "lambda a, b: a - b", "lambda a, b: a < b", "lambda a, b: a == b", "max"),
}  # fmt: skip
_PREDICATE = re.compile(r"[<>=]|True|False")


def callable_shape(arity: int | None, result: Shape) -> Shape:
    """The shape of a function argument that takes `arity` values (None if unknown) and gives `result`.

    It is a choice of small lambdas, such as `lambda x: x > 2` for a predicate, or a function that returns a
    constant.
    """
    constant = Shape("function", (result,))
    sources = _LAMBDAS.get(1 if arity is None else arity, ())
    if result.kind == "bool":
        sources = tuple(source for source in sources if _PREDICATE.search(source))
    elif result.kind != "any":
        sources = tuple(source for source in sources if not _PREDICATE.search(source))
        sources = tuple(source for source in sources if source != "str" or result.kind == "str")
    if not sources or result.kind not in ("any", "bool", "int", "float", "str"):
        return constant
    lambdas = Shape("choice", hints=tuple(map(Snippet, sources)))
    return lambdas if arity else union(lambdas, constant)


class Annotations:
    def __init__(self, name_of: Callable[[type], Name | None], classes: list[type]) -> None:
        self._name_of = name_of
        self._classes = classes
        self.more_names: dict[str, Any] = {}
        """For annotations that name what the module does not import at run time."""

    def shape(self, hint: Any, scope: Scope, depth: int = 0) -> Shape:
        """The shape of an annotation: `Sequence[int]` gives `list[int]`, and anything unknown gives `ANY`.

        `scope` resolves string annotations; its "Self" is the class in which they stand.
        """
        if depth > MAX_DEPTH:
            return INT
        if isinstance(hint, typing.ForwardRef):
            hint = hint.__forward_arg__
        if isinstance(hint, str):
            return self.shape(_evaluate(hint, collections.ChainMap(scope, self.more_names)), scope, depth + 1)
        if isinstance(hint, list):
            return ANY
        origin, arguments = typing.get_origin(hint) or hint, typing.get_args(hint)
        if origin is typing.Literal:
            return Shape("choice", hints=tuple(map(self._literal, arguments)))
        if origin is type:
            return self._class_choice(arguments[0] if arguments else object, scope)
        if origin in (typing.Annotated, typing.Final, typing.Required, typing.NotRequired):
            return self.shape(arguments[0], scope, depth)
        items = tuple(self.shape(one, scope, depth + 1) for one in arguments if one is not ...)
        if origin in (typing.Union, types.UnionType):
            return union(*items)
        if origin is abc.Callable or origin is callable:
            known = arguments and isinstance(arguments[0], list)
            return callable_shape(len(arguments[0]), items[-1]) if known else ANY
        if origin is typing.IO and arguments == (bytes,):
            return Shape("stream", (BYTES,))
        if origin is tuple:
            fixed = arguments and arguments[-1] is not ...
            return Shape("tuple", items) if fixed else Shape("sequence", items or (ANY,))
        if origin in _MAPPINGS or origin is collections.Counter:
            return Shape("dict", items if len(items) == 2 else (items[0], INT) if items else (ANY, ANY))
        if isinstance(origin, abc.Hashable) and origin in _CONTAINERS:
            return Shape(_CONTAINERS[origin], items[:1] or (ANY,))
        if (meaning := _aliased_type(origin, scope)) is not origin:
            return self.shape(meaning, scope, depth + 1)
        return self._plain(origin, depth)

    def _plain(self, hint: Any, depth: int) -> Shape:
        """The shape of an annotation without type arguments, such as `int` or a class."""
        if not isinstance(hint, abc.Hashable):
            return ANY
        if hint in _FIXED_SHAPES:
            return _FIXED_SHAPES[hint]
        if hint in KINDS:
            return Shape(KINDS[hint])
        if not isinstance(hint, type):
            return ANY
        if typing.is_typeddict(hint):
            return self._record(hint, depth)
        if is_protocol(hint):
            return self._protocol(hint, depth)
        if issubclass(hint, type) and (made := [one for one in self._classes if isinstance(one, hint)]):
            names = tuple(filter(None, map(self._name_of, made)))
            return Shape("choice", hints=names) if names else ANY
        if not (name := self._name_of(hint)):
            return ANY
        if issubclass(hint, enum.Enum):
            return Shape("choice", hints=tuple(map(self._literal, hint))) if len(hint) else ANY
        return Shape("object", name=name)

    def _literal(self, value: Any) -> Snippet | Name:
        if isinstance(value, enum.Enum) and (name := self._name_of(type(value))):
            return Name(name.module, f"{name.path}.{value.name}")
        return Snippet(repr(value))

    def _class_choice(self, base: Any, scope: Scope) -> Shape:
        if isinstance(base, typing.TypeVar):
            base = _aliased_type(base, scope)
        if isinstance(base, typing.ForwardRef | str):
            text = getattr(base, "__forward_arg__", str(base))
            base = _evaluate(text, collections.ChainMap(scope, self.more_names))
        if not isinstance(base, type) or base is object:
            return Shape("choice", hints=(Snippet("int"), Snippet("str")))
        if base is enum.Enum:
            return Shape("choice", hints=(Snippet('Enum("Colour", "RED GREEN")', Name("enum", "Enum")),))
        family = [base, *(one for one in self._classes if one is not base and base in one.__mro__)]
        names = tuple(filter(None, map(self._name_of, family)))
        return Shape("choice", hints=names) if names else ANY

    def _fields(self, cls: type, depth: int) -> dict[str, Shape]:
        return {
            key: self.shape(hint, scope_of(base), depth + 2)
            for base in reversed(cls.__mro__)
            for key, hint in annotations_of(base).items()
            if not key.startswith("_")
        }

    def _record(self, cls: Any, depth: int) -> Shape:
        """A `TypedDict`, either with all its keys or with the required ones only."""
        fields = self._fields(cls, depth)
        required = [key for key in fields if key in cls.__required_keys__]
        return union(
            *(Shape("record", tuple(fields[key] for key in keys), tuple(keys)) for keys in (fields, required))
        )

    def _protocol(self, cls: type, depth: int) -> Shape:
        """The module's classes that implement a `Protocol`, and a stand-in object with its members."""
        fields = self._fields(cls, depth)
        declared = {
            key: member
            for base in cls.__mro__
            if is_protocol(base)
            for key, member in vars(base).items()
            if isinstance(member, property | types.FunctionType)
            and key not in ("__init__", "__subclasshook__")
        }
        own = [one for one in self._classes if not is_protocol(one)]
        fitting = [one for one in own if declared and all(key in dir(one) for key in declared)]
        if any(key.startswith("__") for key in declared):
            return ANY
        for key, member in declared.items():
            function = member.fget if isinstance(member, property) else member
            returned = getattr(function, "__annotations__", {}).get("return", Any)
            result = self.shape(returned, scope_of(cls), depth + 2)
            fields[key] = result if isinstance(member, property) else Shape("function", (result,))
        standin = Shape("standin", tuple(fields.values()), tuple(fields))
        return union(*(self._plain(one, depth + 1) for one in fitting), standin)


def annotations_of(cls: type) -> dict[str, Any]:
    """Those that the class itself declares."""
    try:
        return inspect.get_annotations(cls)
    except ValueError:  # a proxy has a property of that name
        return {}


def scope_of(cls: type) -> dict[str, Any]:
    module = sys.modules.get(cls.__module__)
    return {**(vars(module) if module else {}), cls.__name__: cls, "Self": cls}


def _aliased_type(hint: Any, scope: Scope) -> Any:
    """What a type variable, a `NewType` or an alias stands for."""
    if hint is typing.Self:
        return scope.get("Self", Any)
    if isinstance(hint, typing.TypeVar):
        return hint.__bound__ or (typing.Union[hint.__constraints__] if hint.__constraints__ else Any)  # noqa: UP007
    if isinstance(hint, typing.NewType):
        return hint.__supertype__
    if type(hint).__name__ == "TypeAliasType":
        return hint.__value__
    return hint.type if type(hint).__name__ == "InitVar" else hint


def _evaluate(text: str, scope: Scope) -> Any:
    # Names imported under `TYPE_CHECKING` are missing at run time; most of them are well known.
    known = collections.ChainMap(scope, vars(builtins), vars(abc), vars(typing), _COMMON_TYPES)
    try:
        return eval(text, {}, known)
    except Exception:
        return Any


_COMMON_TYPES: dict[str, Any] = {cls.__name__: cls for cls in (*KINDS, pathlib.Path)}
