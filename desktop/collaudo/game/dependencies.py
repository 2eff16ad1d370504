"""Finding the helper modules and data files that must be copied with an added class."""

import ast
from collections.abc import Iterator
from pathlib import Path

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.game.imported_files import with_imports

MAX_FILES = 300


def files_needed_by(module: Path, root: Path) -> set[Path]:
    """The module, all that it imports from under `root` at any depth, and the data files that those name."""
    trees = with_imports([module], root)
    named = {path for file, tree in trees.items() for path in _named_paths(file, tree)}
    found = {*trees, *filter(_is_file, named)}
    if len(found) > MAX_FILES:
        raise CollaudoError(
            tr("{path} needs more than the limit of {limit} other files.", path=module, limit=MAX_FILES)
        )
    return found


def _named_paths(file: Path, tree: ast.Module) -> Iterator[Path]:
    """What each string in the code would name, if it were the name of a file beside it."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            name = Path(node.value)
            if name.suffix and not name.anchor and not any(part.startswith(".") for part in name.parts):
                yield file.parent / name


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:
        return False  # Any string may come here, even one too long for a file's name.
