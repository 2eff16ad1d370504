"""Every use of Hypothesis's internals: drawing single values, and shrinking from a given one."""

import copy
import pickle
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from hypothesis import HealthCheck, Phase, given, settings, strategies
from hypothesis.configuration import set_hypothesis_home_dir
from hypothesis.control import BuildContext
from hypothesis.errors import StopTest, UnsatisfiedAssumption
from hypothesis.internal.conjecture import engine, providers
from hypothesis.internal.conjecture.choice import Impossible
from hypothesis.internal.conjecture.data import ConjectureData
from hypothesis.internal.conjecture.shrinker import sort_key
from hypothesis.internal.escalation import InterestingOrigin
from hypothesis.internal.observability import ObservabilityConfig, Observation, TestCaseObservation

from collaudo.measure.running.seeding import settle_hypothesis

SHRINKING_SECONDS = 10

Strategy = strategies.SearchStrategy[Any]
Choices = tuple[Any, ...]
Row = tuple["Specimen", ...]
"""One input: a value for each argument."""

_get_local_constants = providers._get_local_constants
_COUNTED = 300
_ATOMS = (int, float, str, bytes, bool)


def prepare() -> None:
    """Hypothesis finishes loading, and builds its table of characters, in its first test."""
    settle_hypothesis()
    engine.MAX_SHRINKING_SECONDS = SHRINKING_SECONDS
    given(strategies.lists(strategies.text() | strategies.floats()))(
        settings(max_examples=5)(lambda values: None)
    )()


def use_constants_of_new_modules() -> None:
    """Hypothesis is to draw on the constants of the user's code, which loads next, and not on Collaudo's."""
    providers._seen_modules.update(map(id, sys.modules.values()))
    providers._get_local_constants = _get_local_constants
    set_hypothesis_home_dir(Path.cwd())


def observe(callback: Callable[[TestCaseObservation], None]) -> None:
    """Sets how tests defined from now on are run, and has each of their examples reported."""

    def deliver(observation: Observation) -> None:
        if isinstance(observation, TestCaseObservation):
            callback(observation)

    settings.register_profile(
        "collaudo",
        database=None,
        deadline=None,
        print_blob=False,
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
        phases=[phase for phase in Phase if phase is not Phase.explain],
        observability=ObservabilityConfig(coverage=False, choices=True, callbacks=(deliver,)),
    )
    settings.load_profile("collaudo")


def complexity(observation: TestCaseObservation) -> object:
    """What shrinking makes smaller."""
    return sort_key(observation.metadata.choice_nodes or ())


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
            self._add(ConjectureData(random=None, suffix="simplest"))
        while len(self._specimens) < count and self._misses < 20 + 3 * len(self._specimens):
            self._add(ConjectureData(random=self._random))
        return self._specimens[:count]

    def admit(self, value: Any) -> Specimen | None:
        """A value that was found elsewhere, if the strategy is known to make it."""
        with suppress(Exception):
            choices = self.strategy._invert(value)
            if not isinstance(choices, Impossible) and all(type(choice) in _ATOMS for choice in choices):
                return Specimen(tuple(choices), value)
        return None

    def _add(self, data: ConjectureData) -> None:
        try:
            value = _draw(data, [self.strategy])[0]
        except (Exception, StopTest):
            self._misses += 1
        else:
            self._specimens.append(Specimen(data.choices, value))


def _draw(data: ConjectureData, among: Iterable[Strategy]) -> list[Any]:
    with BuildContext(data, wrapped_test=_draw):
        return [data.draw(strategy) for strategy in among]


def shrink(
    pools: Sequence[Pool],
    start: Sequence[Specimen],
    fails: Callable[[Sequence[Specimen]], bool],
    going: Callable[[], bool],
) -> list[list[Any]]:
    """The failing inputs, from `start` to the smallest that Hypothesis finds while `going`."""
    steps = [[specimen.value for specimen in start]]
    smallest: list[Any] = []
    origin = InterestingOrigin.from_exception(AssertionError())

    def run(data: ConjectureData) -> None:
        if not going():
            raise TimeoutError
        try:
            values = _draw(data, [pool.strategy for pool in pools])
        except UnsatisfiedAssumption:
            data.mark_invalid()
        if fails([Specimen((), value) for value in values]):
            if not smallest or sort_key(data.nodes) < smallest[0]:
                smallest[:] = [sort_key(data.nodes)]
                steps.append(values)
            data.mark_interesting(origin)

    runner = engine.ConjectureRunner(run, settings=settings(database=None), random=Random(0))
    with suppress(Exception):
        runner.cached_test_function([choice for specimen in start for choice in specimen.choices])
        runner.shrink_interesting_test_cases()
        # Hypothesis halves a number, and so may pass over a smaller one that fails too.
        choices = runner.interesting_test_cases[origin].choices
        if len(choices) == 1 and type(choices[0]) is int:
            for number in range(min(choices[0], _COUNTED)):
                runner.cached_test_function([number])
    return steps
