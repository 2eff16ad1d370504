"""Collects one test file with pytest, and runs its tests one at a time, in any order and repeatedly."""

import os
import sys
import warnings
from collections.abc import Callable, Generator
from functools import cache, partial
from importlib import import_module
from os.path import basename
from pathlib import Path
from types import ModuleType
from typing import Any, Literal

import pytest

from collaudo.adapters import pytest_internals
from collaudo.hosting.importing import Importer, locate
from collaudo.measure.messages import Failure
from collaudo.measure.results import Outcome
from collaudo.measure.running import async_tests
from collaudo.measure.running.failures import explain
from collaudo.measure.running.project import Project

_UNUSED_PLUGINS = (
    "cacheprovider", "faulthandler", "junitxml", "pastebin", "setuponly", "setupplan", "stepwise",
    "threadexception", "unraisableexception", "terminalprogress",
)  # fmt: skip
_OPTIONS = (
    *(f"-pno:{name}" for name in _UNUSED_PLUGINS),
    "--capture=no", "--color=no",
    # A project's options may be for plugins that are not here.
    "-oaddopts=", "-orequired_plugins=", "-ostrict_config=0", "-ostrict_markers=0",
    "-otmp_path_retention_policy=failed", "-otruncation_limit_lines=30", "-otruncation_limit_chars=3000",
    "-Wignore::pytest.PytestConfigWarning", "-Wignore::pytest.PytestUnknownMarkWarning",
)  # fmt: skip
_PER_TEST_HOOKS = (
    "runtest_protocol", "runtest_setup", "runtest_call", "runtest_teardown", "runtest_makereport",
    "runtest_logreport", "runtest_logstart", "runtest_logfinish", "pyfunc_call",
)  # fmt: skip
_FIXTURES_THAT_NEED_HOOKS = frozenset(
    {"capsys", "capsysbinary", "capfd", "capfdbinary", "capteesys", "caplog", "subtests", "tmp_path"}
)
_PASSIVE_MARKS = frozenset({"parametrize", "usefixtures", "asyncio", "anyio"})


def start_pytest(*arguments: str) -> pytest.Session:
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    return pytest_internals.start_session([*_OPTIONS, *arguments], plugins=[async_tests])


@cache
def plain_session() -> pytest.Session:
    """The session for a test file with no settings and no conftest.py. The worker makes it in advance."""
    settings = Path("empty.ini").absolute()
    settings.touch()
    return start_pytest("-c", str(settings), "--noconftest", f"--rootdir={settings.parent}")


def _session_with(conftests: tuple[Path, ...]) -> pytest.Session:
    """For tests that lie in no folder, where pytest would look for these files itself."""
    plain = plain_session().config
    pytest_internals.remove_import_hooks()
    session = start_pytest("-c", str(plain.inipath), "--noconftest", f"--rootdir={plain.rootpath}")
    for number, path in enumerate(conftests):
        name, root = locate(path)
        sys.path.insert(0, str(root))
        sys.modules.pop(name, None)
        session.config.pluginmanager.register(import_module(name), f"conftest {number}")
    return session


class PytestRunner:
    """Runs the tests of one file. It is also a pytest plugin, which is how it learns what went wrong.

    With `explaining`, a failure has a message and a traceback. Mutation testing needs neither, and is faster.
    """

    def __init__(self, tests: Importer, project: Project, *, explaining: bool) -> None:
        self._tests, self._project, self._explaining = tests, project, explaining
        self._failure: Failure | None = None
        self._collection_error: BaseException | None = None
        self._skip: BaseException | None = None
        self._warned_at: set[str] = set()
        if project.is_configured:
            pytest_internals.remove_import_hooks()
            options = f"--rootdir={project.root}", f"--confcutdir={project.root}"
            self.session = start_pytest(
                *options, f"--assert={'rewrite' if explaining else 'plain'}", str(tests.path)
            )
        elif project.conftests:
            self.session = _session_with(project.conftests)
        else:
            self.session = plain_session()
        plugins = self.session.config.pluginmanager
        self._has_user_hooks = any(
            not getattr(hook.function, "__module__", "").startswith(("_pytest", "collaudo"))
            for name in _PER_TEST_HOOKS
            for hook in getattr(plugins.hook, f"pytest_{name}").get_hookimpls()
        )
        plugins.register(self)
        self._comparison_hook: object = None

    def collect(self) -> list[pytest.Item]:
        """Imports the file and returns its tests. Raises whatever kept it from loading, even a skip."""
        session, path = self.session, self._tests.path
        self._collection_error = self._skip = None
        pytest_internals.clear_collection_cache(session)
        with warnings.catch_warnings(record=True) as warned:
            if self._project.is_configured:
                session.perform_collect([str(path)])
            else:
                module = pytest.Module.from_parent(session, path=path, nodeid=path.name)
                session.items = list(session.genitems(module))
                session.config.hook.pytest_collection_modifyitems(
                    session=session, config=session.config, items=session.items
                )
        for warning in warned:
            self.pytest_warning_recorded(warning)
        if self._collection_error:
            raise self._collection_error
        if self._skip and not session.items:
            raise self._skip
        if session.items and self._explaining:
            self._comparison_hook = pytest_internals.explain_comparisons(session.items[0])
        return session.items

    def run(self, item: Any, following: pytest.Item | None) -> Failure | None:
        """Runs one test, and returns None if it passed. Fixtures that `following` also needs stay set up."""
        self._failure = None
        if "skips_hooks" not in vars(item):
            item.skips_hooks = self._can_skip_hooks(item)
            item.direct_call = item.skips_hooks and direct_call(item)
            pytest_internals.skip_failure_reports(item)
        else:
            pytest_internals.forget_instance(item)
            pytest_internals.take_unittest_errors(item)  # any that the last run left
        try:
            if item.skips_hooks:
                self._run_without_hooks(item, following)
            else:
                item.ihook.pytest_runtest_protocol(item=item, nextitem=following)
        except (KeyboardInterrupt, pytest.exit.Exception) as error:
            self._record_failure(Outcome.ERROR, error)
            self.tear_down()
        return self._failure

    def tear_down(self) -> None:
        """Tears down every fixture that is still set up, and ignores their errors."""
        if pytest_internals.needs_tear_down(self.session):
            pytest.CallInfo.from_call(partial(pytest_internals.tear_down, self.session, None), "teardown")

    def _can_skip_hooks(self, item: pytest.Item) -> bool:
        """Whether no plugin, fixture or mark of this test depends on pytest's hooks being called."""
        return (
            isinstance(item, pytest.Function)
            and not self._has_user_hooks
            and _FIXTURES_THAT_NEED_HOOKS.isdisjoint(item.fixturenames)
            and "request" not in pytest_internals.argument_names(item)
            and all(mark.name in _PASSIVE_MARKS for mark in item.iter_markers())
        )

    def _run_without_hooks(self, item: Any, following: pytest.Item | None) -> None:
        """Sets up, calls and tears down a test without pytest's hooks, which cost more than a small test."""
        with warnings.catch_warnings(record=True) as warned:
            if item.direct_call:
                self._run_phase(item, "call", item.direct_call)
            else:
                self._run_phase(item, "setup", partial(pytest_internals.set_up, item))
                if not self._failure:
                    self._run_phase(item, "call", item.runtest)
            if pytest_internals.needs_tear_down(self.session):
                self._run_phase(
                    item, "teardown", partial(pytest_internals.tear_down, self.session, following)
                )
        pytest_internals.forget_fixture_values(item)
        for warning in warned:
            self.pytest_warning_recorded(warning)

    def _run_phase(
        self, item: Any, when: Literal["setup", "call", "teardown"], work: Callable[[], None]
    ) -> None:
        try:
            work()
        except BaseException as error:
            self._record_failure(_outcome(error, when), error)
        for reported in pytest_internals.take_unittest_errors(item):
            self._record_failure(_outcome(reported, when), reported)

    def _record_failure(self, outcome: Outcome, error: BaseException | None, message: str = "") -> None:
        """Keeps the test's first failure. A skip is kept only until something really fails."""
        if isinstance(error, MemoryError):
            raise error
        if self._failure and (self._failure.outcome is not Outcome.SKIPPED or outcome is Outcome.SKIPPED):
            return
        if error is None or not self._explaining:
            is_check = isinstance(error, AssertionError | pytest.fail.Exception)
            self._failure = Failure(outcome, message, is_check=is_check)
        else:
            self._failure = explain(outcome, error, str(self._tests.path))

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, call: pytest.CallInfo[None]) -> Generator[None, Any, Any]:
        report = yield
        error = call.excinfo.value if call.excinfo else None
        if report.failed:
            self._record_failure(
                Outcome.FAILED if call.when == "call" else Outcome.ERROR, error, str(report.longrepr)
            )
        elif report.skipped and call.stop:
            # A subtest of unittest's has no times. To skip one does not skip the test.
            self._record_failure(Outcome.SKIPPED, error)
        return report

    def pytest_warning_recorded(self, warning_message: warnings.WarningMessage) -> None:
        """Prints each warning once, with the name of its file but not the sandbox's folder."""
        place = f"{basename(warning_message.filename)}:{warning_message.lineno}"
        if self._explaining and place not in self._warned_at:
            self._warned_at.add(place)
            print(f"{place}: {warning_message.category.__name__}: {warning_message.message}", file=sys.stderr)

    def pytest_collectstart(self, collector: Any) -> None:
        collector.repr_failure = self._note_collection_error
        if isinstance(collector, pytest.Module) and "." in collector.path.stem:
            # pytest would take the dots in the file's name for those of a package.
            pytest_internals.set_importer(collector, self._import_tests)

    def _import_tests(self) -> ModuleType:
        sys.path.insert(0, str(self._tests.root))
        return self._tests.load()

    def pytest_collectreport(self, report: Any) -> None:
        if report.skipped:
            self._skip = pytest.skip.Exception(report.longrepr[2].removeprefix("Skipped: "))

    def _note_collection_error(self, excinfo: pytest.ExceptionInfo[BaseException]) -> str:
        self._collection_error = self._collection_error or excinfo.value
        return ""


def direct_call(item: pytest.Function) -> Callable[[], None] | None:
    """A call of the test with its parameters, if it needs nothing to be set up. Otherwise None."""
    if item.cls or not pytest_internals.needs_only_parameters(item):
        return None
    arguments = {name: item.callspec.params[name] for name in pytest_internals.argument_names(item)}
    return partial(async_tests.call_test, item.obj, arguments)


def _outcome(error: BaseException, when: str) -> Outcome:
    unittest = sys.modules.get("unittest")
    if isinstance(error, (pytest.skip.Exception, pytest.xfail.Exception, getattr(unittest, "SkipTest", ()))):
        return Outcome.SKIPPED
    return Outcome.FAILED if when == "call" else Outcome.ERROR
