"""What the editor knows of each language: its words, its colours, its comments and its indentation."""

import ast
import builtins
import keyword
import re
import warnings
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from collaudo.base.language import tr

LONGEST_CHECKED = 100_000

_SQL_WORDS = (
    "all and any array as asc between bigint boolean by case cast char check create cross date decimal "
    "default delete desc distinct double else end except exists false filter float foreign from full "
    "group having ilike in inner insert int integer intersect into is join key left like limit natural "
    "not null nulls numeric offset on or order outer over partition primary real recursive references "
    "right select set smallint some table text then timestamp true union unique update using values "
    "varchar when where with "
)
_SQL_FUNCTIONS = "abs avg coalesce count length lower max min nullif rank round row_number sum trim upper"


class Lexer(NamedTuple):
    name: str
    comment: str = "#"
    words: tuple[str, ...] = ()
    styles: Mapping[str, tuple[int, ...]] = {}
    """Lexilla's style numbers, under the names of the theme's colours."""


LEXERS = {
    "python": Lexer(
        "python",
        "#",
        (" ".join(keyword.kwlist), " ".join(name for name in dir(builtins) if name[0] != "_")),
        {
            "comment": (1, 12),
            "number": (2, 15),
            "string": (3, 4, 6, 7, 13, 16, 17, 18, 19),
            "keyword": (5,),
            "definition": (8, 9, 14),
        },
    ),
    "sql": Lexer(
        "sql",
        "--",
        (_SQL_WORDS, _SQL_FUNCTIONS),
        {"comment": (1, 2, 3), "number": (4,), "keyword": (5,), "string": (7,), "definition": (6, 16)},
    ),
    "text": Lexer("null"),
}
# An exam set is coloured as Python, but is not checked as Python. Its editor adds the set's own words.
LEXERS["set"] = LEXERS["python"]


QUOTES = "'", '"'
PAIRS = {"(": ")", "[": "]", "{": "}", "'": "'", '"': '"'}

# A string has an `open` group if the text ends before the string does.
_TOKENS = {
    "python": re.compile(
        r"""(?P<comment>\#[^\n]*)
        | (?P<long>'{3}|"{3}) (?:\\.?|(?!(?P=long)).)*+ (?:(?P=long)|(?P<open_long>\Z))
        | (?P<quote>['"]) (?:\\.?|(?!(?P=quote))[^\n])*+ (?:(?P=quote)|(?P<open>\Z))?
        | (?P<bracket>[][(){}])""",
        re.VERBOSE | re.DOTALL,
    ),
    "sql": re.compile(
        r"""(?P<comment>--[^\n]*)
        | /\* .*? (?:\*/|(?P<open_long>\Z))
        | (?P<quote>['"]) (?:(?!(?P=quote)).)*+ (?:(?P=quote)|(?P<open>\Z))
        | (?P<bracket>[][(){}])""",
        re.VERBOSE | re.DOTALL,
    ),
}
_BEFORE_A_NEW_NAME = re.compile(r"(\b(def|class|as|for|lambda) +|\bfor (\w+, *)+|\bdef +\w+ *\((.*,)? *\**)$")


class CaretPlace(NamedTuple):
    is_in_text: bool
    """In a string or a comment."""
    call: int | None
    """Where in the text the innermost round bracket that is still open stands."""


def place_after(text: str, language: str) -> CaretPlace:
    """What surrounds a caret that has this text before it."""
    opened: list[int] = []
    is_in_text = False
    for token in _TOKENS.get(language, _TOKENS["python"]).finditer(text):
        if token["bracket"] in PAIRS:
            opened.append(token.start())
        elif token["bracket"]:
            del opened[-1:]
        is_open = token["open"] is not None or token["open_long"] is not None
        is_in_text = is_open or (bool(token["comment"]) and token.end() == len(text))
    return CaretPlace(is_in_text, next((at for at in reversed(opened) if text[at] == "("), None))


def names_something_new(line: str) -> bool:
    """Whether the word after this start of a line is the writer's own choice, as a function's name is."""
    return _BEFORE_A_NEW_NAME.search(line) is not None


def language_of(file: str) -> str:
    """The key of `LEXERS` for a file of this name."""
    return "sql" if file.lower().endswith(".sql") else "python"


def leading_space(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" \t"))]


def indentation_after(line: str) -> str:
    """How the line after this one should begin."""
    indent = leading_space(line)
    step = "\t" if "\t" in indent else "    "
    code = re.sub(
        r"""("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|#.*""", lambda m: "''" if m[1] else "", line
    ).strip()
    if code.endswith((":", "(", "[", "{")):
        return indent + step
    if re.match(r"(return|raise|pass|break|continue)\b", code):
        return indent.removesuffix(step)
    return indent


def indentation_of_test(above: Sequence[str], indent: str) -> str:
    """The indentation for a test begun at `indent`. Inside another function, pytest would not run it."""
    place = indent
    for line in reversed(above):
        if (
            line.strip()
            and not line.lstrip().startswith(("#", ")"))
            and len(leading_space(line)) < len(indent)
        ):
            indent = leading_space(line)
            if line.lstrip().startswith(("def ", "async def ")):
                place = indent
    return place


def toggle_comments(lines: Sequence[str], mark: str) -> list[str]:
    """Comment the lines out, or back in if all of them are comments. Empty lines stay as they are."""
    written = [line for line in lines if line.strip()]
    if all(line.lstrip().startswith(mark) for line in written):
        return [re.sub(rf"^([ \t]*){re.escape(mark)} ?", r"\1", line) for line in lines]
    at = min(len(leading_space(line)) for line in written)
    return [f"{line[:at]}{mark} {line[at:]}" if line.strip() else line for line in lines]


def syntax_problem(source: str) -> tuple[int, str] | None:
    """The line and the message of Python's first complaint. Nothing is run."""
    if len(source) > LONGEST_CHECKED:
        return None
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(source)
    except SyntaxError as error:
        return error.lineno or 1, tr("Python cannot read this line: {cause}", cause=error.msg)
    except (ValueError, RecursionError, MemoryError):
        pass  # running it will say what is wrong
    return None
