"""Which inputs are fair: a difference on something that neither function was written for is no news."""

import math
from collections import Counter

from collaudo.search.cases import OMITTED, Case, Container, in_order, is_well_typed, size, walk
from collaudo.search.shapes import Guess, Operation

_EXTREME = 1e15
_SMALL_NUMBER = 100
_SMALL_SIZE = 200


def is_fair(case: Case) -> bool:
    call = case[-1]
    for guess, item in zip(call.guesses, call.items, strict=True):
        if guess.shape.ordered and type(item) is Container and item.items != in_order(item.items):
            return False
    return is_well_typed(case) and not any(
        type(node) is float and node and not 1 / _EXTREME < abs(node) < _EXTREME for node in walk(case)
    )


def is_small(case: Case) -> bool:
    """Whether no sensible algorithm could need long, or deep recursion, for it."""
    numbers = (abs(node) for node in walk(case) if type(node) in (int, float) and node)
    return size(case) < _SMALL_SIZE and all(
        1e-6 <= number <= _SMALL_NUMBER for number in numbers if math.isfinite(number)
    )


class Types:
    """A reference without annotations may happen to work on types that the candidate never meant to take."""

    def __init__(self, operation: Operation) -> None:
        self._operation = operation
        self._tried: Counter[tuple[int, str]] = Counter()
        self._agreed: Counter[tuple[int, str]] = Counter()

    def note(self, case: Case, agreed: bool) -> None:
        for key in self.keys(case):
            self._tried[key] += 1
            self._agreed[key] += agreed

    def keys(self, case: Case) -> tuple[tuple[int, str], ...]:
        call = case[-1]
        return tuple(
            (at, repr(guess.shape)) for at, guess in enumerate(call.guesses) if call.items[at] is not OMITTED
        )

    def are_certain(self, case: Case) -> bool:
        """Whether each type is stated, or is the reference's likeliest, or reaches code of its own."""
        return all(self._is_certain(at, shape) for at, shape in self.keys(case))

    def are_shared(self, case: Case) -> bool:
        """Whether the two have often agreed on each type."""
        return all(self._agreed[key] >= max(3, self._tried[key] / 10) for key in self.keys(case))

    def are_plausible(self, case: Case) -> bool:
        """For the end of the search, when nothing more certain has been found."""
        if not +self._agreed:
            return self.are_certain(case)
        doubtful = [key for key in self.keys(case) if not self._is_certain(*key)]
        # Whole-number algorithms run on floats too, and part ways there.
        return self.are_shared(case) and not any("float" in shape for _, shape in doubtful)

    def _is_certain(self, at: int, shape: str) -> bool:
        parameter = self._operation.parameters[at]
        accepted = [guess for guess in parameter.guesses if guess.accepted]
        best = max(accepted, key=_merit)
        return parameter.annotated or any(
            repr(guess.shape) == shape
            and (guess is best or guess.stated or not guess.reached <= best.reached)
            for guess in accepted
        )


def _merit(guess: Guess) -> tuple[bool, float]:
    return guess.stated, guess.weight
