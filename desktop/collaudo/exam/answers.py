"""Reading an answer, with those of the student's other Python files that it imports."""

import io
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tokenize import detect_encoding

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_bytes, source_text
from collaudo.base.language import tr
from collaudo.exam.messages import Answer

_IMPORT = re.compile(r"^[ \t]*(?:from[ \t]+(\w+)[ \t]+import|import[ \t]+([\w, \t]+))", re.MULTILINE)
_MOST_MODULES = 50


def imported_names(source: str) -> set[str]:
    return {name for found in _IMPORT.finditer(source) for name in re.findall(r"\w+", found[1] or found[2])}


def answer_of(file: str, source: str, beside: Callable[[str], bytes | None]) -> Answer:
    """`beside` gives the content of another of the student's files, by its name."""
    modules: dict[str, str] = {}
    wanted, tried = imported_names(source), {file.removesuffix(".py")}
    while wanted - tried and len(modules) < _MOST_MODULES:
        tried.add(name := min(wanted - tried))
        with suppress(CollaudoError):
            if (data := beside(f"{name}.py")) is not None:
                modules[name] = source_text(data, f"{name}.py")
                wanted |= imported_names(modules[name])
    return Answer(file, source, modules)


def saved_like(before: bytes, text: str) -> bytes:
    """An edited answer, in the encoding that it declares and with the line ends that it had."""
    text = text.replace("\n", "\r\n") if b"\r\n" in before else text
    try:
        return text.encode(detect_encoding(io.BytesIO(text.encode()).readline)[0])
    except (SyntaxError, UnicodeError):
        raise CollaudoError(
            tr("The answer cannot be saved in the encoding that it declares. Remove that line.")
        ) from None


def neighbours(path: Path) -> Callable[[str], bytes | None]:
    return lambda name: read_bytes(path.with_name(name)) if path.with_name(name).is_file() else None
