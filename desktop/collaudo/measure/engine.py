"""Runs a suite against a module, once, and works out every figure but strong mutation."""

import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from collaudo.measure.messages import (
    LOADING_FACTOR,
    Collected,
    Compiled,
    Failure,
    Hits,
    Ran,
    RanAway,
    Run,
    Suite,
)
from collaudo.measure.plan import Plan
from collaudo.measure.results import Measurement, Outcome, Tests, Verdict
from collaudo.measure.starting import suite_workers
from collaudo.measure.suites import read_suite, start_child
from collaudo.sandbox import Breach, Cause, Child, Limits

_GRACE_SECONDS = 0.5
"""For a child whose time is up to say so itself."""

_compiled: dict[str | None, dict[str, bytes]] = {}
_REMEMBERED_FILES = 8


def warm_up(text: str = "") -> None:
    """Gets a worker ready for tests like `text`, and returns at once."""
    suite_workers(text).warm()


def measure(
    module: Path,
    tests: Tests,
    *,
    stop: threading.Event | None = None,
    hidden: Sequence[Path] = (),
    seconds: float = 5.0,
    complete_goals: bool = False,
) -> Measurement:
    """Each test has `seconds` to run, and none can read what is `hidden`.

    With `complete_goals`, each test's goals hold all the weak mutants that it infects, which is slower.
    """
    plan, suite = read_suite(module, tests)
    log = _Log()
    while log.is_unfinished:
        collected, earlier = None, len(log.runs)
        known = replace(suite, compiled=_compiled.get(suite.path, {}))
        request = Run(known, seconds, earlier, complete_goals)
        with start_child("run_suite", request, suite, seconds, stop, hidden) as child:
            try:
                while isinstance(
                    message := _receive(child, Compiled | Collected, seconds * LOADING_FACTOR), Compiled
                ):
                    _remember(suite, message)
                collected = log.collected = message
                while log.is_unfinished:
                    log.add(_receive(child, Ran, seconds), earlier)
            except _Ended as ended:
                log.add_end(ended, loading=collected is None)
    return _measurement(plan, log, tests.name if isinstance(tests, Path) else f"test_{module.name}")


class _Ended(Exception):
    """The child did not get through a test, or through loading the files."""

    def __init__(self, cause: Cause, detail: str, seconds: float, report: RanAway | None = None) -> None:
        outcome = Outcome.TIMEOUT if cause is Cause.TIME else Outcome.ERROR
        why = str(Breach(cause, Limits(seconds=seconds), detail))
        self.failure = replace(report.place if report else Failure(outcome), outcome=outcome, message=why)
        self.output = report.output if report else ""


def _receive(child: Child, kind: Any, seconds: float) -> Any:
    try:
        message = child.receive(kind | RanAway, seconds + _GRACE_SECONDS)
    except Breach as breach:
        raise _Ended(breach.cause, breach.detail, seconds) from breach
    if isinstance(message, RanAway):
        raise _Ended(message.cause, "", seconds, message)
    return message


def _remember(suite: Suite, message: Compiled) -> None:
    if len(_compiled) >= _REMEMBERED_FILES:
        _compiled.clear()
    _compiled[suite.path] = message.parts


class _Log:
    """What the children have reported, one after another."""

    def __init__(self) -> None:
        self.collected: Collected | None = None
        self.runs: list[Ran] = []
        self._fixtures_used: list[list[tuple[int, int]]] = []
        self._by_fixture: dict[tuple[int, int], Hits] = {}

    @property
    def is_unfinished(self) -> bool:
        return self.collected is None or len(self.runs) < len(self.collected.tests)

    def add(self, ran: Ran, child: int) -> None:
        if ran.refusal:
            failure = ran.failure or Failure(Outcome.FAILED)
            ran = replace(ran, failure=replace(failure, outcome=Outcome.FAILED, message=str(ran.refusal)))
        self.runs.append(ran)
        self._fixtures_used.append([(child, number) for number in ran.fixtures])
        for number, hits in ran.by_fixture.items():
            self._by_fixture[child, number] = self._by_fixture.get((child, number), Hits()) | hits

    def add_end(self, ended: _Ended, *, loading: bool) -> None:
        if loading and not self.collected:
            self.collected = Collected([], Hits(), ended.output, ended.failure.as_problem())
        else:
            self.add(Ran(ended.failure, None, ended.output, Hits(), [], {}), 0)

    def hits_of(self, position: int) -> Hits:
        hits = self.runs[position].hits
        for fixture in self._fixtures_used[position]:
            hits |= self._by_fixture.get(fixture, Hits())
        return hits


def _measurement(plan: Plan, log: _Log, file_name: str) -> Measurement:
    collected = log.collected
    assert collected
    goals, raised, loaded = set[int](), set[str](), set[int]()
    verdicts = []
    for position, (found, ran) in enumerate(zip(collected.tests, log.runs, strict=False)):
        hits, passed = log.hits_of(position), ran.failure is None
        failure = ran.failure or Failure(Outcome.PASSED)
        verdicts.append(
            Verdict(
                name=found.name,
                outcome=failure.outcome,
                message=failure.message,
                trace=failure.trace,
                output=ran.output,
                line=found.line,
                failing_line=None if failure.outcome is Outcome.SKIPPED else failure.line,
                covers=plan.reached(hits.goals),
                asserts_nothing=passed and found.asserts_nothing,
                adds_nothing=passed and hits.goals <= goals and hits.raised <= raised,
                expects_exception=passed and bool(hits.raised),
                is_property=found.is_property,
                goals=hits.goals,
            )
        )
        if passed:
            goals |= hits.goals
            raised |= hits.raised
            loaded |= hits.loaded
    if any(verdict.outcome is Outcome.PASSED for verdict in verdicts):
        goals |= collected.hits.goals
        raised |= collected.hits.raised
        loaded |= collected.hits.loaded
    problem = collected.problem
    if problem and collected.is_skipped:
        verdicts.append(Verdict(file_name, Outcome.SKIPPED, problem.message))
        problem = None
    elif problem:
        verdicts.append(
            Verdict(file_name, Outcome.ERROR, problem.message, line=problem.line, failing_line=problem.line)
        )
    return Measurement(
        tests=tuple(verdicts),
        metrics=plan.figures(goals, loaded, len(raised)),
        lines=plan.lines(goals),
        problem=problem,
        output=collected.output,
        goals=frozenset(goals),
        executed=tuple(plan.executed(goals | loaded)),
    )
