"""The job that runs a project's tests with probes, and can stay to run some again after an edit."""

import ast
import gc
import importlib
import inspect
import linecache
from contextlib import suppress
from functools import partial, reduce
from os import _exit
from pathlib import Path
from time import perf_counter
from typing import Any

import pytest
from msgspec.structs import replace

from collaudo.measure.duplicates import ShadowedTest, may_shadow_tests, shadowed_tests
from collaudo.measure.messages import Failure, LimitReached
from collaudo.measure.plan import Program
from collaudo.measure.project.child.early_start import EarlyStart
from collaudo.measure.project.child.forks import can_fork, end_fork, is_new_fork, run_in_fork
from collaudo.measure.project.child.left_behind import LeftBehind
from collaudo.measure.project.child.live_functions import LiveFunctions, apply
from collaudo.measure.project.child.live_tests import edited_test_file
from collaudo.measure.project.child.probed_files import ProbedFiles
from collaudo.measure.project.child.program_store import ProgramStore, count_forks, count_this_python
from collaudo.measure.project.child.project_site import ProjectSite
from collaudo.measure.project.child.pytest_driver import PytestDriver, name_in_file
from collaudo.measure.project.messages import (
    Activity,
    EditedFile,
    FoundTest,
    LoadTests,
    ProjectCollected,
    ProjectJob,
    ProjectTestRan,
    RunTests,
    SwapEdits,
    TestAddress,
    UnloadTests,
    joined,
    joined_footprints,
    unpacked,
)
from collaudo.measure.running.describing import describe
from collaudo.measure.running.failures import shortened
from collaudo.measure.running.fixture_credit import FixtureCredit
from collaudo.measure.running.seeding import restart_seeds, seed_everything
from collaudo.measure.stack_dump import dump_at_death
from collaudo.sandbox import Cause, Link, Watchdog


def measure_project(job: ProjectJob, link: Link) -> None:
    """If it can fork, this process never imports the project, so each `LoadTests` starts afresh."""
    site, store = ProjectSite(job.layout, link), ProgramStore(link.folder)
    store.create(site.paths)
    link.run_in_children(f"{count_this_python.__module__}:{count_this_python.__name__}", link.folder)
    while True:
        suite = _LoadedSuite(job, site, store, _take_new_version(site, store))
        if job.learns_state and job.may_fork:
            run_in_fork(link, suite.load)
        else:
            suite.load()


def _take_new_version(site: ProjectSite, store: ProgramStore) -> list[TestAddress]:
    """Gives the order in which the tests are expected."""
    request = site.link.receive(LoadTests)
    for number, program in request.programs.items():
        store.put(number, program)
    site.refresh_copy()
    return request.order


class _LoadedSuite:
    """Also a pytest plugin."""

    def __init__(
        self, job: ProjectJob, site: ProjectSite, store: ProgramStore, order: list[TestAddress]
    ) -> None:
        self._order = order
        self._job, self._site, self._store, self._link = job, site, store, site.link
        self._files = ProbedFiles(site.paths, store.get)
        self._driver = PytestDriver(site, explaining=True)
        self._left: LeftBehind | None = None
        self._taken_at = perf_counter()
        self._credit = FixtureCredit(self._take_activity, joined)
        self._reported: set[str] = set()
        self._tests: list[FoundTest] = []
        self._packages_set_up: list[bytes] = []
        self._is_plugin, self._early_start = False, EarlyStart(site)

    def load(self) -> None:
        self._start_watchdog().begin(self._job.loading_seconds)
        self._site.enter(self._files)
        effects = self._site.effects
        # The fork that made this process was our own, and so was the writing of the copy.
        effects.is_opaque, effects.may_have_written, effects.is_loading = False, False, True
        self._files.watch_calls_from("")
        seed_everything(shrink=True)
        if self._job.learns_state:
            self._driver.before_conftests = self._stay_for_later_loads
            self._left = LeftBehind(self._site)
        self._driver.start(
            self._serve, list(filter(None, [self, self._credit, self._early_start, self._left]))
        )

    def _stay_for_later_loads(self) -> None:
        """pytest has loaded its plugins and nothing of the project, so each load can go on from here."""
        site = self._site
        self._is_plugin = bool(site.own_modules() or self._files.loaded)
        if self._is_plugin or site.effects.may_have_written or not (self._job.may_fork and can_fork()):
            return
        self._watchdog.end()
        printed = self._link.take_output()
        gc.freeze()
        while not is_new_fork():
            self._order = _take_new_version(site, self._store)
            site.watch_exec()
            importlib.invalidate_caches()
        print(end=printed)
        self._taken_at = perf_counter()
        self._start_watchdog().begin(self._job.loading_seconds)

    def _start_watchdog(self) -> Watchdog:
        dump_stack = dump_at_death(self._link.folder)

        def give_up(cause: Cause, *_: object) -> None:
            dump_stack()
            self._link.send(LimitReached(cause, self._take_output()))
            _exit(0)

        self._link.on_flood = partial(give_up, Cause.OUTPUT)
        self._watchdog = Watchdog(partial(give_up, Cause.TIME))
        return self._watchdog

    def _serve(self) -> None:
        link = self._link
        self._watchdog.end()
        self._site.effects.is_loading = False
        link.send(self._collected())
        if self._left:
            self._left.watch(self._driver.items)
        while not isinstance(request := link.receive(RunTests | SwapEdits | UnloadTests), UnloadTests):
            if isinstance(request, SwapEdits):
                link.send(self._swap(request))
            elif self._job.learns_state and self._job.may_fork and can_fork():
                run_in_fork(link, partial(self._run_tests, request))
                link.send(True)
            else:
                self._run_tests(request)
                link.send(False)
        link.send(None)
        end_fork()

    def _collected(self) -> ProjectCollected:
        driver, copy = self._driver, self._site.copy
        activity = self._take_activity()
        self._site.effects.read.update(
            str(vars(one).get("__file__")) for one in self._site.own_modules().values()
        )
        tests, items = self._tests, dict(zip(driver.addresses(), driver.items, strict=True))
        if items.keys() == set(self._order):
            items = {address: items[address] for address in self._order}
            driver.items[:] = items.values()
        for address, item in items.items():
            name = copy.original_of(name_in_file(item))
            is_same_function = tests and tests[-1].address[:2] == address[:2]
            tests.append(
                replace(tests[-1], address=address, name=name)
                if is_same_function
                else self._describe(item, address, name)
            )
        return ProjectCollected(
            tests=tests,
            problems=driver.problems,
            output=self._take_output() + "".join(f"{warning}\n" for warning in self._take_warnings()),
            activity=activity,
            read_files=self._take_read_files(),
            unknown_options=driver.unknown_options,
            is_plugin=self._is_plugin,
            can_start_early=self._early_start.is_possible(driver.config),
            shadowed=[
                (copy.original_of(str(path)), test)
                for path in dict.fromkeys(item.path for item in driver.items)
                for test in _shadowed_in(path)
            ],
        )

    def _describe(self, item: Any, address: TestAddress, name: str) -> FoundTest:
        if not isinstance(item, pytest.Function):
            line = item.location[1]
            return FoundTest(address, name, None if line is None else line + 1)
        found = describe(item, str(item.path), self._files.copies)
        function: Any = getattr(item.cls, item.originalname, None) if item.cls else item.obj
        code = getattr(inspect.unwrap(function), "__code__", None)
        place = (self._site.copy.original_of(code.co_filename), code.co_qualname) if code else ("", "")
        return FoundTest(address, name, found.line, found.asserts_nothing, found.is_property, place)

    def _swap(self, edits: SwapEdits) -> dict[int, FoundTest] | None:
        copy = self._site.copy
        for number, program in edits.programs.items():
            self._store.put(number, program)
        functions = LiveFunctions(set(map(copy.copy_of, edits.files)))
        if not all(self._swap_program(n, program, functions) for n, program in edits.programs.items()):
            return None
        for path, edit in edits.files.items():
            if edit.tests:
                replacements = edited_test_file(functions.in_file(copy.copy_of(path)), edit)
                if replacements is None:
                    return None
                apply(replacements)
            copy.take_over(path)
        linecache.clearcache()
        self._site.watch_exec()
        return self._follow(edits.files)

    def _follow(self, edits: dict[str, EditedFile]) -> dict[int, FoundTest]:
        """The tests that have moved or changed, by position."""
        different = {}
        for position, (item, old) in enumerate(zip(self._driver.items, self._tests, strict=True)):
            new, (home, name) = old, old.function
            if home in edits and (name in edits[home].tests or not edits[home].tests):
                new = self._describe(item, old.address, old.name)
            elif old.line and (edit := edits.get(old.address[0])):
                new = replace(old, line=edit.new_line(old.line))
                if doctest := getattr(item, "dtest", None):
                    doctest.lineno += edit.new_line(old.line) - old.line
            if new != old:
                self._tests[position] = different[position] = new
        return different

    def _swap_program(self, number: int, program: Program, functions: LiveFunctions) -> bool:
        files = self._files
        if old := files.loaded.get(number):
            new = files.new_probes(number, program)
            replacements = functions.replacements(old.code, new.code)
            if replacements is None:
                return False
            apply(replacements)
            files.loaded[number] = new
        return True

    def _run_tests(self, request: RunTests) -> None:
        site, files, effects = self._site, self._files, self._site.effects
        watchdog = self._start_watchdog()
        if request.slowdown > 1 or files.loaded:
            self._driver.on_own_time_limit = lambda own: watchdog.begin(
                min(own, request.seconds) * request.slowdown
            )
        count_forks(self._store, files)
        items = [self._driver.items[position] for position in request.positions]
        if self._left:
            self._left.begin()
        effects.may_have_written = effects.is_opaque = False
        self._take_activity()
        for position, item, following in zip(request.positions, items, [*items[1:], None], strict=False):
            self._watch_calls_of(item, self._tests[position])
            restart_seeds()
            if self._left:
                linecache.clearcache()  # a test that reads source must be seen to
            watchdog.begin(request.seconds * request.slowdown)
            failure = self._driver.run(item, following)
            watchdog.end()
            activity, fixtures, by_fixture = self._credit.end_test(item)
            ran = ProjectTestRan(
                failure and self._in_users_words(failure),
                self._take_output(),
                self._take_warnings(),
                activity,
                self._take_footprint(),
                self._take_read_files(),
                fixtures,
                by_fixture,
            )
            self._link.send(ran)
            if not failure:
                for number, hits in activity.hits.items():
                    if number in files.loaded:
                        files.loaded[number].mute_sensors(unpacked(hits.goals))
        if self._left:
            effects.may_have_written = True
            site.restore_files()

    def _watch_calls_of(self, item: Any, test: FoundTest) -> None:
        if not isinstance(item, pytest.Function):
            self._files.watch_calls_from("")  # the file of a doctest may be a measured one
            return
        home = self._site.copy.copy_of(test.function[0])
        self._files.watch_calls_from(str(item.path), home if self._files.number_of(home) is None else "")

    def _take_footprint(self) -> bytes:
        """A package's first test earns what its set-up runs. As a writer, it is the first in every run."""
        marks, self._packages_set_up = self._packages_set_up, []
        return joined_footprints([self._left.since_last_test(), *marks]) if self._left else b""

    def pytest_collectstart(self, collector: Any) -> None:
        if isinstance(collector, pytest.Package):
            set_up, budget = collector.setup, self._files.budget

            def set_up_and_note() -> None:
                __tracebackhide__ = True
                steps = budget.steps_used
                set_up()
                if budget.steps_used != steps:
                    self._packages_set_up.append(ascii(collector.nodeid).encode())

            vars(collector)["setup"] = set_up_and_note

    def pytest_sessionstart(self) -> None:
        dump_at_death(self._link.folder)  # pytest has sent such dumps elsewhere

    def _take_activity(self) -> Activity:
        files, effects, now = self._files, self._site.effects, perf_counter()
        own = Activity(dict(files.take()), files.budget.steps_used, now - self._taken_at, effects.is_opaque)
        files.allow(None)
        self._taken_at, effects.is_opaque = now, False
        return reduce(joined, self._store.handed_in(), own)

    def _take_read_files(self) -> list[str]:
        effects = self._site.effects
        new, effects.read = effects.read - self._reported, set()
        self._reported |= new
        return list(map(self._site.copy.original_of, new))

    def _take_output(self) -> str:
        return self._site.copy.original_of(shortened(self._link.take_output()))

    def _take_warnings(self) -> list[str]:
        warnings, self._driver.warnings = self._driver.warnings, []
        return list(map(self._site.copy.original_of, dict.fromkeys(warnings)))

    def _in_users_words(self, failure: Failure) -> Failure:
        return replace(failure, message=self._site.copy.original_of(failure.message))


def _shadowed_in(path: Path) -> list[ShadowedTest]:
    with suppress(OSError, SyntaxError, ValueError):
        text = path.read_bytes()
        if path.suffix == ".py" and may_shadow_tests(text.decode(errors="replace")):
            return list(shadowed_tests(ast.parse(text)))
    return []
