"""Finds the project that a test file belongs to: its root, and whether it configures pytest."""

from pathlib import Path
from typing import NamedTuple

from collaudo.adapters.pytest_internals import find_settings
from collaudo.hosting.host import project_around
from collaudo.hosting.importing import locate

_NEARBY_LEVELS = 3


class Project(NamedTuple):
    root: Path
    is_configured: bool = False
    """Whether it has settings for pytest or a conftest.py."""
    conftests: tuple[Path, ...] = ()


def project_of(tests: Path, module_root: Path) -> Project:
    """Its root is the folder with pytest's settings, or else the nearest that also holds the module."""
    with_settings = find_settings(tests)
    root = with_settings or _shared_folder(locate(tests)[1], module_root)
    folders = [folder for folder in tests.parents if folder.is_relative_to(root)]
    conftests = tuple(filter(Path.is_file, (folder / "conftest.py" for folder in folders)))
    return Project(root, bool(with_settings or conftests), conftests)


def conftests_near(module: Path) -> tuple[Path, ...]:
    """For tests that have no file yet: those of the module's project and its `tests`, the outermost first."""
    top = project_around(locate(module)[1])
    folders = [*(folder for folder in reversed(module.parents) if folder.is_relative_to(top)), top / "tests"]
    return tuple(filter(Path.is_file, (folder / "conftest.py" for folder in dict.fromkeys(folders))))


def _shared_folder(tests_root: Path, module_root: Path) -> Path:
    for folder in tests_root, *tests_root.parents[:_NEARBY_LEVELS]:
        # The top of a disk, which has no name, is nobody's project.
        if module_root.is_relative_to(folder) and folder.name:
            return folder
    return tests_root
