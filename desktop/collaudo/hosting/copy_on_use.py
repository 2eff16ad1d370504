"""Mounts users' folders in the job's own, copies each file as the code uses it, and notes where it writes."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib.machinery import EXTENSION_SUFFIXES
from os import chdir, getcwd, scandir, sep
from os.path import dirname, join, normcase, normpath
from pathlib import Path
from threading import RLock
from typing import Any, NamedTuple

from collaudo.hosting.file_use import FileListener, FileUse, watch_files
from collaudo.hosting.lazy_copy import CopiedFile, CopiedFolder, LazyCopy
from collaudo.hosting.listing import list_without_copying
from collaudo.sandbox import Forbidden, Link
from collaudo.sandbox.access import is_within, real
from collaudo.sandbox.guard import database_file

LEVELS_ABOVE = 3
"""How far `../` leads above a copied folder. What lies there can be read, but not changed."""

_MOST_LINKS = 40
_LONG_AGO_NS = 10**18


class Mount(NamedTuple):
    """A user's folder and its copy, and the outermost folder above each that belongs to the pair."""

    original: str
    copy: str
    outermost_original: str
    outermost_copy: str

    def copy_of(self, path: Path | str) -> str:
        """The place in the copy of a file inside the original."""
        return self.copy + os.fspath(path)[len(self.original.rstrip(sep)) :].rstrip(sep)

    def original_of(self, path: str) -> str:
        return normpath(join(self.outermost_original, os.path.relpath(path, self.outermost_copy)))


class CopyOnUse:
    """One for each process, since it watches all use of files."""

    def __init__(self, link: Link) -> None:
        self.path = link.folder
        """The folder in which the code starts."""
        self.mounts: list[Mount] = []
        self.listeners: list[FileListener] = []
        """Are told of each use of a file by the code, wherever the file is."""
        self.lists_originals = True
        """If False, listing the current folder shows only what was laid, written or opened by name."""
        self._link = link
        self._lazy = LazyCopy(link)
        self._inside = link.folder + sep
        self._lock = RLock()
        self._is_busy = False
        self._written_folders: set[str] = set()
        self._has_native_code = False
        self._has_moved = False
        watch_files(link, self._prepare)
        list_without_copying(self._list)
        link.observe(["import", "sqlite3.connect"], self._notice_native_code)
        link.observe(["os.symlink"], self._notice_link)
        link.observe(["os.chdir"], self._notice_move)

    def mount(self, original: Path, levels_above: int = LEVELS_ABOVE) -> Mount:
        """Makes a copy of a folder, which fills up as it is used."""
        outermost = [original, *original.parents[:levels_above]][-1]
        with self.unwatched():
            top = self._lazy.add_folder(f"copy{len(self.mounts) + 1}", [str(outermost)])
            copy = normpath(join(top.path, original.relative_to(outermost)))
            self._make_way(top, original.relative_to(outermost).parts)
        self.mounts.append(Mount(str(original), copy, str(outermost), top.path))
        return self.mounts[-1]

    def enter(self, folder: str, also: Sequence[Path] = ()) -> None:
        """Makes a folder of the copy the current one. A name that it lacks is looked for in `also`."""
        with self.unwatched():
            if isinstance(entry := self._lazy.entry_at(folder), CopiedFolder):
                entry.originals += [str(other) for other in also if str(other) not in entry.originals]
            self.path = folder
            chdir(folder)
        self._has_moved = False

    def new_folder(self) -> str:
        """An empty folder, which `restore` empties again."""
        with self.unwatched():
            return self._lazy.add_folder(f"folder{len(self._lazy.root.entries)}", []).path

    def mount_holding(self, path: str) -> Mount | None:
        return next((mount for mount in self.mounts if is_within(path, mount.outermost_copy)), None)

    def holds(self, path: str) -> bool:
        with self.unwatched():
            self._lazy.entry_at(path)
            return os.path.lexists(path)

    @contextmanager
    def unwatched(self) -> Iterator[None]:
        """For our own use of files, which must copy nothing and is not the code's."""
        with self._lock:
            was_busy, self._is_busy = self._is_busy, True
            try:
                yield
            finally:
                self._is_busy = was_busy

    def _make_way(self, folder: CopiedFolder, names: Sequence[str]) -> None:
        """Makes the folders that lead to a mounted one, even through a folder that cannot be read."""
        for name in names:
            inner = CopiedFolder(join(folder.path, name), [join(folder.originals[0], name)])
            os.mkdir(inner.path)
            folder.entries[normcase(name)] = inner
            folder = inner

    def _prepare(self, use: FileUse, path: str) -> None:
        """Copies what the code is about to use."""
        __tracebackhide__ = True
        with self._lock:
            if self._is_busy:
                return
            self._is_busy = True
            try:
                plain = normpath(path)
                for listener in self.listeners:
                    listener(use, plain)
                if plain.startswith(self._inside):
                    # The system goes into `a` before it comes out again in `a/../b`.
                    self._lazy.entry_at(normpath(path.partition(f"{sep}..")[0]))
                    self._copy_for(use, plain)
                    if self._lazy.has_links:
                        self._follow_links(use, plain)
            finally:
                self._is_busy = False

    def _follow_links(self, use: FileUse, path: str) -> None:
        """Each link that is copied may lead on to another."""
        __tracebackhide__ = True
        for _ in range(_MOST_LINKS):
            # Moving a link moves nothing of what it leads to.
            use = FileUse.LOOK if use is FileUse.MOVE and os.path.islink(path) else use
            if (target := real(path)) == path or not target.startswith(self._inside):
                return
            self._copy_for(use, path := target)

    def _list(self, name: str) -> "tuple[list[os.DirEntry[str]], list[os.DirEntry[str]]] | None":
        """See `listing.ListFolder`."""
        with self._lock:
            if self._is_busy:
                return None
            path = join(getcwd(), name)
            self._prepare(FileUse.LOOK, path)
            with self.unwatched():
                path = real(path) if self._lazy.has_links else normpath(path)
                folder = self._lazy.entry_at(path) if path.startswith(self._inside) else None
                if not isinstance(folder, CopiedFolder) or not self._needs_listing(folder):
                    return None
                for listener in self.listeners:
                    listener(FileUse.LIST, path)
                present = list(scandir(name))
                names = {normcase(entry.name) for entry in present}
                waiting = self._lazy.waiting_in(folder)
                return present, [entry for entry in waiting if normcase(entry.name) not in names]

    def _copy_for(self, use: FileUse, path: str) -> None:
        __tracebackhide__ = True
        entry = self._lazy.entry_at(path)
        if use is FileUse.LOOK:
            return
        if use is FileUse.MOVE or (use is FileUse.WRITE and not isinstance(entry, CopiedFolder)):
            mount = self.mount_holding(path)
            is_too_large = isinstance(entry, CopiedFile) and entry.is_read_only
            if mount and (is_too_large or not path.startswith(mount.copy + sep)):
                self._link.refuse(Forbidden.WRITE, mount.original_of(path))
            # Through a link, it is another folder that changes. That has its own turn.
            if not self._lazy.has_links or real(dirname(path)) == normcase(dirname(path)):
                self._written_folders.add(dirname(path))
        if isinstance(entry, CopiedFile):
            self._lazy.fill(path, entry)
        elif entry and use is FileUse.MOVE:
            self._copy_whole(entry)
        elif entry and use is not FileUse.WRITE and self._needs_listing(entry):
            self._lazy.list_folder(entry)

    def _needs_listing(self, folder: CopiedFolder) -> bool:
        return not folder.is_listed and (self.lists_originals or folder.path != self.path)

    def _copy_whole(self, top: CopiedFolder) -> None:
        """Before a folder is moved: under its new name, nothing would say where its files come from."""
        for folder in self._lazy.copy_tree(top, is_whole=True):
            self._written_folders.add(folder.path)
            for name, entry in folder.entries.items():
                if isinstance(entry, CopiedFile):
                    with suppress(FileNotFoundError):
                        self._lazy.fill(join(folder.path, name), entry)

    def _notice_native_code(self, event: str, arguments: tuple[Any, ...]) -> None:
        """A library written in C opens files without notice, so they are copied when one comes into use."""
        if event == "import":
            name, file = arguments[:2]
            is_extension = isinstance(file, str) and file.endswith(tuple(EXTENSION_SUFFIXES))
            is_native = is_extension and name.partition(".")[0] not in sys.stdlib_module_names
        else:
            is_native = bool(database_file(arguments[0])[0])  # SQL can `ATTACH` other files
        if is_native and not self._has_native_code:
            self._has_native_code = True
            with self.unwatched():
                self._copy_for_native_code()

    def _notice_link(self, event: str, arguments: tuple[Any, ...]) -> None:
        self._lazy.has_links = True

    def _copy_for_native_code(self) -> None:
        if self.mounts and isinstance(folder := self._lazy.entry_at(self.path), CopiedFolder):
            self._lazy.copy_tree(folder)
        os.utime(self.path, ns=(_LONG_AGO_NS, _LONG_AGO_NS))

    def _notice_native_writes(self) -> None:
        """Making a file moves its folder's date, whoever makes it."""
        with self.unwatched(), suppress(OSError):
            if os.lstat(self.path).st_mtime_ns != _LONG_AGO_NS:
                self._written_folders.add(self.path)

    def _notice_move(self, event: str, arguments: tuple[Any, ...]) -> None:
        self._has_moved = True
