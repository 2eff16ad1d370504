"""The job that runs a set's test files on one answer, as a plugin of pytest."""

import gc
import importlib
import os
import sys
import traceback
from collections import Counter
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import FrameType
from typing import Any, NoReturn, cast
from unittest import SkipTest

import pytest
from msgspec.structs import replace

from collaudo.adapters.pytest_internals import explain_comparisons, skip_failure_reports
from collaudo.exam.kinds.test_files import gradescope
from collaudo.exam.kinds.test_files.hookless import errors_without_hooks, needs_no_hooks
from collaudo.exam.kinds.test_files.loading import FolderCode
from collaudo.exam.kinds.test_files.messages import (
    ImportBegun,
    ImportFailed,
    ListedTest,
    Listing,
    SetTestsRequest,
    TestKey,
    TestVerdict,
)
from collaudo.exam.kinds.test_files.turns import Tidier, is_self_contained
from collaudo.exam.messages import CaseEnding, CaseOutcome, Obstacle
from collaudo.exam.reuse.turns import take_turns
from collaudo.exam.student.endless import Prover
from collaudo.exam.student.obstacles import obstacle_behind, obstacle_in
from collaudo.hosting.importing import forget_package
from collaudo.measure.results import Outcome
from collaudo.measure.running.failures import explain
from collaudo.measure.running.seeding import seed_everything
from collaudo.measure.running.session import direct_call, start_pytest
from collaudo.sandbox import Cause, Link, Step, Watchdog
from collaudo.sandbox.messages import decoder
from collaudo.stepping.recorder import Recorder
from collaudo.stepping.recording import RecordedRun, StepPlan

OFTEN_NEEDED = "asyncio", "unittest.mock", "collaudo.exam.kinds.test_files.docstrings"

_IMPORT_FACTOR = 4  # a library may take long to import
_GARBAGE_THRESHOLD = 50_000  # objects. Most processes end before any garbage is collected.
_MOST_TEXT = 2000
_COMMON_MODULES = (
    "csv dataclasses difflib getpass json statistics string encodings.utf_8_sig encodings.unicode_escape"
)
_OPTIONS = "--assert=plain", "-opython_files=*.py", "-pno:doctest"
_IN_STARTED_PROGRAMS = "collaudo.exam.kinds.test_files.started_programs:begin"
_exit = os._exit


def warm_up() -> None:
    for name in _COMMON_MODULES.split():
        importlib.import_module(name)
    gradescope.install()
    decoder(SetTestsRequest)
    _ready_session()


@cache
def _ready_session() -> pytest.Session:
    """Starting pytest takes longer than most sets' tests, so the warm worker does it once for all."""
    settings = Path("no-settings.ini").absolute()
    settings.touch()
    return start_pytest(*_OPTIONS, "-c", str(settings), f"--rootdir={settings.anchor}")


def run_tests(request: SetTestsRequest, link: Link) -> None:
    _Runner(link).run(request)


def run_tests_in_turn(first: SetTestsRequest, link: Link) -> None:
    """For a class, whose self-contained answers take turns in one process."""
    runner = _Runner(link)
    tidier = Tidier(link, _ready_session())

    def mark(request: SetTestsRequest, is_admitted: bool) -> None:
        if is_admitted:
            tidier.prepare()
        runner.run(request)
        if is_admitted:
            runner.forget()
            tidier.tidy_up(runner.root)

    take_turns(first, link, is_self_contained, mark, tidier.is_as_before)


def _write_files(files: dict[str, bytes], root: Path) -> None:
    for path, content in files.items():
        try:
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            (root / path).write_bytes(content)
        except (FileExistsError, IsADirectoryError, NotADirectoryError):
            continue  # a student's file that has the name of one of the set's folders, which came first


class _Runner:
    def __init__(self, link: Link) -> None:
        gc.set_threshold(_GARBAGE_THRESHOLD)
        self._link, self.root = link, Path(link.folder, "exam")
        self._notes_of_programs = Path(link.folder, "obstacle")
        if link.access.starts_python:
            link.run_in_children(_IN_STARTED_PROGRAMS, str(self._notes_of_programs))
        self._output: Any = cast(Any, sys.stdout)
        # `unittest -b` gives tests a StringIO, and some read what was printed from that.
        self._output.getvalue = lambda: self._output.buffer.getvalue().decode(errors="replace")
        self._streams = sys.stdin, sys.stdout, sys.stderr
        self._watchdog = Watchdog(self._overdue, slow=lambda ticks: self._prover.look(ticks))
        link.on_flood = lambda: self._end(CaseEnding.OUTPUT)
        self.forget()

    def forget(self) -> None:
        """Lets go of all that belongs to one answer."""
        self._verdict = TestVerdict()
        self._obstacles: list[Obstacle] = []
        self._recorder: Recorder | None = None
        self._first_error: BaseException | None = None
        self._import_error: TestVerdict | None = None
        self._explaining: object = None

    def run(self, request: SetTestsRequest) -> None:
        self._request, root = request, self.root
        _write_files(request.files, root)
        os.chdir(root)
        sys.path.insert(0, str(root))
        self._code = FolderCode(request, str(root), self._note_import_error)
        self._on_the_way = {each for path in request.tests for each in (root / path, *(root / path).parents)}
        conftests = (content for path, content in request.files.items() if path.endswith("conftest.py"))
        self._has_hooks = bool(request.settings or request.steps) or any(
            b"pytest_" in content for content in conftests
        )
        self._prover = Prover(
            request.files[request.own[0]].decode("utf-8-sig", "replace"),
            lambda line: self._end(CaseEnding.ENDLESS),
        )
        self._run_tests()

    def _run_tests(self) -> None:
        request = self._request
        try:
            self._code.own_code(request.own[0])
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            line, column = getattr(error, "lineno", None) or 1, getattr(error, "offset", None) or 1
            fault = CaseOutcome(
                CaseEnding.SYNTAX, detail=getattr(error, "msg", repr(error)), line=line, column=column
            )
            self._link.send(ImportFailed("", TestVerdict(fault, request.own[0])))
            return
        if (name := request.own[0].removesuffix(".py")) in sys.stdlib_module_names:
            forget_package(name)
        seed_everything(shrink=True)
        items = self._collect()
        if request.wanted is None:
            listed = [_listed(key, item) for key, item in items.items()]
            self._link.send(Listing(list(items), listed, self._code.compiled))
            return
        present = [key for key in request.wanted if key in items]
        self._link.send(Listing(present))
        queue = [items[key] for key in present]
        calls = [self._direct_call(item) for item in queue]
        # pytest keeps the fixtures that the next test needs, so it is told of the next one that it will run.
        through_hooks = iter([*(item for item, call in zip(queue, calls, strict=True) if not call), None][1:])
        self._explaining = queue and explain_comparisons(queue[0])
        for item, call in zip(queue, calls, strict=True):
            if request.steps and item is queue[-1]:
                self._record_test(item, request.steps)
            self._link.send(self._run_test(item, call, None if call else next(through_hooks)))

    def _record_test(self, item: pytest.Item, plan: StepPlan) -> NoReturn:
        """For the stepper. The set's own code is not followed."""

        def end(recording: RecordedRun) -> NoReturn:
            self._link.send(TestVerdict(CaseOutcome(recording=recording, is_last=True)))
            _exit(0)

        def is_own(file: str) -> bool:
            return self._code.path_of(file) in self._request.own

        self._prover.retire()
        self._recorder, self._first_error = Recorder(self._link, plan, {}, is_own, send=end), None
        with self._recorder.following():
            verdict = self._run_test(item, None, None)
        recording = self._recorder.recording(self._first_error)
        end(replace(recording, printed_last=verdict.failure.printed if verdict.failure else ""))

    def _needs_no_hooks(self, item: pytest.Item) -> bool:
        return not self._has_hooks and needs_no_hooks(item)

    def _direct_call(self, item: pytest.Item) -> Callable[[], None] | None:
        return direct_call(cast(pytest.Function, item)) if self._needs_no_hooks(item) else None

    def _collect(self) -> dict[TestKey, pytest.Item]:
        self._watchdog.begin(self._request.seconds * _IMPORT_FACTOR)
        try:
            session = _ready_session()
            if settings := self._request.settings:
                session = start_pytest(
                    *_OPTIONS, "-c", settings, f"--rootdir={self.root}", *self._request.tests
                )
            if not session.config.pluginmanager.is_registered(self):
                session.config.pluginmanager.register(self)
            items = list(session.genitems(pytest.Dir.from_parent(session, path=self.root)))
            session.config.hook.pytest_collection_modifyitems(
                session=session, config=session.config, items=items
            )
        except BaseException as error:
            self._link.send(ImportFailed("", self._finished(self._failed_by(error))))
            return {}
        finally:
            self._watchdog.end()
        return dict(self._keyed(items))

    def _keyed(self, items: list[pytest.Item]) -> Iterator[tuple[TestKey, pytest.Item]]:
        """A student's own tests may have come along with `from answer import *`."""
        counts: Counter[tuple[str, str]] = Counter()
        for item in items:
            code = getattr(getattr(item, "obj", None), "__code__", None)
            if not (code and self._code.path_of(code.co_filename) in self._request.own):
                name = self._code.path_of(str(item.path)), _name_of(item).partition("[")[0]
                yield (*name, counts[name]), item
                counts[name] += 1

    def _run_test(
        self, item: pytest.Item, call: Callable[[], None] | None, following: pytest.Item | None
    ) -> TestVerdict:
        self._verdict = TestVerdict()
        gradescope.scores.clear()
        skip_failure_reports(item)
        self._watchdog.begin(self._request.seconds)
        try:
            if call:
                call()
            elif self._needs_no_hooks(item):
                for error in errors_without_hooks(item, following, self._link.take_output):
                    self._note_first(error)
            else:
                item.ihook.pytest_runtest_protocol(item=item, nextitem=following)
        except BaseException as error:
            if not call:  # `pytest.exit`, after which pytest cannot go on
                self._end(CaseEnding.EXIT)
            self._note_first(error)
        self._watchdog.end()
        score = float(gradescope.scores[-1]) if gradescope.scores else None
        return self._finished(replace(self._verdict, score=score))

    def _finished(self, verdict: TestVerdict) -> TestVerdict:
        """Adds what was printed, and what may have been in the answer's way."""
        sys.stdin, sys.stdout, sys.stderr = self._streams
        printed = self._link.take_output()[:_MOST_TEXT]
        self._obstacles += filter(None, [obstacle_in(self._link.take_offence())])
        if not (failure := verdict.failure):
            return verdict
        if self._link.access.starts_python:
            with suppress(OSError, ValueError):  # there are usually none
                self._obstacles.append(decoder(Obstacle).decode(self._notes_of_programs.read_bytes()))
        obstacles, self._obstacles = tuple(dict.fromkeys(self._obstacles)), []
        if not failure.line and self._import_error and (cause := self._import_error.failure):
            # The test has caught the error, and says only that the answer could not be loaded.
            detail = f"{failure.detail}\n{cause.detail}"
            verdict, failure = self._import_error, replace(failure, detail=detail, line=cause.line)
        self._import_error = None
        return replace(verdict, failure=replace(failure, printed=printed, obstacles=obstacles))

    def _failed_by(self, error: BaseException) -> TestVerdict:
        while isinstance(error, pytest.Collector.CollectError) and error.__cause__:
            error = error.__cause__
        self._obstacles += filter(None, [obstacle_behind(error)])
        file, line = self._own_place(traceback.walk_tb(error.__traceback__))
        missing = os.path.basename(str(error.filename)) if isinstance(error, FileNotFoundError) else ""
        if missing and file and missing.encode(errors="replace") in self._request.files[file]:
            self._obstacles.append(Obstacle("no_data", missing))
        if isinstance(error, pytest.FixtureLookupError):  # such as `mocker`, which is a plugin's
            self._obstacles.append(Obstacle("no_fixture", str(error.argname)))
        if isinstance(error, SystemExit):
            return TestVerdict(CaseOutcome(CaseEnding.EXIT, line=line), file)
        message = self._explained(error).replace(f"{self.root}{os.sep}", "")[:_MOST_TEXT]
        names = (type(error).__name__,)
        return TestVerdict(CaseOutcome(CaseEnding.RAISED, exception=names, detail=message, line=line), file)

    def _explained(self, error: BaseException) -> str:
        """pytest's words, and the line of the test. An `assert` has shown that already."""
        message = explain(Outcome.ERROR, error, "").message
        places = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
        in_tests = [(file, line) for file, line in places if file in self._request.tests]
        if not in_tests or message.startswith(("assert ", "AssertionError: \n")):
            return message
        file, line = in_tests[-1]
        source = self._request.files[file].decode(errors="replace").split("\n")[line - 1 : line]
        return f"{message}\n{file}:{line}: {''.join(source).strip()}"

    def _own_place(self, frames: Any) -> tuple[str, int]:
        """The innermost of these frames that is in the student's code."""
        places = [(self._code.path_of(frame.f_code.co_filename), line or 0) for frame, line in frames]
        return next((place for place in reversed(places) if place[0] in self._request.own), ("", 0))

    def _note_failure(self, error: BaseException, is_skip: bool) -> None:
        self._first_error, verdict = error, self._failed_by(error)
        self._verdict = replace(verdict, is_skipped=is_skip and not verdict.file)

    def _note_first(self, error: BaseException) -> None:
        if not self._verdict.failure:
            self._note_failure(
                error, isinstance(error, (pytest.skip.Exception, pytest.xfail.Exception, SkipTest))
            )

    def _note_import_error(self, error: BaseException) -> None:
        self._import_error = self._failed_by(error)

    def _overdue(self, step: Step) -> NoReturn:
        self._end(CaseEnding.TIME, step)

    def _end(self, ending: CaseEnding, step: Step | None = None) -> NoReturn:
        if self._recorder:
            self._recorder.stop(Cause.TIME, self._watchdog.frame())
        try:
            frame: FrameType = self._watchdog.frame()
            file, line = self._own_place(reversed(list(traceback.walk_stack(frame))))
            printed = self._output.getvalue()[:_MOST_TEXT]
            detail, ms = (f"{step.seconds:g}", step.ms) if step else ("", 0)
            fault = CaseOutcome(ending, detail=detail, line=line, ms=ms, printed=printed, is_last=True)
            self._link.send(TestVerdict(fault, file))
        finally:
            _exit(0)

    @pytest.hookimpl(tryfirst=True)
    def pytest_ignore_collect(self, collection_path: Path) -> bool:
        return collection_path not in self._on_the_way

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_make_collect_report(self, collector: Any) -> Generator[None, Any, Any]:
        file = self._code.path_of(str(collector.path)) if isinstance(collector, pytest.Module) else ""
        if file:
            self._link.send(ImportBegun(file))
        errors: list[BaseException] = []
        collector.repr_failure = lambda excinfo: errors.append(excinfo.value) or ""  # type: ignore[func-returns-value]
        try:
            report = yield
        except BaseException as error:  # pytest lets `sys.exit` end the whole session
            errors.append(error)
            report = pytest.CollectReport(collector.nodeid, "failed", "", [])
        if report.skipped:
            errors.append(pytest.skip.Exception(report.longrepr[2]))
        if errors:
            verdict = replace(self._failed_by(errors[0]), is_skipped=report.skipped)
            self._link.send(
                ImportFailed(file or self._code.path_of(str(collector.path)), self._finished(verdict))
            )
        return report

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, call: pytest.CallInfo[None]) -> Generator[None, Any, Any]:
        report = yield
        if call.when == "setup":
            self._link.take_output()  # as under `unittest -b`, each test begins with no output
        if not report.passed and not self._verdict.failure:
            self._note_failure(
                call.excinfo.value if call.excinfo else AssertionError(report.longrepr), report.skipped
            )
        return report


def _name_of(item: pytest.Item) -> str:
    return "::".join([*(node.name for node in item.listchain() if isinstance(node, pytest.Class)), item.name])


def _listed(key: TestKey, item: Any) -> ListedTest:
    test, cls = getattr(item, "obj", None), getattr(item, "cls", None)
    marks = [mark for mark in item.iter_markers() if mark.name in ("skip", "skipif", "xfail")]
    conditions = [mark.kwargs.get("condition", (mark.args or [True])[0]) for mark in marks]
    is_off = any(mark.name == "skip" or each is True for mark, each in zip(marks, conditions, strict=True))
    for name in "__unittest_skip__", "__unittest_expecting_failure__":
        is_off |= any(getattr(each, name, False) is True for each in (test, cls))
    weight, hidden_by = getattr(test, "__weight__", None), getattr(test, "__hide_errors__", None)
    if hidden_by is None and getattr(test, "__visibility__", "") == "hidden":
        hidden_by = ""
    summary = (getattr(test, "__doc__", None) or "").strip().partition("\n")[0]
    return ListedTest(key, _name_of(item), summary, weight and float(weight), is_off, hidden_by)
