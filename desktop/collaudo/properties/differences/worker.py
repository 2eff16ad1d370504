"""The worker that searches for a difference, steered by the coverage of both functions."""

import re
import time
from collections.abc import Hashable
from contextlib import suppress
from functools import partial

from collaudo.generate.spelling import Names, spelled_arguments
from collaudo.measure.probes import OutOfSteps
from collaudo.properties.differences.fairness import Types, is_fair, is_small
from collaudo.properties.differences.outcomes import Behaviour, DifferenceKind, gap_between
from collaudo.properties.differences.sides import Sides
from collaudo.properties.differences.stated_inputs import StatedInputs
from collaudo.properties.live import alike
from collaudo.properties.messages import Compare, Searched
from collaudo.properties.results import DOES_NOT_FINISH, Comparison, Difference
from collaudo.sandbox import Heartbeat, Link
from collaudo.search.cases import Case, Container, Input, size, with_items
from collaudo.search.errors import Ending
from collaudo.search.execution import STEPS, Run, Runner
from collaudo.search.explorer import Explorer
from collaudo.search.shrinking import shrink

_LEARNING_EXECUTIONS = 400
_LEAST_RETURNING = 0.25
_ROUND_SECONDS = 0.05
_SECONDS_FOR_SMALLER = 0.25
_SHRINKING_SECONDS = 0.7
_LONGEST = 200
_MOST_SHRINKS = 12
_REPEATED = 25  # one input in so many is also given twice in a row
_SLOWER = 30  # how many times the reference's steps the candidate may take before it is suspected
_PATIENT_STEPS = 2_000_000
_REFERENCE_STEPS = 100 * STEPS


def compare(request: Compare, link: Link) -> None:
    _Search(request, link).run()


class _Search:
    def __init__(self, request: Compare, link: Link) -> None:
        self._request, self._link = request, link
        self._sides = Sides(request.left, request.right, link, request.texts)
        self._stated = StatedInputs(self._sides.operation, self._sides.catalog, self._sides.left)
        self._deadline = time.monotonic() + request.seconds
        self._types = Types(self._sides.operation)
        self._trials = self._returned = self._shrinks = 0
        self._heartbeat = Heartbeat(link, self._send)
        self._best: tuple[tuple[bool, int], Difference] | None = None
        self._pending: list[tuple[DifferenceKind, Case]] = []
        self._doubtful: dict[Hashable, tuple[DifferenceKind, Case]] = {}
        self._slow_from = float("inf")  # the size from which the candidate has proved slow, but not endless

    def run(self) -> None:
        sides, seed = self._sides, self._request.seed
        ours, returning = self._learn()
        if returning < _LEAST_RETURNING and sides.forget_borrowed_types():
            ours, _ = self._learn()
        theirs = Explorer(sides.right, sides.catalog, [sides.settled_operation()], seed + 1, guided=True)
        ours.on_run = partial(self._follow, ours)
        theirs.on_run = lambda run: self._consider(run.case, None, Behaviour.of(run, sides.right))
        for case in [*(entry.run.case for entry in ours.archive.entries), *self._stated.cases()]:
            if self._heartbeat.beat() < self._deadline and not self._pending:
                self._consider(case, None, None)
        rounds = 0
        while self._pending or self._heartbeat.beat() < self._deadline:
            rounds += 1
            end = min(self._deadline, time.monotonic() + _ROUND_SECONDS * min(rounds, 6))
            explorer = theirs if rounds % 3 == 0 and not self._request.careful else ours
            if not self._pending:
                explorer.explore(lambda end=end: not self._pending and self._heartbeat.beat() < end)  # type: ignore[misc]
            while self._pending:
                self._examine(*self._pending.pop())
        for gap, case in sorted(self._doubtful.values(), key=lambda one: (one[0], size(one[1])))[:20]:
            settled = self._best and self._best[0][0] <= (gap is DifferenceKind.FAILURE)
            if not settled and self._is_fair(case) and self._types.are_plausible(case):
                self._examine(gap, case)
        self._send()

    def _is_fair(self, case: Case) -> bool:
        return is_fair(case) and self._stated.allows(case)

    def _learn(self) -> tuple[Explorer, float]:
        """Finds out what the reference takes. Also gives the share of its calls that returned."""
        sides, end = self._sides, time.monotonic() + self._request.seconds / 5
        sides.left.executions = 0
        explorer = Explorer(sides.left, sides.catalog, [sides.operation], self._request.seed, guided=True)
        endings: list[Ending] = []
        explorer.on_run = lambda run: endings.append(run.ending)
        explorer.explore(
            lambda: sides.left.executions < _LEARNING_EXECUTIONS and self._heartbeat.beat() < end
        )
        return explorer, endings.count(Ending.RETURNED) / max(1, len(endings))

    def _follow(self, explorer: Explorer, run: Run) -> None:
        self._consider(run.case, Behaviour.of(run, self._sides.left), None)
        # A reference that nearly always runs off the end, as one that scores ten frames of bowling does,
        # wants longer input than chance or coverage leads to.
        runs_off = isinstance(run.error, IndexError) and self._returned <= self._trials / 20
        if runs_off and size(run.case) < _LONGEST and explorer.drawer.dice.chance(0.5):
            *before, call = run.case
            explorer.suggest((*before, with_items(call, tuple(map(_doubled, call.items)))))

    def _consider(self, case: Case, left: Behaviour | None, right: Behaviour | None) -> None:
        """Runs the side that has not run yet."""
        if case[-1].operation.name != self._sides.operation.name or not self._is_fair(case):
            return
        gap, left, right = self._gap(case, left, right)
        self._trials += 1
        if left.returned:
            self._returned += 1
            self._types.note(case, gap is None)
        if gap is None and left.returned and len(case) == 1 and self._trials % _REPEATED == 0:
            # A call can leave something behind, in a default value or a global, that spoils the next.
            self._consider(case * 2, None, None)
        if gap is None or (gap is DifferenceKind.HANG and size(case) >= self._slow_from):
            return
        if self._best and self._best[0][0] <= (gap is DifferenceKind.FAILURE):
            promising = size(case) < 2 * self._best[0][1] and self._shrinks < _MOST_SHRINKS
            if not promising:
                return
        misfit = right.run.ending is Ending.WRONG_TYPE
        if (
            gap is not DifferenceKind.FAILURE
            and self._types.are_certain(case)
            and (not misfit or self._types.are_shared(case))
        ):
            self._pending.append((gap, case))
        else:
            key = gap, self._types.keys(case)
            if key not in self._doubtful or size(case) < size(self._doubtful[key][1]):
                self._doubtful[key] = gap, case

    def _gap(
        self, case: Case, left: Behaviour | None = None, right: Behaviour | None = None, steps: int = 0
    ) -> tuple[DifferenceKind | None, Behaviour, Behaviour]:
        sides = self._sides
        left = left or self._outcome(sides.left, case, _REFERENCE_STEPS if steps else 2 * STEPS)
        if left.run.ending in (Ending.RAN_AWAY, Ending.INVALID, Ending.WRONG_TYPE):
            return None, left, left
        if not right or right.run.ending is Ending.RAN_AWAY:
            if self._request.careful and left.returned:
                self._send(
                    Difference(*self._spelled(case), left.described(left), DOES_NOT_FINISH), is_small(case)
                )
            right = self._outcome(sides.right, case, steps or max(STEPS, _SLOWER * left.run.steps))
            if self._request.careful:
                self._send()
        try:
            sides.left.probes.meter.allow(_REFERENCE_STEPS)
            sides.right.probes.meter.allow(_REFERENCE_STEPS)
            return gap_between(left, right, case, sides.left), left, right
        except (OutOfSteps, RecursionError):
            return None, left, right

    def _outcome(self, runner: Runner, case: Case, steps: int) -> Behaviour:
        outcome = Behaviour.of(runner.run(case, steps), runner)
        self._heartbeat.beat()
        return outcome

    def _examine(self, gap: DifferenceKind, case: Case) -> None:
        """Shrinks a suspect, and believes it only if it shows again with all the time that it may need."""
        self._shrinks += 1
        end = time.monotonic() + _SHRINKING_SECONDS

        def still_differs(smaller: Case) -> bool:
            if self._heartbeat.beat() > end or not self._is_fair(smaller):
                return False
            found = self._gap(smaller)[0]
            return found is not None and found <= gap

        case = shrink(case, still_differs)
        found, left, right = self._gap(case, steps=_PATIENT_STEPS if is_small(case) else 10 * STEPS)
        if (gap is DifferenceKind.HANG and found is None) or (
            found is DifferenceKind.HANG and not is_small(case)
        ):
            self._slow_from = min(self._slow_from, size(case))
        elif found is not None and self._is_steady(case, left, right):
            rank = found is DifferenceKind.FAILURE, size(case)
            if not self._best and found is not DifferenceKind.FAILURE:
                more_seconds = _SECONDS_FOR_SMALLER if found is DifferenceKind.RESULT else 0
                self._deadline = min(self._deadline, time.monotonic() + more_seconds)
            if not self._best or rank < self._best[0]:
                texts = left.described(right), right.described(left)
                self._best = rank, Difference(*self._spelled(case), *texts)
                self._send()

    def _is_steady(self, case: Case, left: Behaviour, right: Behaviour) -> bool:
        """A reference that follows the clock, or an order of addresses, does not even agree with itself."""
        for _ in range(0 if right.run.ending is Ending.RAN_AWAY else 4):
            gap, again, _ = self._gap(case, steps=_PATIENT_STEPS)
            with suppress(OutOfSteps):
                if gap is None or not alike(left.result, again.result):
                    return False
        return True

    def _spelled(self, case: Case) -> tuple[str, tuple[str, ...]]:
        runner = self._sides.left
        names = Names(runner.module.__name__, vars(runner.module))
        known = dict(names.imports)
        statements, arguments = spelled_arguments(case, runner.builder.links, names)
        text = "\n".join([*statements, *arguments])
        lines = []
        for local, (module, name) in names.imports.items():
            if not name and re.search(rf"\b{local}\.", text):
                lines.append(f"import {module}")
            elif name and local not in known and re.search(rf"\b{local}\b", text):
                home = module or runner.module.__name__
                alias = f" as {local}" if local != name else ""
                importable = home.replace(".", "_").isidentifier()
                if importable:
                    lines.append(f"from {home} import {name}{alias}")
        return "\n".join([*lines, *statements]), tuple(arguments)

    def _send(self, attempt: Difference | None = None, small: bool = False) -> None:
        comparison = Comparison(
            self._trials, self._returned, self._best[1] if self._best else None, self._stated.words
        )
        self._link.send(Searched(comparison, attempt, small))


def _doubled(item: Input) -> Input:
    if type(item) is Container and item.kind == "list":
        return with_items(item, item.items * 2)
    return item * 2 if type(item) is str else item
