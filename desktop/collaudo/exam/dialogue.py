"""Compares what a program printed with what was expected, and shows where the two first differ."""

import enum
import math
import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from os.path import commonprefix
from typing import NamedTuple

from msgspec import Struct

from collaudo.exam.messages import Turn
from collaudo.exam.outline import Mistake

TOLERANCE = 1e-6

_WORDS = {"eksakt": "exact", "loest": "loose", "løst": "loose", "tal": "numbers", "indeholder": "contains"}
_NUMBER = re.compile(r"[-+]?(?:\d+\.\d+|\.\d+|\d+)(?:[eE][-+]?\d+)?")
_TOKEN = re.compile(rf"(?<![\w.]){_NUMBER.pattern}|\w+|\S|\n")
_LINE = re.compile(r"^.*", re.MULTILINE)
_ENTER = "↵"
_LINES_BEFORE, _LINES_AFTER, _WIDTH = 12, 3, 60


class Matching(Struct, frozen=True, omit_defaults=True):
    """How output is compared. By default prompts, kinds of line end and trailing blanks do not count."""

    exact: bool = False
    loose: bool = False  # nor do letter case, spacing and line breaks
    contains: bool = False  # other text may stand around the expected lines
    tolerance: float | None = None  # numbers are compared as numbers


def matching_in(text: str) -> Matching:
    """Reads the words after `compare`."""
    words = [_WORDS.get(word, word) for word in text.lower().split()]
    tolerance = TOLERANCE if "numbers" in words else None
    if words[-2:-1] == ["numbers"] and _NUMBER.fullmatch(words[-1].replace(",", ".")):
        tolerance = abs(float(words.pop().replace(",", ".")))
    if words != ["exact"] and not set(words) <= {"loose", "numbers", "contains"}:
        raise Mistake(
            "'{text}' is no way to compare. Write exact, or any of loose, contains and numbers 0.001.",
            text=text[:60],
        )
    return Matching("exact" in words, "loose" in words, "contains" in words, tolerance)


class _Part(enum.Flag):
    """Of what the screen shows."""

    PRINTED = enum.auto()
    PRINTED_PROMPT = enum.auto()  # an unfinished line that is printed just before an `input()`
    PROMPT_LINES = enum.auto()  # the whole lines with which a prompt begins
    PROMPT = enum.auto()
    TYPED = enum.auto()


_WITHOUT_PROMPTS = _Part.PRINTED | _Part.PRINTED_PROMPT
_REDIRECTED = ~_Part.TYPED  # as `python answer.py < 1.in > 1.out` writes it
# Two programs can show the same screen and divide it differently between `print` and `input`. The expected
# text, too, may have been copied from a file or from a screen. So each of these readings is tried.
_READINGS = _WITHOUT_PROMPTS, _Part.PRINTED, _Part.PRINTED | _Part.PROMPT_LINES, _REDIRECTED, ~_Part(0)


class _Token(NamedTuple):
    start: int
    text: str


class Mismatch(NamedTuple):
    screen: str  # the dialogue, with a caret under the first difference
    expected: str
    line: int  # of the expected text; 0 if the program printed more than all of that


class Dialogue:
    def __init__(self, printed: str, turns: Sequence[Turn]) -> None:
        self._pieces: list[tuple[_Part, str]] = []
        done = 0
        for offset, prompt, typed in turns:
            self._add(printed[done:offset], _Part.PRINTED, _Part.PRINTED_PROMPT)
            self._add(prompt, _Part.PROMPT_LINES, _Part.PROMPT)
            self._pieces.append((_Part.TYPED, "" if typed is None else f"{typed}\n"))
            done = offset
        self._pieces.append((_Part.PRINTED, _plain(printed[done:])))

    def _add(self, text: str, whole_lines: _Part, rest: _Part) -> None:
        lines, line_end, last = _plain(text).rpartition("\n")
        self._pieces += (whole_lines, lines + line_end), (rest, last)

    def matches(self, expected: str, matching: Matching) -> bool:
        texts = map(self._text, self._readings(matching))
        return any(_first_difference(text, _plain(expected), matching) is None for text in texts)

    def matches_without_prompts(self, expected: str, matching: Matching) -> bool:
        return _first_difference(self._text(_WITHOUT_PROMPTS), _plain(expected), matching) is None

    def may_differ_only_in_prompts(self, expected: str) -> bool:
        """Whether `expected` is this output with somebody else's prompts where this program asks."""
        segments = [""]
        for part, text in self._pieces:
            if part is _Part.PRINTED:
                segments[-1] += text
            elif part is _Part.TYPED and (segments[-1] or len(segments) == 1):
                segments.append("")
        segments[-1] = segments[-1].rstrip()
        rest = _plain(expected).rstrip()
        if len(segments) == 1 or not rest.startswith(segments[0]) or not any(segments):
            return False
        rest = rest.removeprefix(segments[0])
        for segment in segments[1:-1]:
            prompt, found, rest = rest.partition(segment)
            if not (found and _may_be_prompt(prompt)):
                return False
        return rest.endswith(segments[-1]) and _may_be_prompt(rest.removesuffix(segments[-1]))

    def screen(self) -> str:
        """The end of what a person at the keyboard saw."""
        lines = "".join(text for _, text in self._shown()).rstrip("\n").split("\n")
        return _excerpt(lines, len(lines) - 1)

    def mismatch(self, expected: str, matching: Matching) -> Mismatch:
        """By the reading that agrees longest. Only for a dialogue that does not match."""
        expected = _plain(expected)
        found = (
            (_first_difference(self._text(reading), expected, matching) or (0, 0), reading)
            for reading in self._readings(matching)
        )
        (ours, theirs), reading = max(found, key=lambda each: each[0][1])
        screen = "".join(text for _, text in self._shown())
        is_past_end = theirs >= len(expected.rstrip()) and expected.rstrip().count("\n") < (
            self._text(reading)[:ours].count("\n") + (not expected.strip())
        )
        line = 0 if is_past_end else expected.count("\n", 0, theirs) + 1
        return Mismatch(
            _marked(screen, self._on_screen(ours, reading), "^"), _marked(expected, theirs, ""), line
        )

    def _readings(self, matching: Matching) -> Sequence[_Part]:
        if matching.exact:
            return [_REDIRECTED]
        # Where other text does no harm, a prompt or what was typed could pass for the answer.
        return _READINGS[:3] if matching.contains else _READINGS

    def _text(self, reading: _Part) -> str:
        parts = tuple(reading)
        return "".join([text for part, text in self._pieces if text and part in parts])

    def _shown(self) -> Iterator[tuple[_Part, str]]:
        for part, text in self._pieces:
            yield part, f"{text[:-1]}{_ENTER}\n" if part is _Part.TYPED and text else text

    def _on_screen(self, offset: int, reading: _Part) -> int:
        position = 0
        for (part, text), (_, shown) in zip(self._pieces, self._shown(), strict=True):
            if part in reading:
                if offset < len(text):
                    return position + offset
                offset -= len(text)
            position += len(shown)
        return position


def _plain(text: str) -> str:
    return text.replace("\r\n", "\n")


def _may_be_prompt(text: str) -> bool:
    """It stays on its line, and does not run into the word or number that follows."""
    return "\n" not in text and (not text or text[-1] in " \t:?>=")


def _first_difference(found: str, expected: str, matching: Matching) -> tuple[int, int] | None:
    """Its place in each text, or None if they agree."""
    if found in (expected, f"{expected}\n") and bool(found) == bool(expected):
        return None
    if matching.exact:
        return (same := len(commonprefix([found, expected]))), same
    if matching.contains:
        return _first_missing(found, expected, matching)
    for ours, theirs in zip_longest(_tokens(found, matching), _tokens(expected, matching)):
        if not (ours and theirs):
            return ours.start if ours else len(found), theirs.start if theirs else len(expected)
        if not _agree(ours.text, theirs.text, matching):
            same = len(commonprefix([ours.text, theirs.text])) if matching == Matching() else 0
            return ours.start + same, theirs.start + same
    return None


def _first_missing(found: str, expected: str, matching: Matching) -> tuple[int, int] | None:
    """Each expected line must occur in whole words, after the line before it."""
    ours, position = _tokens(found, matching), 0
    for line in _LINE.finditer(expected):
        wanted = [token.text for token in _tokens(line[0], matching)]
        for start in range(position, len(ours) - len(wanted) + 1):
            if all(_agree(ours[start + n].text, text, matching) for n, text in enumerate(wanted)):
                position = start + len(wanted)
                break
        else:
            return ours[position].start if position < len(ours) else len(found), line.start()
    return None


def _tokens(text: str, matching: Matching) -> list[_Token]:
    """Lines by default, and otherwise words, numbers and signs."""
    text = text.rstrip()
    if matching == Matching():
        return [_Token(line.start(), line[0].rstrip()) for line in _LINE.finditer(text)] if text else []
    tokens = [_Token(token.start(), token[0]) for token in _TOKEN.finditer(text)]
    if matching.loose:
        return [_Token(start, word.casefold()) for start, word in tokens if word != "\n"]
    return tokens


def _agree(found: str, expected: str, matching: Matching) -> bool:
    if found == expected or matching.tolerance is None:
        return found == expected
    if not (_NUMBER.fullmatch(found) and _NUMBER.fullmatch(expected)):
        return False
    if found.lstrip("+-").isdigit() and expected.lstrip("+-").isdigit():  # whole numbers are not rounded
        return found.lstrip("+0") == expected.lstrip("+0")
    return math.isclose(float(found), float(expected), rel_tol=matching.tolerance, abs_tol=matching.tolerance)


def _marked(text: str, offset: int, sign: str) -> str:
    """The lines around a place, with a sign under it if there is one."""
    lines = text.split("\n")
    row = text.count("\n", 0, offset)
    column = offset - text.rfind("\n", 0, offset) - 1
    if column > _WIDTH - 10:
        lines[row], column = f"…{lines[row][column - _WIDTH // 2 :]}", _WIDTH // 2 + 1
    if sign:
        lines.insert(row + 1, " " * len(lines[row][:column].expandtabs()) + sign)
    return _excerpt(lines, row + len(sign)).rstrip("\n")


def _excerpt(lines: list[str], row: int) -> str:
    first, last = max(0, row - _LINES_BEFORE), row + _LINES_AFTER + 1
    shown = [line.expandtabs() for line in lines[first:last]]
    shown = [line if len(line) <= _WIDTH else f"{line[:_WIDTH]}…" for line in shown]
    return "\n".join([*(["…"] if first else []), *shown, *(["…"] if any(lines[last:]) else [])])
