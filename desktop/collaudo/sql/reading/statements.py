"""Splitting SQL text into statements, and parsing one statement within limits of size and depth."""

import re
import unicodedata
from dataclasses import dataclass
from itertools import accumulate

import sqlglot
from sqlglot import TokenType, exp
from sqlglot.errors import ParseError, TokenError

from collaudo.adapters.sqlglot_internals import add_functions
from collaudo.base.language import phrase
from collaudo.sql.messages import MAX_BRACKETS, MAX_DEPTH, MAX_STATEMENT, Declined, Dialect
from collaudo.sql.postgres.to_char import to_char
from collaudo.sql.reading.grammar import stray_token

# sqlglot's tokenizer would take many seconds over a dump, and stumble on its data.
_STANDARD = r"""
        (?P<skipped> --[^\n]* | /\*.*?\*/ | ^\\[^\n]* | ^COPY\ [^;\n]*\ stdin;.*?(?:^\\\.|\Z) )
      | (?P<quoted> \bE'(?:[^'\\]|\\.)*+' | '[^']*' | "[^"]*" | `[^`]*` | (?P<tag>\B\$\w*\$).*?(?P=tag) )"""
# Triggers and procedures stand between two DELIMITER lines. MySQL runs what is in a comment like /*!50001 */.
_MYSQL = r"""
        (?P<skipped> (?:^[ \t]*--|--(?!\S)|\#)[^\n]* | /\*!\d{5}(?!\d) | /\*.*?\*/
          | \*/(?!\*)(?=\s*(?:;|/\*|$))
          | ^[ \t]*DELIMITER[ ]+(?!;\s)\S.*?(?:^[ \t]*DELIMITER[ ]+;(?!;)|\Z) | ^[ \t]*USE[ ]+[\w`]+[ ]*;
          | \b(?:ALGORITHM[ ]?=[ ]?\w+|DEFINER[ ]?=[ ]?\S+|SQL[ ]SECURITY[ ]\w+) )
      | (?P<quoted> '(?:[^'\\]|\\.)*+' | "(?:[^"\\]|\\.)*+" | `[^`]*` )"""
_SHARED = r"""
      | [‘’] (?P<curly_text> [^‘’'\n]* ) [‘’'] | [“”„] (?P<curly_name> [^“”„"\n]* ) [“”"]
      | (?P<unclosed> ['"] | /\* | \B\$\w*\$ )
      | (?P<end> ; | ^(?=[ \t]*(?:CREATE|ALTER)\s+TABLE\b) )
      | [^\w\t\n\r\x20-\x7e]"""
_FLAGS = re.VERBOSE | re.DOTALL | re.MULTILINE | re.IGNORECASE
_END = "\0"
NAME = r'"[^"]+"|`[^`]+`|\[[^]]+]|[^\s.(]+'
_DEPTH = {TokenType.L_PAREN: 1, TokenType.R_PAREN: -1}
add_functions("mysql", NOW=lambda arguments: exp.CurrentTimestamp())
add_functions(
    "postgres",
    TO_CHAR=to_char,
    # sqlglot knows these two only before a subquery.
    ALL=lambda arguments: exp.All(this=exp.Paren(this=next(iter(arguments), None))),
    SOME=lambda arguments: exp.Any(this=exp.Paren(this=next(iter(arguments), None))),
)


@dataclass(frozen=True)
class SqlStatement:
    """One statement, without its comments. `part` is "A", "B" or "schema"."""

    text: str
    part: str
    line: int
    dialect: Dialect

    def parse(self, *, first_brackets_only: bool = False) -> exp.Expr:
        if len(self.text) > MAX_STATEMENT:
            text = phrase("It is longer than the limit of {limit} characters.")
            raise Declined(self.part, text, self.line, limit=MAX_STATEMENT)
        try:
            tokens = sqlglot.tokenize(self.text, read=self.dialect)
        except TokenError as error:
            raise self._not_understood(self.text[:30]) from error
        depths = list(accumulate(_DEPTH.get(token.token_type, 0) for token in tokens))
        if max(depths) > MAX_BRACKETS:
            text = phrase("Its brackets are nested more than {limit} deep.")
            raise Declined(self.part, text, self.line, limit=MAX_BRACKETS)
        if first_brackets_only and 1 in depths and depths[-1] == 0:
            tokens = tokens[: depths.index(0, depths.index(1)) + 1]
        try:
            tree = sqlglot.Dialect.get_or_raise(self.dialect).parser().parse(tokens, self.text)[0]
        except ParseError as error:
            place = error.errors[0] if error.errors else {}
            raise self._not_understood(
                place.get("highlight") or tokens[-1].text, place.get("line")
            ) from error
        if (stray := stray_token(tokens, self.dialect)) is not None:
            raise self._not_understood(stray.text, stray.line)
        if tree is None:
            raise self._not_understood(tokens[0].text)
        if _is_too_deep(tree):
            raise Declined(
                self.part, phrase("It chains more than {limit} operations."), self.line, limit=MAX_DEPTH
            )
        return tree

    def _not_understood(self, word: str, line: int | None = None) -> Declined:
        text = phrase("The SQL cannot be understood near “{word}”.")
        return Declined(self.part, text, self.line + (line or 1) - 1, word=word)


def bare_name(name: str) -> str:
    return name.strip('"`[]').lower()


def _is_too_deep(tree: exp.Expr) -> bool:
    level = [tree]
    for _ in range(MAX_DEPTH):
        level = [child for node in level for child in node.iter_expressions()]
    return bool(level)


def statements(text: str, part: str, dialect: Dialect) -> list[SqlStatement]:
    """Splits `text`. Curly quotes and odd spaces, as pasted from slides, are read as plain ones."""

    def plain(piece: re.Match[str]) -> str:
        match piece.lastgroup, unicodedata.category(piece[0][:1] or ";"):
            case "skipped", _:
                return "\n" * piece[0].count("\n") or " "
            case "end", _:
                return _END
            case "curly_text", _:
                return f"'{piece['curly_text']}'"
            case "curly_name", _:
                return f'"{piece["curly_name"]}"'
            case "unclosed", _:
                problem = phrase("A quotation mark or a comment is opened and never closed.")
            case ("quoted", _) | (_, "Mn" | "Mc"):  # An accent may be a character of its own.
                return piece[0]
            case _, "Cf":  # It has no width.
                return ""
            case _ if piece[0].isspace():
                return " "
            case _:
                problem = phrase("The character {character} is not SQL. Type it again with a plain one.")
        raise Declined(part, problem, text.count("\n", 0, piece.start()) + 1, character=repr(piece[0]))

    found, line = [], 1
    pieces = re.compile((_MYSQL if dialect == "mysql" else _STANDARD) + _SHARED, _FLAGS)
    for piece in pieces.sub(plain, text.replace(_END, "\ufffd")).split(_END):
        if stripped := piece.strip():
            found.append(
                SqlStatement(stripped, part, line + piece.count("\n", 0, piece.find(stripped)), dialect)
            )
        line += piece.count("\n")
    return found
