"""Reads `test.dsl`, whose values are Python expressions."""

import ast
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from msgspec.structs import replace

from collaudo.exam.outline import Expression, Generated, Mistake, Outline, WrittenCase
from collaudo.exam.predicates import STANDARD
from collaudo.exam.reading import structure
from collaudo.exam.reading.structure import ARROWS, KEYWORDS

MAX_CASE = 1_000_000  # characters outside its strings

_STRING = "|".join(
    [rf"{quote * 3}(?:[^\\]|\\.)*?(?:{quote * 3}|\\?\Z)" for quote in "\"'"]
    + [rf"{quote}(?:[^\\\n{quote}]|\\.)*+{quote}?" for quote in "\"'"]
)
_STRING_OR_COMMENT = re.compile(rf"{_STRING}|#[^\n]*", re.DOTALL)
_KEYWORD = re.compile(
    rf"""^[ ]*+(\?|(?:{"|".join(word for word in KEYWORDS if word != "?")})(?![^\s"]))""", re.MULTILINE
)
_BRACKET = re.compile(r"[(\[{]|[)\]}]")
_QUOTED = re.compile(r'"[~]*+"?')
_FILE_PATH = re.compile(r'(?<![\w.])fil(?:e)?\s*+([rR]?"~*+"?)')
_ARROW = re.compile(r":::|==>|~~>|!!!")
_EITHER = re.compile(r"(?<![\w.])(?:eller|or)(?!\w)")
_TYPING = re.compile(r"(?<![\w.])(?:typing|taster)(?![\w.])")
_AND = re.compile("&")
_CONTAINS = re.compile(r"\b(?:indeholder|contains)\b")
_FILE_TEST = re.compile(r"\b(indeholdende|containing|matchende|matching)\b")
_NAME = re.compile(r"[^\W\d]\w*+(?:\.[^\W\d]\w*+)*+")
_GENERATED = re.compile(rf"(?:automagisk|random)\s++(\d{{1,9}})\s++({_NAME.pattern})")
_WORTH = re.compile(r"\s(worth|vaerd|værd) ++(-?[\d.,]++)\Z")
_FILLERS = re.compile(r"\A\s*+(?:datafilerne|datafiles)\b|\b(?:er|is)\s*+\Z")


def read_dsl(text: str, file: str) -> Outline:
    with warnings.catch_warnings(action="ignore"):
        return structure.outline_of(_clauses(_masked(text), file), file)


@dataclass(frozen=True)
class _Text:
    """Source, and a mask of the same length to search in.

    In the mask the insides of strings are replaced by filler, so that a `&` or `==>` there is not found.
    """

    source: str
    mask: str

    def __getitem__(self, part: slice) -> "_Text":
        return _Text(self.source[part], self.mask[part])

    def strip(self) -> "_Text":
        return self[len(self.mask) - len(self.mask.lstrip()) : len(self.mask.rstrip())]

    def split(self, separator: re.Pattern[str]) -> list["_Text"]:
        edges = [
            0,
            *(edge for found in separator.finditer(self.mask) for edge in found.span()),
            len(self.mask),
        ]
        return [self[start:end].strip() for start, end in zip(edges[::2], edges[1::2], strict=True)]


def _masked(text: str) -> _Text:
    """Drops comments, and masks strings. Outside strings, every kind of space becomes a plain one."""
    source: list[str] = []
    mask: list[str] = []
    position = 0
    for found in [*_STRING_OR_COMMENT.finditer(text), None]:
        code = re.sub(r"[^\S\n ]|\ufeff", " ", text[position : found.start() if found else None])
        string = "" if not found or found[0][0] == "#" else found[0]
        source += code, string
        mask += code, f'"{"~" * (len(string) - 2)}"'[: len(string)]
        position = found.end() if found else position
    return _Text("".join(source), "".join(mask))


def _depth_change(mask: str) -> int:
    return sum(map(mask.count, "([{")) - sum(map(mask.count, ")]}"))


def _clauses(text: _Text, file: str) -> Iterator["_DslClause"]:
    starts = _clause_starts(text.mask)
    first = starts[0].start() if starts else len(text.mask)
    line = 1 + text.source.count("\n", 0, first)
    if stray := text.source[:first].lstrip():
        raise structure.BrokenSet(file, line - stray.count("\n"), Mistake(structure.NO_BEGINNING))
    for start, following in pairwise([*starts, None]):
        assert start
        end = following.start() if following else len(text.mask)
        yield _DslClause(line, start[1], text[start.end() : end])
        line += text.source.count("\n", start.start(), end)


def _clause_starts(mask: str) -> list[re.Match[str]]:
    """The keywords that begin clauses: those outside brackets.

    A `?` is never Python, so it always begins one. A bracket that is still open there was left unclosed,
    and the keywords after it count too.
    """
    starts: list[re.Match[str]] = []
    bracketed: list[re.Match[str]] = []
    depth = position = 0
    for found in _KEYWORD.finditer(mask):
        depth += _depth_change(mask[position : found.start()])
        position = found.start()
        if depth > 0 and found[1] != "?":
            bracketed.append(found)
            continue
        starts += [*bracketed, found] if depth > 0 else [found]
        bracketed, depth = [], 0
    return starts + bracketed if depth + _depth_change(mask[position:]) > 0 else starts


@dataclass
class _DslClause:
    line: int
    word: str
    text: _Text

    def rest(self) -> str:
        return self.text.source.strip()

    def name(self) -> str:
        return self.rest() if _NAME.fullmatch(self.rest()) else ""

    def texts(self) -> list[str]:
        mask = _FILLERS.sub(lambda found: " " * len(found[0]), self.text.mask)
        if _QUOTED.sub("", mask).strip():
            raise Mistake(structure.NO_TEXT, word=self.word)
        texts = [self._literal(self.text[found.start() : found.end()]) for found in _QUOTED.finditer(mask)]
        return ["".join(texts)] if self.word == "note" and texts else texts

    def file(self) -> tuple[str, str]:
        parts = self.text.split(_CONTAINS)
        if len(parts) != 2:
            raise Mistake(structure.NO_FILE)
        return self._literal(parts[0]), _expression(parts[1])

    def case(self) -> WrittenCase | Generated:
        if len(self.text.mask) - self.text.mask.count("~") > MAX_CASE:
            raise Mistake("This value is too large. Build it in ekstra.py.")
        text = _outside_brackets(_with_file_calls(self.text)).strip()
        if worth := _WORTH.search(text.mask):
            points = structure.points_in(worth[2], worth[1])
            return replace(self._case(text[: worth.start()].strip()), points=points)
        return self._case(text)

    def _case(self, text: _Text) -> WrittenCase | Generated:
        arrow, *more = *_ARROW.finditer(text.mask), None
        if not arrow:
            return self._generated(text)
        if more[0]:
            raise Mistake(structure.TWO_ARROWS)
        given, typed = text[: arrow.start()].strip(), ""
        if typing := _TYPING.search(given.mask):
            given, typed = given[: typing.start()].strip(), _expression(given[typing.end() :])
        arguments = [] if re.fullmatch(r"\(\s*\)|", given.source) else given.split(_AND)
        return WrittenCase(
            self.line,
            tuple(Expression(_expression(part), " ".join(part.source.split())) for part in arguments),
            tuple(_alternative(arrow[0], part) for part in text[arrow.end() :].split(_EITHER)),
            typed=typed,
        )

    def _generated(self, text: _Text) -> Generated:
        if not re.match(r"(automagisk|random)\b", text.mask):
            raise Mistake(structure.NO_EXPECTATION)
        found = _GENERATED.match(text.mask)
        if not found or not int(found[1]):
            raise Mistake(structure.NO_GENERATOR)
        rest = text[found.end() :].strip()
        # In `(a & b)`, the brackets only hold the strategies together.
        if re.fullmatch(r"\(_*\)", rest.mask):
            inner = _outside_brackets(_masked(rest.source[1:-1]))
            rest = inner if "&" in inner.mask else rest
        strategies = map(_expression, rest.split(_AND) if rest.source else [])
        return Generated(self.line, int(found[1]), found[2], tuple(strategies))

    def _literal(self, text: _Text) -> str:
        if not _QUOTED.fullmatch(text.mask):
            raise Mistake(structure.NO_TEXT, word=self.word)
        return str(ast.literal_eval(_expression(text)))


def _with_file_calls(text: _Text) -> _Text:
    """`fil "f"` becomes `fil("f")`."""
    pieces: list[_Text] = []
    position = 0
    for found in _FILE_PATH.finditer(text.mask):
        pieces += text[position : found.start()], _Text("fil(", "fil(")
        pieces += text[found.start(1) : found.end()], _Text(")", ")")
        position = found.end()
    pieces.append(text[position:])
    return _Text("".join(piece.source for piece in pieces), "".join(piece.mask for piece in pieces))


def _outside_brackets(text: _Text) -> _Text:
    """Masks the insides of brackets too. Raises Mistake if they do not match."""
    pieces, depth, position = [], 0, 0
    for found in _BRACKET.finditer(text.mask):
        opens = found[0] in "([{"
        depth += 1 if opens else -1
        if depth > structure.MAX_NESTING:
            raise structure.too_deep()
        if depth < 0:
            break
        if opens and depth == 1:
            pieces.append(text.mask[position : found.end()])
            position = found.end()
        elif depth == 0:
            pieces.append("_" * (found.start() - position))
            position = found.start()
    if depth:
        raise Mistake("The brackets or quotes of this case do not match. Close each one that is opened.")
    # The filler of a string must not be taken for the tildes of an arrow.
    mask = _QUOTED.sub(lambda found: found[0].replace("~", "_"), "".join(pieces) + text.mask[position:])
    return _Text(text.source, mask)


def _alternative(arrow: str, text: _Text) -> str:
    """Source for one predicate, such as `_set.lig((3))` for `==> 3`."""
    name = _NAME.match(text.mask)
    argument = text[name.end() :].strip() if name else text
    # In `==> 1 eller kaster ValueError`, the second alternative names its own predicate.
    if arrow in ARROWS and not (name and name[0] in STANDARD and text.mask[name.end() :].startswith(" ")):
        return f"_set.{ARROWS[arrow]}({_expression(text)})"
    if not name:
        raise Mistake("A predicate's name must follow :::. For a plain value, write ==> instead.")
    if not argument.source:
        return name[0]
    if name[0] in ("giverFilen", "writes") and (test := _FILE_TEST.search(argument.mask)):
        file, content = map(_expression, (argument[: test.start()], argument[test.end() :]))
        return f"_set.giverFilen({file}, {test[0]!r}, {content})"
    try:
        return f"_set.applied({name[0]}, {_expression(argument)})"
    except Mistake:
        return _expression(text)  # a call with keyword arguments


def _expression(text: _Text) -> str:
    written = text.source.strip()
    if not written:
        raise Mistake("A value is missing here. Write one, or remove the sign before the gap.")
    source = f"({written})"
    try:
        compile(source, "", "eval")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise Mistake(
            "{text} is not a Python expression: {cause}. Correct it, and check the spelling of the next "
            "keyword.",
            text=" ".join(written[:60].split()),
            cause=error.msg.partition(". ")[0] if isinstance(error, SyntaxError) else type(error).__name__,
        ) from None
    return source
