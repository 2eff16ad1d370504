"""The jobs that record a test or a snippet, in the sandbox."""

import builtins
from collections.abc import Generator
from pathlib import Path
from typing import Any

import pytest
from msgspec.structs import replace

from collaudo.base.errors import CollaudoError
from collaudo.base.language import phrase
from collaudo.hosting.host import Host
from collaudo.hosting.importing import Importer
from collaudo.hosting.seeding import seed_random
from collaudo.measure.results import Outcome
from collaudo.measure.running.describing import describe
from collaudo.measure.running.failures import explain, problem_of
from collaudo.measure.running.suite_loader import SuiteLoader
from collaudo.measure.running.worker import warm_up
from collaudo.sandbox import Cause, Link, Watchdog
from collaudo.stepping.messages import RecordSnippet, RecordTest
from collaudo.stepping.own_code import is_own_file
from collaudo.stepping.passes import SECONDS
from collaudo.stepping.recorder import Recorder

__all__ = ["record_snippet", "record_test", "warm_up"]

SNIPPET_FILE = "<example>"
_NO_SUCH_TEST = phrase("That test is no longer there. Run the tests again.")


def record_test(request: RecordTest, link: Link) -> None:
    suite = request.suite
    loader = SuiteLoader(suite, link, explaining=True)
    path = str(loader.path)
    recorder = Recorder(
        link, request.plan, {suite.program.path: suite.program.source, path: suite.text}, is_own_file
    )
    watchdog = _watchdog_for(recorder)
    watchdog.begin(SECONDS)
    try:
        runner = loader.start()
        # A file that does not load has one verdict, under the file's own name.
        if request.name == loader.path.name:
            with recorder.following():
                runner.collect()
        items = runner.collect()
    except BaseException as error:
        link.send(recorder.recording(error, problem_of(error, path).message))
        return
    names = [describe(item, path, suite.program.path).name for item in items]
    if request.name not in names:
        raise CollaudoError(_NO_SUCH_TEST)
    position = names.index(request.name)
    if request.after_others:
        for item, following in zip(items[:position], items[1:], strict=False):
            runner.run(item, following)
            link.take_output()
    link.take_output()
    link.take_refusals()
    runner.session.config.pluginmanager.register(errors := _FirstError())
    watchdog.begin(request.seconds)
    with recorder.following():
        # Through all of pytest's hooks, since they tell which exception failed the test.
        items[position].ihook.pytest_runtest_protocol(item=items[position], nextitem=None)
    watchdog.end()
    refusal = link.take_offence()
    link.send(recorder.recording(errors.error, str(refusal or errors.message)))


class _FirstError:
    """A pytest plugin that keeps the exception which failed the test."""

    def __init__(self) -> None:
        self.error: BaseException | None = None
        self.message = ""

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, call: pytest.CallInfo[None]) -> Generator[None, Any, Any]:
        report = yield
        if report.failed and not self.message:
            self.error = call.excinfo.value if call.excinfo else None
            self.message = (
                explain(Outcome.FAILED, self.error, "").message if self.error else str(report.longrepr)
            )
        return report


def record_snippet(request: RecordSnippet, link: Link) -> None:
    host, path = Host(link), Path(request.path)
    recorder = Recorder(
        link, request.plan, {request.path: request.source, SNIPPET_FILE: request.snippet}, is_own_file
    )
    watchdog = _watchdog_for(recorder)
    host.open_module(path)
    seed_random()

    def run() -> None:
        code = compile(request.source, request.path, "exec", dont_inherit=True)
        importer = Importer(path, lambda module: exec(code, vars(module)))
        importer.stops_at_question = True
        importer.install()
        module = importer.load()
        # Among the built-in names, the module's own do not show up as variables of the snippet.
        given = {**vars(builtins), path.stem: module}
        given |= {name: value for name, value in vars(module).items() if not name.startswith("__")}
        snippet = compile(request.snippet, SNIPPET_FILE, "exec", dont_inherit=True)
        link.take_output()
        watchdog.begin(request.seconds)
        with recorder.following():
            exec(snippet, {"__builtins__": given, "__name__": "__main__"})

    watchdog.begin(SECONDS)
    report = host.call(run)
    watchdog.end()
    link.send(replace(recorder.recording(report.error), printed_last=report.printed))


def _watchdog_for(recorder: Recorder) -> Watchdog:
    watchdog: Watchdog = Watchdog(lambda step: recorder.stop(Cause.TIME, watchdog.frame()))
    return watchdog
