"""The hook by which every loader lets `module_files.py` point a module's `__file__` into the working copy."""

from collections.abc import Callable
from types import ModuleType
from typing import Any

_place: Callable[[ModuleType], None] | None = None


def place_with(place: Callable[[ModuleType], None]) -> None:
    global _place
    _place = place


def place_in_copy(module: ModuleType) -> None:
    """For a loader to call just before it runs a module's code."""
    if _place:
        _place(module)


def place_modules_of(loader: Any) -> None:
    """Makes a class of loaders call `place_in_copy`."""
    execute = loader.exec_module

    def exec_module(self: Any, module: ModuleType) -> None:
        __tracebackhide__ = True
        place_in_copy(module)
        execute(self, module)

    loader.exec_module = exec_module
