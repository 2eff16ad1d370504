"""What an encoding has room for, found by sending one number or one character at a time through it.

What it loses cleanly even then, as a clock loses days and Morse code loses case, its author has seen and
meant: that lies outside the domain. Whatever comes back alone must also come back together.
"""

import re
import string
from collections.abc import Callable, Sequence
from copy import copy
from typing import Any

from collaudo.properties.laws.pairs import Pair
from collaudo.properties.laws.promises import Promise, wording_of
from collaudo.properties.laws.size_bounds import Ladders, keep_within
from collaudo.properties.laws.strategies import ASCII, LETTERS, LOWERCASE, UPPERCASE, quoted
from collaudo.properties.laws.study import Study
from collaudo.properties.live import alike, is_bulky, same

_CLASSES = {
    LOWERCASE: string.ascii_lowercase,
    UPPERCASE: string.ascii_uppercase,
    "string.digits": string.digits,
}
_MINDS_CASE = re.compile(r"(?s)is(upper|lower)\(|^(?=.*('A'|\b65\b))(?=.*('a'|\b97\b))")
_MINDS_SIGN = re.compile(r"(<|>=) 0\b|(?<!split\()'-'(?!\.join)|sign|struct\.|~")
_SAYS_SIGN = r"zig ?zag|(?<!un)signed|negative|\bsign\b|(any|all|every) int"
_SAYS_ANY_TEXT = r"(any|every|arbitrary) (\w+ )?(text|string|char)"
_SIZED = (str, bytes, list, tuple)
_HUGE = 2**64
_ORDINARY = range(1, 13)


class Room:
    """For one argument of an encoder, `at`. The others stay as in `plain`, the simplest that it accepts."""

    def __init__(
        self, pair: Pair, calls: Sequence[Callable[..., Any]], plain: list[Any], at: int, study: Study
    ) -> None:
        self._encode, self._decode = calls
        self._pair, self._plain, self._at, self._caller = pair, plain, at, study.caller
        self._code = "\n".join(study.sources.reached_from(one.name) for one in (pair.encoder, pair.decoder))

    def fit(self, ladder: Ladders) -> None:
        """Cuts the argument's ladders down to it."""
        plain = self._plain[self._at]
        if type(plain) is list and self._forgets_order():
            self._pair.promise = Promise.NONE
        elif type(plain) is list and (length := self._only_length(plain)):
            ladder["shortest"], ladder["longest"] = [length], [length]
        elif _atoms(plain) == {str}:
            if ASCII in ladder.get("alphabet", ()) and not self._says(_SAYS_ANY_TEXT):
                ladder["alphabet"] = self._alphabets() or ladder["alphabet"]
        elif _atoms(plain) <= {int, float} and None in ladder.get("high", ()):
            self._fit_numbers(ladder, alone=type(plain) in (int, float))

    def _forgets_order(self) -> bool:
        one, two = self._holding(1)[self._at], self._holding(2)[self._at]
        up, down = self._with(one + two), self._with(two + one)
        return self._comes_back(up) and same(self._trip(up)[0], self._trip(down)[0])

    def _only_length(self, plain: list[Any]) -> int:
        """The length that every list comes back with, as eight flags do from a byte; otherwise 0."""
        backs = [self._trip(self._with(plain * count))[1] for count in (1, 2, 3)]
        lengths = {len(back[self._at]) if back and type(back[self._at]) is list else 0 for back in backs}
        return max(lengths) if len(lengths) == 1 and max(lengths) > 1 and self._comes_back(backs[0]) else 0

    def _alphabets(self) -> list[str]:
        """The letters that it is meant for, if it merges some characters or keeps only one case."""
        kept = {one for one in string.printable if self._comes_back(self._holding(one))}
        merged = {one for one in set(string.printable) - kept if self._is_merged(self._holding(one))}
        name = max(_CLASSES, key=lambda one: 2 * len(kept.intersection(_CLASSES[one])) > len(_CLASSES[one]))
        letters = set(_CLASSES[name])
        one_case = letters <= kept and kept.isdisjoint(_CLASSES[name].swapcase())
        # Letters that merely pass through show nothing about what it is for.
        if not merged and not (one_case and self._code_of(min(letters)) != min(letters)):
            return []
        # As a square of 25 letters has no room for "j".
        if named := {one for one in merged & letters if repr(one).lower() in self._code.lower()}:
            return [quoted("".join(sorted(letters - named)))]
        both = kept >= set(string.ascii_letters) or _MINDS_CASE.search(self._code)
        return [name, LETTERS] if both else [name]

    def _fit_numbers(self, ladder: Ladders, alone: bool) -> None:
        # An encoder that turns large numbers down says itself what it has room for.
        checks = self._refuses(_HUGE)

        def edge(sign: int) -> int:
            if checks:
                return _last(lambda number: not self._refuses(sign * number))
            # A loop goes on for as long as the number does.
            return 0 if "while" in self._code else self._edge(sign)

        # One that gives no thought to a sign is meant for numbers without one.
        minds_sign = _MINDS_SIGN.search(self._code) or self._says(_SAYS_SIGN)
        signed = checks or (minds_sign and not same(self._code_of(-1), self._code_of(-9)))
        if high := edge(1):
            low = -edge(-1) if signed and None in ladder["low"] else 0
            keep_within(ladder, low or int(not checks and not self._comes_back(self._holding(0))), high)
        elif alone:
            ladder["low"] = [one for one in ladder["low"] if signed or one is not None]
            merged = sum(self._is_merged(self._holding(one)) for one in _ORDINARY)
            if merged > len(_ORDINARY) / 3 and "while" not in self._code:
                self._pair.promise = Promise.NONE  # it sorts numbers into classes, as `to_grade` does

    def _edge(self, sign: int) -> int:
        """The last number that comes back, if those beyond it overflow; otherwise 0."""
        edge = _last(lambda number: self._comes_back(self._holding(sign * number)))
        beyond = [self._holding(sign * (edge + step)) for step in (1, 2, 3)]
        if edge < 2 or not all(map(self._overflows, beyond)):
            return 0
        first, last, following = (self._code_of(sign * number) for number in (1, edge, edge + 1))
        too_wide = isinstance(first, str | bytes) and len(first) == len(last) < len(following)
        masked = edge & (edge + 1) == 0 and not self._leaves_a_gap(following)
        return edge if too_wide or masked or self._is_merged(beyond[0]) else 0

    def _leaves_a_gap(self, code: Any) -> bool:
        """Between two fields of one number, a code that no value claims shows a mask that is too narrow."""
        plain = self._plain
        others = [at for at, one in enumerate(plain) if at != self._at and type(one) is int]
        raised = ([*plain[:at], plain[at] + 1, *plain[at + 1 :]] for at in others if self._pair.encodes_all)
        return type(code) is int and any((self._trip(one)[0] or 0) > code for one in raised)

    def _with(self, value: Any) -> list[Any]:
        return [*self._plain[: self._at], value, *self._plain[self._at + 1 :]]

    def _holding(self, atom: Any) -> list[Any]:
        return self._with(_filled(self._plain[self._at], atom))

    def _code_of(self, atom: Any) -> Any:
        return self._trip(self._holding(atom))[0]

    def _refuses(self, number: int) -> bool:
        error = self._caller.call(self._encode, self._holding(number))[1]
        return bool(error and self._caller.is_deliberate(error))

    def _trip(self, arguments: list[Any]) -> tuple[Any, list[Any]]:
        """The code, and the arguments with the decoded data in their place: none, if that went wrong."""
        code, error = self._caller.call(self._encode, map(copy, arguments))
        if error or is_bulky(code):
            return None, []
        back, error = self._caller.call(self._decode, [*arguments, copy(code)])
        if error or not self._pair.encodes_all:
            return code, [] if error else self._with(back)
        return code, list(back) if isinstance(back, list | tuple) else []

    def _comes_back(self, arguments: list[Any]) -> bool:
        return bool(arguments) and _match(self._trip(arguments)[1], arguments)

    def _is_merged(self, arguments: list[Any]) -> bool:
        """Whether the encoder takes it for another value, so that no decoder could tell the two apart."""
        code, back = self._trip(arguments)
        return _is_other(back, arguments) and alike(self._trip(back)[0], code)

    def _overflows(self, arguments: list[Any]) -> bool:
        """Whether it turns into a value that there is room for."""
        back = self._trip(arguments)[1]
        return _is_other(back, arguments) and self._comes_back(back)

    def _says(self, pattern: str) -> bool:
        return any(wording_of(one).mentions(pattern) for one in (self._pair.encoder, self._pair.decoder))


def _last(holds: Callable[[int], bool]) -> int:
    """The number just before the first of which this is untrue; or 0, if there seems to be none."""
    beyond = next((2**bits for bits in range(65) if not holds(2**bits)), 0)
    last = beyond // 2
    while beyond - last > 1:
        middle = (last + beyond) // 2
        last, beyond = (middle, beyond) if holds(middle) else (last, middle)
    return last


def _atoms(value: Any) -> set[type]:
    """The types inside it, or of its fields."""
    if type(value) in (list, tuple):
        return {atom for item in value for atom in _atoms(item)}
    return set(map(type, getattr(value, "__dict__", {}).values())) or {type(value)}


def _filled(value: Any, atom: Any) -> Any:
    if type(value) in (list, tuple):
        return type(value)(_filled(item, atom) for item in value)
    if not hasattr(value, "__dict__") or (filled := copy(value)) is value:
        return atom
    vars(filled).update(dict.fromkeys(vars(value), atom))
    return filled


def _match(back: list[Any], given: list[Any]) -> bool:
    return alike(*([list(one) if isinstance(one, tuple) else one for one in both] for both in (back, given)))


def _is_other(back: list[Any], given: list[Any]) -> bool:
    """Not if it has grown: data that is read as the format's own syntax is the commonest of bugs."""
    sized = (pair for pair in zip(back, given, strict=False) if all(type(one) in _SIZED for one in pair))
    grown = any(len(new) > len(old) for new, old in sized)
    return len(back) == len(given) and not grown and not _match(back, given)
