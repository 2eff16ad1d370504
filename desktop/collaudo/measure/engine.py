"""Runs a suite against a module, once, and works out every figure but strong mutation."""

import threading
from collections import defaultdict
from collections.abc import Sequence
from functools import reduce
from operator import or_
from pathlib import Path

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
    LimitReached,
    Ran,
    Suite,
    SuiteRequest,
)
from collaudo.measure.plan import Plan
from collaudo.measure.results import Measurement, Outcome, Tests, UnsavedTests, Verdict
from collaudo.measure.stack_dump import dumped_frames
from collaudo.sandbox import Breach, Cause, Child, Limits, Supervisor, Workers, patience, workers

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
    suite = Suite(program, path, text, beside_module=isinstance(tests, UnsavedTests) and tests.beside_module)
    return plan, replace(suite, compiled=_compiled.get(suite.name, {}))


def measure(
    module: Path,
    tests: Tests,
    *,
    stop: threading.Event | None = None,
    hidden: Sequence[Path] = (),
    readable: Sequence[Path] | None = None,
    seconds: float = 5.0,
    complete_goals: bool = False,
) -> Measurement:
    """Each test has `seconds` to run, and none can read what is `hidden`, or more than is `readable`.

    With `complete_goals`, each test's goals hold all the weak mutants that it infects, which is slower.
    """
    plan, suite = read_suite(module, tests)
    run = _SuiteRun(suite, seconds)

    def start() -> Child:
        request = SuiteRequest(suite, seconds, len(run.results), complete_goals)
        return suite_workers(suite.text).start(
            "run_suite", request, stop=stop, hidden=hidden, readable=readable
        )

    Supervisor(start).run(run.follow, run.blame, run.is_done)
    assert run.collected
    return _measurement(plan, run.collected, run.results, Path(suite.name).name)


class _SuiteRun:
    """Takes in the results of a suite. A test that ends its child fails, and leaves the rest to another."""

    def __init__(self, suite: Suite, seconds: float) -> None:
        self.collected: Collected | None = None
        self.results: list[Ran] = []
        self._suite, self._seconds = suite, seconds
        self._allowed = seconds

    def is_done(self) -> bool:
        return self.collected is not None and len(self.results) >= len(self.collected.tests)

    def follow(self, child: Child) -> None:
        self._allowed = self._seconds * LOADING_FACTOR
        loaded = child.receive(Collected | LimitReached, patience(self._allowed))
        if isinstance(loaded, LimitReached):
            self._fail_current(child, loaded.cause, "", loaded.output)
            return
        _remember(self._suite, loaded.compiled)
        self.collected = self.collected or loaded
        self._allowed = self._seconds
        first = len(self.results)
        try:
            while not self.is_done():
                result = child.receive(Ran | LimitReached, patience(self._allowed))
                if isinstance(result, LimitReached):
                    self._fail_current(child, result.cause, "", result.output)
                    return
                self.results.append(result)
        finally:
            self.results[first:] = _with_shared_fixtures(self.results[first:])

    def blame(self, breach: Breach, child: Child) -> None:
        self._fail_current(child, breach.cause, breach.detail, "")

    def _fail_current(self, child: Child, cause: Cause, detail: str, output: str) -> None:
        """Says why and where the child ended, of the test that was running or else of the whole file."""
        suite = self._suite
        outcome = Outcome.TIMEOUT if cause is Cause.TIME else Outcome.ERROR
        why = str(Breach(cause, Limits(seconds=self._allowed), detail))
        path = str(child.folder / suite.name)
        frames = dumped_frames(child.folder, {suite.program.path: suite.program.source, path: suite.text})
        failure = Failure.at(frames, path, outcome, why)
        if self.collected:
            self.results.append(Ran(failure, output))
        else:
            self.collected = Collected(output, problem=failure.as_problem())


def _remember(suite: Suite, parts: dict[str, bytes]) -> None:
    if len(_compiled) >= _REMEMBERED_FILES:
        _compiled.clear()
    if parts:
        _compiled[suite.name] = parts


def _with_shared_fixtures(results: list[Ran]) -> list[Ran]:
    """Credits each test of one child with all that its shared fixtures hit, before or after it ran."""
    shared: dict[int, Hits] = defaultdict(Hits)
    for result in results:
        for fixture, hits in result.by_fixture.items():
            shared[fixture] |= hits
    return [
        replace(result, hits=reduce(or_, (shared[fixture] for fixture in result.fixtures), result.hits))
        for result in results
    ]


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
        lines=plan.lines(goals, loaded),
        problem=problem,
        output=collected.output,
        goals=frozenset(goals),
        executed=tuple(plan.executed(goals | loaded)),
    )
