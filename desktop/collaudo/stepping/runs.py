"""The ways to record a run: a pytest test, or a snippet of source against a module."""

import marshal
import threading
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from collaudo.base.files import read_source
from collaudo.measure.instrument import compiling
from collaudo.measure.messages import Suite
from collaudo.measure.plan import Program
from collaudo.measure.results import Outcome, Tests, UnsavedTests
from collaudo.sandbox import call_in_python, patience, workers
from collaudo.stepping.messages import WORKER, RecordSnippet, RecordTest
from collaudo.stepping.passes import SECONDS, SECONDS_IF_ENDLESS, record_in_passes
from collaudo.stepping.recording import RecordedRun, StepPlan


def warm_up() -> None:
    """Gets a worker ready, and returns at once."""
    workers(WORKER).warm()


def record_test(
    module: Path,
    tests: Tests,
    name: str,
    outcome: Outcome = Outcome.PASSED,
    *,
    stop: threading.Event | None = None,
    hidden: Sequence[Path] = (),
) -> RecordedRun:
    """Records one test with its fixtures. `name` and `outcome` are those of its `Verdict`.

    A test that failed among the others but passes alone is recorded again, after those above it.
    """
    suite, is_endless = _plain_suite(module, tests), outcome is Outcome.TIMEOUT
    seconds = SECONDS_IF_ENDLESS if is_endless else SECONDS

    def run(after_others: bool, plan: StepPlan) -> RecordedRun:
        return _ask("record_test", RecordTest(suite, name, after_others, plan, seconds), stop, hidden)

    recording = record_in_passes(partial(run, False), is_endless=is_endless)
    if recording.failure is None and outcome not in (Outcome.PASSED, Outcome.SKIPPED):
        recording = record_in_passes(partial(run, True), is_endless=is_endless)
    return recording


def record_snippet(
    module: Path,
    snippet: str,
    *,
    text: str | None = None,
    verdict: str = "",
    is_endless: bool = False,
    stop: threading.Event | None = None,
    hidden: Sequence[Path] = (),
) -> RecordedRun:
    """Records statements that can use the module, and every name in it, without an import.

    `text` stands in for the module's content. If nothing is raised, a `verdict` is shown at the last step.
    """
    source = read_source(module) if text is None else text
    seconds = SECONDS_IF_ENDLESS if is_endless else SECONDS

    def run(plan: StepPlan) -> RecordedRun:
        request = RecordSnippet(str(module.resolve()), source, snippet, plan, seconds)
        return _ask("record_snippet", request, stop, hidden)

    recording = record_in_passes(run, is_endless=is_endless)
    if verdict and recording.failure is None:
        return replace(recording, failure=len(recording.steps) - 1, verdict=verdict)
    return recording


def compile_plainly(file: tuple[str, str]) -> bytes:
    source, path = file
    with compiling(path):
        return marshal.dumps(compile(source, path, "exec", dont_inherit=True))


def _plain_suite(module: Path, tests: Tests) -> Suite:
    """A suite whose module has no probes."""
    path, source = str(module.resolve()), read_source(module)
    program = Program(path, source, call_in_python(compile_plainly, (source, path)), [], [])
    if isinstance(tests, UnsavedTests):
        text = tests.text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
        return Suite(program, None, text, beside_module=tests.beside_module)
    return Suite(program, str(tests.resolve()), read_source(tests))


def _ask(
    job: str, request: RecordTest | RecordSnippet, stop: threading.Event | None, hidden: Sequence[Path]
) -> RecordedRun:
    with workers(WORKER).start(job, request, stop=stop, hidden=hidden) as child:
        return child.receive(RecordedRun, patience(SECONDS))
