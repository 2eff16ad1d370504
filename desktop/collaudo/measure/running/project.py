"""The surroundings of a test file: its project's root, pytest's settings, and the data that it reads."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from _pytest.config.findpaths import locate_config

from collaudo.measure.importing import locate

_MAX_DATA_BYTES = 32 * 2**20
_MAX_DATA_FILES = 500
_NEARBY_LEVELS = 3


class Project(NamedTuple):
    root: Path
    is_configured: bool = False
    """Whether it has settings for pytest or a conftest.py."""
    conftests: tuple[Path, ...] = ()


def project_of(tests: Path, module_root: Path) -> Project:
    root, _, settings, *_ = locate_config(tests.parent, [tests])
    if not root or not settings:
        own = locate(tests)[1]
        nearby = [
            folder for folder in (own, *own.parents[:_NEARBY_LEVELS]) if module_root.is_relative_to(folder)
        ]
        root = nearby[0] if nearby and nearby[0].name else own
    folders = [folder for folder in tests.parents if folder.is_relative_to(root)]
    conftests = tuple(filter(Path.is_file, (folder / "conftest.py" for folder in folders)))
    return Project(root, bool(settings or conftests), conftests)


def copy_data(folders: list[Path], sources: str, module: Path) -> None:
    """Tests run in a scratch folder. Files that the code names by a relative path are copied into it."""
    room = _MAX_DATA_BYTES
    # Python files are imported from where they are, but a test may run the module by its path.
    wanted = (
        (folder, path)
        for folder in dict.fromkeys(folders)
        for path in _named_files(folder, sources)
        if path.suffix not in (".py", ".pyc") or (path == module and module.name in sources)
    )
    for folder, path in islice(wanted, _MAX_DATA_FILES):
        with suppress(OSError):
            copy = path.relative_to(folder)
            if not copy.exists() and (size := path.stat().st_size) <= room:
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path, copy)
                room -= size


def _named_files(folder: Path, sources: str) -> Iterator[Path]:
    with suppress(OSError):
        for name in filter(sources.__contains__, sorted(os.listdir(folder))):
            if re.search(rf"""(['"]|\./){re.escape(name)}['"/\\]""", sources):
                found = [folder / name] if (folder / name).is_file() else (folder / name).rglob("*")
                yield from islice(filter(Path.is_file, found), _MAX_DATA_FILES)
