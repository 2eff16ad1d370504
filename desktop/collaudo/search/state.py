"""The variables in which a module, or one of its classes, keeps something from call to call."""

import re
import sys
from collections.abc import Iterator
from types import ModuleType
from typing import Any

from collaudo.hosting.snapshot import Snapshot
from collaudo.search.shapes import Name
from collaudo.values import Kind, Value, freeze, show

MAX_PARTS = 200
MAX_TEXT = 400
ALWAYS_AT_FIRST = 200
NOW_AND_THEN = 40


class ModuleState:
    def __init__(self, module: ModuleType, source: str) -> None:
        self.changed: dict[Name, Value] = {}
        """Those that some case has changed, each with its first value, so that tests can set it back."""
        self._module = module
        self._snapshot = Snapshot([module], ())
        self._first = {name: value for name, live in self._variables() if _is_plain(value := _frozen(live))}
        self._exists = False
        self.replaced: set[Name] = set()
        """The variables of other modules that some case has replaced, as in `re.compile = ...`."""
        self._others = [
            (other, name, vars(other)[name])
            for holder, name in set(re.findall(r"^[ \t]+(\w+)\.(\w+) = ", source, re.MULTILINE))
            if type(other := vars(module).get(holder)) is ModuleType and name in vars(other)
            if other is not sys
        ]
        self._calls = 0

    def restore(self) -> None:
        """Looking costs as much as an execution, so a module that seems to keep nothing is seldom checked."""
        self._calls += 1
        due = self._calls < ALWAYS_AT_FIRST or self._calls % NOW_AND_THEN == 0
        if due and self._exists:
            self.note_changes()
        if due or self._exists:
            self._exists |= self._snapshot.restore()

    def restore_others(self) -> None:
        """The search itself may use those modules, so this cannot wait for the next case."""
        for other, name, first in self._others:
            if vars(other).get(name) is not first:
                self.replaced.add(Name(other.__name__, name))
                setattr(other, name, first)

    def note_changes(self) -> None:
        for name, live in self._variables() if self._exists else ():
            if name in self._first and name not in self.changed and _frozen(live) != self._first[name]:
                self.changed[name] = self._first[name]

    def _variables(self) -> Iterator[tuple[Name, Any]]:
        for key, value in vars(self._module).items():
            if isinstance(value, type) and value.__module__ == self._module.__name__:
                yield from (
                    (Name("", f"{key}.{name}"), one) for name, one in vars(value).items() if name[:2] != "__"
                )
            elif not key.startswith("__"):
                yield Name("", key), value


def _frozen(live: Any) -> Value:
    exact = live is None or type(live) in (bool, int, float, str, list, dict, set, tuple)
    return freeze(live, max_parts=MAX_PARTS, read_iterators=False) if exact else Value(Kind.OPAQUE)


def _is_plain(value: Value) -> bool:
    return all(part.kind <= Kind.DICT for part in value.walk()) and len(show(value)) <= MAX_TEXT
