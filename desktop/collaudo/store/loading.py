"""Importing sqlite-utils on first use, without numpy and pandas.

sqlite-utils imports both if they are installed, only to recognise their number types, which we never store.
They would make its import several times slower.
"""

import sys
import threading
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import sqlite_utils

_UNWANTED = ("numpy", "pandas")
_importing = threading.Lock()


class _OptionalImportBlocker:
    """An import hook that makes the unwanted libraries look absent, only to the thread that created it."""

    def __init__(self) -> None:
        self._thread = threading.current_thread()

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if name in _UNWANTED and threading.current_thread() is self._thread:
            raise ModuleNotFoundError(name=name)


@cache
def database_class() -> "type[sqlite_utils.Database]":
    with _importing:
        blocker = _OptionalImportBlocker()
        # The list is replaced and not changed, since another thread's import may be looping over it.
        sys.meta_path = [blocker, *sys.meta_path]
        try:
            from sqlite_utils import Database
        finally:
            sys.meta_path = [finder for finder in sys.meta_path if finder is not blocker]
    return Database
