"""The values that a module mentions: literals, tables, regular expressions and docstring examples."""

import ast
import doctest
import random
import re
from collections import defaultdict
from collections.abc import Iterator, Set
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain, islice
from types import ModuleType
from typing import Any

from collaudo.search.study.patterns import matching_texts
from collaudo.search.study.usage import Function, Usage

MAX_TEXT = 60
MAX_NUMBER = 100_000  # larger ones are sizes that would not fit in memory; comparisons still bring them in
MAX_FROM_TABLE = 80
MAX_CALLERS = 30  # how far the calls of one function are followed
_SPLITTERS = ("split", "rsplit", "partition")
_LOOKS_LIKE_PATTERN = re.compile(r"\\[dwsb.]|\[.+\]|\(.*\)[*+?]|^\^|\w\|\w|\.[*+]")

Example = tuple[list[Any], dict[str, Any]]  # the arguments, by position and by keyword


@dataclass
class Constants:
    texts: list[str] = field(default_factory=list)
    numbers: list[int | float] = field(default_factory=list)
    matches: list[str] = field(default_factory=list)  # whole texts that a pattern accepts or an example shows
    separators: list[str] = field(default_factory=list)  # at which the code splits texts


class ConstantFinder:
    def __init__(self, module: ModuleType, usage: Usage) -> None:
        self._module = module
        self._by_name: dict[str, list[str]] = {}
        self._definitions = usage.definitions
        self._own: dict[str, tuple[list[Any], list[str]]] = {}
        self._holders = [module, *(one for name in usage.classes if (one := vars(module).get(name)))]
        for name in usage.definitions:
            *owner, last = name.split(".")
            self._by_name.setdefault(owner[-1] if owner and last == "__init__" else last, []).append(name)

    def near(self, function: str, examples: list[tuple[Any, ...]]) -> Constants:
        """Those of a function, and of all that it seems to call."""
        functions = self._reached([function, function.rpartition(".")[0] + ".__init__"])
        found = [value for name in functions for value in self._read(name)[0]]
        found = [one.decode("latin-1") if isinstance(one, bytes) else one for one in found]
        shown = list(_scalars(examples))
        matches = [one.text for one in found if isinstance(one, _Match)]
        return Constants(
            list(dict.fromkeys(one for one in found if isinstance(one, str) and 0 < len(one) <= MAX_TEXT)),
            list(dict.fromkeys(one for one in found + shown if _is_modest_number(one))),
            list(dict.fromkeys(matches + [one for one in shown if isinstance(one, str)])),
            list(dict.fromkeys(one.text for one in found if isinstance(one, _Separator))),
        )

    def mentions(self, function: str, words: Set[str]) -> bool:
        return not all(words.isdisjoint(self._read(name)[1]) for name in self._reached([function]))

    def _reached(self, functions: list[str]) -> list[str]:
        reached = [name for name in dict.fromkeys(functions) if name in self._definitions]
        for name in islice(reached, MAX_CALLERS):
            called = (one for word in self._read(name)[1] for one in self._by_name.get(word, ()))
            reached += [one for one in dict.fromkeys(called) if one not in reached]
        return reached[: 3 * MAX_CALLERS]

    def _read(self, name: str) -> tuple[list[Any], list[str]]:
        if name not in self._own:
            values: list[Any] = []
            words: dict[str, None] = {}
            for node in _telling_nodes(self._definitions[name]):
                match node:
                    case ast.Constant(value):
                        values.append(value)
                    case ast.Name(word) | ast.Attribute(_, word):
                        words[word] = None
                    case ast.Call(ast.Attribute(_, "split" | "splitlines" as name), []):
                        values.append(_Separator(" " if name == "split" else "\n"))
                    case ast.Call(ast.Attribute(_, name), [ast.Constant(str(text)), *_]) if (
                        name in _SPLITTERS
                    ):
                        values += [_Separator(text)] * (0 < len(text) < 4)
            for word in words:
                for holder in self._holders:
                    values += islice(_scalars(vars(holder).get(word)), MAX_FROM_TABLE)
            patterns: list[Any] = [one for one in values if isinstance(one, re.Pattern)]
            if "re" in words:
                patterns += [
                    one for one in values if isinstance(one, str) and _LOOKS_LIKE_PATTERN.search(one)
                ]
            values = [one for one in values if not any(one is pattern for pattern in patterns)]
            for pattern in patterns:
                values += map(_Match, matching_texts(pattern, random.Random(0)))
            self._own[name] = values, list(words)
        return self._own[name]


@dataclass
class _Match:
    text: str


@dataclass
class _Separator:
    text: str


def _is_modest_number(value: Any) -> bool:
    return type(value) in (int, float) and abs(value) <= MAX_NUMBER


def _telling_nodes(function: ast.AST) -> Iterator[ast.AST]:
    """All but annotations, keys, and the prose of docstrings, errors and messages."""
    waiting = [function]
    while waiting:
        yield (node := waiting.pop())
        speaks = isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("print", "input", "open")
        for role, value in reversed(list(ast.iter_fields(node))):
            for child in value[::-1] if isinstance(value, list) else [value]:
                if not isinstance(child, ast.AST) or role in ("annotation", "returns", "exc", "msg"):
                    continue
                is_text = isinstance(child, ast.JoinedStr) or isinstance(getattr(child, "value", None), str)
                if not (is_text and (speaks or role == "slice" or isinstance(node, ast.Expr))):
                    waiting.append(child)


def _scalars(value: Any, depth: int = 0) -> Iterator[Any]:
    if type(value) in (int, float, str, bytes, re.Pattern):
        yield value
    elif depth < 4 and isinstance(value, dict | list | tuple | set | frozenset):
        members = value.items() if isinstance(value, dict) else value
        for member in islice(members, MAX_FROM_TABLE):
            yield from _scalars(member, depth + 1)


def examples_in(tree: ast.Module) -> defaultdict[str, list[Example]]:
    """The calls with literal arguments that docstrings and the code under the main guard show, by name."""
    scripts = [
        _session(node) for node in ast.walk(tree) if isinstance(node, ast.Module | ast.ClassDef | Function)
    ]
    top = [one for node in tree.body for one in (node.body if isinstance(node, ast.If) else [node])]
    scripts.append([node for node in top if isinstance(node, ast.Expr | ast.Assign | ast.Assert)])
    examples = defaultdict(list)
    for name, example in chain.from_iterable(map(_calls, scripts)):
        examples[name].append(example)
    return examples


def _session(node: ast.Module | ast.ClassDef | Function) -> list[ast.stmt]:
    statements = []
    with suppress(ValueError):
        for example in doctest.DocTestParser().get_examples(ast.get_docstring(node) or ""):
            with suppress(SyntaxError):
                statements += ast.parse(example.source).body
    return statements


def _calls(statements: list[ast.stmt]) -> Iterator[tuple[str, Example]]:
    known: dict[str, ast.expr] = {}

    def value(node: ast.expr) -> Any:
        return ast.literal_eval(known.get(getattr(node, "id", ""), node))

    for statement in statements:
        for node in ast.walk(statement):
            if isinstance(node, ast.Call):
                with suppress(ValueError, TypeError):
                    name = getattr(node.func, "id", None) or getattr(node.func, "attr", "")
                    yield (
                        name,
                        (list(map(value, node.args)), {str(k.arg): value(k.value) for k in node.keywords}),
                    )
        if isinstance(statement, ast.Assign) and isinstance(statement.targets[0], ast.Name):
            known[statement.targets[0].id] = statement.value
