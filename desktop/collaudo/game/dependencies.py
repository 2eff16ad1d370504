"""Finding the helper modules and data files that must be copied with an added class."""

import ast
from collections.abc import Iterator
from pathlib import Path

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.game.library import parse_module

MAX_FILES = 300


def files_needed_by(module: Path, root: Path) -> set[Path]:
    """The module, all that it imports from under `root` at any depth, and the data files that those name."""
    found, waiting = {module}, [module]
    while waiting:
        file = waiting.pop()
        try:
            tree = parse_module(file)
        except CollaudoError:
            continue  # If the module really imports this file, running it reports the fault.
        for needed in _needed(file, tree, root):
            if needed not in found and _is_file(needed):
                found.add(needed)
                if needed.suffix == ".py":
                    waiting.append(needed)
        if len(found) > MAX_FILES:
            raise CollaudoError(
                tr("{path} needs more than the limit of {limit} other files.", path=module, limit=MAX_FILES)
            )
    return found


def _needed(file: Path, tree: ast.Module, root: Path) -> Iterator[Path]:
    package = file.parent.relative_to(root).parts
    yield from _files_of(root, package)
    for node in ast.walk(tree):
        match node:
            case ast.Import(names):
                for alias in names:
                    yield from _files_of(root, tuple(alias.name.split(".")))
            case ast.ImportFrom(source, names, level):
                base = package[: max(0, len(package) + 1 - level)] if level else ()
                for alias in names:
                    yield from _files_of(root, (*base, *(source.split(".") if source else ()), alias.name))
            case ast.Constant(str(text)):
                name = Path(text)
                if name.suffix and not name.anchor and not any(part.startswith(".") for part in name.parts):
                    yield file.parent / name


def _files_of(root: Path, dotted: tuple[str, ...]) -> Iterator[Path]:
    """Every file that importing a dotted name may run."""
    for part in dotted:
        yield root / f"{part}.py"
        root /= part
        yield root / "__init__.py"


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:
        return False  # Any string may come here, even one too long for a file's name.
