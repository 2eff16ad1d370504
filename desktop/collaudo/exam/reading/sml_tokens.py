"""The lexical grammar of Standard ML."""

import enum
import re
from collections.abc import Iterator
from typing import NamedTuple

from collaudo.base.language import tr


class TokenKind(enum.Enum):
    CONSTANT = enum.auto()
    TEXT = enum.auto()
    NAME = enum.auto()
    RESERVED = enum.auto()
    BROKEN = enum.auto()  # its value says why
    END = enum.auto()


class Token(NamedTuple):
    kind: TokenKind
    text: str
    line: int
    start: int
    value: int | float | str = ""


_RESERVED = frozenset({
    "abstype", "and", "andalso", "as", "case", "datatype", "do", "else", "end", "exception", "fn", "fun",
    "handle", "if", "in", "infix", "infixr", "let", "local", "nonfix", "of", "op", "open", "orelse",
    "raise", "rec", "then", "type", "val", "while", "with", "withtype", "structure", "signature", "struct",
    "sig", "(", ")", "[", "]", "{", "}", ",", ";", "...", "_", "|", "=>", "->", "#", ":", ":>",
})  # fmt: skip
_WORD = r"[^\W\d_][\w']*+"
_SYMBOL = r"[-!%&$#+/:<=>?@\\~`^|*]++"
_TOKEN = re.compile(
    rf"""(?P<space>[\s\ufeff]+)
    |(?P<comment>\(\*)
    |(?P<text>\#?"(?:[^"\\\n]|\\\s+\\|\\\^.|\\.)*+"?)
    |(?P<real>~?[0-9]++(?:\.[0-9]++(?:[eE]~?[0-9]+)?|[eE]~?[0-9]+))
    |(?P<whole>~?0w?x[0-9a-fA-F]+|0w[0-9]+|~?[0-9]+)
    |(?P<name>(?:{_WORD}\.){{0,8}}(?:{_WORD}|{_SYMBOL})|'[\w']*|\.\.\.|[()\[\]{{}},;_])
    |(?P<other>{_WORD}|.)""",
    re.VERBOSE,
)
_COMMENT_EDGE = re.compile(r"\(\*|\*\)")
_ESCAPE = re.compile(r"\\(?:\s+\\|\^[@-_]|[0-9]{3}|u[0-9a-fA-F]{4}|.)")
_LETTERS = dict(zip('abtnvfr"\\', '\a\b\t\n\v\f\r"\\', strict=True))
_MAX_DIGITS = 2000


def tokens(text: str) -> Iterator[Token]:
    """Never fails: what cannot be read is a broken token, which spoils only the case that holds it."""
    position, line = 0, 1
    while found := _TOKEN.match(text, position):
        end = found.end()
        if found.lastgroup == "comment":
            end = _comment_end(text, end)
            if not end:
                why = tr("This comment is never closed. End it with *).")
                yield Token(TokenKind.BROKEN, "(*", line, position, why)
                return
        elif found.lastgroup != "space":
            try:
                kind, value = _meaning(found.lastgroup, found[0])
            except ValueError as error:
                kind, value = TokenKind.BROKEN, str(error)
            yield Token(kind, found[0], line, position, value)
        line += text.count("\n", position, end)
        position = end


def _comment_end(text: str, position: int) -> int:
    depth = 1
    for edge in _COMMENT_EDGE.finditer(text, position):
        depth += 1 if edge[0] == "(*" else -1
        if not depth:
            return edge.end()
    return 0


def _meaning(group: str | None, text: str) -> tuple[TokenKind, int | float | str]:
    match group:
        case "name":
            return TokenKind.RESERVED if text in _RESERVED else TokenKind.NAME, ""
        case "text":
            return TokenKind.TEXT, _string(text)
        case "real" | "whole" if len(text) > _MAX_DIGITS:
            raise ValueError(tr("A number can have at most {limit} digits.", limit=_MAX_DIGITS))
        case "real":
            return TokenKind.CONSTANT, float(text.replace("~", "-"))
        case "whole":
            return TokenKind.CONSTANT, int(text.replace("~", "-").replace("w", ""), 16 if "x" in text else 10)
    raise ValueError(tr("'{text}' has no meaning in Standard ML. Remove it.", text=text[:40]))


def _string(text: str) -> str:
    body = text.removeprefix("#")[1:]
    if not _ESCAPE.sub("", body).endswith('"'):
        raise ValueError(tr("This text lacks its closing quote. Add it."))
    value = _ESCAPE.sub(_unescaped, body[:-1])
    if text[0] == "#" and len(value) != 1:
        raise ValueError(tr("{text} must hold exactly one character.", text=text[:40]))
    return value


def _unescaped(found: re.Match[str]) -> str:
    escape = found[0][1:]
    if escape in _LETTERS:
        return _LETTERS[escape]
    if len(escape) == 1:
        raise ValueError(tr("{text} is no escape of Standard ML. Double the backslash.", text=found[0]))
    if escape[0].isspace():
        return ""
    if escape[0] == "^":
        return chr(ord(escape[1]) - 64)
    return chr(int(escape[1:], 16) if escape[0] == "u" else int(escape))
