"""Chooses the tests to run against each mutant, and their order."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence, Set
from functools import cache, lru_cache
from itertools import accumulate
from typing import NamedTuple

from collaudo.measure.messages import Patch
from collaudo.measure.project.messages import FileHits, ProjectTestRan, unpacked
from collaudo.measure.project.rerunning import SuiteResults

_LEAST_EARLY_TRIES = 3
_EARLY_SHARE = 1 / 8
"""How much the tests that are tried ahead of their turn may add to the cost of a mutant that survives."""
_WORTH_TWO_TRIALS = 20
"""So many tests."""
_STEPS_TO_START = 100
"""What even an empty test costs, in steps."""


class ChosenTests(NamedTuple):
    tests: tuple[int, ...]
    reloads: bool
    """The changed statement runs while the project is imported, so no swap would do."""
    reaching: tuple[int, ...]
    """Those of the tests that run the changed statement, or may use what it made."""
    early: int
    """So many of the tests come ahead of their turn. The rest are in the order of the suite."""
    restarts: bool = False
    """The early tests may leave something behind, so the rest need a trial of their own."""
    all_write: bool = False
    """With this mutant, any of the tests may leave something behind."""

    @property
    def trials(self) -> tuple[range, ...]:
        """The places in `tests` that run together."""
        end = len(self.tests)
        return (range(self.early), range(self.early, end)) if self.restarts else (range(end),)


def with_earlier_writers(chosen: ChosenTests, dependent: Set[int], writers: Sequence[int]) -> ChosenTests:
    """A `dependent` test fails unless the writers before it have run, as when one imports a module for it."""
    if not (waiting := dependent & set(chosen.tests)):
        return chosen
    early = [test for test in chosen.tests[: chosen.early] if test not in waiting]
    in_order = {*chosen.tests[chosen.early :], *waiting, *writers[: bisect_right(writers, max(waiting))]}
    return chosen._replace(tests=(*early, *sorted(in_order)), early=len(early))


def with_all_later(chosen: ChosenTests, runs: Sequence[ProjectTestRan]) -> ChosenTests:
    """For a mutant with which the chosen tests leave something else behind, which any later test may read."""
    first = min(chosen.tests)
    tests = (n for n, run in enumerate(runs) if not run.has_failed and (n >= first or run.is_writer))
    return ChosenTests(tuple(tests), chosen.reloads, chosen.reaching, 0, all_write=True)


class TestChooser:
    """For the mutants of one file. The order depends only on what the tests did, so verdicts keep."""

    def __init__(self, results: SuiteResults, number: int) -> None:
        self._results, self._plan = results, results.version.files[number].plan
        self._functions = {function.line: function for function in self._plan.functions}
        self._usable = [position for position, run in enumerate(results.runs) if not run.has_failed]
        imported = results.collected.activity.hits.get(number, FileHits())
        self._at_import = set(unpacked(imported.goals + imported.loaded))
        self._imported_by_tests: set[int] = set()
        self._tests_by_goal: dict[int, list[int]] = defaultdict(list)
        self._users: set[int] = set()
        for position in self._usable:
            if hits := results.runs[position].activity.hits.get(number):
                self._users.add(position)
                self._imported_by_tests.update(unpacked(hits.loaded))
                for goal in unpacked(hits.goals + hits.loaded):
                    self._tests_by_goal[goal].append(position)
        self.hits = self._at_import | self._tests_by_goal.keys()
        self._branches_by_line: dict[int, list[int]] = defaultdict(list)
        for branch in self._plan.branches:
            self._branches_by_line[branch.line].append(branch.goal)
        self._branch_goals = sorted(branch.goal for branch in self._plan.branches)
        self._paths = lru_cache(maxsize=1)(self._find_paths)
        self._chosen = cache(self._choose)
        self._known: dict[ChosenTests, ChosenTests] = {}
        """Many statements have the same tests, and share them to save memory."""

    def tests_for(self, patch: Patch) -> ChosenTests | None:
        """None if the mutant is in code that is left out of coverage."""
        function = self._functions.get(patch.def_line)
        if (patch.def_line and not function) or patch.statement_line not in self._plan.statements:
            return None
        return self._chosen(patch.statement_line, patch.def_line)

    def _choose(self, line: int, def_line: int) -> ChosenTests:
        function, runs = self._functions.get(def_line), self._results.runs
        # A change on the `def` line, such as to a default value, is reached by every call.
        goals = [function.goal] if function and line == def_line else self._plan.statements[line]
        reaching = self._reaching(goals)
        direct = self._reaching([function.returned] if function and function.returned else [])
        best = self._likeliest_first(reaching, direct)
        if function:
            best = self._unlike_first(best, line, def_line)
        reloads = not self._at_import.isdisjoint(goals)
        if reloads or not self._imported_by_tests.isdisjoint(goals):
            best += self._likeliest_first(self._users - reaching, direct)
            best += self._likeliest_first(set(self._usable) - self._users, direct)
        likeliest = tuple(best)
        writers = [position for position in best if runs[position].is_writer]
        if not writers:
            return self._shared(ChosenTests(likeliest, reloads, likeliest, len(best)))
        in_order = set(best) | self._reaching([function.goal] if function else [])
        restarts = len(in_order) >= _WORTH_TWO_TRIALS and 2 * len(writers) > len(best)
        early = self._early_tries([test for test in best if restarts or not runs[test].is_writer], in_order)
        if not restarts:
            # Until a writer has run, a test would only do again what it did among the early ones.
            first_writer = min(position for position in in_order if runs[position].is_writer)
            in_order -= {position for position in early if position < first_writer}
        return self._shared(
            ChosenTests((*early, *sorted(in_order)), reloads, likeliest, len(early), restarts)
        )

    def _shared(self, chosen: ChosenTests) -> ChosenTests:
        return self._known.setdefault(chosen, chosen)

    def _early_tries(self, likeliest: list[int], in_order: set[int]) -> list[int]:
        """Among writers, tests must keep their order. But most mutants fall to the likeliest few."""
        allowed = _EARLY_SHARE * sum(map(self._cost, in_order))
        count = bisect_right(list(accumulate(map(self._cost, likeliest))), allowed)
        return likeliest[: max(count, _LEAST_EARLY_TRIES)]

    def _cost(self, position: int) -> int:
        return self._results.runs[position].activity.steps + _STEPS_TO_START

    def _reaching(self, goals: Sequence[int]) -> set[int]:
        return {test for goal in goals for test in self._tests_by_goal.get(goal, ())}

    def _unlike_first(self, tests: list[int], line: int, def_line: int) -> list[int]:
        """A test that takes a branch that none before it took may notice what they missed.

        Those for the branches of this line come first, and then those for the rest of the function.
        """
        paths, bits = self._paths(def_line)
        on_line = sum(bits.get(goal, 0) for goal in self._branches_by_line.get(line, ()))
        ahead = dict.fromkeys(tests[:1])
        for wanted in on_line, sum(bits.values()):
            for test in ahead:
                wanted &= ~paths[test]
            for test in tests:
                if wanted & paths[test]:
                    ahead[test], wanted = None, wanted & ~paths[test]
        return [*ahead, *(test for test in tests if test not in ahead)]

    def _find_paths(self, def_line: int) -> tuple[Counter[int], dict[int, int]]:
        """For each test, the bits of the function's branches that it takes; and the bit of each branch."""
        function, goals = self._functions[def_line], self._branch_goals
        own = goals[bisect_left(goals, function.goal) : bisect_left(goals, function.end_goal)]
        bits, paths = {goal: 1 << place for place, goal in enumerate(own)}, Counter[int]()
        for goal, bit in bits.items():
            for test in self._tests_by_goal.get(goal, ()):
                paths[test] |= bit
        return paths, bits

    def _likeliest_first(self, tests: set[int], direct: set[int]) -> list[int]:
        """Those that call the function themselves, and the short ones. The cases of one test take turns."""
        turns: Counter[object] = Counter()
        ranked = []
        for position in sorted(tests):
            family = self._results.collected.tests[position].address[:2]
            turns[family] += 1
            steps = self._results.runs[position].activity.steps
            ranked.append((turns[family], position not in direct, steps, position))
        return [rank[-1] for rank in sorted(ranked)]
