"""A Python file as it was last read or written, so that saving keeps its form and nobody else's changes."""

import codecs
import io
import os
import tokenize
from pathlib import Path

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_bytes, source_text, write_file
from collaudo.base.language import tr

Stamp = tuple[int, int, int] | None
"""A file's date, size and inode. None if it is missing."""


def stamp_of(path: Path) -> Stamp:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


class DiskFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.text = ""
        self._content = b""
        self.read()

    def read(self) -> None:
        content = read_bytes(self.path)
        self.text, self._content = source_text(content, self.path.name), content

    def was_changed(self) -> bool:
        """By another program. The content is compared, since two saves may get the same date."""
        return not self.path.is_file() or read_bytes(self.path) != self._content

    def write(self, text: str) -> None:
        """With the file's own line ends and byte order mark, in the encoding that the text declares."""
        first_line = self._content.partition(b"\n")[0]
        ending = "\r\n" if first_line.endswith(b"\r") else "\n"
        mark = codecs.BOM_UTF8 if self._content.startswith(codecs.BOM_UTF8) else b""
        try:
            encoding, _ = tokenize.detect_encoding(io.BytesIO(mark + text.encode()).readline)
            content = text.replace("\n", ending).encode(encoding)
        except (SyntaxError, UnicodeError) as error:
            problem = tr(
                "{file} cannot be saved in the encoding that its first lines declare. "
                "Remove that declaration to save it as UTF-8.",
                file=self.path.name,
            )
            raise CollaudoError(problem) from error
        write_file(self.path.resolve(), content)  # a link in one's own project stays a link
        self.text, self._content = text, content
