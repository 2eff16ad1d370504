"""The archive: keeps each case that reached a goal before any case of equal or better quality did.

A goal is a number for something to cover. The probes number blocks, branches and weak mutants from 0; the
archive adds negative ones, for the ways in which an operation ends.
"""

import enum
import math
from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass
from types import SimpleNamespace

from collaudo.measure.probes import Probes
from collaudo.search.cases import Call, Case, Container, is_well_typed, size, walk
from collaudo.search.errors import Ending
from collaudo.search.execution import Run
from collaudo.search.inputs.linking import LINKING
from collaudo.search.support import StandIn

MAX_SAMPLES = 200
MAX_EFFORT = 300


class Quality(enum.IntEnum):
    """How good a test a case would make. Lower is better."""

    GOOD = 0  # it returns, or raises on purpose, on well-typed arguments
    ILL_TYPED = 1  # it ends well, but an argument is not of the type that the code seems to want,
    # or what it calls is private
    CRASH = 2  # it raises by accident on well-typed arguments
    UNUSABLE = 3  # never a test, but a start from which to find one


def grade(run: Run) -> Quality:
    if run.ending in (Ending.RETURNED, Ending.REJECTED):
        is_proper = is_well_typed(run.case) and not run.case[-1].operation.last_resort
        return Quality.GOOD if is_proper else Quality.ILL_TYPED
    if run.case[-1].operation.last_resort:  # its callers may never give it such an input
        return Quality.UNUSABLE
    calls = [node for node in walk(run.case) if type(node) is Call]
    annotated = all(parameter.annotated for call in calls for parameter in call.operation.parameters)
    if run.ending is Ending.CRASHED or (run.ending is Ending.WRONG_TYPE and annotated and run.line):
        return Quality.CRASH if is_well_typed(run.case) else Quality.UNUSABLE
    return Quality.UNUSABLE


@dataclass(slots=True, eq=False)
class ArchivedCase:
    run: Run
    goals: frozenset[int]
    grade: Quality
    fresh: frozenset[int] = frozenset()
    """The goals that it was the first to reach."""
    spent: int = 0
    """The steps that its variants have cost."""
    uses: int = 0
    shrunk: Case | None = None
    """A smaller case that runs the same code."""


class Archive:
    def __init__(self, probes: Probes) -> None:
        plan = probes.plan
        self.code = frozenset(one.goal for one in plan.regions) | {one.goal for one in plan.branches}
        """The goals that stand for blocks and branches. `weak` has those of weak mutants."""
        self.weak = frozenset(goal for site in plan.sites for goal in site.choices)
        self.entries: list[ArchivedCase] = []
        self.reaching: defaultdict[int, list[ArchivedCase]] = defaultdict(list)
        self.samples: defaultdict[tuple[str, bool], list[Run]] = defaultdict(list)
        """For each operation, cases that returned: the realistic ones, and the rest."""
        self.faults: dict[Hashable, Run] = {}
        self._returns = frozenset(one.goal for one in plan.regions if one.code.startswith("return"))
        self._probes = probes
        self._seen: list[set[int]] = [set() for _ in Quality]
        self._numbers: dict[Hashable, int] = {}

    @property
    def covered(self) -> set[int]:
        """The goals reached by a case that can become a test."""
        return self._seen[Quality.CRASH]

    @property
    def well_covered(self) -> set[int]:
        """The goals reached by a `GOOD` case."""
        return self._seen[Quality.GOOD]

    def outcome(self, run: Run) -> int:
        """The goal that stands for how the run ended, such as "`pop` raises `IndexError` at line 9"."""
        verdict = None
        if type(run.result) is bool and len(run.case) == 1:  # `return not stack` is a branch in all but name
            verdict = run.result, max(run.hits & self._returns, default=None)
        return self._number((run.case[-1].operation.name, type(run.error).__name__, run.line, verdict))

    def offer(self, run: Run) -> bool:
        """Keeps the run if it covers anything new, and gives whether it did."""
        if run.ending is Ending.RAN_AWAY:
            self._note_fault(run, (run.case[-1].operation.name,))
        if run.ending in (Ending.RAN_AWAY, Ending.INVALID):
            return False
        # A case that does much more work than the others is kept too: large structures grow from it.
        effort = run.case[0].operation.name, min(run.steps, MAX_EFFORT).bit_length()
        own = self.outcome(run), self._number(effort)
        good = self._seen[Quality.GOOD]
        if good.issuperset(run.hits) and good.issuperset(own):
            return False
        entry = ArchivedCase(run, run.hits.union(own), grade(run))
        if entry.grade is Quality.CRASH:
            self._note_fault(run, (run.case[-1].operation.name, type(run.error).__name__))
        return self._add(entry)

    def sample(self, run: Run, realistic: bool) -> None:
        samples = self.samples[run.case[-1].operation.name, realistic]
        if len(samples) < MAX_SAMPLES and is_well_typed(run.case):
            samples.append(run)

    def watch_mutants(self, on: bool) -> None:
        """Whether runs report the weak mutants and outputs that no good case has reached yet."""
        if on:
            self._probes.unmute_sensors()
        self._probes.mute_sensors(self.well_covered if on else self.weak)

    def regrade(self) -> None:
        """Grades every case again, after the guessed types have been revised."""
        entries, self.entries = self.entries, []
        self.reaching.clear()
        self._seen = [set() for _ in Quality]
        for entry in entries:
            entry.grade = grade(entry.run)
            self._add(entry)
        for samples in self.samples.values():
            samples[:] = [run for run in samples if is_well_typed(run.case)]
        self.faults = {key: run for key, run in self.faults.items() if is_well_typed(run.case)}

    def _add(self, entry: ArchivedCase) -> bool:
        goals = entry.goals if entry.grade is Quality.GOOD else entry.goals & self.code
        if not (fresh := goals - self._seen[entry.grade]):
            return False
        for seen in self._seen[entry.grade :]:
            seen |= fresh
        if entry.grade is Quality.GOOD:
            self._probes.mute_sensors(fresh)
        entry.fresh = fresh
        self.entries.append(entry)
        for goal in entry.goals & self.code:
            self.reaching[goal].append(entry)
        return True

    def _note_fault(self, run: Run, key: Hashable) -> None:
        # Few functions promise anything for infinity, or for a tree that has been tied into a knot.
        if any(call.operation.name == LINKING or call.operation.last_resort for call in run.case):
            return
        if any(type(node) is float and not math.isfinite(node) for node in walk(run.case)):
            return
        if _lacks_a_field(run):
            return
        smaller = key not in self.faults or size(run.case) < size(self.faults[key].case)
        if smaller and is_well_typed(run.case):
            self.faults[key] = run

    def _number(self, key: Hashable) -> int:
        return self._numbers.setdefault(key, -1 - len(self._numbers))


def _lacks_a_field(run: Run) -> bool:
    """Whether it is a `KeyError` such as `f({})` gives for `user["name"]`: the input is at fault.

    So is a stand-in that lacks an attribute.
    """
    if type(run.error) is AttributeError and type(run.error.obj) in (SimpleNamespace, StandIn):
        return True
    key = run.error.args[0] if type(run.error) is KeyError and run.error.args else None
    nodes = walk(run.case)
    has_dict = any(type(node) is Container and node.kind == "dict" for node in nodes)
    return has_dict and type(key) is str and key not in [node for node in nodes if type(node) is str]
