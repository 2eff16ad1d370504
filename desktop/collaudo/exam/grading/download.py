"""Listing the files of a folder or a zip of answers, apart from the litter that systems and editors leave."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from collaudo.base.archives import Entry, Parts, bounded, plain_name, zip_entries
from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_bytes
from collaudo.base.language import tr
from collaudo.exam.grading.file_kinds import DOT_LITTER, may_be_answer

MAX_INNER_ZIP_MB = 64
BOOK_FILE = "collaudo-marks.db"

_LITTER = re.compile(
    r"\..*|__macosx|__pycache__|thumbs\.db|desktop\.ini|~\$.*|.*(~|\.pyc|\.rapport)|venv|site-packages|node_modules"
    r"|collaudo-marks\.db(-journal)?",
    re.IGNORECASE | re.DOTALL,
)


@dataclass
class Download:
    name: str
    entries: list[Entry] = field(default_factory=list)
    ignored: set[Parts] = field(default_factory=set)  # a folder stands for all that is in it
    unreadable: dict[Parts, str] = field(default_factory=dict)  # the reason, for each such entry
    hidden: list[Entry] = field(default_factory=list)  # the files whose names begin with a dot


@contextmanager
def opened(path: Path, without: Sequence[Path] = ()) -> Iterator[Download]:
    """What is in `path`. Litter, the folders `without` and earlier marks are ignored."""
    if os.path.isdir(path):
        root = path.resolve()
        download = Download(root.name)
        entries = _in_folder(root, {folder.resolve() for folder in without}, download)
        download.entries = bounded(entries, str(path))
        _add_hidden_data(download)
        yield download
    elif may_be_answer(path.name) and os.path.isfile(path):
        yield Download(path.stem, [Entry((plain_name(path.name),), partial(read_bytes, path))])
    elif not os.path.exists(path):
        raise CollaudoError(tr("{path} does not exist. Choose a folder or a zip of answers.", path=path))
    else:
        with zip_entries(path, str(path)) as members:
            yield download_of(path.stem, members)


def download_of(name: str, members: Iterable[Entry]) -> Download:
    download = Download(name)
    for entry in members:
        depth = next((n for n, part in enumerate(entry.parts) if _LITTER.fullmatch(part)), None)
        if depth is None:
            download.entries.append(entry)
            continue
        download.ignored.add(entry.parts[: depth + 1])
        if entry.read and depth == len(entry.parts) - 1 and _is_hidden(entry.name):
            download.hidden.append(entry)
        if depth:
            # The folder that held the litter remains: it may be all that a student handed in.
            download.entries.append(Entry(entry.parts[:depth], None))
    _add_hidden_data(download)
    return download


def _is_hidden(name: str) -> bool:
    return name.startswith(".") and not DOT_LITTER.fullmatch(name)


def _add_hidden_data(download: Download) -> None:
    """A file such as `.settings` is no litter if code in its folder, or the one above, has its name."""
    code: defaultdict[Parts, list[Entry]] = defaultdict(list)
    for entry in download.entries if download.hidden else ():
        if entry.read and may_be_answer(entry.name):
            code[entry.parts[:-1]].append(entry)
    for file in download.hidden:
        nearby = *code[file.parts[:-1]], *code[file.parts[:-2]]
        if any(_has_in_quotes(entry, file.name) for entry in nearby):
            download.ignored.discard(file.parts)
            download.entries.append(file)


def _has_in_quotes(code: Entry, name: str) -> bool:
    with suppress(CollaudoError):
        # A notebook has a backslash before a double quote.
        return bool(re.search(rb"[\"'/]%b\\?[\"']" % re.escape(name.encode()), code.content()))
    return False


def _in_folder(root: Path, without: set[Path], download: Download) -> Iterator[Entry]:
    """Notes in `download` what is ignored and what cannot be read."""

    def parts_of(path: str) -> Parts:
        return tuple(map(plain_name, Path(path).relative_to(root).parts))

    def note_fault(error: OSError) -> None:
        parts = parts_of(error.filename)
        reason = tr("{path} cannot be read: {cause}.", path="/".join(parts) or root, cause=error.strerror)
        if not parts:
            raise CollaudoError(reason)
        download.unreadable[parts] = reason

    for parent, folders, files in os.walk(root, onerror=note_fault):
        above = parts_of(parent)
        skipped = {name for name in (*folders, *files) if _LITTER.fullmatch(name)}
        skipped |= {
            name for name in folders if Path(parent, name) in without or holds_marks(Path(parent, name))
        }
        download.ignored.update((*above, plain_name(name)) for name in skipped)
        for name in filter(_is_hidden, sorted(files)):
            read = partial(_read_file, os.path.join(parent, name))
            download.hidden.append(Entry((*above, plain_name(name)), read))
        folders[:] = sorted(set(folders) - skipped)
        for name in folders:
            parts = (*above, plain_name(name))
            if os.path.islink(os.path.join(parent, name)):
                download.unreadable[parts] = _is_a_link(name)
            yield Entry(parts, None)
        for name in sorted(set(files) - skipped):
            parts, path = (*above, plain_name(name)), os.path.join(parent, name)
            if os.path.islink(path):
                download.unreadable[parts] = _is_a_link(name)
            elif not os.access(path, os.R_OK):
                download.unreadable[parts] = tr("This PC does not allow {path} to be read.", path=parts[-1])
            yield Entry(parts, partial(_read_file, path))


def holds_marks(folder: Path) -> bool:
    """Whether this is an earlier run's output, which is no student's folder."""
    if os.path.isfile(folder / BOOK_FILE) and not any(folder.glob("*.py")):
        return True
    has_marks = os.path.isfile(folder / "grades.csv") and any(folder.glob("*.rapport"))
    return has_marks and not any(folder.glob("*.py"))


def _read_file(path: str, limit_mb: int) -> bytes:
    # A link could lead to the reference or to another student's answer, and a pipe never ends.
    if os.path.islink(path) or (os.path.exists(path) and not os.path.isfile(path)):
        raise CollaudoError(_is_a_link(os.path.basename(path)))
    return read_bytes(Path(path), limit_mb)


def _is_a_link(name: str) -> str:
    return tr("{path} is a link, not a file. Ask for the file itself.", path=plain_name(name))
