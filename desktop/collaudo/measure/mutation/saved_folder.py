"""The tests' working folder, remembered so that no mutant finds the files that an earlier one left."""

import shutil
from contextlib import suppress
from pathlib import Path


class SavedFolder:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._saved = self._contents()

    def restore(self) -> bool:
        """Whether anything had changed."""
        now = self._contents()
        for path in now.keys() - self._saved.keys():
            with suppress(OSError):
                shutil.rmtree(path) if now[path] is None else path.unlink()
        for path, data in self._saved.items():
            if path not in now or now[path] != data:
                with suppress(OSError):
                    path.mkdir() if data is None else path.write_bytes(data)
        return now != self._saved

    def _contents(self) -> dict[Path, bytes | None]:
        """None stands for a folder, and comes before what it holds. pytest looks after `tmp_path` itself."""
        contents: dict[Path, bytes | None] = {}
        queue = [path for path in self._folder.iterdir() if not path.name.startswith("pytest-of-")]
        for path in queue:
            with suppress(OSError):
                contents[path] = path.read_bytes() if path.is_file() else None
                queue += () if path.is_file() or path.is_symlink() else path.iterdir()
        return contents
