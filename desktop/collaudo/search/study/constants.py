"""Collects the constants that a function uses, as seeds for inputs: literals, tables and patterns."""

import ast
import datetime
import random
import re
from collections.abc import Iterator, Mapping, Sequence, Set
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import islice
from types import BuiltinMethodType, NoneType
from typing import Any

from collaudo.search.shapes import Name
from collaudo.search.study.dispatch import dispatched
from collaudo.search.study.module_variables import Function
from collaudo.search.study.patterns import matching_texts
from collaudo.search.study.usage import Usage

MAX_TEXT = 60
MAX_NUMBER = 100_000  # larger ones are sizes that would not fit in memory; comparisons still bring them in
MAX_FROM_TABLE = 80
MAX_CALLEES = 30  # how far the calls of one function are followed
_SPLITTERS = ("split", "rsplit", "partition")
_DATE_FORMAT = re.compile("%[YyHb].*%[a-zA-Z]|%[a-zA-Z].*%[Yy]")
_SOME_MOMENT = datetime.datetime(2024, 2, 29, 9, 30, 15)
_LOOKS_LIKE_PATTERN = re.compile(r"\\[dwsb.]|\[.+\]|\(.*\)[*+?]|^\^|\w\|\w|\.[*+]")


@dataclass
class Constants:
    texts: list[str] = field(default_factory=list)
    numbers: list[int | float] = field(default_factory=list)
    matches: list[str] = field(default_factory=list)  # whole texts that a pattern accepts or an example shows
    separators: list[str] = field(default_factory=list)  # at which the code splits texts
    keys: list[str] = field(default_factory=list)  # that the code looks up in dictionaries
    patterns: list[Any] = field(default_factory=list)  # the regular expressions behind `matches`

    @cached_property
    def signs(self) -> list[str]:
        """The texts that could be the punctuation of a small language, such as "==" and "{{"."""
        return [text for text in self.texts if re.fullmatch(r"[^\w\s]{1,3}", text)]


@dataclass
class Clue:
    """What one condition depends on."""

    constants: Constants = field(default_factory=Constants)
    words: Set[str] = frozenset()  # its variables and fields, without leading underscores
    writers: Set[str] = frozenset()  # the functions that assign to those fields
    classes: list[type] = field(default_factory=list)
    markers: list[Name] = field(default_factory=list)  # such as `MISSING` in `x is MISSING`
    literals: list[Any] = field(default_factory=list)  # as written in it, such as None in `x is None`


class ConstantFinder:
    def __init__(self, holders: Sequence[Mapping[str, Any]], usage: Usage) -> None:
        """`holders` are the variables of the modules and classes in which the code finds its tables."""
        self._by_name: dict[str, list[str]] = {}
        self._definitions = usage.definitions
        self._fields = list(usage.fields)
        self._own: dict[str, tuple[list[Any], list[str]]] = {}
        self._holders = holders
        for name in usage.definitions:
            *owner, last = name.split(".")
            self._by_name.setdefault(owner[-1] if owner and last == "__init__" else last, []).append(name)

    def near(self, function: str, examples: list[tuple[Any, ...]]) -> Constants:
        """The constants of a function, of all that it seems to call, and of its example calls."""
        functions = self.reached([function, function.rpartition(".")[0] + ".__init__"])
        found = [value for name in functions for value in self._read(name)[0]]
        keys = [key for name in functions for key in keys_in(self._definitions[name])]
        return _sorted_out(found, list(_scalars(examples)), keys)

    def clue(self, expressions: ast.AST) -> Clue:
        """The constants and names of some expressions, with the constants of the functions that they call."""
        found, words = self._constants_in(expressions)
        called = [name for word in words for name in self._by_name.get(word, ())][:MAX_CALLEES]
        found += [value for name in called for value in self._read(name)[0]]
        fields = {node.attr for node in ast.walk(expressions) if isinstance(node, ast.Attribute)}
        writers = {name for name, node in self._definitions.items() if fields & _fields_written(node)}
        written = _literals_and_names(expressions)[0]
        literals = [one for one in written if type(one) in (NoneType, bool, str) or _is_modest_number(one)]
        constants = _sorted_out(found, [], keys_in(expressions))
        return Clue(constants, {word.lstrip("_") for word in words}, writers, literals=literals)

    def mentions(self, function: str, words: Set[str]) -> bool:
        return not all(words.isdisjoint(self._read(name)[1]) for name in self.reached([function]))

    def reached(self, functions: list[str]) -> list[str]:
        """These functions and those that they call, directly or not. Calls are matched by name only."""
        reached = [name for name in dict.fromkeys(functions) if name in self._definitions]
        for name in islice(reached, MAX_CALLEES):
            called = (one for word in self._read(name)[1] for one in self._by_name.get(word, ()))
            reached += [one for one in dict.fromkeys(called) if one not in reached]
        return reached[: 3 * MAX_CALLEES]

    def _read(self, name: str) -> tuple[list[Any], list[str]]:
        """The constants of one function, with those of the tables that it names; and the names it uses."""
        if name not in self._own:
            self._own[name] = self._constants_in(self._definitions[name])
        return self._own[name]

    def _constants_in(self, code: ast.AST) -> tuple[list[Any], list[str]]:
        values, words = _literals_and_names(code)
        for word in words:
            for holder in self._holders:
                values += islice(_scalars(holder.get(word)), MAX_FROM_TABLE)
        if "getattr" in words:
            for method, texts in dispatched(code, [*self._by_name, *self._fields]).items():
                words.append(method)
                values += texts
        return _with_patterns_expanded(values, words), words


@dataclass
class _Match:
    text: str
    pattern: Any = None


@dataclass
class _Separator:
    text: str


def _sorted_out(found: list[Any], shown: list[Any], keys: list[str]) -> Constants:
    found = [one.decode("latin-1") if isinstance(one, bytes) else one for one in found]
    matches = [one for one in found if isinstance(one, _Match)]
    return Constants(
        list(dict.fromkeys(one for one in found if isinstance(one, str) and 0 < len(one) <= MAX_TEXT)),
        list(dict.fromkeys(one for one in found + shown if _is_modest_number(one))),
        list(dict.fromkeys([one.text for one in matches] + [one for one in shown if isinstance(one, str)])),
        list(dict.fromkeys(one.text for one in found if isinstance(one, _Separator))),
        list(dict.fromkeys(keys)),
        list(dict.fromkeys(one.pattern for one in matches if one.pattern)),
    )


@cache
def _fields_written(function: Function) -> set[str]:
    """As in `self.a = 1`, `self.a[key] = 1` or `self.a.append(1)`."""
    fields = set()
    for node in ast.walk(function):
        match node:
            case (
                ast.Attribute(_, name, ast.Store())
                | ast.Subscript(ast.Attribute(_, name), _, ast.Store())
                | ast.Expr(ast.Call(ast.Attribute(ast.Attribute(_, name))))
            ):
                fields.add(name)
    return fields


@cache
def keys_in(function: ast.AST) -> list[str]:
    """The texts that a function looks up: `row["age"]`, `row.get("age")` or `"age" in row`."""
    keys = []
    for node in ast.walk(function):
        match node:
            case (
                ast.Subscript(_, ast.Constant(str(key)))
                | ast.Call(ast.Attribute(_, "get" | "pop" | "setdefault"), [ast.Constant(str(key)), *_])
                | ast.Compare(ast.Constant(str(key)), [ast.In() | ast.NotIn()])
            ):
                keys.append(key)
    return keys


def _is_modest_number(value: Any) -> bool:
    return type(value) in (int, float) and abs(value) <= MAX_NUMBER


def _logic_nodes(function: ast.AST) -> Iterator[ast.AST]:
    """A function's nodes, without annotations, constant keys, docstrings and messages for people."""
    waiting = [function]
    while waiting:
        yield (node := waiting.pop())
        is_io = isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("print", "input", "open")
        for role, value in reversed(list(ast.iter_fields(node))):
            for child in value[::-1] if isinstance(value, list) else [value]:
                if not isinstance(child, ast.AST) or role in ("annotation", "returns", "exc", "msg"):
                    continue
                is_text = isinstance(child, ast.JoinedStr) or isinstance(getattr(child, "value", None), str)
                if not (is_text and (is_io or role == "slice" or isinstance(node, ast.Expr))):
                    waiting.append(child)


def _scalars(value: Any, depth: int = 0) -> Iterator[Any]:
    """The numbers, texts and patterns in a value, at any level: `{"a": [1]}` gives "a" and 1."""
    if type(value) in (int, float, str, bytes, re.Pattern):
        yield value
    elif issubclass(type(value), BuiltinMethodType) and type(value.__self__) is re.Pattern:
        yield value.__self__  # as in `is_name = re.compile(…).match`
    elif depth < 4 and isinstance(value, dict | list | tuple | set | frozenset):
        members = value.items() if isinstance(value, dict) else value
        for member in islice(members, MAX_FROM_TABLE):
            yield from _scalars(member, depth + 1)


def _literals_and_names(function: ast.AST) -> tuple[list[Any], list[str]]:
    values: list[Any] = []
    names: dict[str, None] = {}
    for node in _logic_nodes(function):
        match node:
            case ast.Constant(value):
                values.append(value)
            case ast.Name(name) | ast.Attribute(_, name):
                names[name] = None
            case ast.Call(ast.Attribute(_, "split" | "splitlines" as method), []):
                values.append(_Separator(" " if method == "split" else "\n"))
            case ast.Call(ast.Attribute(_, method), [ast.Constant(str(text)), *_]):
                if method in _SPLITTERS and 0 < len(text) < 4:
                    values.append(_Separator(text))
    return values, list(names)


def _with_patterns_expanded(values: list[Any], names: list[str]) -> list[Any]:
    """Replaces each regular expression by texts that match it. `names` are those that the function uses."""
    patterns: list[Any] = [one for one in values if isinstance(one, re.Pattern)]
    if "re" in names:
        patterns += [one for one in values if isinstance(one, str) and _LOOKS_LIKE_PATTERN.search(one)]
    expanded = [one for one in values if not any(one is pattern for pattern in patterns)]
    for text in values:
        if isinstance(text, str) and _DATE_FORMAT.search(text) and text.isprintable():
            with suppress(ValueError):
                expanded.append(_Match(_SOME_MOMENT.strftime(text)))
    for pattern in patterns:
        expanded += [_Match(text, pattern) for text in matching_texts(pattern, random.Random(0))]
        if isinstance(pattern, str) and ("X" in names or "VERBOSE" in names):
            verbose = f"(?x){pattern}"
            expanded += [_Match(text, verbose) for text in matching_texts(verbose, random.Random(0))]
    if len(patterns) > 1 and (plain := [one.text for one in expanded if isinstance(one, _Match)]):
        for pattern in patterns:
            expanded += map(_Match, matching_texts(pattern, random.Random(1), fillers=plain))
    return expanded
