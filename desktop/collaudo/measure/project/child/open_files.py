"""Keeps usable the files that a project opened as it was imported, such as its SQLite database.

Each fork inherits these open files. What it writes through them raises no audit event, and if it deletes one,
then to make another of that name does not help whoever holds the old one.
"""

import os
import stat
from contextlib import suppress
from os.path import dirname, exists, join, samefile
from tempfile import mkdtemp

from collaudo.hosting.project_copy import ProjectCopy, remove


class OpenFiles:
    """Only for a system that can fork."""

    def __init__(self, copy: ProjectCopy, job_folder: str) -> None:
        self._offsets: dict[int, int] = {}
        self._spare_names: dict[str, str] = {}
        """For each file a hard link outside the copy, through which it gets its name back."""
        descriptors = _open_descriptors()
        for path in copy.scan():
            status = os.lstat(path)
            if own := descriptors.get((status.st_dev, status.st_ino)):
                self._offsets |= {descriptor: os.lseek(descriptor, 0, os.SEEK_CUR) for descriptor in own}
                self._spare_names[path] = join(mkdtemp(dir=job_folder), "open file")
                with suppress(OSError):  # before Linux 5.19, the sandbox allows no link between folders
                    os.link(path, self._spare_names[path])

    def __bool__(self) -> bool:
        return bool(self._spare_names)

    def put_back(self) -> None:
        """Their names and offsets. The copy's next `restore` then gives them their content."""
        for path, spare in self._spare_names.items():
            if exists(spare) and not (exists(path) and samefile(path, spare)):
                remove(path)
                os.makedirs(dirname(path), exist_ok=True)
                os.link(spare, path)
            with suppress(FileNotFoundError):
                os.utime(path)  # a write through `mmap` may have left the date as it was
        for descriptor, offset in self._offsets.items():
            with suppress(OSError):  # a test may have closed it
                os.lseek(descriptor, offset, os.SEEK_SET)


def _open_descriptors() -> dict[tuple[int, int], list[int]]:
    """Those of ordinary files, by the file's device and inode."""
    found: dict[tuple[int, int], list[int]] = {}
    for descriptor in map(int, os.listdir("/dev/fd")):
        with suppress(OSError):  # the list holds the descriptor through which it was read
            if stat.S_ISREG((status := os.fstat(descriptor)).st_mode):
                found.setdefault((status.st_dev, status.st_ino), []).append(descriptor)
    return found
