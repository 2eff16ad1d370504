"""Makes `os.listdir` and `os.scandir` show the files that a working copy has not copied yet.

So a `glob` over a folder of twenty thousand files copies only those that are then opened.
"""

import functools
import os
from collections.abc import Callable, Iterator
from os import fspath
from os.path import join
from typing import Any, Self

from collaudo.hosting.file_use import replace_in_os

ListFolder = Callable[[str], "tuple[list[os.DirEntry[str]], list[os.DirEntry[str]]] | None"]
"""Gives a folder's entries in the copy, and those still in the original. None for any other folder."""


def list_without_copying(list_folder: ListFolder) -> None:
    real_listdir, real_scandir = os.listdir, os.scandir

    def entries_of(path: Any) -> list[Any] | None:
        name = fspath(path) if isinstance(path, str | os.PathLike) else "." if path is None else None
        if not isinstance(name, str) or not (found := list_folder(name)):
            return None
        present, waiting = found
        return [*present, *(_WaitingEntry(entry, join(name, entry.name)) for entry in waiting)]

    @functools.wraps(real_listdir)
    def listdir(path: Any = None) -> Any:
        entries = entries_of(path)
        return real_listdir(path) if entries is None else [entry.name for entry in entries]

    @functools.wraps(real_scandir)
    def scandir(path: Any = None) -> Any:
        entries = entries_of(path)
        return real_scandir(path) if entries is None else _Entries(entries)

    replace_in_os(os, "listdir", listdir)
    replace_in_os(os, "scandir", scandir)


class _WaitingEntry:
    """An `os.DirEntry` of the original, under the path that it will have in the copy."""

    def __init__(self, original: "os.DirEntry[str]", path: str) -> None:
        self._original = original
        self.name, self.path = original.name, path

    def __getattr__(self, name: str) -> Any:
        return getattr(self._original, name)

    def __fspath__(self) -> str:
        return self.path


class _Entries:
    """What `os.scandir` returns: an iterator that can also stand in a `with`."""

    def __init__(self, entries: list[Any]) -> None:
        self._entries = iter(entries)

    def __iter__(self) -> Iterator[Any]:
        return self

    def __next__(self) -> Any:
        return next(self._entries)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._entries = iter(())
