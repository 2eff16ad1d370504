"""Mutation-guided search: looks for cases that kill the strong mutants which the chosen cases miss."""

import pickle
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain, takewhile

from collaudo.generate.writing.observing import Observer
from collaudo.measure.messages import PlacedMutant
from collaudo.measure.mutant_swapping import Swapper
from collaudo.search.cases import CannotDraw, Case, size
from collaudo.search.errors import Ending
from collaudo.search.execution import Run
from collaudo.search.explorer import Explorer
from collaudo.search.selection import FULL_SIZE, ChosenCase, Quality, Selector, grade
from collaudo.search.shapes import Operation
from collaudo.search.shrinking import shrink
from collaudo.values import freeze

BATCH = 12
MAX_KNOWN = 150
MAX_SIZE = 700
MAX_ALIKE = 8
SAMPLES = 60
EXTRA_SAMPLES = 2
MAX_EXTRA_EXECUTIONS = 4000  # executions


@dataclass(slots=True)
class _Baseline:
    """A case's run on the original code, with a digest of all that it did."""

    run: Run
    digest: object


@dataclass(slots=True, eq=False)
class _LiveMutant:
    number: int
    trial: PlacedMutant
    tried: int = 0
    unchanged_subject: str = ""
    """An expression that the mutant changes and the original does not, if that is how it was killed."""
    untried: list[Run] = field(default_factory=list)
    """Cases of the search that run its line."""
    paths: dict[frozenset[int], list[_Baseline]] = field(default_factory=dict)
    """The cases tried, by the branches that they take, so that a rare path gets as many tries as any."""


class MutantKiller:
    """`tolerance` is the worst quality of case that may become a test."""

    def __init__(
        self,
        explorer: Explorer,
        selector: Selector,
        observer: Observer,
        going: Callable[[], bool],
        tolerance: Quality,
    ) -> None:
        self.killers: dict[int, ChosenCase] = {}
        self.attempts: dict[int, int] = {}
        """How many cases were tried on each mutant that still lives in a fully covered function."""
        self._explorer, self._selector, self._runner = explorer, selector, explorer.runner
        self._observer, self._going, self._tolerance = observer, going, tolerance
        self._swapper = Swapper(self._runner.probes)
        self._alive: defaultdict[int, list[_LiveMutant]] = defaultdict(list)
        """The mutants not killed yet, by the goal of entering their function."""
        self._baselines: dict[int, _Baseline | None] = {}
        self._branches: defaultdict[str, set[int]] = defaultdict(set)
        self._sites: defaultdict[str, list[int]] = defaultdict(list)
        plan = self._runner.probes.plan
        for branch in plan.branches:
            self._branches[branch.function.partition(".<")[0]].add(branch.goal)
        places = {goal: number for number, site in enumerate(plan.sites) for goal in site.choices}
        for mutant in plan.weak:
            sites = self._sites[mutant.function.partition(".<")[0]]
            sites += {places[goal] for goal in mutant.goals if goal in places}.difference(sites)

    def hunt(self, trials: list[PlacedMutant], patience: int) -> None:
        """Adds to the selector's choices. A mutant is given up after `patience` cases."""
        probes, archive = self._runner.probes, self._explorer.archive
        for number, trial in enumerate(trials):
            # What ran while the module loaded has had its effect already, and swapping cannot undo that.
            if self._swapper.can_swap(trial.patch) and trial.entry not in probes.loaded:
                self._alive[trial.entry].append(_LiveMutant(number, trial))
        everyone = list(self._living())
        for choice in takewhile(lambda _: self._going(), self._selector.chosen):
            with self._explorer.own_errors.contained():
                self._try_on_all(choice)
        self._assign_known_cases()
        while self._going() and (
            waiting := [one for one in self._living() if (one.untried or one.paths) and one.tried < patience]
        ):
            for target in waiting:
                if target.number not in self.killers and self._going():
                    with self._explorer.own_errors.contained():
                        self._try_batch(target)
        if self._tolerance is Quality.GOOD and self._selector.takes_samples:
            limit = self._runner.executions + MAX_EXTRA_EXECUTIONS
            killable = [target for target in everyone if target.number in self.killers]
            for operation in self._explorer.operations:
                if self._going() and self._runner.executions < limit:
                    self._add_strong_samples(operation, killable)
        self.attempts = {
            target.number: target.tried
            for target in self._living()
            if self._branches[target.trial.patch.mutant.function] <= archive.covered
        }

    def _living(self) -> Iterator[_LiveMutant]:
        return chain.from_iterable(self._alive.values())

    def _try_on_all(self, choice: ChosenCase) -> bool:
        """Tries a chosen case on every live mutant that it reaches. Gives whether it killed any."""
        killed = len(self.killers)
        if baseline := self._baseline(choice.run.case, Quality.CRASH):
            for entry in sorted(baseline.run.hits & self._alive.keys()):
                for target in list(self._alive[entry]):
                    if _reaches(baseline.run, target) and self._kills(baseline, target):
                        self.killers[target.number] = choice
                        choice.pinned.add(target.unchanged_subject)
                        self._alive[entry].remove(target)
        return len(self.killers) > killed

    def _assign_known_cases(self) -> None:
        """Gives each live mutant some of the search's cases that run its line, to try first."""
        archive = self._explorer.archive
        known = [entry.run for entry in archive.entries if entry.grade <= self._tolerance]
        entering = defaultdict(list)
        for run in chain(known, *archive.samples.values()):
            for entry in run.hits & self._alive.keys():
                entering[entry].append(run)
        for target in takewhile(lambda _: self._going(), self._living()):
            reaching = [run for run in entering[target.trial.entry] if _reaches(run, target)]
            target.untried = self._explorer.drawer.dice.sample(reaching, min(len(reaching), MAX_KNOWN))

    def _add_strong_samples(self, operation: Operation, killable: list[_LiveMutant]) -> None:
        """Adds the full-sized cases that kill the mutants which few cases kill.

        Such cases are also the likeliest to catch other subtle faults in an algorithm.
        """
        archive, chosen = self._explorer.archive, self._selector.chosen
        taken = [one.run.case for one in chosen if one.realistic and one.run.case[-1].operation is operation]
        if len(taken) < 3 or operation.has_receiver:
            return
        samples = [run for run in archive.samples[operation.name, True] if size(run.case) <= FULL_SIZE]
        samples.sort(key=lambda run: -len(run.hits & archive.code))
        cases = taken + [run.case for run in samples if run.case not in taken][:SAMPLES]
        baselines = [baseline for case in cases if (baseline := self._baseline(case))]
        reached = [one for one in killable if any(_reaches(baseline.run, one) for baseline in baselines)]
        killing_cases = [self._killing_cases(target, baselines) for target in reached if self._going()]
        subtle = [one for one in killing_cases if 0 < len(one) < 0.8 * len(baselines)]
        have = set(range(len(taken)))

        def worth(at: int) -> float:
            return sum(1 / len(one) / (1 + len(one & have)) for one in subtle if at in one)

        for _ in range(EXTRA_SAMPLES):
            if worth(best := max(set(range(len(baselines))) - have, key=worth, default=-1)):
                have.add(best)
                self._selector.take_whole(baselines[best].run.case)

    def _killing_cases(self, target: _LiveMutant, baselines: list[_Baseline]) -> set[int]:
        """The positions of the cases on which the mutant behaves differently."""
        found: set[int] = set()
        with self._swapper.swapped(target.trial.patch):
            for at, baseline in enumerate(baselines):
                if (
                    self._digest(self._runner.run(baseline.run.case, 3 * baseline.run.steps + 50))
                    != baseline.digest
                ):
                    found.add(at)
                if len(found) > at >= 4:
                    return set()  # every case so far kills it, so it is not subtle
        return found

    def _try_batch(self, target: _LiveMutant) -> None:
        for _ in range(BATCH):
            if not self._going() or not (target.untried or target.paths):
                return
            target.tried += 1
            if baseline := self._known(target.untried.pop()) if target.untried else self._new_case(target):
                self._remember(baseline, target)
                if self._kills(baseline, target):
                    self._keep(baseline, target)
                    return

    def _known(self, run: Run) -> _Baseline | None:
        if id(run) not in self._baselines:
            self._baselines[id(run)] = self._baseline(run.case)
        return self._baselines[id(run)]

    def _new_case(self, target: _LiveMutant) -> _Baseline | None:
        """A new case that runs the mutant's line: drawn afresh, mutated, or moved onto a boundary."""
        explorer, dice = self._explorer, self._explorer.drawer.dice
        case, roll = dice.pick(dice.pick(list(target.paths.values()))).run.case, dice.random()
        last = case[-1].operation
        if not (last.parameters or last.constructs or last in explorer.drawer.stateful):
            return None  # there is only one way to call it
        with suppress(CannotDraw):
            if roll < 0.2:
                case = explorer.drawer.case(case[-1].operation)
            elif roll < 0.85:
                case = explorer.changed(case)
            if roll >= 0.85 or dice.chance(0.35):
                case = explorer.on_boundary(case, self._sites[target.trial.patch.mutant.function])
            if (
                size(case) <= MAX_SIZE
                and (baseline := self._baseline(case))
                and _reaches(baseline.run, target)
            ):
                return baseline
        return None

    def _remember(self, baseline: _Baseline, target: _LiveMutant) -> None:
        path = baseline.run.hits & self._branches[target.trial.patch.mutant.function]
        alike = target.paths.setdefault(path, [])
        alike.append(baseline)
        if len(alike) > MAX_ALIKE:
            del alike[self._explorer.drawer.dice.between(1, MAX_ALIKE)]

    def _keep(self, baseline: _Baseline, target: _LiveMutant) -> None:
        def still_kills(case: Case) -> bool:
            other = self._baseline(case, grade(baseline.run)) if self._going() else None
            return other is not None and len(other.run.case) == len(case) and self._kills(other, target)

        case = baseline.run.case
        choice = self._selector.judge(shrink(case, still_kills, 80 + size(case), gentle=True))
        is_too_late = not self._going() and size(choice.run.case) > FULL_SIZE // 2
        if not is_too_late and self._try_on_all(choice):
            self._selector.chosen.append(choice)

    def _baseline(self, case: Case, tolerance: Quality | None = None) -> _Baseline | None:
        run = self._runner.run(case, self._explorer.steps_for(case))
        tolerance = self._tolerance if tolerance is None else tolerance
        if grade(run) > tolerance or not self._explorer.is_target(run.case):
            return None
        return _Baseline(run, self._digest(run))

    def _kills(self, baseline: _Baseline, target: _LiveMutant) -> bool:
        """Whether the test that would be written for this case fails on the mutant."""
        target.unchanged_subject = ""
        case, steps = baseline.run.case, 10 * baseline.run.steps + 500
        with self._swapper.swapped(target.trial.patch):
            run = self._runner.run(case, steps)
            if run.ending is Ending.RAN_AWAY:
                run = self._runner.run(case, 2 * steps + 10_000)
            if self._digest(run) == baseline.digest:
                return False
            if run.ending is Ending.RAN_AWAY or type(run.error) is not type(baseline.run.error):
                return True
            mutated = self._observer.observe(case, 2 * steps)
        original = self._observer.observe(case, 2 * steps)
        if original.fails_on(mutated):
            return True
        target.unchanged_subject = next(
            (fact.subject for fact in original.unchanged if not mutated.agrees(fact)), ""
        )
        return bool(target.unchanged_subject)

    def _digest(self, run: Run) -> object:
        """A cheap snapshot of all that a run did. If two are equal, no assertion can tell the runs apart."""
        state = run.result, run.arguments, run.printed, len(run.case), run.ending.name
        self._runner.probes.meter.allow(None)
        try:
            return pickle.dumps((state, run.error and (type(run.error).__name__, str(run.error))))
        except Exception:
            with suppress(Exception):
                return freeze((state, run.error), max_parts=500, read_iterators=False)
        return state[2:]  # the result is a proxy or the like, which raises when it is looked at


def _reaches(run: Run, target: _LiveMutant) -> bool:
    return not run.hits.isdisjoint(target.trial.goals)
