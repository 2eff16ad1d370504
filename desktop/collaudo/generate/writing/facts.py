"""What can be seen of a value through its public face, as pairs of an expression and its frozen value."""

import dataclasses
import enum
import functools
import io
import re
from collections import deque
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from collaudo.search.cases import fits
from collaudo.search.catalog import Catalog
from collaudo.search.shapes import Name, Operation
from collaudo.values import Kind, Value, freeze, show

MAX_PARTS = 300
MAX_TEXT = 1200
MAX_FACTS = 60
MAX_DEPTH = 8
MAX_ELEMENTS = 4

_SILENT = ("__hash__", "__enter__", "__next__", "__getattr__", "__neg__", "__pos__", "__abs__", "__invert__")

Parts = Iterator[tuple[str, Any]]  # expressions, each with its live value


class Fact(NamedTuple):
    subject: str
    relation: str  # "==", "is" (the variable in `value`) or "isinstance"
    value: Any


class Inspector:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._comparable: dict[tuple[str, str], bool] = {}

    def facts(self, subject: str, live: Any, known: dict[int, str], clues: dict[str, Any]) -> list[Fact]:
        """`known` names objects by identity; `clues` are arguments with which to ask the object questions."""
        facts: list[Fact] = []
        waiting = deque([(subject, live, 0)])
        seen = {key: name for key, name in known.items() if name != subject}
        alive = []
        while waiting and len(facts) < MAX_FACTS:
            subject, live, depth = waiting.popleft()
            alive.append(live)
            value = freeze(live, max_parts=MAX_PARTS, read_iterators=False)
            if id(live) in seen and value.kind in (Kind.CALL, Kind.OBJECT) and self._is_users(live):
                facts.append(Fact(subject, "is", seen[id(live)]))
            elif self._can_compare(value) and not (known.get(id(live)) == subject and self._is_users(live)):
                facts.append(Fact(subject, "==", value))
            elif isinstance(live, list | tuple | dict | deque | set | frozenset | str | bytes):
                if not hasattr(live, "_fields") and (count := _attempt(len, live)) is not _FAILED:
                    facts.append(Fact(f"len({subject})", "==", freeze(count)))
                waiting += [(*part, depth + 1) for part in _elements(subject, live)]
                if self._is_users(live):
                    waiting += [(*part, depth + 1) for part in self._public(subject, live, depth, clues)]
            elif depth < MAX_DEPTH:
                seen[id(live)] = subject
                if depth == 0:
                    facts.append(Fact(subject, "isinstance", type(live)))
                if self._is_users(live) or value.text == "SimpleNamespace":
                    waiting += [(*part, depth + 1) for part in self._public(subject, live, depth, clues)]
                elif isinstance(live, re.Match):
                    waiting += (
                        (f"{subject}.group()", live.group(), 1),
                        (f"{subject}.groups()", live.groups(), 1),
                    )
                elif isinstance(live, io.StringIO | io.BytesIO) and not live.closed:
                    waiting.append((f"{subject}.getvalue()", live.getvalue(), depth + 1))
        return facts

    def takings(self, live: Any) -> list[Operation]:
        """The methods that change an object but may tell what was in it, such as `pop`."""
        owner = self._catalog.name_of(type(live)) if self._is_users(live) else None
        methods = self._catalog.methods(owner) if owner else []
        return [one for one in methods if one.changes and all(other.optional for other in one.parameters[1:])]

    def taken(self, subject: str, live: Any, method: Operation) -> list[Fact]:
        asked = self._ask(subject, live, method, {})
        answers = [(source, freeze(answer, max_parts=MAX_PARTS)) for source, answer in asked]
        return [Fact(source, "==", value) for source, value in answers if self._can_compare(value)]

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
        key = part.module, part.text
        if key not in self._comparable:
            named = self._catalog.find(Name(part.module, part.text))
            # An `__eq__` of the user's own is under test itself, and may overlook a field.
            trusted = (
                part.kind is not Kind.CALL
                or isinstance(named, enum.EnumType)
                or (
                    isinstance(named, type)
                    and named.__eq__ is not object.__eq__  # type: ignore[comparison-overlap]
                    and (_is_plain_dataclass(named) or not self._catalog.is_users(named))
                )
            )
            self._comparable[key] = named is not None and trusted
        return self._comparable[key]

    def _public(self, subject: str, live: Any, depth: int, clues: dict[str, Any]) -> Parts:
        cls = type(live)
        slots = [name for base in cls.__mro__ for name in vars(base) if _is_field(vars(base)[name], depth)]
        for name in dict.fromkeys([*getattr(live, "__dict__", ()), *getattr(cls, "_fields", ()), *slots]):
            if name.isidentifier() and not name.startswith("_"):
                part = _attempt(getattr, live, name)
                if part is not _FAILED and not (callable(part) and not self._is_users(part)):
                    yield f"{subject}.{name}", part
        if depth == 0 and (owner := self._catalog.name_of(cls)):
            methods = self._catalog.methods(owner)
            for method in sorted(methods, key=lambda one: one.method in ("__str__", "__repr__")):
                if not method.changes:
                    yield from self._ask(subject, live, method, clues)

    def _ask(self, subject: str, live: Any, method: Operation, clues: dict[str, Any]) -> Parts:
        required = [one for one in method.parameters[1:] if not one.optional]
        if method.method in _SILENT or len(required) > 1 or method.template.startswith("_0."):
            return
        arguments = []
        for parameter in required:
            clue = clues.get(parameter.name, next(iter(clues.values()), None))
            if clue is None or not fits(clue, parameter.shape):
                return
            arguments.append(repr(clue))
        if method.template:
            template = "list(_0)" if method.method == "__iter__" else method.template
            source = template.replace("_0", "{0}").replace("_1", "{1}")
            source = f"({source})" if " " in source else source
        else:
            source = f"{{0}}.{method.method}({'{1}' * len(arguments)})"
        answer = _attempt(eval, source.format("live", *arguments), {"live": live})
        if isinstance(answer, Iterator):
            source, answer = f"list({source})", _attempt(list, islice(answer, MAX_PARTS + 1))
        if hasattr(answer, "cr_frame"):
            answer.close()
        elif answer is not _FAILED and answer is not None and not self._is_users(answer):
            yield source.format(subject, *arguments), answer


_FAILED: Any = object()


def _attempt(function: Callable[..., Any], *arguments: Any) -> Any:
    try:
        return function(*arguments)
    except (Exception, SystemExit):
        return _FAILED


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
    elif isinstance(live, list | tuple | deque) and not hasattr(live, "_fields"):
        items = list(live)
        places = range(len(items)) if len(items) <= MAX_ELEMENTS else (0, 1, len(items) // 2, -1)
        yield from ((f"{subject}[{place}]", items[place]) for place in places)
