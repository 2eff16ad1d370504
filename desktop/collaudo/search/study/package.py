"""Looks through the package around a module, for the classes and factories that its code needs."""

import importlib
import inspect
import re
import sys
from collections.abc import Iterator, Set
from contextlib import suppress
from itertools import islice
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any

MAX_FILES = 300
MAX_IMPORTS = 6
MAX_CLASSES = 80

_NOT_LIBRARY = re.compile(r"(^|\.)(tests?|test_\w*|\w*_test|conftest|setup|__main__)(\.|$)")


class Package:
    """A module that stands in no package is alone in this one."""

    def __init__(self, module: ModuleType) -> None:
        self._module = module
        self._name = module.__name__.partition(".")[0]

    def import_users_of(self, classes: list[type]) -> None:
        """Imports the package's modules that extend one of these classes, or promise to return one."""
        if names := "|".join(cls.__name__ for cls in classes):
            self._import_those_with(rf"^\s*class \w+\(.*\b({names})\b|-> \W?({names})\b")

    def classes_defining(self, methods: Set[str]) -> list[type]:
        """The package's classes with one of these methods. A module can use them without importing them."""
        if methods:
            self._import_those_with(rf"^\s+def ({'|'.join(sorted(methods))})\(self")
        classes = (one for _, one in self._members() if issubclass(type(one), type))
        return [cls for cls in classes if not methods.isdisjoint(vars(cls))]

    def _import_those_with(self, pattern: str) -> None:
        folders = vars(sys.modules.get(self._name, self._module)).get("__path__", ())
        if not folders:
            return
        wanted = re.compile(pattern, re.MULTILINE)
        folder, imported = Path(next(iter(folders))), 0
        for path in sorted(islice(folder.rglob("*.py"), MAX_FILES)):
            parts = path.relative_to(folder).with_suffix("").parts
            name = ".".join([self._name, *parts]).removesuffix(".__init__")
            if name in sys.modules or _NOT_LIBRARY.search(name) or imported == MAX_IMPORTS:
                continue
            with suppress(Exception, SystemExit):  # it may need a library that is not installed
                if wanted.search(path.read_text("utf-8")):
                    imported += 1
                    importlib.import_module(name)

    def classes(self, bases: list[type]) -> list[type]:
        """The classes of the modules that are loaded. Subclasses of `bases` come first."""
        found = [one for _, one in self._members() if issubclass(type(one), type)]
        found.sort(key=lambda cls: set(bases).isdisjoint(cls.__mro__))
        return found[:MAX_CLASSES]

    def factories(self, cls: type) -> Iterator[tuple[str, type | None, FunctionType]]:
        """Public functions and methods of other modules that are annotated to return the class.

        Each comes with its module's name, and with its class if it has one.
        """
        for home, member in self._members():
            holder = member if isinstance(member, type) else None
            for function in map(_function_in, vars(holder).values() if holder else [member]):
                if function and function.__name__[0] != "_" and home != self._module.__name__:
                    returned = inspect.get_annotations(function).get("return")
                    if returned is cls or (isinstance(returned, str) and returned == cls.__name__):
                        yield home, holder, function

    def _members(self) -> Iterator[tuple[str, Any]]:
        """The functions and classes that each loaded module defines itself."""
        for home in sorted(name for name in sys.modules if name.partition(".")[0] == self._name):
            for key, one in list(getattr(sys.modules[home], "__dict__", {}).items()):
                is_definition = issubclass(type(one), type | FunctionType)
                if is_definition and one.__module__ == home and one.__qualname__ == key:
                    yield home, one


def _function_in(member: object) -> FunctionType | None:
    if type(member) in (classmethod, staticmethod):
        member = member.__func__  # type: ignore[attr-defined]
    return member if type(member) is FunctionType else None
