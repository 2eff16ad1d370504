"""The folder in which other people's code runs: a copy of their own, which can be put back as it was.

copy = WorkingCopy(link)
copy.enter(copy.mount(homework))    # open("words.txt") now works, and the original is safe
clean = copy.save()
...                                 # the code writes and deletes files
copy.restore(clean)
"""

import os
import shutil
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from importlib.machinery import EXTENSION_SUFFIXES
from io import FileIO
from os import chdir, getcwd, listdir, scandir, sep
from os.path import dirname, isdir, join, normcase, normpath, split
from pathlib import Path
from threading import RLock
from typing import Any, NamedTuple

from collaudo.hosting.file_use import FileListener, FileUse, watch_files
from collaudo.hosting.lazy_copy import CopiedFile, CopiedFolder, LazyCopy, Signature, signature_of
from collaudo.hosting.listing import list_without_copying
from collaudo.sandbox import Forbidden, Link
from collaudo.sandbox.access import is_within, real
from collaudo.sandbox.guard import database_file

LEVELS_ABOVE = 3
"""How far `../` leads above a copied folder. What lies there can be read, but not changed."""

FOLDER, ABSENT = "folder", "absent"
FolderState = Mapping[str, bytes | str]
"""Where a working copy differs from its originals: for each path its content, FOLDER or ABSENT."""

UNCHANGED: FolderState = {}

_TMP_PATH = "pytest-of-"  # pytest looks after the folders of its `tmp_path` itself
_MOST_LINKS = 40
_EARLIER_NS = 10 * 10**9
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


class WorkingCopy:
    """One for each process, since it watches all use of files. What lay in the job's folder is left alone."""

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
        self._left_alone = set(listdir(link.folder))
        self._lock = RLock()
        self._is_busy = False
        self.state = UNCHANGED
        """The one that was last saved or restored."""
        self._laid: dict[str, tuple[Signature, bytes]] = {}
        self._written_folders: set[str] = set()
        self._uncleared_folders: set[str] = set()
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

    def save(self) -> FolderState:
        """The state to give to `restore`."""
        if not self._written_folders:
            return self.state
        state: dict[str, bytes | str] = {}
        with self.unwatched():
            for folder in self._folders_to_check(*self.state):
                for path, is_present in self._differences(folder):
                    state |= self._read_tree(path) if is_present else {path: ABSENT}
        self.state = state
        return state

    def restore(self, state: FolderState = UNCHANGED) -> bool:
        """Undoes what the code did to files since `state` was saved. Says whether it had done anything."""
        if self._has_native_code:
            self._notice_native_writes()
        if state is self.state and not self._written_folders and not self._has_moved:
            return False
        changed = False
        with self.unwatched():
            for folder in self._folders_to_check(*self.state, *state):
                for path, is_present in list(self._differences(folder)):
                    changed |= self._undo(path, is_present, state)
            for path in sorted(state):
                changed |= self._lay(path, state[path])
            self.state = state
            # A file that has been removed can no longer change through a handle that was left open.
            self._written_folders &= set(map(dirname, state)) | self._uncleared_folders
            if changed and self._has_native_code:
                self._copy_for_native_code()
            self._lazy.entry_at(self.path)
            chdir(self.path)
        self._has_moved = False
        return changed

    def with_files(self, files: Mapping[str, bytes | None], state: FolderState = UNCHANGED) -> FolderState:
        """`state` with these files in the current folder. None stands for a file that must not be there."""
        if not files:
            return state
        result = dict(state)
        for name, content in files.items():
            path = normpath(join(self.path, name))
            result[path] = ABSENT if content is None else content
            while content is not None and len(path := dirname(path)) > len(self.path):
                result[path] = FOLDER
        return result

    def holds(self, path: str) -> bool:
        with self.unwatched():
            self._lazy.entry_at(path)
            return os.path.lexists(path)

    def remove(self, name: str) -> None:
        """Takes a file or folder out of the current folder, until the next `restore`."""
        path = normpath(join(self.path, name))
        with self.unwatched():
            if self.holds(path):
                self._written_folders.add(dirname(path))
                _remove(path)

    def changed_files(self) -> list[str]:
        """The files below the current folder that were made, written or removed since the last `restore`.

        Their names are relative, with `/` on every system.
        """
        if self._has_native_code:
            self._notice_native_writes()
        if not self._written_folders:
            return []
        changed = set()
        with self.unwatched():
            for folder in self._folders_to_check(*self.state):
                for path, is_present in self._differences(folder):
                    if is_present:
                        changed.update(_files_below(path))
                    elif self.state.get(path) != ABSENT:
                        changed.add(path)
            for path, content in self.state.items():
                if isinstance(content, bytes):
                    (changed.discard if self._is_as_laid(path, content) else changed.add)(path)
        inside = self.path + sep
        return sorted(path[len(inside) :].replace(sep, "/") for path in changed if path.startswith(inside))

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

    def _folders_to_check(self, *laid_paths: str) -> list[str]:
        """Those that may differ from their originals, the outer before the inner."""
        folders = self._written_folders | set(map(dirname, laid_paths))
        return sorted(folder for folder in folders if not folder.startswith(self._inside + _TMP_PATH))

    def _differences(self, path: str) -> Iterator[tuple[str, bool]]:
        """The entries of a folder that are not as they were copied, each with whether it is there now."""
        try:
            present = {normcase(name): name for name in listdir(path)}
        except OSError:
            self._written_folders.discard(path)
            return
        folder = self._lazy.entry_at(path)
        copied = folder.entries if isinstance(folder, CopiedFolder) else {}
        for key, entry in list(copied.items()):
            if entry and key not in present:
                yield join(path, key), False
        for key, name in present.items():
            if folder is self._lazy.root and (name in self._left_alone or name.startswith(_TMP_PATH)):
                continue
            entry, inner = copied.get(key), join(path, name)
            if isinstance(entry, CopiedFile):
                is_as_copied = signature_of(inner) == entry.signature
            else:
                is_as_copied = entry is not None and isdir(inner)
            if not is_as_copied:
                yield inner, True

    def _read_tree(self, path: str) -> dict[str, bytes | str]:
        state: dict[str, bytes | str] = {}
        with suppress(OSError):
            if isdir(path) and not os.path.islink(path):
                state[path] = FOLDER
                for name in listdir(path):
                    state |= self._read_tree(join(path, name))
            elif os.path.isfile(path):
                with FileIO(path) as file:
                    state[path] = content = file.readall()
                self._note_laid(path, content)
        return state

    def _undo(self, path: str, is_present: bool, state: FolderState) -> bool:
        """Takes away one difference, unless `state` wants something there. Says whether it did."""
        wanted = state.get(path)
        if is_present and wanted not in (None, ABSENT) and isdir(path) == (wanted == FOLDER):
            return False  # `_lay` sees to its content, in place, since the code may hold it open
        if not is_present and wanted == ABSENT:
            return False
        if is_present:
            _remove(path)
            if os.path.lexists(path):
                self._uncleared_folders.add(dirname(path))
        self._forget(path)
        return True

    def _forget(self, path: str) -> None:
        """Lets the original be copied again."""
        parent_path, name = split(path)
        if isinstance(parent := self._lazy.entry_at(parent_path), CopiedFolder):
            parent.entries.pop(normcase(name), None)
            parent.is_listed = False

    def _lay(self, path: str, wanted: bytes | str) -> bool:
        """Makes one path as a state wants it. Says whether it was otherwise."""
        if isinstance(wanted, bytes) and self._is_as_laid(path, wanted):
            return False
        self._lazy.entry_at(path)
        exists = os.path.lexists(path)
        if wanted == FOLDER and isdir(path) or wanted == ABSENT and not exists:
            return False
        if exists and (not isinstance(wanted, bytes) or isdir(path) or os.path.islink(path)):
            _remove(path)
        if wanted == FOLDER:
            os.mkdir(path)
        elif isinstance(wanted, bytes):
            with open(path, "wb") as file:
                file.write(wanted)
            self._note_laid(path, wanted)
        return True

    def _is_as_laid(self, path: str, content: bytes) -> bool:
        try:
            return self._laid[path] == (signature_of(path), content)
        except (OSError, KeyError):
            return False

    def _note_laid(self, path: str, content: bytes) -> None:
        """File dates are coarse. Set back a little, this one is sure to move with the next write."""
        date = time.time_ns() - _EARLIER_NS
        os.utime(path, ns=(date, date))
        self._laid[path] = signature_of(path), content


def _files_below(path: str) -> list[str]:
    if not isdir(path):
        return [path]
    return [join(folder, name) for folder, _, names in os.walk(path) for name in names]


def _remove(path: str) -> None:
    if isdir(path) and not os.path.islink(path):
        shutil.rmtree(path, ignore_errors=True)
        return
    try:
        os.remove(path)
    except PermissionError:
        # Windows cannot remove a file that the code has left open.
        with suppress(OSError):
            os.truncate(path, 0)
