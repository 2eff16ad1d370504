"""The files of a folder or a zip of answers, without the litter that systems and editors leave."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import takewhile
from pathlib import Path

from collaudo.base.archives import Entry, bounded, plain_name, zip_entries
from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_bytes
from collaudo.base.language import tr

MAX_INNER_ZIP_MB = 64

_LITTER = re.compile(
    r"\..*|__macosx|__pycache__|thumbs\.db|desktop\.ini|~\$.*|.*(~|\.pyc|\.rapport)|venv|site-packages|node_modules",
    re.IGNORECASE | re.DOTALL,
)


@contextmanager
def opened(path: Path, without: Sequence[Path] = ()) -> Iterator[list[Entry]]:
    """Everything in `path` but litter and the folders `without`."""
    if path.is_dir():
        yield bounded(_in_folder(path, {folder.resolve() for folder in without}), str(path))
    elif path.suffix.lower() == ".py" and path.is_file():
        yield [Entry((path.name,), partial(read_bytes, path))]
    elif not path.exists():
        raise CollaudoError(tr("{path} does not exist. Choose a folder or a zip of answers.", path=path))
    else:
        with zip_entries(path, str(path)) as entries:
            yield _without_litter(entries)


def inside(entry: Entry) -> list[Entry]:
    """The files of a zip that a student handed in."""
    with zip_entries(entry.content(MAX_INNER_ZIP_MB), entry.name) as entries:
        return _without_litter(entries)


def _without_litter(entries: list[Entry]) -> list[Entry]:
    """The folder that held a piece of litter remains: it may be all that a student handed in."""
    cut = (
        (entry, tuple(takewhile(lambda part: not _LITTER.fullmatch(part), entry.parts))) for entry in entries
    )
    return [entry if parts == entry.parts else Entry(parts, None) for entry, parts in cut if parts]


def _in_folder(root: Path, without: set[Path]) -> Iterator[Entry]:
    root = root.resolve()
    for parent, folders, files in os.walk(root):
        folder = Path(parent)
        parts = tuple(map(plain_name, folder.relative_to(root).parts))
        folders[:] = [
            name
            for name in folders
            if not (_LITTER.fullmatch(name) or folder / name in without or _holds_marks(folder / name))
        ]
        yield from (Entry((*parts, plain_name(name)), None) for name in folders)
        for name in files:
            if not _LITTER.fullmatch(name):
                yield Entry((*parts, plain_name(name)), partial(_read_file, parent, name))


def _holds_marks(folder: Path) -> bool:
    """An earlier run's output, which is no student's folder."""
    has_marks = os.path.isfile(folder / "grades.csv") and any(folder.glob("*.rapport"))
    return has_marks and not any(folder.glob("*.py"))


def _read_file(folder: str, name: str, limit_mb: int) -> bytes:
    path = Path(folder, name)
    # A link could lead to the reference or to another student's answer, and a pipe never ends.
    if path.is_symlink() or not path.is_file():
        raise CollaudoError(tr("{path} is a link, not a file. Ask for the file itself.", path=name))
    return read_bytes(path, limit_mb)
