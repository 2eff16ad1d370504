"""What an encoding has room for, found by sending one number or one character at a time through it.

What it loses cleanly even then, as a clock loses days and Morse code loses case, its author has seen and
meant: that lies outside the domain. Whatever comes back alone must also come back together.
"""

import re
import string
from collections.abc import Callable, Sequence
from typing import Any

from collaudo.generate.shapes import Shape
from collaudo.properties.laws.kinds import is_bulky
from collaudo.properties.laws.ladders import Ladders, keep_within
from collaudo.properties.laws.pairs import Pair
from collaudo.properties.laws.promises import Promise, wording_of
from collaudo.properties.laws.scope import main_position
from collaudo.properties.laws.strategies import ASCII, LETTERS, LOWERCASE, UPPERCASE, kinds_in, quoted
from collaudo.properties.laws.study import Study
from collaudo.properties.live import alike, same

_CLASSES = {
    LOWERCASE: string.ascii_lowercase,
    UPPERCASE: string.ascii_uppercase,
    "string.digits": string.digits,
}
_MINDS_CASE = re.compile(r"(?s)is(upper|lower)\(|^(?=.*('A'|\b65\b))(?=.*('a'|\b97\b))")
_MINDS_SIGN = re.compile(r"(<|>=) 0\b|(?<!split\()'-'(?!\.join)|sign|struct\.|~")
_SAYS_SIGN = r"zig ?zag|(?<!un)signed|negative|\bsign\b|(any|all|every) int"
_SAYS_ANY_TEXT = r"(any|every|arbitrary) (\w+ )?(text|string|char)"
_HUGE = 2**64
_ORDINARY = range(1, 13)

Arguments = list[Any]


class Room:
    def __init__(
        self,
        pair: Pair,
        encode: Callable[..., Any],
        decode: Callable[..., Any],
        plain: Arguments,
        study: Study,
    ) -> None:
        """`plain` are the simplest arguments that the encoder accepts."""
        self._pair, self._encode, self._decode, self._plain = pair, encode, decode, plain
        self._caller = study.caller
        self._code = "\n".join(study.sources.reached_from(one.name) for one in (pair.encoder, pair.decoder))

    def fit(self, shapes: Sequence[Shape], steps: list[Ladders]) -> None:
        """Cuts the ladders of the data down to it."""
        for at, (shape, ladder) in enumerate(zip(shapes, steps, strict=True)):
            atoms = kinds_in(shape) - {"list", "sequence", "tuple"}
            if at in self._pair.keys:
                continue

            def holding(atom: Any, at: int = at, shape: Shape = shape) -> Arguments:
                return [*self._plain[:at], _filled(shape, atom), *self._plain[at + 1 :]]

            if shape.kind == "list" and self._forgets_order(holding(1), holding(2), at):
                self._pair.promise = Promise.NONE
            elif shape.kind == "list" and (length := self._only_length(at)):
                ladder["shortest"], ladder["longest"] = [length], [length]
            elif atoms == {"str"} and ASCII in ladder["alphabet"] and not self._says(_SAYS_ANY_TEXT):
                ladder["alphabet"] = self._alphabets(holding) or ladder["alphabet"]
            elif atoms <= {"int", "any", "float"} and ladder["high"][-1] is None:
                self._fit_numbers(holding, ladder, alone=not shape.items)

    def _forgets_order(self, one: Arguments, two: Arguments, at: int) -> bool:
        """Whether it takes a list for a set."""
        up, down = ([*one[:at], a[at] + b[at], *one[at + 1 :]] for a, b in ((one, two), (two, one)))
        return self._comes_back(up) and same(self._trip(up)[0], self._trip(down)[0])

    def _only_length(self, at: int) -> int:
        """The length that every list comes back with, as eight flags do from a byte; otherwise 0."""
        lists = (
            [*self._plain[:at], self._plain[at] * count, *self._plain[at + 1 :]] for count in range(1, 4)
        )
        backs = [self._trip(arguments)[1] for arguments in lists]
        lengths = {len(back[at]) if back and isinstance(back[at], list) else 0 for back in backs}
        return max(lengths) if len(lengths) == 1 and max(lengths) > 1 and self._comes_back(backs[0]) else 0

    def _alphabets(self, holding: Callable[[str], Arguments]) -> list[str]:
        """The letters that it is meant for, if it merges some characters or keeps only one case."""
        kept = {one for one in string.printable if self._comes_back(holding(one))}
        merged = {one for one in set(string.printable) - kept if self._is_merged(holding(one))}
        shares = {name: len(kept.intersection(letters)) / len(letters) for name, letters in _CLASSES.items()}
        name = max(shares, key=lambda one: round(shares[one]))
        letters = set(_CLASSES[name])
        # Letters that merely pass through show nothing about what it is for.
        one_case = letters <= kept and kept.isdisjoint(_CLASSES[name].swapcase())
        if not merged and not (one_case and self._trip(holding(min(letters)))[0] != min(letters)):
            return []
        # As a square of 25 letters has no room for "j".
        named = {
            one for one in merged & letters if repr(one) in self._code or repr(one.swapcase()) in self._code
        }
        if named:
            return [quoted("".join(sorted(letters - named)))]
        both = kept >= set(string.ascii_letters) or _MINDS_CASE.search(self._code)
        return [name, LETTERS] if both else [name]

    def _fit_numbers(self, holding: Callable[[int], Arguments], ladder: Ladders, alone: bool) -> None:
        # An encoder that turns large numbers down says itself what it has room for.
        checks = self._refuses(holding(_HUGE))
        # One that gives no thought to a sign is meant for numbers without one.
        minds_sign = _MINDS_SIGN.search(self._code) or self._says(_SAYS_SIGN)
        signed = minds_sign and not same(self._trip(holding(-1))[0], self._trip(holding(-9))[0])
        if alone and not (checks or signed) and None in ladder["low"]:
            ladder["low"].remove(None)
        if not checks and "while" in self._code:
            return  # it goes on for as long as the number does

        def edge(sign: int) -> int:
            if checks:
                return _last(lambda number: not self._refuses(holding(sign * number)))
            return self._edge(lambda number: holding(sign * number))

        if high := edge(1):
            low = -edge(-1) if None in ladder["low"] else 0
            keep_within(ladder, low or int(not checks and not self._comes_back(holding(0))), high)
        elif alone and sum(self._is_merged(holding(one)) for one in _ORDINARY) > len(_ORDINARY) / 3:
            self._pair.promise = Promise.NONE  # it sorts numbers into classes, as `to_grade` does

    def _edge(self, holding: Callable[[int], Arguments]) -> int:
        """The last number that comes back, if those beyond it overflow; otherwise 0."""
        edge = _last(lambda number: self._comes_back(holding(number)))
        beyond = edge + 1
        if edge < 2 or not all(self._overflows(holding(edge + step)) for step in (1, 2, 3)):
            return 0
        first, last, next_one = (self._trip(holding(number))[0] for number in (1, edge, beyond))
        too_wide = isinstance(first, str | bytes) and len(first) == len(last) < len(next_one)
        masked = edge & beyond == 0 and not self._leaves_a_gap(holding(beyond), next_one)
        return edge if self._is_merged(holding(beyond)) or too_wide or masked else 0

    def _trip(self, arguments: Arguments) -> tuple[Any, Arguments]:
        """The code, and the arguments with the decoded data in their place: none, if that went wrong."""
        code, error = self._caller.call(self._encode, arguments)
        if error or is_bulky(code):
            return None, []
        back, error = self._caller.call(self._decode, [*arguments, code])
        if error:
            return code, []
        if self._pair.encodes_all:
            return code, list(back) if isinstance(back, list | tuple) else []
        main = main_position(self._pair.encoder)
        return code, [*arguments[:main], back, *arguments[main + 1 :]]

    def _refuses(self, arguments: Arguments) -> bool:
        error = self._caller.call(self._encode, arguments)[1]
        return bool(error and self._caller.is_deliberate(error))

    def _comes_back(self, arguments: Arguments) -> bool:
        return bool(arguments) and _match(self._trip(arguments)[1], arguments)

    def _is_merged(self, arguments: Arguments) -> bool:
        """Whether the encoder takes it for another value, so that no decoder could tell the two apart."""
        code, back = self._trip(arguments)
        return _is_other(back, arguments) and alike(self._trip(back)[0], code)

    def _overflows(self, arguments: Arguments) -> bool:
        """Whether it turns into a value that there is room for."""
        back = self._trip(arguments)[1]
        return _is_other(back, arguments) and self._comes_back(back)

    def _leaves_a_gap(self, arguments: Arguments, code: Any) -> bool:
        """Between two fields of one number, a code that no value claims shows a mask that is too narrow."""
        plain = self._plain
        others = [at for at, one in enumerate(plain) if one == arguments[at] and at not in self._pair.keys]
        raised = ([*plain[:at], plain[at] + 1, *plain[at + 1 :]] for at in others if type(plain[at]) is int)
        return type(code) is int and any((self._trip(one)[0] or 0) > code for one in raised)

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


def _filled(shape: Shape, atom: Any) -> Any:
    items = [_filled(item, atom) for item in shape.items]
    return (items if shape.kind == "list" else tuple(items)) if items else atom


def _match(back: Arguments, given: Arguments) -> bool:
    return alike(*([list(one) if isinstance(one, tuple) else one for one in both] for both in (back, given)))


def _is_other(back: Arguments, given: Arguments) -> bool:
    """Not if it has grown: data that is read as the format's own syntax is the commonest of bugs."""
    if len(back) != len(given) or _match(back, given):
        return False
    pairs = zip(back, given, strict=True)
    return not any(
        isinstance(new, list | tuple) and len(new) > len(old) for new, old in pairs if hasattr(old, "__len__")
    )
