"""Minimises the suite: chooses a few small cases that cover all that the archive covers."""

import heapq
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from collaudo.search.cases import Case, size
from collaudo.search.errors import Ending
from collaudo.search.execution import Run
from collaudo.search.explorer import Explorer
from collaudo.search.guidance.archive import Quality, grade
from collaudo.search.guidance.variety import FULL_SIZE, varied_samples
from collaudo.search.shrinking import shrink, with_plain_values, without_parts
from collaudo.values import freeze

__all__ = ["FULL_SIZE", "ChosenCase", "Quality", "Selector", "grade"]

MAX_EXAMPLES = 4


@dataclass(eq=False, slots=True)
class ChosenCase:
    run: Run
    goals: frozenset[int]
    """What its last call covers: only that call's effects are asserted."""
    grade: Quality
    purpose: frozenset[int] = frozenset()
    realistic: bool = False
    pinned: set[str] = field(default_factory=set)
    """What it has to assert although the call leaves it unchanged."""


class Selector:
    def __init__(self, explorer: Explorer, has_time: Callable[[], bool], takes_samples: bool = True) -> None:
        """Without `takes_samples`, every chosen case is shrunk: there are none of realistic size."""
        self.takes_samples = takes_samples
        self.chosen: list[ChosenCase] = []
        self._explorer = explorer
        self._archive = explorer.archive
        self._probes = explorer.runner.probes
        self._has_time = has_time
        self._covered: set[int] = set()

    def select(self) -> None:
        """Fills `chosen`: examples, a shrunk case for each goal, realistic cases, then weak mutants."""
        self._probes.unmute_sensors()
        candidates = sorted(self._candidates(), key=lambda one: (one.grade, size(one.run.case)))
        for examples in self._explorer.examples.values():
            for case in examples[:MAX_EXAMPLES]:
                if len(case) == 1:
                    self.take_whole(case)
        for candidate in candidates:
            own = {goal for goal in candidate.goals if goal < 0}
            self._take(candidate, candidate.goals & self._archive.code | own)
        for operation in self._explorer.operations if self.takes_samples else ():
            for run in varied_samples(
                operation, self._archive.samples[operation.name, True], self._archive.code
            ):
                self.take_whole(run.case)
        self._take_greedily([candidate for candidate in candidates if candidate.grade is Quality.GOOD])
        self._drop_redundant()
        self._archive.watch_mutants(False)

    def select_beyond(self, known: frozenset[int]) -> None:
        """Fills `chosen` with a shrunk case for each block and branch that is not among the known goals."""
        self._covered |= known
        for candidate in sorted(self._candidates(), key=lambda one: (one.grade, size(one.run.case))):
            self._take(candidate, candidate.goals & self._archive.code)

    def take_one(self, goal: int) -> None:
        """Chooses the simplest case that reaches one goal, if the archive has any."""
        self._probes.unmute_sensors()
        if candidates := [one for one in self._candidates() if goal in one.goals]:
            self._take(min(candidates, key=lambda one: (one.grade, size(one.run.case))), {goal})

    def take_whole(self, case: Case) -> None:
        """Chooses a case of realistic size without shrinking it, but for steps that change nothing."""
        if len(case) > 2:
            with self._explorer.own_errors.contained():
                case = self._without_idle_steps(case)
        if (choice := self.judge(case)).grade is Quality.GOOD:
            choice.realistic = True
            self._keep(choice)

    def _without_idle_steps(self, case: Case) -> Case:
        def outcome(steps: Case) -> tuple[object, ...]:
            run = self.judge((*steps, case[-1])).run
            seen = self._explorer.runner.host.call(
                lambda: freeze((run.result, run.arguments), max_parts=500, read_iterators=False)
            )
            return run.ending, run.hits & self._archive.code, seen.result

        whole = outcome(case[:-1])
        if whole != outcome(case[:-1]):  # its objects hold something random, such as an id
            whole = whole[:2]

        def is_alike(steps: Case) -> bool:
            return self._has_time() and outcome(steps)[: len(whole)] == whole

        return *without_parts(case[:-1], is_alike), case[-1]

    def judge(self, case: Case) -> ChosenCase:
        """Runs a case, and gives its grade and the goals that its last call reaches."""
        run = Run(case, Ending.INVALID)
        with self._explorer.own_errors.contained(case[-1].operation.name):
            run = self._explorer.runner.run(case, self._explorer.steps_for(case), before_last=lambda _: None)
        rank = grade(run) if len(run.case) == len(case) else Quality.UNUSABLE
        if rank is not Quality.GOOD:
            return ChosenCase(run, run.hits & self._archive.code, rank)
        return ChosenCase(run, run.hits | {self._archive.outcome(run)}, rank)

    def _candidates(self) -> Iterator[ChosenCase]:
        """The archived cases and their prefixes, since any call of a sequence may be the one to test."""
        for entry in self._archive.entries:
            self._has_time()  # this also tells the parent process that we are alive
            case, missing = entry.run.case, {goal for goal in entry.fresh if goal >= 0}
            for end in range(len(case), 0, -1):
                if self._explorer.is_target(case[:end]):
                    choice = self.judge(case[:end])
                    if choice.grade < Quality.UNUSABLE and self._explorer.is_target(choice.run.case):
                        yield choice
                    missing -= choice.goals
                if not missing:
                    break

    def _take(self, choice: ChosenCase, goals: frozenset[int] | set[int]) -> None:
        """Shrinks and keeps a case, if it reaches any of `goals` that no chosen case reaches yet."""
        if not (purpose := frozenset(goals - self._covered)):
            return

        def serves(case: Case) -> bool:
            if not self._has_time():
                return False
            other = self.judge(case)
            as_good = other.grade <= choice.grade and other.run.ending is choice.run.ending
            return as_good and purpose <= other.goals

        attempts = 150 + 20 * len(choice.run.case) if self._has_time() else 0
        with self._explorer.own_errors.contained():
            case = with_plain_values(shrink(choice.run.case, serves, attempts, gentle=True), serves)
            if case is not choice.run.case and purpose <= (shrunk := self.judge(case)).goals:
                choice = shrunk
        choice.purpose = purpose
        self._keep(choice)

    def _take_greedily(self, candidates: list[ChosenCase]) -> None:
        """Covers the weak mutants that are left, each time with the case that adds most for its size."""

        def cost(at: int) -> float:
            return -len(candidates[at].goals - self._covered) / (40 + size(candidates[at].run.case))

        waiting = sorted((cost(at), at) for at in range(len(candidates)))
        while waiting:
            known, at = heapq.heappop(waiting)
            if (now := cost(at)) == known:
                self._take(candidates[at], candidates[at].goals)
            else:  # it can only have come to add less, so the others need no new look
                heapq.heappush(waiting, (now, at))

    def _keep(self, choice: ChosenCase) -> None:
        self.chosen.append(choice)
        self._covered |= choice.goals

    def _drop_redundant(self) -> None:
        """Drops small cases that add nothing. Code stays covered by a small case; a mutant by any."""
        counts = Counter(goal for choice in self.chosen for goal in choice.goals)
        small = Counter(goal for choice in self.chosen if not choice.realistic for goal in choice.goals)
        weak = self._archive.weak
        for choice in sorted(self.chosen, key=lambda one: (-one.grade, len(one.goals))):
            if not choice.realistic and all(
                (counts if goal in weak else small)[goal] > 1 for goal in choice.goals
            ):
                self.chosen.remove(choice)
                counts.subtract(choice.goals)
                small.subtract(choice.goals)
