"""Copies a user's file into the job's folder at the moment when code first uses it.

So a run costs the same in a folder of ten files and in one of a hundred thousand.
"""

import stat
import sys
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from io import FileIO

# Bound now, because a test may be mocking `os` at the moment when a file has to be copied.
from os import DirEntry, chmod, lstat, mkdir, scandir, stat_result, symlink, utime
from os import stat as status_of
from os.path import dirname, join, normcase, split
from shutil import copyfileobj

from collaudo.base import unmocked
from collaudo.sandbox import Link
from collaudo.sandbox.access import is_within, real

MAX_EAGER_BYTES = 32 * 2**20
"""Of files that are copied before anything opens them, as for a library written in C."""
MAX_EAGER_FILES = 2000

Signature = tuple[int, int, int]
"""A file's inode, size and date. Writing to the file, or replacing it, changes one of them."""


def signature_of(path: str) -> Signature:
    status = lstat(path)
    return status.st_ino, status.st_size, status.st_mtime_ns


@dataclass
class CopiedFile:
    original: str
    signature: Signature
    is_placeholder: bool
    """It has the right name and size, and gets its content when it is opened."""
    is_read_only: bool = False
    """It is too large to copy, and so only a link to the original."""


@dataclass
class CopiedFolder:
    path: str
    originals: list[str]
    """The first is the folder that it copies. A name that is missing there is looked for in the others."""
    entries: "dict[str, CopiedFile | CopiedFolder | None]" = field(default_factory=dict)
    """Each name that has been looked for, so that a file which the code has deleted does not come back."""
    is_listed: bool = False


class LazyCopy:
    def __init__(self, link: Link) -> None:
        self.root = CopiedFolder(link.folder, [])
        self.has_links = False
        """Whether a path in the copy may lead somewhere else than it says."""
        self._access = link.access
        self._max_file_bytes = link.limits.file_mb * 2**20
        self._eager_bytes_left = MAX_EAGER_BYTES
        self._all_jobs = dirname(link.folder)

    def add_folder(self, name: str, originals: list[str]) -> CopiedFolder:
        """Makes a folder in the job's own, as the copy of `originals`."""
        folder = self.root.entries[name] = CopiedFolder(join(self.root.path, name), originals)
        mkdir(folder.path)
        return folder

    def entry_at(self, path: str) -> CopiedFile | CopiedFolder | None:
        """Copies what belongs at this path of the job's folder, with the folders that lead to it."""
        if len(path) <= len(self.root.path):
            return self.root
        parent_path, name = split(path)
        parent = self.entry_at(parent_path)
        return self._entry(parent, name) if isinstance(parent, CopiedFolder) else None

    def fill(self, path: str, file: CopiedFile) -> None:
        """Gives a placeholder its content."""
        if file.is_placeholder:
            file.is_placeholder = False
            if signature_of(path) == file.signature:
                file.signature = _copy_file(file.original, path, "w", status_of(file.original))

    def waiting_in(self, folder: CopiedFolder) -> "list[DirEntry[str]]":
        """The entries of the original that have not been copied yet, without those that are hidden."""
        if not folder.originals or not self._may_read(original := folder.originals[0]):
            return []
        hidden = {self._all_jobs, *self._access.hidden}
        start = real(original)
        waiting = []
        with suppress(OSError), scandir(original) as entries:
            for entry in entries:
                key = normcase(entry.name)
                is_hidden = (
                    not self._may_read(entry.path) if entry.is_symlink() else join(start, key) in hidden
                )
                if key not in folder.entries and not is_hidden and (entry.is_file() or entry.is_dir()):
                    waiting.append(entry)
        return waiting

    def list_folder(self, folder: CopiedFolder, max_files: int | None = None) -> int:
        """Makes the entries of the original appear in the copy, and says how many that were."""
        names = sorted(entry.name for entry in self.waiting_in(folder))
        for name in names[:max_files]:
            self._entry(folder, name, is_eager=True)
        folder.is_listed = names[:max_files] == names
        return len(names[:max_files])

    def copy_tree(self, top: CopiedFolder, *, is_whole: bool = False) -> list[CopiedFolder]:
        """Lists a folder and those inside it, the shallowest first. Gives the folders that it listed."""
        max_files = sys.maxsize if is_whole else MAX_EAGER_FILES
        waiting, listed, count = deque([top]), [], 0
        while waiting and count < max_files:
            folder = waiting.popleft()
            if not is_whole and folder is not top and _is_environment(folder):
                continue
            count += self.list_folder(folder, max_files - count)
            listed.append(folder)
            waiting += [entry for entry in folder.entries.values() if isinstance(entry, CopiedFolder)]
        return listed

    def _entry(
        self, folder: CopiedFolder, name: str, is_eager: bool = False
    ) -> CopiedFile | CopiedFolder | None:
        key = normcase(name)
        if key not in folder.entries:
            folder.entries[key] = self._copy(folder, name, is_eager)
        return folder.entries[key]

    def _copy(self, folder: CopiedFolder, name: str, is_eager: bool) -> CopiedFile | CopiedFolder | None:
        """None if there is no such original, or if the code has already made something of that name."""
        path = join(folder.path, name)
        for original in (join(each, name) for each in folder.originals):
            try:
                status = status_of(original)
            except (OSError, ValueError):
                continue
            if original == self._all_jobs or not self._may_read(original):
                continue
            with suppress(FileExistsError):
                if link := self._copy_link(original, path):
                    return link
                if stat.S_ISDIR(status.st_mode):
                    mkdir(path)
                    return CopiedFolder(path, [original])
                if stat.S_ISREG(status.st_mode):
                    return self._copy_regular(original, path, status, is_eager)
        return None

    def _copy_link(self, original: str, path: str) -> CopiedFile | None:
        """A link to something that the copy holds too stays a link. Any other is followed."""
        if sys.platform == "win32" or not stat.S_ISLNK(lstat(original).st_mode):
            return None
        top = self.root.entries[path[len(self.root.path) + 1 :].partition("/")[0]]
        assert isinstance(top, CopiedFolder)
        target, outermost = real(original), real(top.originals[0])
        if not is_within(target, outermost):
            return None
        self.has_links = True
        symlink(unmocked.path.normpath(join(top.path, unmocked.path.relpath(target, outermost))), path)
        return CopiedFile(original, signature_of(path), is_placeholder=False)

    def _copy_regular(self, original: str, path: str, status: stat_result, is_eager: bool) -> CopiedFile:
        if status.st_size > self._max_file_bytes and sys.platform != "win32":
            # The sandbox lets no file grow so large. Through a link it can be read, but not changed.
            self._access.links.add(path)
            symlink(original, path)
            return CopiedFile(original, signature_of(path), is_placeholder=False, is_read_only=True)
        if not is_eager or status.st_size <= self._eager_bytes_left:
            if is_eager:
                self._eager_bytes_left -= status.st_size
            # An unreadable file must not spoil a listing. Opening its placeholder raises the same error.
            with suppress(PermissionError):
                return CopiedFile(original, _copy_file(original, path, "x", status), is_placeholder=False)
        with FileIO(path, "x") as placeholder:
            # On Windows, a size takes up the disk even without content.
            placeholder.truncate(min(status.st_size, self._max_file_bytes))
        utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
        return CopiedFile(original, signature_of(path), is_placeholder=True)

    def _may_read(self, original: str) -> bool:
        return self._access.reads_everything or self._access.may_read(original)


def _is_environment(folder: CopiedFolder) -> bool:
    """A virtual environment is used where it is, and its many files would crowd out the project's."""
    return any(unmocked.path.isfile(join(original, "pyvenv.cfg")) for original in folder.originals)


def _copy_file(original: str, path: str, mode: str, status: stat_result) -> Signature:
    """The copy keeps the original's date, so any later write shows in its signature."""
    with FileIO(original) as source, FileIO(path, mode) as target:
        copyfileobj(source, target)
    if status.st_mode & stat.S_IXUSR:
        chmod(path, status.st_mode | stat.S_IWUSR)
    utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
    return signature_of(path)
