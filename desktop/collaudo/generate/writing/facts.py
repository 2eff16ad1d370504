"""Lists the facts that a test can check about a value, through its public fields and query methods."""

import ast
import dataclasses
import enum
import functools
import io
import re
import sys
from collections import deque
from collections.abc import Callable, Iterator
from itertools import islice
from types import CoroutineType
from typing import Any, NamedTuple

from collaudo.search.cases import fits
from collaudo.search.catalog import Catalog, is_array_library
from collaudo.search.shapes import Name, Operation
from collaudo.values import Kind, Value, freeze, show

MAX_PARTS = 300
MAX_TEXT = 1200
MAX_FACTS = 60
MAX_DEPTH = 8
MAX_ELEMENTS = 4

_ADDRESS = re.compile(r"(?<= at )0x[0-9a-fA-F]{6,}")
_NOT_QUERIES = (
    "__hash__",
    "__enter__",
    "__next__",
    "__getattr__",
    "__neg__",
    "__pos__",
    "__abs__",
    "__invert__",
)

Parts = Iterator[tuple[str, Any]]  # expressions, each with its live value


class Fact(NamedTuple):
    """Something true of an expression, such as `result.balance`, "==" and the frozen value 10."""

    subject: str
    relation: str  # "==", "is" (the variable in `value`) or "isinstance"
    value: Any


class Inspector:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._comparable: dict[tuple[str, str], bool] = {}

    def facts(
        self, subject: str, live: Any, known: dict[int, str], query_arguments: dict[str, Any]
    ) -> list[Fact]:
        """The facts about the value `live`, which the expression `subject` gives; outer ones come first.

        `known` has the expressions for objects, by `id`. `query_arguments` are values to pass to methods such
        as `get(key)`.
        """
        facts: list[Fact] = []
        waiting = deque([(subject, live, 0)])
        seen = {key: name for key, name in known.items() if name != subject}
        alive = []  # so that no `id` in `seen` is reused by a later object
        while waiting and len(facts) < MAX_FACTS:
            subject, live, depth = waiting.popleft()
            if any(live is stream for stream in (sys.stdin, sys.stdout, sys.stderr)):
                continue  # under pytest, it is another object
            alive.append(live)
            is_broken = _attempt(getattr, live, "__class__") is _FAILED  # a proxy with nothing to stand for
            value = _FAILED if is_broken else _attempt(_frozen, live)
            if value is _FAILED:
                facts += [Fact(subject, "isinstance", type(live))] if depth == 0 else []
                continue
            if type(live) is str and subject != "result" and len(pieces := _ADDRESS.split(live)) > 1:
                # An object's address differs from run to run, so only the text around it is asserted.
                ends = (
                    (f"{subject}[:{len(pieces[0])}]", pieces[0]),
                    (f"{subject}[-{len(pieces[-1])}:]", pieces[-1]),
                )
                waiting += [(*end, depth + 1) for end in ends if end[1]]
            elif id(live) in seen and value.kind in (Kind.CALL, Kind.OBJECT) and self._is_users(live):
                facts.append(Fact(subject, "is", seen[id(live)]))
            elif self._can_compare(value) and not (known.get(id(live)) == subject and self._is_users(live)):
                facts.append(Fact(subject, "==", value))
            elif isinstance(live, list | tuple | dict | deque | set | frozenset | str | bytes):
                if not hasattr(type(live), "_fields") and (count := _attempt(len, live)) is not _FAILED:
                    facts.append(Fact(f"len({subject})", "==", freeze(count)))
                waiting += [(*part, depth + 1) for part in _elements(subject, live)]
                if self._is_users(live):
                    waiting += [
                        (*part, depth + 1) for part in self._public(subject, live, depth, query_arguments)
                    ]
            elif depth < MAX_DEPTH:
                seen[id(live)] = subject
                if depth == 0:
                    facts.append(Fact(subject, "isinstance", type(live)))
                if self._is_users(live) or value.text == "SimpleNamespace":
                    parts = self._public(subject, live, depth, query_arguments)
                else:
                    parts = _standard_object_parts(subject, live)
                waiting += [(*part, depth + 1) for part in parts]
        return facts

    def revealing_methods(self, live: Any) -> list[Operation]:
        """The methods that change an object but may tell what was in it, such as `pop`."""
        owner = self._catalog.name_of(type(live)) if self._is_users(live) else None
        methods = self._catalog.methods(owner) if owner else []
        return [one for one in methods if one.changes and all(other.optional for other in one.parameters[1:])]

    def revealed_by(self, subject: str, live: Any, method: Operation) -> list[Fact]:
        asked = self._ask(subject, live, method, {})
        answers = [(source, _attempt(_frozen, answer)) for source, answer in asked]
        return [
            Fact(source, "==", value)
            for source, value in answers
            if value is not _FAILED and self._can_compare(value)
        ]

    def _is_users(self, live: Any) -> bool:
        return self._catalog.is_users(type(live))

    def _can_compare(self, value: Value) -> bool:
        for part in value.walk():
            if part.kind >= Kind.CYCLE or part.kind in (Kind.OBJECT, Kind.ITERATOR):
                return False
            inexact = (one.kind is Kind.FLOAT and len(one.text) > 12 for one in part.items)
            if part.kind is Kind.CALL and part.text != "complex" and any(inexact):
                return False  # its own `==` would not allow for rounding
            if part.module and not self._is_comparable(part):
                return False
        return len(show(value, MAX_TEXT + 1)) <= MAX_TEXT

    def _is_comparable(self, part: Value) -> bool:
        """Whether a test can import what a value names, and can trust its `==`."""
        key = part.module, part.text
        if key not in self._comparable:
            named = self._catalog.find(Name(part.module, part.text))
            if part.kind is Kind.NAMED_TUPLE and not hasattr(named, "_fields"):
                named = None  # the class was made inside a function, and only shares this name
            self._comparable[key] = named is not None and (
                part.kind is not Kind.CALL or self._has_trusted_eq(named)
            )
        return self._comparable[key]

    def _has_trusted_eq(self, cls: Any) -> bool:
        """An `__eq__` that the user wrote is under test itself, and may overlook a field."""
        if isinstance(cls, enum.EnumType):
            return True
        if not isinstance(cls, type) or cls.__eq__ is object.__eq__:  # type: ignore[comparison-overlap]
            return False
        return _is_plain_dataclass(cls) or not self._catalog.is_users(cls)

    def _public(self, subject: str, live: Any, depth: int, query_arguments: dict[str, Any]) -> Parts:
        """The public fields and properties of an object and, at depth 0, the answers of its query methods."""
        cls = type(live)
        slots = [name for base in cls.__mro__ for name in vars(base) if _is_field(vars(base)[name], depth)]
        stored = _attempt(object.__getattribute__, live, "__dict__")
        stored = list(stored) if type(stored) is dict else []
        named = fields if type(fields := getattr(cls, "_fields", ())) is tuple else ()
        for name in dict.fromkeys([*stored, *named, *slots]):
            if type(name) is str and name.isidentifier() and not name.startswith("_"):
                part = _attempt(getattr, live, name)
                if part is not _FAILED and not (callable(part) and not self._is_users(part)):
                    yield f"{subject}.{name}", part
        if isinstance(live, BaseException) and (message := _attempt(str, live)) is not _FAILED:
            yield f"str({subject})", message
        if depth == 0 and (owner := next(filter(None, map(self._catalog.name_of, cls.__mro__)))):
            methods = self._catalog.methods(owner)
            for method in sorted(methods, key=lambda one: one.method in ("__str__", "__repr__")):
                if not method.changes:
                    yield from self._ask(subject, live, method, query_arguments)

    def _ask(self, subject: str, live: Any, method: Operation, query_arguments: dict[str, Any]) -> Parts:
        """Calls a method that needs at most one argument. Yields the call and its answer, if it gives one."""
        required = [one for one in method.parameters[1:] if not one.optional]
        if method.method in _NOT_QUERIES or len(required) > 1 or method.template.startswith("_0."):
            return
        arguments = []
        for parameter in required:
            argument = query_arguments.get(parameter.name, next(iter(query_arguments.values()), None))
            if argument is None or not fits(argument, parameter.shape):
                return
            arguments.append(repr(argument))
        if method.template:
            template = "list(_0)" if method.method == "__iter__" else method.template
            source = template.replace("_0", "{0}").replace("_1", "{1}")
            source = f"({source})" if " " in source else source
        else:
            source = "{0}." + method.method + ("({1})" if arguments else "()")
        answer = _attempt(eval, source.format("live", *arguments), {"live": live})
        if isinstance(answer, Iterator):
            source, answer = f"list({source})", _attempt(list, islice(answer, MAX_PARTS + 1))
        if type(answer) is CoroutineType:
            answer.close()
        elif answer is not _FAILED and answer is not None and not self._is_users(answer):
            yield source.format(subject, *arguments), answer


_FAILED: Any = object()


def _attempt(function: Callable[..., Any], *arguments: Any) -> Any:
    try:
        return function(*arguments)
    except (Exception, SystemExit):
        return _FAILED


def _frozen(live: Any) -> Value:
    return freeze(live, max_parts=MAX_PARTS, read_iterators=False)


def _is_field(member: Any, depth: int) -> bool:
    computed = isinstance(member, property | functools.cached_property)
    return (computed and depth < 2) or type(member).__name__ == "member_descriptor"


def _is_plain_dataclass(cls: type) -> bool:
    return dataclasses.is_dataclass(cls) and all(one.init and one.compare for one in dataclasses.fields(cls))


def _elements(subject: str, live: Any) -> Parts:
    if isinstance(live, str | bytes):
        yield from ((f"{subject}[:40]", live[:40]), (f"{subject}[-40:]", live[-40:]))
    elif isinstance(live, dict):
        for key, value in islice(dict.items(live), MAX_ELEMENTS):
            if type(key) in (int, str):
                yield f"{subject}[{key!r}]", value
    elif isinstance(live, list | tuple | deque) and not hasattr(type(live), "_fields"):
        items = [] if (listed := _attempt(list, live)) is _FAILED else listed
        places = range(len(items)) if len(items) <= MAX_ELEMENTS else (0, 1, len(items) // 2, -1)
        yield from ((f"{subject}[{place}]", items[place]) for place in places)


def _standard_object_parts(subject: str, live: Any) -> Parts:
    """What to look at in the objects of the standard library, numpy and pandas that have no useful `==`."""
    if isinstance(live, re.Match):
        yield f"{subject}.group()", live.group()
        yield f"{subject}.groups()", live.groups()
    elif isinstance(live, io.StringIO | io.BytesIO) and not live.closed:
        yield f"{subject}.getvalue()", live.getvalue()
    elif type(live).__name__ == "Future":
        yield f"{subject}.done()", live.done()
    elif isinstance(live, ast.AST) and (source := _attempt(ast.unparse, live)) is not _FAILED:
        yield f"ast.unparse({subject})", source
    elif is_array_library(type(live)):
        parts = (
            (view.format(subject), _attempt(eval, view.format("live"), {"live": live}))
            for view in _views(live)
        )
        yield from (part for part in parts if part[1] is not _FAILED)


def _views(live: Any) -> tuple[str, ...]:
    """Expressions that give the contents of a numpy or pandas object as plain lists and numbers."""
    if hasattr(live, "columns"):
        return "{}.to_dict('list')", "{}.index.tolist()"
    if hasattr(live, "iloc"):
        return "{}.tolist()", "{}.index.tolist()"
    return ("{}.tolist()", "{}.shape") if getattr(live, "shape", ()) else ("{}.item()",)
