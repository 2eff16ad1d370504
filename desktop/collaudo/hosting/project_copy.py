"""A copy of a whole project, made at once, in which its own tests run as they would in the original.

Unlike a `WorkingCopy` it is made of plain files and watches nothing. So the job's forks and the programs that
tests start see the same folder, and any of them can put it back as it was.
"""

import os
import shutil
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from os.path import dirname, join
from pathlib import Path
from typing import NamedTuple

from collaudo.sandbox import Link
from collaudo.sandbox.access import is_within

MAX_COPIED_FILES = 3000
MAX_COPIED_MB = 100
_LEVELS_ABOVE = 3
_MOST_NEIGHBOURS = 300
_BYTECODE = "__pycache__"
_EARLIER_NS = 10 * 10**9
_OWN_PYTHON = os.path.realpath(sys.base_prefix)  # the frozen program may lie in the folder that it measures

FileStamp = tuple[int, int, int]
"""A file's size, date and mode, one of which changes when it is written."""
_FOLDER: FileStamp = (-1, 0, 0)
_LINK: FileStamp = (-2, 0, 0)


class _Wanted(NamedTuple):
    stamp: FileStamp
    origin: str | bytes = ""
    """The file to copy or to link to, or the content itself."""


def is_foreign_folder(path: str) -> bool:
    """Whether it holds a tool's files and not the project's, as `.git` and a virtual environment do."""
    name = os.path.basename(path)
    if name.startswith(".") or name in (_BYTECODE, "node_modules", "site-packages") or path == _OWN_PYTHON:
        return True
    return os.path.exists(join(path, "pyvenv.cfg")) or os.path.isdir(join(path, "conda-meta"))


def survey(roots: Iterable[str], needed: Iterable[str]) -> Iterator[tuple["os.DirEntry[str]", bool]]:
    """Each file and folder below `roots`, the outer first, with whether it is copied.

    The `needed` paths always are. What is foreign or past the limits is linked to, and cannot be written.
    """
    always = {str(folder) for path in needed for folder in (path, *Path(path).parents)}
    files_left, bytes_left = MAX_COPIED_FILES, MAX_COPIED_MB * 2**20
    queue = list(roots)
    for folder in queue:
        for entry in sorted(_entries(folder), key=lambda entry: entry.name):
            if entry.name == _BYTECODE:
                continue
            if entry.is_dir(follow_symlinks=False):
                is_copied = entry.path in always or (files_left > 0 and not is_foreign_folder(entry.path))
                if is_copied:
                    queue.append(entry.path)
            else:
                size = _stamp(entry)[0]
                fits = entry.is_file(follow_symlinks=False) and files_left > 0 and size <= bytes_left // 2
                is_copied = fits or (entry.path in always and entry.is_file())
                if is_copied:
                    files_left, bytes_left = files_left - 1, bytes_left - size
            yield entry, is_copied


def _entries(folder: str, most: int | None = None) -> list["os.DirEntry[str]"]:
    try:
        with os.scandir(folder) as entries:
            return list(islice(entries, most))
    except OSError:
        return []


def _stamp(entry: "os.DirEntry[str]") -> FileStamp:
    try:
        status = entry.stat()
    except OSError:
        return 0, 0, 0
    return status.st_size, status.st_mtime_ns, status.st_mode


def place_of_copy(job_folder: str | Path, original: str) -> str:
    """Where the copy in a job's folder has this file. It mirrors the whole path, so `../data` works too."""
    return join(job_folder, "copy") + os.path.splitdrive(original)[1].rstrip(os.sep)


class ProjectCopy:
    """Also holds the home folder and the temporary folder of the tests, which `restore` empties."""

    def __init__(self, link: Link, roots: Sequence[str], needed: Sequence[str]) -> None:
        self._link, self._roots, self._needed = link, roots, needed
        self.top = join(link.folder, "copy")
        self.home, self.temporary = join(link.folder, "home"), join(link.folder, "tmp")
        self._drive = os.path.splitdrive(roots[0])[0]
        self._wanted: dict[str, _Wanted] = {}

    def copy_of(self, original: str) -> str:
        return place_of_copy(self._link.folder, original)

    def original_of(self, text: str) -> str:
        """A path of the copy, or any text that names some, with the user's own paths in their place."""
        return text.replace(self.top, self._drive)

    def is_copied(self, original: str) -> bool:
        return self._wanted.get(self.copy_of(original), _Wanted(_LINK)).stamp != _LINK

    def refresh(self) -> None:
        """Makes the copy what the originals are now."""
        wanted = dict.fromkeys((self.top, self.home, self.temporary), _Wanted(_FOLDER))
        for root in map(Path, self._roots):
            for folder in root.parents[:_LEVELS_ABOVE]:
                for entry in _entries(str(folder), _MOST_NEIGHBOURS):
                    wanted.setdefault(self.copy_of(entry.path), _Wanted(_LINK, entry.path))
            wanted |= {self.copy_of(str(folder)): _Wanted(_FOLDER) for folder in (root, *root.parents)}
        for entry, is_copied in survey(self._roots, self._needed):
            if is_copied:
                one = _Wanted(_FOLDER if entry.is_dir() else _stamp(entry), entry.path)
            else:
                target = os.path.realpath(entry.path) if entry.is_symlink() else entry.path
                stays_inside = entry.is_symlink() and any(is_within(target, root) for root in self._roots)
                one = _Wanted(_LINK, self.copy_of(target) if stays_inside else target)
            wanted[self.copy_of(entry.path)] = one
        self._wanted = wanted
        self.restore()

    def show_in(self, folder: str, others: Iterable[str]) -> None:
        """Links into `folder` each name that it lacks and one of the `others` has, but for Python files."""
        for other in others:
            for entry in _entries(other):
                if not entry.name.endswith((".py", _BYTECODE)):
                    link = _Wanted(_LINK, self.copy_of(entry.path))
                    self._wanted.setdefault(self.copy_of(join(folder, entry.name)), link)
        self.restore()

    def write(self, original: str, content: bytes) -> None:
        """Gives a file's copy another content, until the next `restore`."""
        with open(self.copy_of(original), "wb") as file:
            file.write(content)

    def take_over(self, original: str) -> None:
        """Makes the copy of one file what the original is now, for good."""
        path = self.copy_of(original)
        status = os.stat(original)
        self._wanted[path] = _Wanted((status.st_size, status.st_mtime_ns, status.st_mode), original)
        self._lay(path, self._wanted[path])

    def keep_changes(self) -> None:
        """From now on, `restore` goes back to the files as they are at this moment."""
        present = self.scan()
        self._wanted = {path: one for path, one in self._wanted.items() if path in present}
        for path, stamp in present.items():
            if path in self._wanted and self._wanted[path].stamp == stamp:
                continue
            with suppress(OSError):
                if stamp in (_FOLDER, _LINK):
                    self._wanted[path] = _Wanted(stamp, os.readlink(path) if stamp == _LINK else "")
                elif os.path.isfile(path):
                    # File dates are coarse. Set back a little, this one is sure to move with the next write.
                    date = stamp[1] - _EARLIER_NS
                    os.utime(path, ns=(date, date))
                    self._wanted[path] = _Wanted((stamp[0], date, stamp[2]), Path(path).read_bytes())

    def scan(self) -> dict[str, FileStamp]:
        """All that the copy holds now, but for bytecode."""
        queue = list(filter(os.path.isdir, (self.top, self.home, self.temporary)))
        found = dict.fromkeys(queue, _FOLDER)
        for folder in queue:
            for entry in _entries(folder):
                if entry.is_symlink():
                    found[entry.path] = _LINK
                elif not entry.is_dir():
                    found[entry.path] = _stamp(entry)
                elif entry.name != _BYTECODE:
                    found[entry.path] = _FOLDER
                    queue.append(entry.path)
        return found

    def restore(self) -> None:
        present = self.scan()
        for path, stamp in reversed(present.items()):
            wanted = self._wanted.get(path)
            # A file that stays is written in place, since the code may hold it open.
            if not wanted or (wanted.stamp != stamp and {wanted.stamp, stamp} & {_FOLDER, _LINK}):
                remove(path)
        for path in sorted(path for path, one in self._wanted.items() if present.get(path) != one.stamp):
            # A file may be unreadable, or have gone since it was listed. The tests will say so if it matters.
            with suppress(FileNotFoundError, PermissionError):
                self._lay(path, self._wanted[path])

    def _lay(self, path: str, wanted: _Wanted) -> None:
        if wanted.stamp == _FOLDER:
            os.mkdir(path)
        elif wanted.stamp == _LINK:
            self._link.access.links.add(path)
            with suppress(OSError):  # on Windows, only a privileged user may make links
                os.symlink(wanted.origin, path)
        else:
            if os.path.exists(path):
                os.chmod(path, 0o600)
                forget_bytecode(path)
            if isinstance(wanted.origin, bytes):
                Path(path).write_bytes(wanted.origin)
            else:
                shutil.copyfile(wanted.origin, path)
            _, date, mode = wanted.stamp
            os.utime(path, ns=(date, date))
            os.chmod(path, mode)


def forget_bytecode(path: str) -> None:
    """Python would miss a change that keeps the file's size and falls in the same second."""
    stem = os.path.basename(path).removesuffix("py")
    for entry in _entries(join(dirname(path), _BYTECODE)):
        if entry.name.startswith(stem):
            remove(entry.path)


def remove(path: str) -> None:
    """Removes a file, a link or a whole folder, as far as that can be done."""
    if os.path.isdir(path) and not os.path.islink(path):
        shutil.rmtree(path, ignore_errors=True)
    else:
        with suppress(OSError):
            os.remove(path)
