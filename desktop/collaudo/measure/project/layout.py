"""Works out what to measure: a project's root, its source files, and the folders that imports start from."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from collaudo.adapters.coverage_internals import CoverageRules, read_settings
from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_bytes
from collaudo.base.language import tr
from collaudo.hosting.importing import locate
from collaudo.hosting.project_copy import is_foreign_folder, survey
from collaudo.measure.project.messages import ProjectLayout

MAX_FILES = 2000
MAX_FOLDERS = 20_000
ROOT_MARKS = (
    "pytest.toml", ".pytest.toml", "pytest.ini", ".pytest.ini", "pyproject.toml", "tox.ini", "setup.cfg",
    "setup.py", ".coveragerc",
)  # fmt: skip
_NEARBY_LEVELS = 3
_TEST_FOLDERS = "tests", "test"
_BUILD_FOLDERS = "build", "dist"


def find_layout(source: Path, tests: Sequence[Path], current: Path) -> tuple[ProjectLayout, CoverageRules]:
    """All paths are absolute. A test's may end in pytest's `::name`."""
    test_paths = [Path(str(test).partition("::")[0]) for test in tests]
    for path in source, *test_paths:
        if not path.is_dir():
            read_bytes(path)
    home = _import_root(source)
    root = _root([home, *(path if path.is_dir() else path.parent for path in test_paths)], current)
    folder = current if current.is_relative_to(root) else root
    has_settings = any((folder / name).is_file() for name in ROOT_MARKS)
    settings_folder = folder if has_settings else root
    settings = read_settings(settings_folder)
    files = _source_files(source, test_paths, settings.is_reported) if source.is_dir() else [source]
    if source == settings_folder:
        files = list(filter(settings.is_source, files)) or files

    is_package = not source.is_dir() or home != source
    early = [*([home] if is_package else []), folder, root, root / "src"]
    # A package without an `__init__.py` may start at any folder above its files.
    late = [home, *(above for above in home.parents if above.is_relative_to(root))]
    late += [path.parent for path in test_paths if path.is_file()]
    roots = [root]
    for place in home, *test_paths:
        if not any(place.is_relative_to(other) for other in roots):
            roots.append(place if place.is_dir() else _import_root(place))
    layout = ProjectLayout(
        source=str(source),
        files=list(map(str, files)),
        tests=list(map(str, tests)),
        roots=list(map(str, roots)),
        folder=str(folder),
        early_imports=[str(path) for path in dict.fromkeys(early) if path.is_dir()],
        late_imports=[str(path) for path in dict.fromkeys(late) if path not in early],
    )
    return layout, settings.rules


def _import_root(path: Path) -> Path:
    """The folder above its outermost package, or else its own folder."""
    if path.is_dir() and not (path / "__init__.py").is_file():
        return path
    return locate(path / "__init__.py" if path.is_dir() else path)[1]


def _root(places: list[Path], current: Path) -> Path:
    """The nearest folder with settings, or else the nearest that holds the source and the tests."""
    start = places[-1]
    # The top of a disk, which has no name, is nobody's project.
    above = [folder for folder in (start, *start.parents) if folder.name] or [start]
    shared = [folder for folder in above if all(place.is_relative_to(folder) for place in places)]
    for folder in shared:
        if any((folder / name).is_file() for name in ROOT_MARKS):
            return folder
        if (folder / ".git").exists():
            break
    nearby = [folder for folder in shared if folder in above[: _NEARBY_LEVELS + 1]]
    if current in nearby:
        return current
    if nearby and len(places) == 1 and nearby[0].name == "src":
        return nearby[0].parent
    return nearby[0] if nearby else start


def _source_files(source: Path, tests: list[Path], is_included: Callable[[Path], bool]) -> list[Path]:
    """Every Python file but the tests, what tools have made, and what the coverage settings leave out."""
    files = []
    for count, (folder, folders, names) in enumerate(os.walk(source)):
        folders[:] = [name for name in folders if _holds_source(Path(folder, name), tests)]
        paths = [Path(folder, name) for name in names if name.endswith(".py") and not name.startswith(".")]
        files += [
            path for path in paths if not is_test_file(path) and path not in tests and is_included(path)
        ]
        if len(files) > MAX_FILES or count > MAX_FOLDERS:
            raise CollaudoError(
                tr(
                    "{path} is larger than the limit of {files} Python files and {folders} folders. "
                    "Choose a folder inside it.",
                    path=source,
                    files=MAX_FILES,
                    folders=MAX_FOLDERS,
                )
            )
    if not files:
        raise CollaudoError(tr("{path} holds no Python file to measure, apart from tests.", path=source))
    return sorted(files)


def _holds_source(folder: Path, tests: list[Path]) -> bool:
    is_built = folder.name in _BUILD_FOLDERS and not (folder / "__init__.py").is_file()
    return not (is_built or folder.name in _TEST_FOLDERS or folder in tests or is_foreign_folder(str(folder)))


def is_test_file(path: Path) -> bool:
    return path.name == "conftest.py" or path.name.startswith("test_") or path.name.endswith("_test.py")


class ProjectListing(NamedTuple):
    sources: tuple[Path, ...]
    tests: tuple[Path, ...]


def list_project(folder: Path) -> ProjectListing:
    """The Python files of a folder that is measured as a whole. Runs nothing."""
    layout, _ = find_layout(folder, (), folder)
    paths = (
        Path(entry.path) for entry, _ in survey([str(folder)], layout.files) if entry.name.endswith(".py")
    )
    tests = [
        path
        for path in paths
        if is_test_file(path) or any(name in _TEST_FOLDERS for name in path.relative_to(folder).parts)
    ]
    return ProjectListing(tuple(map(Path, layout.files)), tuple(sorted(tests)))
