"""The working folder, and the files that each case finds in it."""

import os
import shutil
from itertools import islice
from pathlib import Path

MAX_TEXT = 2**23
_MOST_CHANGES = 1000
_LONG_AGO_NS = 10**18


class WorkFolder:
    def __init__(self) -> None:
        self.path = os.getcwd()  # as text: pathlib would cost more than a quick case does
        self._laid: tuple[dict[str, bytes], tuple[str, ...]] | None = None
        self._dates: dict[str, int] = {}  # of what was laid, and its folders

    def lay(self, files: dict[str, bytes], spared: tuple[str, ...] = ()) -> None:
        """Leaves these files in the folder, and nothing else but what is `spared`."""
        os.chdir(self.path)
        if self._laid == (files, spared) and all(map(self._is_untouched, self._dates)):
            return
        for entry in list(os.scandir(self.path)):
            if entry.name not in spared:
                _remove(entry)
        made = {self.path}
        for name, content in files.items():
            path = Path(self.path, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
            made |= {str(Path(self.path, each)) for each in (Path(name), *Path(name).parents)}
        # Any change moves such a date, even a copy of another file with its own.
        self._dates = {path: _LONG_AGO_NS + number * 10**10 for number, path in enumerate(made)}
        for each, date in self._dates.items():
            os.utime(each, ns=(date, date))
        self._laid = files, spared

    def additions(self) -> list[str]:
        """What has been put in the folder since it was laid."""
        names = [] if self._is_untouched(self.path) else os.listdir(self.path)
        return [name for name in names if os.path.join(self.path, name) not in self._dates]

    def changes(self) -> tuple[tuple[str, bytes | None], ...]:
        """The files that differ from what was laid, by name, each with its content or None if it is gone."""
        if not self._laid or all(map(self._is_untouched, self._dates)):
            return ()
        laid, spared = self._laid
        paths = (path.relative_to(self.path) for path in Path(self.path).rglob("*") if path.is_file())
        names = {p.as_posix() for p in paths if p.parts[0] not in spared and "__pycache__" not in p.parts}
        touched = (n for n in sorted(names | laid.keys()) if not self._is_untouched(str(Path(self.path, n))))
        contents = ((name, self.read(name)) for name in touched)
        changed = (each for each in contents if each[1] != laid.get(each[0]))
        return tuple(islice(changed, _MOST_CHANGES))

    def read(self, name: str) -> bytes | None:
        try:
            with open(os.path.join(self.path, name), "rb") as file:
                return file.read(MAX_TEXT)
        except OSError:
            return None

    def _is_untouched(self, path: str) -> bool:
        try:
            return os.stat(path).st_mtime_ns == self._dates[path]
        except (OSError, KeyError):
            return False


def _remove(entry: os.DirEntry[str]) -> None:
    if entry.is_dir(follow_symlinks=False):
        shutil.rmtree(entry.path, ignore_errors=True)
        return
    try:
        os.remove(entry.path)
    except PermissionError:
        # Windows cannot remove a file that an earlier case left open.
        os.truncate(entry.path, 0)
