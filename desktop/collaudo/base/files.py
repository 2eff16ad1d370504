"""Reading and writing users' files, with every fault turned into a message."""

import os
import shutil
from contextlib import suppress
from importlib.util import decode_source
from pathlib import Path

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr

MAX_FILE_MB = 8
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def read_bytes(path: Path, limit_mb: int = MAX_FILE_MB) -> bytes:
    try:
        if path.is_dir():
            raise CollaudoError(tr("{path} is a folder. Choose a file.", path=path))
        with path.open("rb") as file:
            data = file.read(limit_mb * 2**20 + 1)
    except OSError as error:
        raise CollaudoError(tr("{path} cannot be read: {cause}.", path=path, cause=error.strerror)) from error
    if len(data) > limit_mb * 2**20:
        raise CollaudoError(tr("{path} is larger than the limit of {limit} MB.", path=path, limit=limit_mb))
    return data


def read_source(path: Path) -> str:
    return source_text(read_bytes(path), str(path))


def source_text(data: bytes, name: str) -> str:
    """Python source, decoded by Python's own rule, with `\\n` for every kind of line end."""
    try:
        source = decode_source(data)
        if "\0" in source:
            raise UnicodeError
    except (SyntaxError, UnicodeError, LookupError) as error:
        raise CollaudoError(
            tr(
                "{path} is not in the encoding that Python expects: UTF-8, or the one that its first lines "
                "declare. It may be UTF-16 or ANSI, or no Python file at all. Save it as UTF-8.",
                path=name,
            )
        ) from error
    return source


def read_text(path: Path) -> str:
    return plain_text(read_bytes(path), str(path))


def plain_text(data: bytes, name: str) -> str:
    """Text saved as UTF-8, UTF-16 or Western ANSI, with `\\n` for every kind of line end."""
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = None
    if text is None or "\0" in text:
        text = _guessed_text(data)
    if text is None or "\0" in text:
        raise CollaudoError(tr("{path} is not a text file. Save it as UTF-8.", path=name))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _guessed_text(data: bytes) -> str | None:
    from charset_normalizer import from_bytes

    # Code is not prose: without the threshold, text full of symbols is turned down as noise.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=100, preemptive_behaviour=False)
    # Its own ranking takes a lone "→" for three ANSI letters.
    match = min(readings, key=lambda reading: _ENCODINGS.index(reading.encoding), default=None)
    return None if match is None else str(match)


def full_path(path: Path) -> Path:
    """Absolute and without "..". A file that is a link keeps its own name and place."""
    return path.resolve() if path.name == ".." else path.parent.resolve() / path.name


def write_file(path: Path, content: str | bytes) -> None:
    """Replace `path` in one step, so that a full disk or a crash leaves the old file as it was.

    A link to a file is replaced, not followed: it may be a student's, and lead to the teacher's files.
    """
    data = content.encode(errors="backslashreplace") if isinstance(content, str) else content
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # a device or a pipe, such as /dev/stdout
        else:
            _replace(path, data)
    except OSError as error:
        raise CollaudoError(
            tr("{path} cannot be written: {cause}.", path=path, cause=error.strerror)
        ) from error


def _replace(path: Path, data: bytes) -> None:
    partial = path.with_name(f".collaudo-{os.urandom(6).hex()}.partial")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with partial.open("xb") as file:
            if path.exists() and not path.is_symlink():
                path.open("ab").close()  # a file that is marked read-only is not replaced either
                with suppress(OSError):  # some network shares keep no modes
                    shutil.copymode(path, partial)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
