"""Chooses where a module's test file goes, and saves it without overwriting anything by accident."""

import re
from pathlib import Path

from msgspec.structs import replace

from collaudo.base.errors import CollaudoError
from collaudo.base.files import write_file
from collaudo.base.language import tr
from collaudo.generate.suite import GeneratedSuite
from collaudo.hosting.importing import locate

_PROJECT_FILES = ("pyproject.toml", "setup.py", "setup.cfg", ".git")
_SOURCE_FOLDERS = ("src", "lib")


def destination(module: Path) -> Path:
    """The path of `test_<module>.py`: in the project's `tests` folder if any, or beside the module."""
    module = module.absolute()
    name, root = locate(module)
    stem = re.sub(r"\W+", "_", module.stem if module.stem != "__init__" else name.rpartition(".")[2])
    folder = tests_folder(module, root) or module.parent
    # Linters want the modules of a package in lower case.
    return folder / f"test_{stem.lower() if (folder / '__init__.py').exists() else stem}.py"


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
    placed = replace(suite, module=suite.module.parent.resolve() / suite.module.name)
    write_file(output, placed.source(output.resolve()))
