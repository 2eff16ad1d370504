"""Notices a lasting change to a library, such as a test's `random.randint = lambda a, b: 4`."""

import importlib
import sys
from collections.abc import Iterable, Mapping
from itertools import chain
from operator import is_
from types import ModuleType
from typing import Any

from collaudo.adapters.python_internals import IMMUTABLE_TYPE

_ABSENT = object()


class LibraryWatch:
    """Watches the attributes of these modules, of their classes, and of the standard streams."""

    def __init__(self, names: Iterable[str]) -> None:
        modules = [importlib.import_module(name) for name in names]
        members = (member for module in modules for member in vars(module).values())
        classes = {each for each in members if isinstance(each, type) and not each.__flags__ & IMMUTABLE_TYPE}
        streams: list[Any] = [sys.stdin, sys.stdout, sys.stderr]
        watched = *modules, *classes, *streams, *(stream.buffer for stream in streams)
        self._tables: list[Mapping[str, object]] = [vars(each) for each in watched]
        self._views = [table.values() for table in self._tables]
        self._save()

    def finds_no_change(self) -> bool:
        values = list(chain.from_iterable(self._views))
        if len(values) == len(self._values) and all(map(is_, values, self._values)):
            return True
        is_as_before = all(map(_differs_harmlessly, self._saved, self._tables))
        self._save()
        return is_as_before

    def _save(self) -> None:
        self._saved = [dict(table) for table in self._tables]
        self._values = list(chain.from_iterable(self._views))  # for a quick first look


def _differs_harmlessly(before: Mapping[str, object], now: Mapping[str, object]) -> bool:
    """A library may add a private note of its own, or import a module only when it first needs it."""
    return all(
        before.get(name, _ABSENT) is now.get(name, _ABSENT)
        or (name not in before and name.startswith("_"))
        or (before.get(name) is None and isinstance(now.get(name), ModuleType))
        for name in {*before, *now}
    )
