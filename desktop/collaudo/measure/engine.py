"""Runs a suite against a module, once, and works out every figure but strong mutation."""

import threading
from collections import defaultdict
from collections.abc import Sequence
from functools import reduce
from operator import or_
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from collaudo.base.files import read_source
from collaudo.base.language import tr
from collaudo.measure.instrument import instrument
from collaudo.measure.messages import (
    LOADING_FACTOR,
    YIELDING_TEST,
    Collected,
    Failure,
    Hits,
    Ran,
    RanAway,
    Suite,
    SuiteRequest,
)
from collaudo.measure.plan import Plan
from collaudo.measure.results import Measurement, Outcome, Tests, UnsavedTests, Verdict
from collaudo.measure.stack_dump import dumped_frames
from collaudo.sandbox import Breach, Cause, Child, Limits, Workers, patience, workers

T = TypeVar("T")

_compiled: dict[str, dict[str, bytes]] = {}
"""The parts of the last few test files, as a child compiled them."""
_REMEMBERED_FILES = 8


def suite_workers(text: str) -> Workers:
    name = "worker_with_hypothesis" if "hypothesis" in text else "worker"
    return workers(f"collaudo.measure.running.{name}")


def warm_up(text: str = "") -> None:
    """Gets a worker ready for tests like `text`, and returns at once."""
    suite_workers(text).warm()


def read_suite(module: Path, tests: Tests) -> tuple[Plan, Suite]:
    source = read_source(module)
    if isinstance(tests, UnsavedTests):
        path, text = None, tests.text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    else:
        path, text = str(tests.resolve()), read_source(tests)
    # The worker warms up while the module is instrumented.
    warm_up(text)
    plan, program = instrument(source, str(module.resolve()))
    suite = Suite(program, path, text)
    return plan, replace(suite, compiled=_compiled.get(suite.name, {}))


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
    collected, runs = None, list[Ran]()
    # A test that ends its child leaves the rest to another.
    while collected is None or len(runs) < len(collected.tests):
        request = SuiteRequest(suite, seconds, len(runs), complete_goals)
        with suite_workers(suite.text).start("run_suite", request, stop=stop, hidden=hidden) as child:
            loaded = _receive(child, Collected, suite, seconds * LOADING_FACTOR)
            if isinstance(loaded, Collected):
                _remember(suite, loaded.compiled)
                collected = collected or loaded
                runs += _receive_runs(child, len(collected.tests) - len(runs), suite, seconds)
            elif collected:
                runs.append(Ran(loaded.failure, loaded.output))
            else:
                collected = Collected(loaded.output, problem=loaded.failure.as_problem())
    return _measurement(plan, collected, runs, Path(suite.name).name)


def _remember(suite: Suite, parts: dict[str, bytes]) -> None:
    if len(_compiled) >= _REMEMBERED_FILES:
        _compiled.clear()
    if parts:
        _compiled[suite.name] = parts


def _receive(child: Child, kind: type[T], suite: Suite, seconds: float) -> T | RanAway:
    """The child's next message, or why and where it ended."""
    try:
        message: T | RanAway = child.receive(kind | RanAway, patience(seconds))
        if not isinstance(message, RanAway):
            return message
        cause, detail, output = message.cause, "", message.output
    except Breach as breach:
        cause, detail, output = breach.cause, breach.detail, ""
    outcome = Outcome.TIMEOUT if cause is Cause.TIME else Outcome.ERROR
    why, path = str(Breach(cause, Limits(seconds=seconds), detail)), str(child.folder / suite.name)
    frames = dumped_frames(child.folder, {suite.program.path: suite.program.source, path: suite.text})
    return RanAway(cause, output, Failure.at(frames, path, outcome, why))


def _receive_runs(child: Child, count: int, suite: Suite, seconds: float) -> list[Ran]:
    """As many as the child gets through. Each is credited with what its shared fixtures hit, at any time."""
    runs: list[Ran] = []
    shared: dict[int, Hits] = defaultdict(Hits)
    while len(runs) < count:
        ran = _receive(child, Ran, suite, seconds)
        if isinstance(ran, RanAway):
            runs.append(Ran(ran.failure, ran.output))
            break
        runs.append(ran)
        for fixture, hits in ran.by_fixture.items():
            shared[fixture] |= hits
    return [replace(ran, hits=reduce(or_, map(shared.__getitem__, ran.fixtures), ran.hits)) for ran in runs]


def _measurement(plan: Plan, collected: Collected, runs: list[Ran], file_name: str) -> Measurement:
    goals, raised, loaded = set[int](), set[str](), set[int]()

    def earn(hits: Hits) -> None:
        goals.update(hits.goals)
        raised.update(hits.raised)
        loaded.update(hits.loaded)

    verdicts = []
    for found, ran in zip(collected.tests, runs, strict=True):
        failure, hits = ran.failure or Failure(Outcome.PASSED), ran.hits
        if ran.refusal:
            failure = replace(failure, outcome=Outcome.FAILED, message=str(ran.refusal))
        passed = failure.outcome is Outcome.PASSED
        verdicts.append(
            Verdict(
                name=found.name,
                outcome=failure.outcome,
                message=tr(YIELDING_TEST) if failure.message == YIELDING_TEST else failure.message,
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
            earn(hits)
    if any(verdict.outcome is Outcome.PASSED for verdict in verdicts):
        earn(collected.hits)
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
