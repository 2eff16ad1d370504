"""Chooses where a module's test file goes, and saves it without overwriting anything by accident."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain, count
from pathlib import Path

from msgspec.structs import replace

from collaudo.base.errors import CollaudoError
from collaudo.base.files import full_path, write_file
from collaudo.base.language import tr
from collaudo.generate.suite import GENERATED, GeneratedSuite
from collaudo.hosting.importing import locate

_PROJECT_FILES = ("pyproject.toml", "setup.py", "setup.cfg", ".git")
_SOURCE_FOLDERS = ("src", "lib")


def destination(module: Path) -> Path:
    """The path of `test_<module>.py`: in the project's `tests` folder if any, or beside the module."""
    module = full_path(module)
    name, root = locate(module)
    stem = re.sub(r"\W+", "_", module.stem if module.stem != "__init__" else name.rpartition(".")[2])
    folder = tests_folder(module, root) or module.parent
    # Linters want the modules of a package in lower case.
    return folder / f"test_{stem.lower() if (folder / '__init__.py').exists() else stem}.py"


def destinations(modules: Sequence[Path], folder: Path | None, fills_gaps: bool) -> dict[Path, Path]:
    """A test file for each module, in `folder` if that is given. None is a file that a person wrote.

    Modules of one name get their package's name too. Tests that fill gaps always go to a new file, since
    earlier ones now count among the project's own.
    """
    usual = {module: destination(module) for module in modules}
    names = Counter(path.name for path in usual.values())
    chosen: dict[Path, Path] = {}
    for module, path in usual.items():
        stem = path.stem
        if names[path.name] > 1:
            stem = "test_" + re.sub(r"\W+", "_", locate(full_path(module))[0])
        suffix = "gaps" if fills_gaps else "generated"
        stems = chain(
            [] if fills_gaps else [stem], [f"{stem}_{suffix}"], (f"{stem}_{suffix}_{n}" for n in count(2))
        )
        chosen[module] = next(
            option
            for option in ((folder or path.parent) / f"{one}.py" for one in stems)
            if option not in chosen.values()
            if not option.exists() or (not fills_gaps and _is_generated(option))
        )
    return chosen


def _is_generated(path: Path) -> bool:
    return path.is_file() and GENERATED.encode() in path.read_bytes().partition(b"\n")[0]


def tests_folder(module: Path, root: Path) -> Path | None:
    for folder in module.parents:
        inside = folder.is_relative_to(root) or (folder == root.parent and root.name in _SOURCE_FOLDERS)
        top = any((folder / marker).exists() for marker in _PROJECT_FILES)
        if (inside or top) and (folder / "tests").is_dir():
            return folder / "tests"
        if top:
            break
    return None


def check_free(module: Path, output: Path, force: bool) -> None:
    """Raises `CollaudoError` if `output` is the module, a folder, or (without `force`) any existing file."""
    if output.exists() and output.samefile(module):
        raise CollaudoError(
            tr("{path} is the module itself. Choose another file for its tests.", path=output)
        )
    if output.is_dir():
        raise CollaudoError(tr("{path} is a folder. Choose a file.", path=output))
    if output.exists() and not force:
        raise CollaudoError(
            tr(
                "{path} exists already. Add --force to replace it, or choose another file with --output.",
                path=output,
            )
        )


def save(suite: GeneratedSuite, output: Path, *, force: bool = False) -> None:
    check_free(suite.module, output, force)
    placed = replace(suite, module=full_path(suite.module))
    write_file(output, placed.source(output.resolve()))
