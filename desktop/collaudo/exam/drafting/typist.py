"""Makes up what is typed to a model, and learns from what the model does with each line what it asks for."""

import ast
import io
import sys
from collections import defaultdict
from dataclasses import dataclass, field
from random import Random
from typing import Any, SupportsIndex

MOST_LINES = 12

_WORDS = "apple Ada level Bo river Copenhagen sky banana Otto tree".split()  # noqa: SIM905
_LONGEST_CONSTANT = 20

Site = tuple[int, ...]
"""The line of the model that reads. For a part of a line that was split, the part's number follows."""


@dataclass
class _Use:
    """What the model has been seen to do with the text from one site."""

    number: type | None = None
    separator: str | None = None
    compared: list[str] = field(default_factory=list)


class TooLong(BaseException):
    """The dialogue would be too long to read."""


class Typist(io.TextIOBase):
    """It serves as `input` and as `sys.stdin`."""

    def __init__(self, model: ast.Module, file: str) -> None:
        self.random = Random(0)
        self.lines: list[str] = []
        self._file = file
        self._uses: defaultdict[Site, _Use] = defaultdict(_Use)
        self._script: list[str] | None = None
        self._has_ended = False
        tested = _tested_constants(model)
        self._texts = [each for each in tested if isinstance(each, str) and len(each) <= _LONGEST_CONSTANT]
        bounds = [each for each in tested if isinstance(each, int | float) and not isinstance(each, bool)]
        self._numbers = [bound + step for bound in bounds for step in (-1, 0, 1)]
        caught = {
            ast.unparse(n.type) if n.type else "" for n in ast.walk(model) if isinstance(n, ast.ExceptHandler)
        }
        self._expects_end = any("EOFError" in name for name in caught)
        self._expects_mistakes = bool(caught - {"EOFError"})

    def begin(self, script: list[str] | None = None) -> None:
        """With a `script`, those lines are typed again."""
        self.lines, self._script, self._has_ended = [], script, False

    def ask(self) -> str:
        line = self._next(may_end=self._expects_end)
        if line is None:
            raise EOFError
        return line

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        return self._with_line_end(self._next(may_end=False))

    def __next__(self) -> str:  # type: ignore[override]
        if (line := self._next(may_end=True)) is None:
            raise StopIteration
        return self._with_line_end(line)

    def read(self, size: int | None = -1, /) -> str:
        return _Typed.at("".join(self), self._site(), self._uses)

    def _with_line_end(self, line: str | None) -> str:
        return "" if line is None else _Typed.at(f"{line}\n", self._site(), self._uses)

    def _site(self) -> Site:
        frame = sys._getframe()
        while frame.f_back and frame.f_code.co_filename != self._file:
            frame = frame.f_back
        return (frame.f_lineno,)

    def _next(self, may_end: bool) -> str | None:
        if self._script is not None:
            if len(self.lines) == len(self._script):
                return None
            self.lines.append(self._script[len(self.lines)])
            return self.lines[-1]
        self._has_ended |= may_end and bool(self.lines) and self.random.random() < 0.3
        if self._has_ended:
            return None
        if len(self.lines) == MOST_LINES:
            raise TooLong
        self.lines.append(self._made_up(site := self._site()))
        return _Typed.at(self.lines[-1], site, self._uses)

    def _made_up(self, site: Site) -> str:
        use, chance = self._uses[site], self.random
        if use.compared and chance.random() < 0.4:
            return chance.choice(use.compared)
        if use.separator is not None:
            parts = (self._made_up((*site, min(number, 3))) for number in range(chance.randint(1, 5)))
            return use.separator.join(parts)
        if use.number and not (self._expects_mistakes and chance.random() < 0.1):
            return self.number(use.number)
        if self._texts and not use.number and chance.random() < 0.4:
            return chance.choice(self._texts)
        return chance.choice(_WORDS) if len(site) > 1 or use.number else self.words()

    def number(self, kind: type) -> str:
        """A number is negative only where the model compares with one that is near that."""
        chance = self.random
        if self._numbers and chance.random() < 0.4:
            return (
                str(near if kind is float else round(near)) if (near := chance.choice(self._numbers)) else "0"
            )
        if kind is float and chance.random() < 0.5:
            return str(chance.randint(1, 200) / 4)
        return str(
            chance.randint(1, chance.choice([5, 20, max([100, *(2 * int(n) for n in self._numbers)])]))
        )

    def words(self) -> str:
        return " ".join(self.random.choices(_WORDS, k=self.random.choice([1, 1, 2, 3])))


class _Typed(str):
    """A line that notes whether it is made into a number, split or compared."""

    _site: Site
    _uses: defaultdict[Site, _Use]

    @classmethod
    def at(cls, text: str, site: Site, uses: defaultdict[Site, _Use]) -> "_Typed":
        typed = cls(text)
        typed._site, typed._uses = site, uses
        return typed

    def __int__(self) -> int:
        self._uses[self._site].number = int
        return int(str(self))

    def __float__(self) -> float:
        self._uses[self._site].number = float
        return float(str(self))

    def __eq__(self, other: object) -> bool:
        compared = self._uses[self._site].compared
        if type(other) is str and other.strip("\n") not in compared and len(other) <= _LONGEST_CONSTANT:
            compared.append(other.strip("\n"))
        return str(self) == (str(other) if isinstance(other, _Typed) else other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __bool__(self) -> bool:
        return self != ""

    __hash__ = str.__hash__

    def split(self, sep: str | None = None, maxsplit: SupportsIndex = -1) -> list[Any]:
        self._uses[self._site].separator = " " if sep in (None, "\n") else sep
        parts = enumerate(str(self).split(sep, maxsplit))
        return [self.at(part, (*self._site, min(number, 3)), self._uses) for number, part in parts]

    def _derived(self, text: str) -> "_Typed":
        return self.at(text, self._site, self._uses)

    def strip(self, chars: str | None = None, /) -> "_Typed":
        return self._derived(str(self).strip(chars))

    def rstrip(self, chars: str | None = None, /) -> "_Typed":
        return self._derived(str(self).rstrip(chars))

    def lower(self) -> "_Typed":
        return self._derived(str(self).lower())

    def upper(self) -> "_Typed":
        return self._derived(str(self).upper())

    def isdigit(self) -> bool:
        self._uses[self._site].number = int
        return str(self).isdigit()


def _tested_constants(model: ast.Module) -> list[object]:
    """Those that the model compares something with, looks for or looks up."""
    tested: list[ast.AST] = []
    for node in ast.walk(model):
        match node:
            case ast.Compare(left, _, others) if "__name__" not in ast.unparse(left):
                tested += left, *others
            case ast.MatchValue(value) | ast.Call(ast.Attribute(attr="startswith" | "endswith"), [value]):
                tested.append(value)
            case ast.Dict(keys):
                tested += filter(None, keys)
    found: list[object] = []
    for node in tested:
        match node:
            case ast.Constant(constant):
                found.append(constant)
            case ast.UnaryOp(ast.USub(), ast.Constant(int(number) | float(number))):
                found.append(-number)
            case ast.List(items) | ast.Tuple(items) | ast.Set(items):
                tested += items
    return [each for each in dict.fromkeys(found) if "\n" not in str(each)]
