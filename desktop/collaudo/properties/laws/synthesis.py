"""Finds a short expression that has given values, by building terms from smaller ones, as QuickSpec does.

A term is known by its values on some inputs. Of terms with the same values, only the first is kept.
A set of inputs is an integer with one byte for each, which makes intersections quick.
"""

import math
import operator
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import compress, product, repeat
from typing import Any, NamedTuple

_ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": operator.floordiv,
    "%": operator.mod,
    "/": operator.truediv,
}
_DIVISIONS = ("//", "%", "/")
_LEAST_INPUTS = 5  # that a case, or an argument of `max`, has to account for
_MOST_CASES = 4
_MOST_CHOICES = 3
_CASES_TRIED = 3


class Term(NamedTuple):
    source: str
    """It needs no further brackets inside another term."""
    values: tuple[Any, ...]


def distinct(terms: Iterable[Term]) -> list[Term]:
    found: dict[object, Term] = {}
    for term in terms:
        found.setdefault(repr(term.values) if isinstance(term.values[0], list) else term.values, term)
    return list(found.values())


def combined(lefts: Sequence[Term], signs: Iterable[str], rights: Sequence[Term]) -> Iterator[Term]:
    for sign in signs:
        for left, right in product(lefts, _right_operands(sign, rights)):
            with suppress(OverflowError, TypeError):
                yield _joined(left, sign, right)


def _right_operands(sign: str, terms: Sequence[Term]) -> Sequence[Term]:
    return [one for one in terms if 0 not in one.values] if sign in _DIVISIONS else terms


def _joined(left: Term, sign: str, right: Term) -> Term:
    values = tuple(map(_ARITHMETIC[sign], left.values, right.values))
    return Term(f"({left.source} {sign} {right.source})", values)


def _where(truths: Iterable[bool]) -> int:
    return int.from_bytes(bytes(truths))


class Synthesis:
    """`terms` have the type of what is `wanted`, the simplest first. `tests` are true or false."""

    def __init__(self, wanted: Sequence[Any], terms: Sequence[Term], tests: Sequence[Term]) -> None:
        self._wanted, self._terms = wanted, terms
        self._is_truth = all(type(one) is bool for one in wanted)
        self._is_number = not self._is_truth and isinstance(wanted[0], int | float)
        self._is_inexact = any(type(one) is float for one in wanted)
        self._equal: Callable[[Any, Any], bool] = math.isclose if self._is_inexact else operator.eq
        self._everywhere = _where(True for _ in wanted)
        self._tests = {_where(one.values): one.source for one in reversed(tests)}
        matches = ((one, self._matching(one)) for one in terms)
        self._useful = [(one, right) for one, right in matches if right.bit_count() >= _LEAST_INPUTS]
        self._right: dict[int, str] = {}
        """The simplest term for each set of inputs on which one is right."""
        for term, right in self._useful:
            self._right.setdefault(right, term.source)
        self._bounds: dict[str, list[tuple[str, int, int]]] = {}
        if self._is_truth or self._is_number:
            self._bounds = {"max": self._passing(operator.gt), "min": self._passing(operator.lt)}

    def expressions(self, atoms: Sequence[Term], signs: Iterable[str]) -> Iterator[str]:
        """Those without cases come first. One of the `atoms` may be joined to a term by one of the signs."""
        yield from self._whole(self._everywhere)
        yield from self._extended(atoms, signs)
        if self._is_number:
            yield from self._scaled()
        for cases in range(2, _MOST_CASES + 1):
            yield from self._by_cases(self._everywhere, cases)

    def _matching(self, term: Term) -> int:
        try:
            return _where(map(self._equal, term.values, self._wanted))
        except OverflowError:
            return 0

    def _passing(self, passes: Callable[[Any, Any], bool]) -> list[tuple[str, int, int]]:
        """Each term, with where it is right and where it goes past what is wanted."""
        return [
            (one.source, right, _where(map(passes, one.values, self._wanted)) & ~right)
            for one, right in self._useful
        ]

    def _whole(self, inputs: int) -> Iterator[str]:
        """One term that is right for all these inputs, or the largest or smallest of a few."""
        for right, source in self._right.items():
            if not inputs & ~right:
                yield source
                return
        for function, bounds in self._bounds.items():
            options = [(source, right) for source, right, past in bounds if not past & inputs]
            chosen: list[str] = []
            left = inputs
            while left and options and len(chosen) < _MOST_CHOICES:
                source, right = max(options, key=lambda one: (one[1] & left).bit_count())
                if (right & left).bit_count() < 2:
                    break
                chosen.append(source)
                left &= ~right
            if not left and self._is_truth:
                yield f"({(' or ' if function == 'max' else ' and ').join(chosen)})"
            elif not left:
                yield f"{function}({', '.join(chosen)})"

    def _extended(self, atoms: Sequence[Term], signs: Iterable[str]) -> Iterator[str]:
        """There are very many of these, so each is first tried on one input, whose result is a rare one."""
        spelt = list(map(repr, self._wanted))
        at = min(range(len(spelt)), key=lambda at: (spelt.count(spelt[at]), -len(spelt[at])))
        for sign in signs:
            for lefts, rights in (self._terms, atoms), (atoms, self._terms):
                rights = _right_operands(sign, rights)
                samples = [one.values[at] for one in rights]
                for left in lefts:
                    with suppress(OverflowError, TypeError):
                        results = map(_ARITHMETIC[sign], repeat(left.values[at]), samples)
                        for right in compress(rights, map(self._equal, results, repeat(self._wanted[at]))):
                            values = map(_ARITHMETIC[sign], left.values, right.values)
                            if all(map(self._equal, values, self._wanted)):
                                yield f"({left.source} {sign} {right.source})"

    def _scaled(self) -> Iterator[str]:
        """A term times one number plus another, as in 1.8 * celsius + 32."""
        first = self._wanted[0]
        other = next(at for at, one in enumerate(self._wanted) if one != first)
        for term in self._terms:
            with suppress(OverflowError, ZeroDivisionError):
                factor = _short((self._wanted[other] - first) / (term.values[other] - term.values[0]))
                offset = _short(round(first - factor * term.values[0], 7))
                if all(map(self._equal, (factor * one + offset for one in term.values), self._wanted)):
                    rest = f" {'-' if offset < 0 else '+'} {abs(offset)}" if offset else ""
                    yield f"({factor} * {term.source}{rest})"

    def _by_cases(self, inputs: int, cases: int) -> Iterator[str]:
        if cases == 1:
            yield from self._whole(inputs)
            return
        firsts: dict[int, tuple[str, str]] = {}
        for where, test in reversed(self._tests.items()):
            taken = where & inputs
            if taken in firsts or min(taken.bit_count(), (inputs & ~where).bit_count()) < _LEAST_INPUTS:
                continue
            if source := next((one for right, one in self._right.items() if not taken & ~right), ""):
                firsts[taken] = test, source
        for taken in sorted(firsts, key=int.bit_count, reverse=True)[:_CASES_TRIED]:
            for rest in self._by_cases(inputs & ~taken, cases - 1):
                yield _conditional(*firsts[taken], rest)


def _conditional(test: str, first: str, rest: str) -> str:
    if first == "True":
        return f"({test} or {rest})"
    if first == "False":
        return f"(not {test} and {rest})"
    return f"({test} and {first})" if rest == "False" else f"({first} if {test} else {rest})"


def _short(number: float) -> float:
    number = float(f"{number:.12g}")
    return int(number) if number.is_integer() else number
