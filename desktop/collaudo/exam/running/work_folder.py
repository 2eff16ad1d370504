"""The working folder, and the files that each case finds in it."""

import os
import shutil
from collections.abc import Collection, Mapping
from pathlib import Path

MAX_TEXT = 2**23

# Any change moves this date, so a file or a folder that still has it need not be made again.
_LONG_AGO_NS = 10**18


class WorkFolder:
    def __init__(self) -> None:
        self.path = os.getcwd()
        self._laid: dict[str, bytes] = {}

    def lay(self, files: dict[str, bytes], spared: Collection[str] = ()) -> None:
        """Leaves these files in the folder, and nothing else but what is `spared`."""
        os.chdir(self.path)
        if not (files or self._laid or spared) and os.stat(self.path).st_mtime_ns == _LONG_AGO_NS:
            return
        kept = self._clear(self.path, "", files if files is self._laid else {}, spared)
        self._laid = files
        for name in files.keys() - kept:
            path = Path(self.path, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(files[name])
            os.utime(path, ns=(_LONG_AGO_NS, _LONG_AGO_NS))
        if not spared:
            os.utime(self.path, ns=(_LONG_AGO_NS, _LONG_AGO_NS))

    def additions(self) -> set[str]:
        """What has been put in the folder since it was laid."""
        if os.stat(self.path).st_mtime_ns == _LONG_AGO_NS:
            return set()
        return set(os.listdir(self.path)) - {name.partition("/")[0] for name in self._laid}

    def _clear(
        self, folder: str, prefix: str, files: Mapping[str, bytes], spared: Collection[str]
    ) -> set[str]:
        kept = set()
        for entry in list(os.scandir(folder)):
            name = prefix + entry.name
            if name in spared:
                continue
            if not entry.is_dir(follow_symlinks=False):
                status = entry.stat(follow_symlinks=False)
                if name in files and (status.st_mtime_ns, status.st_size) == (_LONG_AGO_NS, len(files[name])):
                    kept.add(name)
                else:
                    _remove(entry.path)
            elif any(file.startswith(f"{name}/") for file in files):
                kept |= self._clear(entry.path, f"{name}/", files, spared)
            else:
                shutil.rmtree(entry.path, ignore_errors=True)
        return kept

    def read(self, name: str) -> bytes | None:
        try:
            with open(os.path.join(self.path, name), "rb") as file:
                return file.read(MAX_TEXT)
        except OSError:
            return None


def _remove(path: str) -> None:
    try:
        os.remove(path)
    except PermissionError:
        # Windows cannot remove a file that an earlier case left open.
        os.truncate(path, 0)
