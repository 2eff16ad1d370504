"""Importing sqlite-utils on first use, without the parts that we never need.

It imports numpy and pandas if they are installed, only to recognise their number types, which would make its
import several times slower. Its recipes for converting columns, such as for parsing dates, add a third.
"""

import sys
import threading
from collections.abc import Sequence
from functools import cache
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import LazyLoader
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import sqlite_utils

_ABSENT = ("numpy", "pandas")
_RECIPES = "sqlite_utils.recipes"
_importing = threading.Lock()


class _SparingFinder:
    """An import hook, which acts only on the thread that created it.

    It makes numpy and pandas look absent, and puts off running the recipes' module until it is used.
    """

    def __init__(self) -> None:
        self._thread = threading.current_thread()

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if threading.current_thread() is not self._thread:
            return None
        if name in _ABSENT:
            raise ModuleNotFoundError(name=name)
        if name == _RECIPES and (spec := PathFinder.find_spec(name, path)) and spec.loader:
            spec.loader = LazyLoader(spec.loader)
            return spec
        return None


@cache
def database_class() -> "type[sqlite_utils.Database]":
    with _importing:
        ours = _SparingFinder()
        # The list is replaced and not changed, since another thread's import may be looping over it.
        sys.meta_path = [ours, *sys.meta_path]
        try:
            from sqlite_utils import Database
        finally:
            sys.meta_path = [finder for finder in sys.meta_path if finder is not ours]
    return Database
