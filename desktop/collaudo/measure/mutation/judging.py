"""The job that judges strong mutants, many in one child.

A mutant is swapped into the loaded module, and only the tests that reach it are run, until one fails.
The files are loaded afresh only where that could make a difference.
"""

import random
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from time import perf_counter
from typing import Any, NamedTuple

from collaudo.adapters.pytest_internals import shares_fixtures
from collaudo.base.errors import CollaudoError
from collaudo.base.language import phrase
from collaudo.hosting.snapshot import Snapshot
from collaudo.measure.messages import MutantVerdict, MutationRequest, PlacedMutant, Ready
from collaudo.measure.mutant_swapping import Swapper, loading_mutant
from collaudo.measure.mutation.recollecting import Collection
from collaudo.measure.results import MutantStatus, Outcome
from collaudo.measure.running.suite_loader import SuiteLoader
from collaudo.sandbox import Cause, Link, Watchdog
from collaudo.sandbox.messages import Frame

_SURVIVED = MutantVerdict(MutantStatus.SURVIVED)
_LOADS_ONCE = phrase(
    "The mutants cannot be judged, because the files fail when they are imported a second time."
)


class _Cost(NamedTuple):
    """What a test, or loading the files, takes without a mutant."""

    steps: int
    seconds: float


def judge_mutants(request: MutationRequest, link: Link) -> None:
    started = perf_counter()
    watchdog = Watchdog(lambda _: link.end(Frame.BREACH, (Cause.TIME, "")))
    tester, mutants = _Tester(request, link, watchdog), request.mutants
    # These come last, because nothing is swapped once the files have been loaded again.
    order = sorted(range(len(mutants)), key=lambda place: tester.needs_loading(mutants[place]))
    link.send(Ready(perf_counter() - started, order))
    for place in order:
        verdict = tester.judge(mutants[place])
        watchdog.end()
        link.send(verdict)


class _Tester:
    def __init__(self, request: MutationRequest, link: Link, watchdog: Watchdog) -> None:
        started = perf_counter()
        self._link, self._watchdog = link, watchdog
        self._loader = SuiteLoader(request.suite, link, explaining=False)
        self._probes = probes = self._loader.probes
        probes.mute_all_sensors()
        self._at_start = random.getstate()
        self._copy = self._loader.copy
        self._runner, self._collection = self._loader.start(), Collection()
        self._files_at_start = self._copy.save()
        items = self._collection.collect(self._runner)
        self._addresses = self._collection.addresses(items)
        self._at_import = probes.take() | probes.loaded
        self._loading_cost = _Cost(probes.steps_used, perf_counter() - started)
        parameters = [item.callspec.params for item in items if hasattr(item, "callspec")]
        snapshot = Snapshot(list(self._loader.users_modules().values()), parameters)
        self._swapper, self._files_after_import = Swapper(probes), self._copy.save()

        self._costs: dict[int, _Cost] = {}
        self._random_states: dict[int, Any] = {}
        self._tests_by_goal: dict[int, list[int]] = defaultdict(list)
        loads = probes.loads
        self._run_without_mutant(
            {test: goals for test, goals in request.passing.items() if test < len(items)}
        )
        self._at_import |= probes.loaded
        # A test that loads the module itself would get no swapped function.
        self._snapshot = snapshot if snapshot.is_whole and probes.loads == loads else None
        self._writes_files = self._copy.restore(self._files_after_import)
        self._is_stateful = not self._snapshot or self._snapshot.restore() or self._writes_files
        if any(map(shares_fixtures, items)):
            self._is_stateful = True
            # Whichever test comes first pays for the fixtures that it shares.
            costs = self._costs.values()
            total = _Cost(sum(cost.steps for cost in costs), sum(cost.seconds for cost in costs))
            self._costs = dict.fromkeys(self._costs, total)
        self._failing: dict[tuple[int, ...], int | None] = {}
        self._last_killers: dict[int, int] = {}

    def _run_without_mutant(self, passing: dict[int, frozenset[int]]) -> None:
        """Runs the tests without a mutant, to learn what each costs."""
        tests = sorted(passing)
        for test, following in zip(tests, [*tests[1:], None], strict=False):
            self._random_states[test] = random.getstate()
            self._probes.reset()
            started = perf_counter()
            if not self._fails(test, following):
                self._costs[test] = _Cost(self._probes.steps_used, perf_counter() - started)
                for goal in passing[test] | self._probes.take():
                    self._tests_by_goal[goal].append(test)
        if all(state == self._at_start for state in (*self._random_states.values(), random.getstate())):
            self._random_states.clear()

    def needs_loading(self, mutant: PlacedMutant) -> bool:
        """A function that ran at import may have left results or closures, which no swap would reach."""
        return mutant.entry in self._at_import or not self._swapper.can_swap(mutant.patch)

    def judge(self, mutant: PlacedMutant) -> MutantVerdict:
        tests = self._tests_for(mutant)
        while tests:
            verdict = self._try(mutant, tests)
            if verdict.killer is None:
                return verdict
            self._last_killers[mutant.entry] = verdict.killer
            everything = list(self._costs)
            in_order = self._is_stateful or tests == everything
            needed = tests[: tests.index(verdict.killer) + 1] if in_order else [verdict.killer]
            if (failing := self._failing_anyway(tuple(needed))) is None:
                return verdict
            # It may need the tests above it, or the snapshot misses some state, or it cannot be run twice.
            if tests == everything and self._snapshot:
                self._snapshot, self._is_stateful, self._failing = None, True, {}
            elif tests == everything:
                del self._costs[failing]
            tests = list(self._costs) if self._tests_for(mutant) else []
        return MutantVerdict(MutantStatus.NOT_COVERED)

    def _tests_for(self, mutant: PlacedMutant) -> list[int]:
        """Those that may notice the mutant, the likeliest first unless their order matters."""
        runs_at_import = not self._at_import.isdisjoint(mutant.goals)
        tests = self._costs.keys() if runs_at_import else self._reaching(mutant.goals)
        if not self._is_stateful:
            likely = self._last_killers.get(mutant.entry)
            return sorted(tests, key=lambda test: (test != likely, self._costs[test].steps, test))
        # Behind a decorator or a closure, a test may get a cached result without entering the function.
        is_wrapped = mutant.patch.first_line != mutant.patch.def_line or mutant.entry in self._at_import
        if tests and not runs_at_import:
            tests = self._costs.keys() if is_wrapped else self._reaching([mutant.entry, *mutant.goals])
        return sorted(tests)

    def _reaching(self, goals: list[int]) -> set[int]:
        return {test for goal in goals for test in self._tests_by_goal.get(goal, ()) if test in self._costs}

    def _failing_anyway(self, tests: tuple[int, ...]) -> int | None:
        """The first of them to fail without any mutant."""
        if tests not in self._failing:
            if not self._snapshot:
                self._load()
            self._failing[tests] = self._run(tests).killer
        return self._failing[tests]

    def _try(self, mutant: PlacedMutant, tests: list[int]) -> MutantVerdict:
        if self._snapshot and not self.needs_loading(mutant):
            with self._swapper.swapped(mutant.patch):
                return self._run(tests)
        if not self._loads_again:
            raise CollaudoError(_LOADS_ONCE)
        with loading_mutant(self._probes, mutant.patch):
            return self._run(tests) if self._load() else MutantVerdict(self._status_when_caught())

    @cached_property
    def _loads_again(self) -> bool:
        """Otherwise every mutant would seem to be caught."""
        return self._load()

    def _load(self) -> bool:
        self._snapshot = None
        self._copy.restore(self._files_at_start)
        self._allow(self._loading_cost)
        random.setstate(self._at_start)
        try:
            self._runner = self._loader.restart()
            self._collection.collect(self._runner, lazily=True)
        except MemoryError:
            raise
        except BaseException:
            return False
        return True

    def _run(self, tests: Sequence[int]) -> MutantVerdict:
        verdict = _SURVIVED
        for test, following in zip(tests, [*tests[1:], None], strict=True):
            self._allow(self._costs[test])
            if self._random_states:
                random.setstate(self._random_states[test])
            if self._fails(test, following) or self._probes.meter.ran_out:
                verdict = MutantVerdict(self._status_when_caught(), test, self._failed_a_check)
                self._runner.tear_down()
                break
        if self._snapshot:
            self._snapshot.restore()
            if self._writes_files:
                self._copy.restore(self._files_after_import)
        return verdict

    def _allow(self, usual: _Cost) -> None:
        """The step budget ends most runaway mutants. The clock is for those that sleep, or are stuck in C."""
        self._probes.meter.allow(20 * usual.steps + 10_000)
        self._watchdog.begin(10 * usual.seconds + 2)

    def _fails(self, test: int, following: int | None) -> bool:
        self._failed_a_check = False
        try:
            item = self._collection.item_at(self._addresses[test])
            next_item = None if following is None else self._collection.item_at(self._addresses[following])
        except BaseException:
            return True
        failure = self._runner.run(item, next_item)
        self._failed_a_check = failure is not None and failure.is_check
        self._link.take_output()
        refused = self._link.take_offence() is not None
        return refused or (failure is not None and failure.outcome is not Outcome.SKIPPED)

    def _status_when_caught(self) -> MutantStatus:
        return MutantStatus.TIMEOUT if self._probes.meter.ran_out else MutantStatus.KILLED
