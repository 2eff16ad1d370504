"""The job that judges strong mutants, many in one child.

A mutant is swapped into the loaded module, and only the tests that reach it are run, until one fails.
The files are loaded afresh only where that could make a difference.
"""

import gc
import random
from collections import defaultdict
from collections.abc import Sequence
from time import perf_counter
from typing import Any, NamedTuple

from collaudo.measure.messages import Judge, Ready, Sentence, Trial
from collaudo.measure.mutation.snapshot import Snapshot
from collaudo.measure.mutation.swapping import Swapper, loading_mutant
from collaudo.measure.results import Fate, Outcome
from collaudo.measure.running.bench import Bench
from collaudo.sandbox import Cause, Link, Watchdog
from collaudo.sandbox.messages import Frame

_SURVIVED = Sentence(Fate.SURVIVED)


class _Cost(NamedTuple):
    """What a test, or loading the files, takes without a mutant."""

    steps: int
    seconds: float


def judge_mutants(request: Judge, link: Link) -> None:
    started = perf_counter()
    tester = _Tester(request, link)
    trials = request.trials
    # With these last, the original need not be loaded again after each.
    order = sorted(range(len(trials)), key=lambda place: tester.needs_loading(trials[place]))
    link.send(Ready(perf_counter() - started, order))
    for place in order:
        link.send(tester.judge(trials[place]))


class _Tester:
    def __init__(self, request: Judge, link: Link) -> None:
        started = perf_counter()
        self._link = link
        self._watchdog = Watchdog(lambda _: link.end(Frame.BREACH, (Cause.TIME, "")))
        self._bench = Bench(request.suite, explaining=False)
        self._probes = probes = self._bench.probes
        probes.settle_all()
        self._at_start = random.getstate()
        self._runner = self._bench.start()
        self._items: list[Any] = self._runner.collect()
        self._count = len(self._items)
        self._at_import = probes.take() | probes.loaded
        self._loading_cost = _Cost(probes.steps_used, perf_counter() - started)
        self._is_loaded = True
        self._snapshot: Snapshot | None = self._take_snapshot()
        self._swapper = Swapper(probes)

        self._costs: dict[int, _Cost] = {}
        self._chance: dict[int, Any] = {}
        self._tests_by_goal: dict[int, list[int]] = defaultdict(list)
        loads = probes.loads
        self._rehearse({test: goals for test, goals in request.passing.items() if test < self._count})
        if probes.loads != loads:
            # A test that loads the module itself gets no swapped function, and no snapshot saw its copy.
            self._snapshot = None
        self._at_import |= probes.loaded
        self._is_stateful = self._tidy()
        if any(map(_shares_fixtures, self._items)):
            self._is_stateful = True
            # Whichever test comes first pays for the fixtures that it shares.
            self._costs = dict.fromkeys(
                self._costs, _Cost(*map(sum, zip((0, 0), *self._costs.values(), strict=True)))
            )
        self._passes: dict[tuple[int, ...], bool] = {}
        self._last_killers: dict[int, int] = {}

    def _rehearse(self, passing: dict[int, frozenset[int]]) -> None:
        """Runs the tests without a mutant, to learn what each costs."""
        tests = sorted(passing)
        for test, following in zip(tests, [*tests[1:], None], strict=False):
            self._chance[test] = random.getstate()
            self._probes.reset()
            started = perf_counter()
            if not self._fails(test, following):
                self._costs[test] = _Cost(self._probes.steps_used, perf_counter() - started)
                for goal in passing[test] | self._probes.take():
                    self._tests_by_goal[goal].append(test)
        if all(state == self._at_start for state in (*self._chance.values(), random.getstate())):
            self._chance.clear()

    def _allow(self, usual: _Cost) -> None:
        """The step budget ends most runaway mutants. The clock is for those that sleep, or are stuck in C."""
        self._probes.meter.allow(20 * usual.steps + 10_000)
        self._watchdog.begin(10 * usual.seconds + 2)

    def needs_loading(self, trial: Trial) -> bool:
        return not self._at_import.isdisjoint(trial.goals) or not self._swapper.can_swap(trial.patch)

    def judge(self, trial: Trial) -> Sentence:
        sentence = self._judge(trial)
        # The parent may be slow to take the sentence.
        self._watchdog.end()
        return sentence

    def _judge(self, trial: Trial) -> Sentence:
        everything = list(self._costs)
        if not self._at_import.isdisjoint(trial.goals):
            return self._try(trial, everything) if everything else Sentence(Fate.NOT_COVERED)
        tests = sorted({test for goal in trial.goals for test in self._tests_by_goal.get(goal, ())})
        if not tests:
            return Sentence(Fate.NOT_COVERED)
        if not self._is_stateful:
            likely = self._last_killers.get(trial.entry)
            tests.sort(key=lambda test: (test != likely, self._costs[test].steps))
        elif trial.patch.first_line == trial.patch.def_line:
            tests = self._tests_by_goal[trial.entry]
        else:
            # Behind a decorator such as `cache`, a test may get the function's result without entering it.
            tests = everything
        sentence = self._try(trial, tests)
        if sentence.killer is None:
            return sentence
        self._last_killers[trial.entry] = sentence.killer
        needed = tests[: tests.index(sentence.killer) + 1] if self._is_stateful else [sentence.killer]
        return sentence if self._pass_alone(tuple(needed)) else self._try(trial, everything)

    def _pass_alone(self, tests: tuple[int, ...]) -> bool:
        """A test that needs others to run before it fails without them, mutant or no mutant."""
        if tests not in self._passes:
            self._load_original()
            self._passes[tests] = self._run(tests) is _SURVIVED
            self._tidy()
        return self._passes[tests]

    def _try(self, trial: Trial, tests: list[int]) -> Sentence:
        if self._snapshot and not self.needs_loading(trial):
            self._load_original()
            with self._swapper.swapped(trial.patch):
                sentence = self._run(tests)
            self._tidy()
            return sentence
        self._is_loaded = False
        with loading_mutant(self._probes, trial.patch):
            return self._run(tests) if self._load() else Sentence(self._fate())

    def _load(self) -> bool:
        self._allow(self._loading_cost)
        random.setstate(self._at_start)
        try:
            self._runner = self._bench.restart()
            self._items = self._runner.collect()
        except MemoryError:
            raise
        except BaseException:
            return False
        return len(self._items) == self._count

    def _load_original(self) -> None:
        if not self._is_loaded:
            self._load()
            self._is_loaded = True
            if self._snapshot:
                # Or the swapper would also find the functions of the modules that were loaded before.
                gc.collect()
                self._snapshot, self._swapper = self._take_snapshot(), Swapper(self._probes)

    def _take_snapshot(self) -> Snapshot | None:
        parameters = [item.callspec.params for item in self._items if hasattr(item, "callspec")]
        snapshot = Snapshot(list(self._bench.users_modules().values()), parameters)
        return snapshot if snapshot.is_whole else None

    def _tidy(self) -> bool:
        """Puts back what the tests changed, and says whether there may have been any such thing."""
        if self._snapshot:
            return self._snapshot.restore()
        self._is_loaded = False
        return True

    def _run(self, tests: Sequence[int]) -> Sentence:
        for test, following in zip(tests, [*tests[1:], None], strict=True):
            self._allow(self._costs[test])
            if self._chance:
                random.setstate(self._chance[test])
            if self._fails(test, following) or self._probes.meter.ran_out:
                sentence = Sentence(self._fate(), test)
                self._runner.tear_down()
                return sentence
        return _SURVIVED

    def _fails(self, test: int, following: int | None) -> bool:
        failure = self._runner.run(self._items[test], None if following is None else self._items[following])
        self._link.take_output()
        refused = self._link.take_offence() is not None
        return refused or (failure is not None and failure.outcome is not Outcome.SKIPPED)

    def _fate(self) -> Fate:
        return Fate.TIMEOUT if self._probes.meter.ran_out else Fate.KILLED


def _shares_fixtures(item: Any) -> bool:
    """unittest's class fixture is always there. What it sets up is on the class, where a snapshot sees it."""
    return any(
        definitions[-1].scope != "function" and not name.startswith("_unittest_setUpClass")
        for name, definitions in item._fixtureinfo.name2fixturedefs.items()
    )
