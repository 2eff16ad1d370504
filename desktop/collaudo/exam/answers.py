"""An answer as a file: which kinds are refused, and how an edited one is saved."""

import io
from tokenize import detect_encoding

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr


def require_python(name: str) -> None:
    """Says what to do about a file that is clearly meant as an answer, but is not Python source."""
    if name.lower().endswith(".sml"):
        raise CollaudoError(
            tr("{path} is Standard ML. Answers are written in Python, also for a set in test.sml.", path=name)
        )


def listed_files(paths: list[str]) -> str:
    return ", ".join([*sorted(paths)[:6], "…"] if len(paths) > 6 else sorted(paths))


def saved_like(before: bytes, text: str) -> bytes:
    """An edited answer, in the encoding that it declares and with the line ends that it had."""
    text = text.replace("\n", "\r\n") if b"\r\n" in before else text
    try:
        return text.encode(detect_encoding(io.BytesIO(text.encode()).readline)[0])
    except (SyntaxError, UnicodeError):
        raise CollaudoError(
            tr("The answer cannot be saved in the encoding that it declares. Remove that line.")
        ) from None
