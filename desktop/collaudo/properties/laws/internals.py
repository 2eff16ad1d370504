"""Draws the inputs of laws from Hypothesis's strategies, keeps them for reuse, and shrinks failing ones."""

import copy
import pickle
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from hypothesis import HealthCheck, Phase, given, settings, strategies
from hypothesis.configuration import set_hypothesis_home_dir

from collaudo.adapters import hypothesis_internals
from collaudo.adapters.hypothesis_internals import Choices, ObservedExample
from collaudo.measure.running.seeding import configure_hypothesis

SHRINKING_SECONDS = 10

Strategy = strategies.SearchStrategy[Any]
Row = tuple["Specimen", ...]
"""One input: a value for each argument."""

_ATOMS = (int, float, str, bytes, bool)


def prepare() -> None:
    """Hypothesis finishes loading, and builds its table of characters, in its first test."""
    configure_hypothesis()
    hypothesis_internals.limit_shrinking(SHRINKING_SECONDS)
    given(strategies.lists(strategies.text() | strategies.floats()))(
        settings(max_examples=5)(lambda values: None)
    )()


def use_constants_of_new_modules() -> None:
    """Hypothesis is to draw on the constants of the user's code, which loads next, and not on Collaudo's."""
    hypothesis_internals.use_constants_of_new_modules()
    set_hypothesis_home_dir(Path.cwd())


def observe(callback: Callable[[ObservedExample], None]) -> None:
    """Sets how tests defined from now on are run, and has each of their examples reported."""
    settings.register_profile(
        "collaudo",
        database=None,
        deadline=None,
        print_blob=False,
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
        phases=[phase for phase in Phase if phase is not Phase.explain],
        observability=hypothesis_internals.reporting_to(callback),
    )
    settings.load_profile("collaudo")


class Specimen:
    """A value, and the choices by which its strategy makes it."""

    __slots__ = ("choices", "fresh", "value")

    def __init__(self, choices: Choices, value: Any) -> None:
        self.choices = choices
        self.value = value
        self.fresh: Callable[[], Any] = lambda: value
        if type(value) not in _ATOMS:
            try:
                self.fresh = partial(pickle.loads, pickle.dumps(value))
            except Exception:
                self.fresh = partial(copy.deepcopy, value)


class Pool:
    """The values of one strategy. A draw costs more than most calls, so all laws share them."""

    def __init__(self, strategy: Strategy) -> None:
        self.strategy = strategy
        self._random = Random(0)
        self._specimens: list[Specimen] = []
        self._misses = 0

    def first(self, count: int) -> list[Specimen]:
        """At most so many, the simplest of all among them."""
        if not self._specimens and not self._misses:
            self._add(None)
        while len(self._specimens) < count and self._misses < 20 + 3 * len(self._specimens):
            self._add(self._random)
        return self._specimens[:count]

    def admit(self, value: Any) -> Specimen | None:
        """A value that was found elsewhere, if the strategy is known to make it."""
        choices = hypothesis_internals.choices_for(self.strategy, value)
        return None if choices is None else Specimen(choices, value)

    def _add(self, random: Random | None) -> None:
        if drawn := hypothesis_internals.draw(self.strategy, random):
            self._specimens.append(Specimen(*drawn))
        else:
            self._misses += 1


def shrink(
    pools: Sequence[Pool],
    start: Sequence[Specimen],
    fails: Callable[[Sequence[Specimen]], bool],
    going: Callable[[], bool],
) -> list[list[Any]]:
    """The failing inputs, from `start` to the smallest that Hypothesis finds while `going`."""
    simpler = hypothesis_internals.shrink(
        [pool.strategy for pool in pools],
        tuple(choice for specimen in start for choice in specimen.choices),
        lambda values: fails([Specimen((), value) for value in values]),
        going,
    )
    return [[specimen.value for specimen in start], *simpler]
