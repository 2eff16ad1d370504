"""Gives the loaded functions of a file other code, without importing it again."""

import gc
import sys
from collections import defaultdict
from collections.abc import Container, Iterator
from inspect import CO_ASYNC_GENERATOR, CO_COROUTINE, CO_GENERATOR
from itertools import groupby
from types import CodeType, FunctionType, ModuleType

_KIND = CO_GENERATOR | CO_COROUTINE | CO_ASYNC_GENERATOR

Replacement = tuple[FunctionType, str, object]
"""A function, the name of one of its attributes, and the value to give that."""


class LiveFunctions:
    """The functions of these files that exist now, closures too."""

    def __init__(self, paths: Container[str]) -> None:
        # By identity, since two pieces of code may be equal.
        self._by_code: dict[int, list[FunctionType]] = defaultdict(list)
        self._by_place: dict[tuple[str, str, int], list[FunctionType]] = defaultdict(list)
        for found in gc.get_objects():
            if type(found) is FunctionType and (code := found.__code__).co_filename in paths:
                self._by_code[id(code)].append(found)
                self._by_place[code.co_filename, code.co_qualname, code.co_firstlineno].append(found)

    def running(self, code: CodeType) -> list[FunctionType]:
        return self._by_code.get(id(code), [])

    def in_file(self, path: str) -> list[FunctionType]:
        return [one for place, found in self._by_place.items() if place[0] == path for one in found]

    def replacements(self, old: CodeType, new: CodeType) -> list[Replacement] | None:
        """What turns the functions of `old`, however nested, into those of `new`. None if nothing can."""
        found: list[Replacement] = []
        for before, after in _counterparts(old, new):
            # A decorator may have made a function from a copy of the code.
            place = self._by_place.get((before.co_filename, before.co_qualname, before.co_firstlineno), [])
            if any(
                function.__code__.co_code == before.co_code and function.__code__ is not before
                for function in place
                if not _is_left_over(function)
            ):
                return None
            for function in self.running(before):
                if not after or (after.co_freevars, after.co_flags & _KIND) != (
                    before.co_freevars,
                    before.co_flags & _KIND,
                ):
                    return None
                found.append((function, "__code__", after))
        return found


def _is_left_over(function: FunctionType) -> bool:
    """Whether it comes from an earlier import of a module that has been imported again."""
    names = function.__globals__
    module = sys.modules.get(names.get("__name__", ""))
    return type(module) is ModuleType and vars(module) is not names and names.get("__spec__") is not None


def _counterparts(old: CodeType, new: CodeType | None) -> Iterator[tuple[CodeType, CodeType | None]]:
    """Pairs the nested pieces of code by their names and their order."""
    yield old, new
    theirs = _inner_code(new) if new else {}
    for name, pieces in _inner_code(old).items():
        others = theirs.get(name, [])
        for position, piece in enumerate(pieces):
            yield from _counterparts(piece, others[position] if len(others) == len(pieces) else None)


def _inner_code(code: CodeType) -> dict[str, list[CodeType]]:
    inner = sorted((part for part in code.co_consts if type(part) is CodeType), key=lambda part: part.co_name)
    return {name: list(pieces) for name, pieces in groupby(inner, lambda part: part.co_name)}


def apply(replacements: list[Replacement]) -> list[Replacement]:
    """Returns the replacements that undo these."""
    undoing = [(function, name, getattr(function, name)) for function, name, _ in replacements]
    for function, name, value in replacements:
        setattr(function, name, value)
    return undoing
