"""Starts the project's pytest as its user would, and takes over where it would run the tests.

It is a plugin, and needs only the hooks that pytest documents, so that it works from pytest 8 on.
"""

import inspect
import sys
import warnings
from collections import defaultdict
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from os.path import basename, join
from pathlib import Path
from typing import Any

import pytest

from collaudo.adapters.pytest_internals import take_unittest_errors
from collaudo.hosting.project_copy import forget_bytecode
from collaudo.measure.messages import Failure
from collaudo.measure.project.child.case_order import by_parameters
from collaudo.measure.project.child.project_site import ProjectSite
from collaudo.measure.project.messages import TestAddress
from collaudo.measure.results import Outcome
from collaudo.measure.running import async_tests
from collaudo.measure.running.failures import explain, problem_of, shortened

_NO_CAPTURE = "--capture=no"  # the sandbox collects what is printed
_OPTIONS = (
    _NO_CAPTURE,
    "--color=no",
    "--maxfail=0",
    # The same files must always give the same figures.
    "-pno:randomly",
    "-Wignore::pytest.PytestConfigWarning",
    # pytest puts its importer first, just before it loads this. We come in front again when it is registered.
    "-pcollaudo.measure.project.child",
    "-Wignore:Module already imported:pytest.PytestAssertRewriteWarning",
)
_ASYNC_PLUGINS = "asyncio", "trio", "twisted"


class PytestDriver:
    """With `explaining`, a failure has a message and a traceback. Mutants need neither, and are faster."""

    def __init__(self, site: ProjectSite, *, explaining: bool) -> None:
        self.items: list[Any] = []
        self.problems: list[tuple[str, Failure]] = []
        self.unknown_options: list[str] = []
        self.warnings: list[str] = []
        self.warning_filters: list[Any] = []
        """Those of the project's settings."""
        self.on_own_time_limit: Callable[[float], None] | None = None
        """Takes over the limit that pytest-timeout would set."""
        self.before_conftests: Callable[[], None] = lambda: None
        self.config: Any = None
        self.session: Any = None
        self._when_started: Callable[[], None] | None = None
        self._work: Callable[[], None] | None = None
        self._error: BaseException | None = None
        self._site, self._explaining = site, explaining
        self._would_capture = True
        self._failure: Failure | None = None
        self._collection_errors: dict[str, BaseException] = {}
        self._doctest_names: dict[Any, dict[str, object]] = {}

    def start(self, work: Callable[[], None], plugins: Sequence[object] = ()) -> None:
        """Collects the tests and calls `work`, even if nothing could be loaded."""
        self._reach(work, partial(self._run_pytest, plugins))

    def start_early(self, when_started: Callable[[], None], plugins: Sequence[object]) -> None:
        """Loads no `conftest.py`, and collects nothing. `when_started` calls `load`, and never returns."""
        self._when_started = when_started
        self.start(when_started, plugins)

    def load(self, work: Callable[[], None], plugins: Sequence[object]) -> None:
        """The rest of `start`, for a pytest that is as `start_early` left it."""

        def go_on() -> None:
            for plugin in plugins:
                self.config.pluginmanager.register(plugin)
            with self._noting_broken_conftest(self.config):
                self.config.pytest_load_initial_conftests(self.config)
            self.config.hook.pytest_collection(session=self.session)
            self.config.hook.pytest_runtestloop(session=self.session)

        self.problems, self._collection_errors, self._doctest_names = [], {}, {}
        self._reach(work, go_on)

    def _run_pytest(self, plugins: Sequence[object]) -> None:
        site = self._site
        options = [*_OPTIONS, f"--basetemp={site.scratch}"]
        if not self._explaining:
            options.append("--assert=plain")
        if any("." in Path(path).stem for path in site.test_files):
            options.append("--import-mode=importlib")  # the usual mode takes the dots for those of a package
        pytest.main([*options, *map(site.copy.copy_of, site.layout.tests)], plugins=[self, *plugins])

    def _reach(self, work: Callable[[], None], run: Callable[[], None]) -> None:
        """`run` is to call `work` where pytest would run the tests. If it does not get there, this does."""
        site, self._work, self._error = self._site, work, None
        try:
            run()
        except MemoryError:
            raise
        except BaseException as error:
            if self._work is not None and not self.problems:
                self._note_problem(site.copy.copy_of(site.layout.folder), error)
        if self._error:
            raise self._error
        if self._work is not None:
            self.items, self._work = [], None
            if not self.problems:
                said = site.copy.original_of(site.link.take_output().strip())
                failure = Failure(Outcome.ERROR, shortened(said))
                self.problems.append((site.layout.folder, failure))
            work()

    def addresses(self) -> list[TestAddress]:
        families: dict[tuple[str, str], list[Any]] = defaultdict(list)
        for item in self.items:
            families[self.family_of(item)].append(item)
        found = {
            item: (*key, place)
            for key, family in families.items()
            for place, item in enumerate(by_parameters(family))
        }
        return [found[item] for item in self.items]

    def family_of(self, item: Any) -> tuple[str, str]:
        """The first two parts of its address."""
        return self._site.copy.original_of(str(item.path)), name_in_file(item).partition("[")[0]

    def run(self, item: Any, following: pytest.Item | None) -> Failure | None:
        """Runs one test, and returns None if it passed. Fixtures that `following` also needs stay set up."""
        self._failure = None
        if doctest := getattr(item, "dtest", None):
            # A doctest's names are cleared after each run.
            doctest.globs.update(self._doctest_names.setdefault(item, dict(doctest.globs)))
        try:
            item.ihook.pytest_runtest_protocol(item=item, nextitem=following)
        except (KeyboardInterrupt, pytest.exit.Exception) as error:
            self._failure = explain(Outcome.FAILED, error, str(item.path))
            self.tear_down(item)
        take_unittest_errors(item)
        return self._failure

    def tear_down(self, last: pytest.Item) -> None:
        """Tears down every fixture that is still set up, and ignores their errors."""
        runner = self.config.pluginmanager.get_plugin("runner")
        pytest.CallInfo.from_call(lambda: runner.pytest_runtest_teardown(last, None), "teardown")

    def pytest_plugin_registered(self) -> None:
        self._site.come_first()

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_load_initial_conftests(
        self, early_config: Any, parser: Any, args: list[str]
    ) -> Generator[None, object, object]:
        early_config.known_args_namespace.cov_source = []  # pytest-cov would only slow the tests down
        self.before_conftests()
        options = early_config.known_args_namespace
        skips_conftests = options.noconftest
        options.noconftest = skips_conftests or self._when_started is not None
        with self._noting_broken_conftest(early_config):
            result = yield
        options.noconftest = skips_conftests
        self._drop_unknown_options(parser, args)
        return result

    @contextmanager
    def _noting_broken_conftest(self, config: Any) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            path = getattr(error, "path", None) or join(config.rootpath, "conftest.py")
            self._note_problem(str(path), getattr(error, "cause", None) or error.__cause__ or error)
            raise

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_collection(self, session: pytest.Session) -> Generator[None, object, object]:
        self.session = session
        if when_started := self._when_started:
            self._when_started = None
            try:
                when_started()
            except BaseException as error:
                self._error = error  # pytest would print it as an error of its own
                raise
        return (yield)

    def _drop_unknown_options(self, parser: Any, args: list[str]) -> None:
        """`addopts` may be meant for a plugin that is not installed. It comes before our own options."""
        theirs = args.copy()
        theirs.remove(_NO_CAPTURE)
        known, unknown = parser.parse_known_and_unknown_args(theirs)
        self._would_capture = getattr(known, "capture", "no") != "no"
        for option in [word for word in unknown if word.startswith("-") and word in args]:
            place = args.index(option)
            has_value = "=" not in option and not args[place + 1].startswith("-")
            self.unknown_options.append(" ".join(args[place : place + 1 + has_value]))
            del args[place : place + 1 + has_value]

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_cmdline_main(self, config: Any) -> Generator[None, object, object]:
        # No pytest-xdist and no debugger: the tests run here, and nobody can type.
        vars(config.option).update(numprocesses=None, dist="no", tx=[], looponfail=False)
        vars(config.option).update(usepdb=False, trace=False)
        self.config = config
        return (yield)

    @pytest.hookimpl(trylast=True)
    def pytest_configure(self) -> None:
        plugins = self.config.pluginmanager
        if reporter := plugins.unregister(name="terminalreporter"):
            plugins.register(_SilentReporter(reporter), "terminalreporter")

    def pytest_collectstart(self) -> None:
        self.warning_filters = self.warning_filters or list(warnings.filters)

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(self, collector: Any) -> Generator[None, Any, Any]:
        try:
            with self._streams_put_back():
                return (yield)
        except (SystemExit, KeyboardInterrupt) as error:
            self._collection_errors[collector.nodeid] = error
            return pytest.CollectReport(collector.nodeid, "failed", repr(error), [])

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_call(self) -> Generator[None, object, object]:
        with self._streams_put_back():
            return (yield)

    pytest_runtest_setup = pytest_runtest_teardown = pytest_runtest_call

    @contextmanager
    def _streams_put_back(self) -> Iterator[None]:
        """pytest's capturing does this, so a test that replaces `sys.stdout` does not disturb the next."""
        streams = sys.stdout, sys.stderr
        try:
            yield
        finally:
            if self._would_capture:
                sys.stdout, sys.stderr = streams

    def pytest_exception_interact(self, node: Any, call: pytest.CallInfo[object]) -> None:
        if call.when == "collect" and call.excinfo:
            self._collection_errors[node.nodeid] = call.excinfo.value

    def pytest_collectreport(self, report: Any) -> None:
        path = join(self.config.rootpath, report.nodeid.partition("::")[0])
        if report.skipped:
            failure = Failure(Outcome.SKIPPED, report.longrepr[2].removeprefix("Skipped: "))
            self.problems.append((self._site.copy.original_of(path), failure))
        elif report.failed:
            error = self._collection_errors.get(report.nodeid) or pytest.UsageError(str(report.longrepr))
            self._note_problem(path, error)

    def _note_problem(self, path: str, error: BaseException) -> None:
        problem, copy = problem_of(error, path), self._site.copy
        failure = Failure(Outcome.ERROR, copy.original_of(problem.message), line=problem.line)
        self.problems.append((copy.original_of(path), failure))

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Generator[None, object, object]:
        self.items, work, self._work = session.items, self._work, None
        if self._needs_event_loop():
            self.config.pluginmanager.register(async_tests)
        try:
            assert work
            work()
        except BaseException as error:
            self._error = error  # pytest would print it as an error of its own
        session.items = []
        return (yield)

    def _needs_event_loop(self) -> bool:
        """Whether there are `async` tests, and no plugin for them."""
        if any(map(self.config.pluginmanager.has_plugin, _ASYNC_PLUGINS)):
            return False
        functions = (item for item in self.items if type(item) is pytest.Function)
        waiting = [item for item in functions if inspect.iscoroutinefunction(item.obj)]
        return bool(waiting) and not any("anyio_backend" in item.fixturenames for item in waiting)

    def pytest_runtest_makereport(self, item: Any, call: pytest.CallInfo[None]) -> pytest.TestReport | None:
        """In place of pytest's own report of a failure, which parses every file in the traceback."""
        if not call.excinfo or isinstance(call.excinfo.value, pytest.skip.Exception):
            return None
        outcome = Outcome.FAILED if call.when == "call" else Outcome.ERROR
        if not self._explaining:
            failure = Failure(outcome)
        elif isinstance(item, pytest.Function):
            failure = explain(outcome, call.excinfo.value, str(item.path))
        else:
            failure = Failure(outcome, shortened(str(item.repr_failure(call.excinfo))))
        keywords: Any = dict.fromkeys(item.keywords, 1)
        when: Any = call.when
        return pytest.TestReport(
            item.nodeid, item.location, keywords, "failed", failure.message, when, explained=failure
        )

    def pytest_runtest_logreport(self, report: Any) -> None:
        """Keeps the test's first failure. A skip is kept only until something really fails."""
        if report.failed and (not self._failure or self._failure.outcome is Outcome.SKIPPED):
            outcome = Outcome.FAILED if report.when == "call" else Outcome.ERROR
            self._failure = getattr(report, "explained", None) or Failure(outcome, str(report.longrepr))
        # To skip a subtest, which has a context, does not skip the test.
        elif report.skipped and not self._failure and not hasattr(report, "context"):
            why = (
                report.longrepr[2] if isinstance(report.longrepr, tuple) else getattr(report, "wasxfail", "")
            )
            self._failure = Failure(Outcome.SKIPPED, str(why).removeprefix("Skipped: "))

    def pytest_warning_recorded(self, warning_message: warnings.WarningMessage, when: str) -> None:
        if when == "collect" and warning_message.filename.startswith(self._site.copy.top):
            forget_bytecode(warning_message.filename)  # the compiler's warnings must come again next time
        if self._explaining:
            place = f"{basename(warning_message.filename)}:{warning_message.lineno}"
            self.warnings.append(f"{place}: {warning_message.category.__name__}: {warning_message.message}")

    @pytest.hookimpl(optionalhook=True, tryfirst=True)
    def pytest_timeout_set_timer(self, settings: Any) -> bool | None:
        if not self.on_own_time_limit:
            return None
        self.on_own_time_limit(settings.timeout)
        return True


class _SilentReporter:
    """Plugins may ask it for what pytest's reporter has. It has no hooks, so it prints and keeps nothing."""

    def __init__(self, reporter: object) -> None:
        self._reporter = reporter

    def __getattr__(self, name: str) -> object:
        if name.startswith("pytest_"):
            raise AttributeError(name)
        return getattr(self._reporter, name)


def name_in_file(item: pytest.Item) -> str:
    return "::".join(node.name for node in item.listchain() if isinstance(node, pytest.Class | pytest.Item))
