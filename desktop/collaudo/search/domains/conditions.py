"""The table of conditions. Each has its plain words, a test, and a way to repair values that fail it."""

import re
from collections.abc import Callable, Sized
from dataclasses import dataclass
from itertools import pairwise
from random import Random
from typing import Any, NamedTuple, Protocol

from collaudo.base.language import phrase
from collaudo.search.domains.places import Arguments, Place

_RETRIES = 12
_PRINTABLE = [chr(code) for code in range(32, 127)]


class Supply(Protocol):
    """Where a repair gets new values from."""

    random: Random

    def fresh(self, place: Place) -> Any: ...
    def resized(self, place: Place, value: Any, length: int) -> Any: ...
    def like_examples(self, place: Place) -> Any: ...


@dataclass(frozen=True, eq=False)
class ConditionRule:
    """A kind of condition. Both functions get all the values at a place, and the operand.

    An operand that is a place itself comes as the list of its values.
    """

    words: str
    test: Callable[[list[Any], Any], bool]
    repair: Callable[[list[Any], Any, Place, Supply], list[Any]]
    applies_to: type | tuple[type, ...] = object
    """Values of other types, such as None in place of a list, are not held to it."""


class Condition(NamedTuple):
    rule: ConditionRule
    place: Place
    operand: Any = None
    """A number, a text, a tuple of values, or another place."""

    def __str__(self) -> str:
        return self.rule.words.format(**self.fields)

    @property
    def fields(self) -> dict[str, str]:
        """What fills in the words of its rule."""
        operand = str(self.operand) if isinstance(self.operand, Place) else repr(self.operand)
        return {"place": str(self.place), "operand": operand}

    def holds(self, arguments: Arguments) -> bool:
        values = [one for one in self.place.values(arguments) if isinstance(one, self.rule.applies_to)]
        try:
            return self.rule.test(values, self._operand(arguments))
        except (TypeError, ValueError):  # such as a number that is compared with a text
            return False

    def repaired(self, arguments: Arguments, supply: Supply) -> Arguments:
        """An attempt: the result has to be tested again."""
        values = self.place.values(arguments)
        chosen = [at for at, value in enumerate(values) if isinstance(value, self.rule.applies_to)]
        try:
            mended = self.rule.repair(
                [values[at] for at in chosen], self._operand(arguments), self.place, supply
            )
            for at, value in zip(chosen, mended, strict=True):
                values[at] = value
            return self.place.replaced(arguments, values)
        except (TypeError, ValueError, IndexError):  # such as when there is nothing to choose from
            return arguments

    def _operand(self, arguments: Arguments) -> Any:
        return self.operand.values(arguments) if isinstance(self.operand, Place) else self.operand


def _for_each(
    words: str,
    applies_to: type | tuple[type, ...],
    test: Callable[[Any, Any], object],
    repair: Callable[[Any, Any, Place, Supply], Any],
) -> ConditionRule:
    """A rule that each value keeps or breaks by itself."""
    return ConditionRule(
        words,
        lambda values, operand: all(test(value, operand) for value in values),
        lambda values, operand, place, supply: [
            value if test(value, operand) else repair(value, operand, place, supply) for value in values
        ],
        applies_to,
    )


def _bounded(words: str, test: Callable[[Any, Any], bool]) -> ConditionRule:
    def repair(value: Any, bound: Any, place: Place, supply: Supply) -> Any:
        if supply.random.random() > 0.2:
            for _ in range(_RETRIES):
                if isinstance(other := supply.fresh(place), int | float) and test(other, bound):
                    return other
        inward = 1 if test(bound + 1, bound) else -1
        distance = supply.random.choice((0, 0, 1, 2, 3, 5, 8)) if test(bound, bound) else 1
        return type(value)(bound + inward * distance)

    return _for_each(words, (int, float), test, repair)


def _made_distinct(values: list[Any], _: None, place: Place, supply: Supply) -> list[Any]:
    distinct: list[Any] = []
    for value in values:
        for _attempt in range(_RETRIES):
            if value not in distinct:
                break
            value = supply.fresh(place)
        distinct.append(value)
    return distinct


def _within_alphabet(text: str, alphabet: str, _: Place, supply: Supply) -> str:
    allowed = re.compile(f"[{alphabet}]").fullmatch
    choices = list(filter(allowed, text)) + list(filter(allowed, _PRINTABLE))
    return "".join(one if allowed(one) else supply.random.choice(choices) for one in text)


def _shortest(containers: list[Any]) -> int:
    return min((len(one) for one in containers if isinstance(one, Sized)), default=0)


def _resize(value: Any, length: int, place: Place, supply: Supply) -> Any:
    return supply.resized(place, value, length)


AT_LEAST = _bounded(phrase("{place} is at least {operand}"), lambda value, bound: value >= bound)
AT_MOST = _bounded(phrase("{place} is at most {operand}"), lambda value, bound: value <= bound)
ABOVE = _bounded(phrase("{place} is more than {operand}"), lambda value, bound: value > bound)
NOT_ABOVE = _for_each(
    phrase("{place} is no more than {operand}"),
    (int, float),
    lambda value, others: all(value <= other for other in others),
    lambda value, others, place, supply: min(others) - supply.random.randint(0, 6),
)
ONE_OF = _for_each(
    phrase("{place} is one of {operand}"),
    object,
    lambda value, choices: value in choices,
    lambda value, choices, place, supply: supply.random.choice(choices),
)
MEMBER = ConditionRule(phrase("{place} occurs in {operand}"), ONE_OF.test, ONE_OF.repair)
INDEX = _for_each(
    phrase("{place} is an index of {operand}"),
    int,
    lambda value, containers: 0 <= value < _shortest(containers),
    lambda value, containers, place, supply: supply.random.randrange(_shortest(containers)),
)
BELOW = _for_each(
    phrase("{place} is at least 0 and less than {operand}"),
    int,
    lambda value, limits: 0 <= value < min(limits),
    lambda value, limits, place, supply: supply.random.randrange(min(limits)),
)
COUNT = _for_each(
    phrase("{place} does not exceed the length of {operand}"),
    int,
    lambda value, containers: value <= _shortest(containers),
    lambda value, containers, place, supply: supply.random.randint(0, _shortest(containers)),
)
NOT_EMPTY = _for_each(
    phrase("{place} is not empty"),
    Sized,
    lambda value, _: len(value) > 0,
    lambda value, _, place, supply: supply.resized(place, value, supply.random.randint(1, 3)),
)
LENGTH = _for_each(
    phrase("{place} has length {operand}"), Sized, lambda value, length: len(value) == length, _resize
)
LONG_ENOUGH = _for_each(
    phrase("{place} has a length of at least {operand}"),
    Sized,
    lambda value, length: len(value) >= length,
    _resize,
)
AS_LONG_AS = _for_each(
    phrase("{place} is as long as {operand}"),
    Sized,
    lambda value, others: all(len(value) == len(other) for other in others),
    lambda value, others, place, supply: supply.resized(place, value, len(others[0])),
)
SAME_LENGTH = ConditionRule(
    phrase("{place} all have the same length"),
    lambda values, _: len(set(map(len, values))) <= 1,
    lambda values, _, place, supply: [supply.resized(place, value, len(values[0])) for value in values],
    Sized,
)
ALPHABET = _for_each(
    phrase("{place} has only the characters {operand}"),
    str,
    lambda text, alphabet: re.fullmatch(f"[{alphabet}]*", text),
    _within_alphabet,
)
SINGLE_SPACES = _for_each(
    phrase("{place} has spaces only singly, between words"),
    str,
    lambda text, _: text == " ".join(filter(None, text.split(" "))),
    lambda text, _, place, supply: " ".join(text.split()),
)
PATTERN = _for_each(
    phrase("{place} matches {operand}"),
    str,
    lambda text, pattern: re.fullmatch(pattern, text),
    lambda text, pattern, place, supply: supply.like_examples(place),
)
DISTINCT = ConditionRule(
    phrase("{place} are all different"),
    lambda values, _: all(value not in values[:at] for at, value in enumerate(values)),
    _made_distinct,
)
RISING = ConditionRule(
    phrase("{place} are sorted, smallest first"),
    lambda values, _: all(a <= b for a, b in pairwise(values)),
    lambda values, _, place, supply: sorted(values),
)
FALLING = ConditionRule(
    phrase("{place} are sorted, largest first"),
    lambda values, _: all(a >= b for a, b in pairwise(values)),
    lambda values, _, place, supply: sorted(values, reverse=True),
)
# Only running the function can tell whether an input has a tie, so `ties.has_tie` tests this one.
NO_TIES = ConditionRule(
    phrase("{place} has no ties: its order does not decide the result"),
    lambda values, _: True,
    lambda values, _, place, supply: values,
)

RULES = (
    *(NOT_EMPTY, LONG_ENOUGH, LENGTH, SAME_LENGTH, AS_LONG_AS),
    *(AT_LEAST, ABOVE, AT_MOST, ALPHABET, SINGLE_SPACES, PATTERN, ONE_OF),
    *(NOT_ABOVE, MEMBER, INDEX, BELOW, COUNT),
    *(DISTINCT, RISING, FALLING, NO_TIES),
)
"""In the order of repair: lengths first, since a longer list brings new items, and sorting last."""

RELATIONS = (AS_LONG_AS, NOT_ABOVE, MEMBER, INDEX, BELOW, COUNT)
"""The rules whose operand is a place."""
