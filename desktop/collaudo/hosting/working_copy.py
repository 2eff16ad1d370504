"""Saves the state of the folder in which other people's code runs, and puts the folder back as it was.

copy = WorkingCopy(link)
copy.enter(copy.mount(homework))    # open("words.txt") now works, and the original is safe
clean = copy.save()
...                                 # the code writes and deletes files
copy.restore(clean)
"""

import os
import shutil
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from io import FileIO
from os import chdir, listdir, sep
from os.path import dirname, isdir, join, normcase, normpath, split

from collaudo.hosting.copy_on_use import CopyOnUse
from collaudo.hosting.lazy_copy import CopiedFile, CopiedFolder, Signature, signature_of
from collaudo.sandbox import Link

FOLDER, ABSENT = "folder", "absent"
FolderState = Mapping[str, bytes | str]
"""Where a working copy differs from its originals: for each path its content, FOLDER or ABSENT."""

UNCHANGED: FolderState = {}

_TMP_PATH = "pytest-of-"  # pytest looks after the folders of its `tmp_path` itself
_EARLIER_NS = 10 * 10**9


class WorkingCopy(CopyOnUse):
    """What lay in the job's folder before it was made is left alone."""

    def __init__(self, link: Link) -> None:
        self._left_alone = set(listdir(link.folder))
        self.state = UNCHANGED
        """The one that was last saved or restored."""
        self._laid: dict[str, tuple[Signature, bytes]] = {}
        self._uncleared_folders: set[str] = set()
        super().__init__(link)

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
