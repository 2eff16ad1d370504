"""Draws random numbers, texts and dates."""

import datetime
import math
import random
import re
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any, TypeVar

from collaudo.search.inputs.samples import EDGES, SENTENCES, WORDS, texts_for
from collaudo.search.shapes import Shape
from collaudo.search.study.constants import Constants
from collaudo.search.study.patterns import matching_texts

T = TypeVar("T")

LETTERS = "abcdefghijklmnopqrstuvwxyz"
_SIZES = (0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 5, 5, 6, 7, 8, 12)
_RANGES = ((1, 9), (1, 9), (0, 1), (0, 3), (-9, 9), (-9, 9), (-5, 20), (1, 30), (1, 100))
_FIRST = re.compile(r"lo|low|left|l|start|begin|first|source|src")
_LAST = re.compile(r"hi|high|right|r|end|last")
_COUNT = re.compile(r"[nmvk]|size|length|(n|num)_\w+|\w+_count|vertices|rows|cols")
_ALPHABETS = ("ab", "ab", "abc", "abc", "abcde", "01", "0123456789", "aAbB 1", "abc ", LETTERS)
_WEIGHT = re.compile(r"w|wt|\w*(weight|cost|price|distance|capacity)")
_WAIT = re.compile("timeout|delay")
_BRACKETS = ("()", "[]", "{}", "<>", '""', "''")


class Dice(random.Random):
    """The search's one seeded source of randomness. `between` includes both ends."""

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self.random() * len(options))]

    def between(self, low: int, high: int) -> int:
        return low + int(self.random() * (high - low + 1))

    def chance(self, probability: float) -> bool:
        return self.random() < probability


class ScalarDrawer:
    """All values of one case follow one random style, such as a size and a range of numbers.

    That is how a case comes to have a square matrix, or a graph whose edges name its nodes.
    """

    def __init__(self, dice: Dice) -> None:
        self.dice = dice
        self.constants = Constants()
        self.for_object = False
        self.pools: list[list[str]] = []
        """More texts to draw from, such as those that the module's functions have returned."""
        self.new_style(False)

    def new_style(self, realistic: bool) -> None:
        dice = self.dice
        self.realistic = realistic
        self.size = dice.between(4, 9) if realistic else dice.pick(_SIZES)
        self.indices = self.size > 0 and dice.chance(0.3)  # numbers are valid positions in a list of `size`
        self.low, self.high = (0, self.size - 1) if self.indices else dice.pick(_RANGES)
        # The lengths of all outer and of all inner collections, or None for any length.
        self.outer = self.size if self.indices or dice.chance(0.5) else None
        self.inner = dice.pick((self.size, None, None if self.indices else dice.between(2, 4)))
        self.ordered = dice.chance(0.15)  # lists are sorted
        self.uniform = realistic or dice.chance(0.5)  # the elements of a collection are all alike
        self.style_roll = dice.random()  # one roll that the whole case shares, so that its choices agree
        self.numbers: list[Any] = []
        self.texts: list[str] = []
        self.related = dice.chance(0.3)  # new values are mostly derived from earlier ones
        self._alphabet = dice.pick(_ALPHABETS)
        self._by_label: dict[tuple[str, str], list[Any]] = {}

    def remember(self, label: str, value: Any) -> None:
        """A later parameter of the same name, such as the key of another call, often gets the same value."""
        self._by_label.setdefault((label, type(value).__name__), []).append(value)

    def length(self, nesting: int) -> int:
        fixed = self.outer if nesting == 0 else self.inner if nesting == 1 else None
        if fixed is not None and (self.uniform or self.dice.chance(0.9)):
            return min(fixed, 6) if nesting else fixed
        if nesting:
            return self.dice.between(int(self.realistic), 3 if nesting < 3 else 2)
        return self.dice.between(4, 10) if self.realistic else self.dice.pick(_SIZES)

    def draw(self, shape: Shape, nesting: int) -> Any:
        known = self._by_label.get((shape.label, shape.kind)) if not nesting else None
        if known and self.dice.chance(0.1 if self.style_roll < 0.4 else 0.5):
            return self.dice.pick(known)
        value = self._fresh(shape, nesting)
        if shape.label and not nesting:
            self.remember(shape.label, value)
        return value

    def _fresh(self, shape: Shape, nesting: int) -> Any:
        dice, kind = self.dice, shape.kind
        if kind in ("int", "any", "float"):
            number = self.real(shape, nesting) if kind == "float" else self.integer(shape, nesting)
            self.numbers.append(number)
            return number
        if kind == "str":
            self.texts.append(text := self.text(shape, nesting))
            return text
        match kind:
            case "bool":
                return dice.chance(0.5)
            case "bytes":
                if dice.chance(0.3):
                    return dice.pick(shape.hints) if shape.hints else dice.randbytes(self.length(nesting))
                return self.text(Shape("str", label=shape.label), nesting).encode("latin-1", "ignore")
            case "decimal":
                number = self.real(shape, nesting)
                return Decimal(f"{number:.2f}" if math.isfinite(number) and abs(number) < 1e9 else "0.005")
            case "fraction":
                return Fraction(self.integer(shape, nesting), dice.between(1, 6))
            case "complex":
                return complex(dice.between(-3, 3), dice.between(-3, 3))
            case "date":
                days = dice.pick((0, 1, dice.between(-40, 40), self.integer(shape, nesting) % 800))
                return EDGES["date"][0 if self.uniform else dice.between(0, 4)] + datetime.timedelta(days)
            case "time":
                return datetime.time(dice.between(0, 23), dice.pick((0, 0, 15, 30, 59)))
            case "datetime":
                return datetime.datetime.combine(self.draw(Shape("date"), 0), self.draw(Shape("time"), 0))
            case "timedelta":
                unit = dice.pick(("days", "hours", "minutes", "seconds"))
                amount = self.integer(shape, nesting) % 1000
                return datetime.timedelta(**{unit: amount - 5 if dice.chance(0.1) else amount})
        return None

    def integer(self, shape: Shape, nesting: int) -> int:
        dice = self.dice
        if nesting and self.indices and _WEIGHT.fullmatch(shape.label):
            return dice.between(1, 9 if self.style_roll < 0.5 else 30)
        if nesting and (self.uniform or dice.chance(0.7)):
            return dice.between(self.low, self.high)
        if not nesting and self.outer is not None and dice.chance(0.6):
            if _COUNT.fullmatch(shape.label):
                return self.size
            if _FIRST.fullmatch(shape.label):
                return 0
            if _LAST.fullmatch(shape.label):
                return self.size - 1 if dice.chance(0.7) else self.size
        roll = dice.random()
        if roll < (0.8 if self.related else 0.2) and self.numbers:
            known = dice.pick(self.numbers)
            known = known + dice.pick(self.numbers) if dice.chance(0.35) else known
        elif roll < 0.45 and (
            constants := shape.hints if shape.hints and dice.chance(0.6) else self.constants.numbers
        ):
            known = dice.pick(constants)
        elif roll < 0.55 and not self.realistic:
            known = dice.pick(EDGES["int"])
        elif roll < 0.63:
            known = self.size
        elif roll < 0.75:
            return dice.between(2, dice.pick((12, 40, 200, 3000)))
        else:
            return dice.between(self.low, self.high)
        return int(known) + dice.pick((0, 0, 0, 1, -1)) if -1e30 < known < 1e30 else 0

    def real(self, shape: Shape, nesting: int) -> float:
        dice, roll = self.dice, self.dice.random()
        if _WAIT.search(shape.label) and dice.chance(0.5):
            return 0.01  # a test can afford to wait this long
        if roll < 0.12 and not self.uniform:
            return float(dice.pick(EDGES["float"]))
        if roll < 0.3 and (known := dice.pick((self.numbers, shape.hints, self.constants.numbers))):
            return float(max(-1e30, min(dice.pick(known), 1e30)))
        if self.style_roll < 0.3:
            return round(dice.random(), dice.between(1, 2))
        return self.integer(shape, nesting) + dice.pick((0.0, 0.0, 0.5, 0.5, 0.25))

    def text(self, shape: Shape, nesting: int) -> str:
        dice = self.dice
        if nesting and self.uniform and (element := self._element(shape)) is not None:
            return element
        if self.pools and not self.realistic and dice.chance(0.15):
            return dice.pick(dice.pick(self.pools))
        if self.pools and not self.realistic and self.constants.patterns and dice.chance(0.15):
            return "".join(matching_texts(dice.pick(self.constants.patterns), dice, 1))
        named = texts_for(shape.label) is not WORDS
        if self.texts and dice.chance(0.8 if self.related else 0.4 if self.indices else 0.15):
            text = dice.pick(self.texts[:1] if self.related else self.texts)
            return text if self.wants_real_words and named else self._variant_of(text, shape)
        if named and dice.chance(self._chance_of_sample(shape)):
            numeral = shape.label == "typed" and dice.chance(0.5)
            return str(self.integer(Shape("int"), 0)) if numeral else dice.pick(texts_for(shape.label))
        style_roll = self.style_roll if dice.chance(0.7) else dice.random()
        if style_roll < 0.2:
            return dice.pick(SENTENCES if not nesting and dice.chance(0.2) else texts_for(shape.label))
        if style_roll < 0.4 and (
            known := dice.pick((shape.hints, self.constants.matches, self.constants.texts))
        ):
            return str(dice.pick(known))
        if 0.4 <= style_roll < 0.47 and not self.realistic:
            return str(dice.pick(EDGES["str"]))
        if self.wants_real_words and not shape.hints:
            return dice.pick(self.constants.matches or WORDS)
        count = self.length(nesting)
        if style_roll < 0.6 or not (shape.hints or self.constants.texts or self.constants.matches):
            return "".join([dice.pick(self._alphabet) for _ in range(count + dice.pick((0, count)))])
        return self._composed(shape, count, style_roll)

    def _chance_of_sample(self, shape: Shape) -> float:
        """How often a parameter with a telling name, such as `email`, gets one of the sample texts."""
        if self.wants_real_words and not shape.hints:
            return 1
        return 0.7 if shape.label == "typed" else 0.1

    @property
    def wants_real_words(self) -> bool:
        """Whether texts should look real, as an object's name should. An algorithm does better on "abba"."""
        return self.realistic and self.for_object

    def _element(self, shape: Shape) -> str | None:
        """A short text for a collection, such as a board's cell or a node's name. None if none suits."""
        dice = self.dice
        if shape.hints and self.style_roll < 0.6:
            return str(dice.pick(shape.hints if self.style_roll < 0.3 or dice.chance(0.5) else "123456789"))
        if self.indices and self.style_roll < 0.8 and not self.wants_real_words:
            return LETTERS[dice.between(0, self.size - 1)]
        return None

    def _composed(self, shape: Shape, count: int, style_roll: float) -> str:
        """A text of `count` pieces: constants that the code looks for, mixed with ordinary characters."""
        dice, separators = self.dice, self.constants.separators
        if style_roll > 0.88:
            return self._expression(shape, min(count, 5), dice.pick(("", "", " ")), dice.chance(0.6))
        gap = dice.pick(separators) if separators and dice.chance(0.6) else ""
        mixed = dice.pick((0, 0.3, 0.5, 0.7))
        plain = dice.pick(("abc", "0123456789", "abc12 ", WORDS)) if self.uniform else ""
        extra = dice.pick((0, count))
        if not gap:
            count += extra
        pieces = [
            (dice.pick(plain) if plain else self.atom()) if dice.chance(mixed) else self.token(shape)
            for _ in range(count)
        ]
        return gap.join(piece for piece in pieces if piece != gap)

    def atom(self) -> str:
        return self.dice.pick(self.dice.pick(("abc", "abc", "0123456789", " ", WORDS, "ABZ", "\n\t.,-_")))

    def token(self, shape: Shape) -> str:
        """A piece of text that the code looks for."""
        dice, constants = self.dice, self.constants
        known = dice.pick((shape.hints, shape.hints, constants.texts, constants.matches, self.texts))
        known = known or constants.texts or constants.matches
        if self.pools and dice.chance(0.2):
            known = dice.pick(self.pools)
        if self.realistic:
            known = [one for one in shape.hints or constants.texts if one.isprintable() and len(one) < 12]
        token = str(dice.pick(known)) if known else self.atom()
        return dice.pick(token) if len(token) > 2 and dice.chance(0.25) else token

    def _variant_of(self, text: str, shape: Shape) -> str:
        """A text derived from an earlier one: a part of it, an anagram, or the same with a small change."""
        dice = self.dice
        start = dice.between(0, len(text))
        match dice.between(0, 9):
            case 0 | 5 | 6:
                return text[start : start + dice.between(1, 4)] or text[-2:]
            case 1:
                return text[: start or 1] if dice.chance(0.5) else text[start:]
            case 2:
                return "".join(dice.sample(text, len(text)))
            case 3:
                return text[:start] + dice.pick("abc") + text[start + dice.between(0, 1) :]
            case 7:
                return "".join([dice.pick(self.texts) for _ in range(3)])[:40]
            case 4 if not self.realistic:
                return self.token(shape) + text if dice.chance(0.5) else text + self.token(shape)
        return text

    def _expression(self, shape: Shape, operands: int, gap: str, numeric: bool) -> str:
        """A text such as "(1+2)*3", whose signs and brackets are constants of the code."""
        dice = self.dice
        if operands <= 1:
            return str(dice.between(0, 12)) if numeric else dice.pick("abc")
        split = dice.between(1, operands - 1)
        left, right = (self._expression(shape, count, gap, numeric) for count in (split, operands - split))
        sign = self.token(shape)
        for pair in _BRACKETS:
            if sign in tuple(pair):
                return f"{pair[0]}{gap}{self._expression(shape, operands - 1, gap, numeric)}{gap}{pair[1]}"
        return gap.join((left, sign, right))
