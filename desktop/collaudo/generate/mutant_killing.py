"""Looks for cases that tell strong mutants from the original, where the chosen ones do not."""

import pickle
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain, takewhile

from collaudo.generate.writing.observing import Observer
from collaudo.measure.messages import PlacedMutant
from collaudo.measure.mutation.swapping import Swapper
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
REINFORCEMENTS = 2
MAX_REINFORCING = 4000  # executions


@dataclass(slots=True)
class _Witness:
    """A case, and how it went on the original."""

    run: Run
    digest: object


@dataclass(slots=True, eq=False)
class _Quarry:
    number: int
    trial: PlacedMutant
    tried: int = 0
    telling: str = ""
    """What the last case that killed it has to assert to be unchanged, if that is how."""
    untried: list[Run] = field(default_factory=list)
    """Cases of the search that run its line."""
    paths: dict[frozenset[int], list[_Witness]] = field(default_factory=dict)
    """By the way taken through the function, so that a rare way is tried as often as a common one."""


class MutantKiller:
    """`tolerance` is the worst grade of case that will do."""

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
        self._alive: defaultdict[int, list[_Quarry]] = defaultdict(list)
        """By the goal of entering their function."""
        self._witnesses: dict[int, _Witness | None] = {}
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
                self._alive[trial.entry].append(_Quarry(number, trial))
        everyone = list(self._living())
        for choice in takewhile(lambda _: self._going(), self._selector.chosen):
            self._confront(choice)
        self._deal_known_cases()
        while self._going() and (
            waiting := [one for one in self._living() if (one.untried or one.paths) and one.tried < patience]
        ):
            for quarry in waiting:
                if quarry.number not in self.killers and self._going():
                    self._pursue(quarry)
        if self._tolerance is Quality.GOOD:
            limit = self._runner.executions + MAX_REINFORCING
            killable = [quarry for quarry in everyone if quarry.number in self.killers]
            for operation in self._explorer.operations:
                if self._going() and self._runner.executions < limit:
                    self._reinforce(operation, killable)
        self.attempts = {
            quarry.number: quarry.tried
            for quarry in self._living()
            if self._branches[quarry.trial.patch.mutant.function] <= archive.covered
        }

    def _living(self) -> Iterator[_Quarry]:
        return chain.from_iterable(self._alive.values())

    def _confront(self, choice: ChosenCase) -> bool:
        """Whether it kills any of the mutants that still live."""
        killed = len(self.killers)
        if witness := self._witness(choice.run.case, Quality.CRASH):
            for entry in sorted(witness.run.hits & self._alive.keys()):
                for quarry in list(self._alive[entry]):
                    if _reaches(witness.run, quarry) and self._kills(witness, quarry):
                        self.killers[quarry.number] = choice
                        choice.pinned.add(quarry.telling)
                        self._alive[entry].remove(quarry)
        return len(self.killers) > killed

    def _deal_known_cases(self) -> None:
        archive = self._explorer.archive
        known = [entry.run for entry in archive.entries if entry.grade <= self._tolerance]
        entering = defaultdict(list)
        for run in chain(known, *archive.samples.values()):
            for entry in run.hits & self._alive.keys():
                entering[entry].append(run)
        for quarry in takewhile(lambda _: self._going(), self._living()):
            reaching = [run for run in entering[quarry.trial.entry] if _reaches(run, quarry)]
            quarry.untried = self._explorer.drawer.dice.sample(reaching, min(len(reaching), MAX_KNOWN))

    def _reinforce(self, operation: Operation, killable: list[_Quarry]) -> None:
        """Gives an algorithm the full-sized cases that expose its subtlest mutants, and so other faults."""
        archive, chosen = self._explorer.archive, self._selector.chosen
        taken = [one.run.case for one in chosen if one.realistic and one.run.case[-1].operation is operation]
        if len(taken) < 3 or operation.has_receiver:
            return
        samples = [run for run in archive.samples[operation.name, True] if size(run.case) <= FULL_SIZE]
        samples.sort(key=lambda run: -len(run.hits & archive.code))
        cases = taken + [run.case for run in samples if run.case not in taken][:SAMPLES]
        witnesses = [witness for case in cases if (witness := self._witness(case))]
        reached = [one for one in killable if any(_reaches(witness.run, one) for witness in witnesses)]
        exposers = [self._exposers(quarry, witnesses) for quarry in reached if self._going()]
        subtle = [one for one in exposers if 0 < len(one) < 0.8 * len(witnesses)]
        have = set(range(len(taken)))

        def worth(at: int) -> float:
            return sum(1 / len(one) / (1 + len(one & have)) for one in subtle if at in one)

        for _ in range(REINFORCEMENTS):
            if worth(best := max(set(range(len(witnesses))) - have, key=worth, default=-1)):
                have.add(best)
                self._selector.take_whole(witnesses[best].run.case)

    def _exposers(self, quarry: _Quarry, witnesses: list[_Witness]) -> set[int]:
        found: set[int] = set()
        with self._swapper.swapped(quarry.trial.patch):
            for at, witness in enumerate(witnesses):
                if (
                    self._digest(self._runner.run(witness.run.case, 3 * witness.run.steps + 50))
                    != witness.digest
                ):
                    found.add(at)
                if len(found) > at >= 4:
                    return set()  # anything exposes it
        return found

    def _pursue(self, quarry: _Quarry) -> None:
        for _ in range(BATCH):
            if not self._going() or not (quarry.untried or quarry.paths):
                return
            quarry.tried += 1
            if witness := self._known(quarry.untried.pop()) if quarry.untried else self._novel(quarry):
                self._file(witness, quarry)
                if self._kills(witness, quarry):
                    self._keep(witness, quarry)
                    return

    def _known(self, run: Run) -> _Witness | None:
        if id(run) not in self._witnesses:
            self._witnesses[id(run)] = self._witness(run.case)
        return self._witnesses[id(run)]

    def _novel(self, quarry: _Quarry) -> _Witness | None:
        explorer, dice = self._explorer, self._explorer.drawer.dice
        case, roll = dice.pick(dice.pick(list(quarry.paths.values()))).run.case, dice.random()
        with suppress(CannotDraw):
            if roll < 0.2:
                case = explorer.drawer.case(case[-1].operation)
            elif roll < 0.85:
                case = explorer.changed(case)
            if roll >= 0.85 or dice.chance(0.35):
                case = explorer.on_boundary(case, self._sites[quarry.trial.patch.mutant.function])
            if size(case) <= MAX_SIZE and (witness := self._witness(case)) and _reaches(witness.run, quarry):
                return witness
        return None

    def _file(self, witness: _Witness, quarry: _Quarry) -> None:
        path = witness.run.hits & self._branches[quarry.trial.patch.mutant.function]
        alike = quarry.paths.setdefault(path, [])
        alike.append(witness)
        if len(alike) > MAX_ALIKE:
            del alike[self._explorer.drawer.dice.between(1, MAX_ALIKE)]

    def _keep(self, witness: _Witness, quarry: _Quarry) -> None:
        def still_kills(case: Case) -> bool:
            other = self._witness(case, grade(witness.run)) if self._going() else None
            return other is not None and len(other.run.case) == len(case) and self._kills(other, quarry)

        choice = self._selector.judge(shrink(witness.run.case, still_kills, 80, gentle=True))
        if self._confront(choice):
            self._selector.chosen.append(choice)

    def _witness(self, case: Case, tolerance: Quality | None = None) -> _Witness | None:
        run = self._runner.run(case, self._explorer.steps_for(case))
        tolerance = self._tolerance if tolerance is None else tolerance
        if grade(run) > tolerance or not self._explorer.is_target(run.case):
            return None
        return _Witness(run, self._digest(run))

    def _kills(self, witness: _Witness, quarry: _Quarry) -> bool:
        quarry.telling = ""
        case, steps = witness.run.case, 10 * witness.run.steps + 500
        with self._swapper.swapped(quarry.trial.patch):
            run = self._runner.run(case, steps)
            if run.ending is Ending.RAN_AWAY:
                run = self._runner.run(case, 2 * steps + 10_000)
            if self._digest(run) == witness.digest:
                return False
            if run.ending is Ending.RAN_AWAY or type(run.error) is not type(witness.run.error):
                return True
            mutated = self._observer.observe(case, 2 * steps)
        original = self._observer.observe(case, 2 * steps)
        if original.fails_on(mutated):
            return True
        quarry.telling = next((fact.subject for fact in original.unchanged if not mutated.agrees(fact)), "")
        return bool(quarry.telling)

    def _digest(self, run: Run) -> object:
        """A quick look at everything, public or not. If it has not changed, no assertion will notice."""
        state = run.result, run.arguments, run.printed, len(run.case), run.ending.name
        self._runner.probes.meter.allow(None)
        try:
            return pickle.dumps((state, run.error and (type(run.error).__name__, str(run.error))))
        except Exception:
            return freeze((state, run.error), max_parts=500, read_iterators=False)


def _reaches(run: Run, quarry: _Quarry) -> bool:
    return not run.hits.isdisjoint(quarry.trial.goals)
