"""The tests of one import of a project, as trials of mutants need them: by address, and in any order."""

import warnings
from collections import defaultdict
from collections.abc import Callable, Container, Iterable
from typing import Any, NamedTuple

import pytest

from collaudo.adapters.pytest_internals import skip_failure_reports
from collaudo.measure.project.child.direct_calls import DirectCalls
from collaudo.measure.project.child.project_site import ProjectSite
from collaudo.measure.project.child.pytest_driver import PytestDriver
from collaudo.measure.project.messages import TestAddress
from collaudo.measure.results import Outcome
from collaudo.measure.running import async_tests


class NotCollectedAlone(Exception):
    """pytest finds this test only when it collects them all."""


class UsualTests(NamedTuple):
    """The tests as they are collected without a mutant."""

    cases: dict[TestAddress, tuple[str, int]]
    """The name of each, and its place among the cases of its function as they were collected."""
    needing_pytest: set[TestAddress]
    """Those that cannot be called directly."""
    are_async: bool


class LoadedTests:
    """Also a pytest plugin."""

    def __init__(self, site: ProjectSite, started: PytestDriver | None = None) -> None:
        self.driver = started or PytestDriver(site, explaining=False)
        self.driver.on_own_time_limit = lambda seconds: None
        self.on_new_error: Callable[[], None] = lambda: None
        """Called as soon as `has_new_errors`."""
        self._site, self._broken_files = site, frozenset[str]()
        self._usual: UsualTests | None = None
        self._families: dict[tuple[str, str], list[Any]] = defaultdict(list)
        """The cases of each test function, by the first two parts of their address."""
        self._items: dict[TestAddress, Any] = {}
        self._postponed: dict[tuple[str, str], tuple[Any, object]] = {}
        self._wanted: Container[tuple[str, str]] | None = None
        self._last: Any = None
        self._expected: Any = None
        """The test for which pytest has kept the fixtures of the last one."""

    def expect(self, broken_files: frozenset[str], wanted: Container[tuple[str, str]] | None) -> None:
        """It imports each test file, but at first collects only the `wanted` functions and classes.

        Those are named by their file and name; None stands for all.
        """
        self._broken_files, self._wanted = broken_files, wanted

    def collect_on_demand(self, usual: UsualTests) -> None:
        """Most mutants are killed by their first few tests, and to collect costs more than to import."""
        self._usual, self._wanted = usual, ()

    def get_ready(self) -> None:
        """To be called once pytest has collected."""
        self._wanted = None
        self._add(self.driver.items)
        if not self._usual:
            self._items = dict(zip(self.driver.addresses(), self.driver.items, strict=True))
        self._direct = DirectCalls(self.driver, self._site.own_modules(), self._site.scratch)
        if self._usual and self._usual.are_async and not self.runs_async_tests():
            self.driver.config.pluginmanager.register(async_tests)

    def as_usual(self, addresses: list[TestAddress]) -> UsualTests:
        places = {item: place for family in self._families.values() for place, item in enumerate(family)}
        cases = {address: (item.name, places[item]) for address, item in self._items.items()}
        return UsualTests(cases, set(filter(self.needs_pytest, addresses)), self.runs_async_tests())

    def runs_async_tests(self) -> bool:
        return bool(self.driver.config and self.driver.config.pluginmanager.is_registered(async_tests))

    def has_new_errors(self) -> bool:
        """Whether a file fails to load that loads without the mutant."""
        failed = {path for path, why in self.driver.problems if why.outcome is Outcome.ERROR}
        return not failed <= self._broken_files

    def pytest_collectstart(self, collector: pytest.Collector) -> None:
        skip_failure_reports(collector)

    @pytest.hookimpl(trylast=True)
    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed and self._wanted is not None and self.has_new_errors():
            self.on_new_error()

    @pytest.hookimpl(tryfirst=True)
    def pytest_pycollect_makeitem(self, collector: Any, name: str, obj: object) -> list[object] | None:
        if self._wanted is None or isinstance(collector, pytest.Class):
            return None
        if (key := (self._file_of(collector), name)) in self._wanted:
            return None
        self._postponed[key] = collector, obj
        return []

    def _file_of(self, node: Any) -> str:
        return self._site.copy.original_of(str(node.path))

    def _add(self, items: Iterable[Any]) -> None:
        for item in items:
            self._families[self.driver.family_of(item)].append(item)

    def item_at(self, address: TestAddress) -> Any:
        """None if a mutant has taken the test away."""
        if not self._usual:
            return self._items.get(address)
        file, name, _ = address
        if (file, name) not in self._families:
            self._collect(file, name.partition("::")[0])
            if (file, name) not in self._families:
                raise NotCollectedAlone
        family, (usual, place) = self._families[file, name], self._usual.cases.get(address, ("", address[2]))
        # pytest may order the cases otherwise when it sees only a few tests.
        if len(same := [item for item in family if item.name == usual]) == 1:
            return same[0]
        return family[place] if place < len(family) else None

    def _collect(self, file: str, name: str) -> None:
        try:
            module, value = self._postponed.pop((file, name))
            session, hooks = module.session, module.ihook
            with warnings.catch_warnings(record=True):
                warnings.filters[:] = self.driver.warning_filters  # type: ignore[index]
                made = hooks.pytest_pycollect_makeitem(collector=module, name=name, obj=value)
                nodes = made if isinstance(made, list) else [made]
                items = [item for node in nodes for item in session.genitems(node)]
                hooks.pytest_collection_modifyitems(session=session, config=session.config, items=items)
        except MemoryError:
            raise
        except BaseException as error:
            raise NotCollectedAlone from error
        self._add(items)

    def needs_pytest(self, address: TestAddress) -> bool:
        """Whether the test cannot be called directly. To ask collects nothing."""
        if self._usual:
            return address in self._usual.needing_pytest
        return (item := self.item_at(address)) is not None and not self._direct.can_call(item)

    def fails(self, item: Any, following: Iterable[TestAddress], *, by_pytest: bool) -> bool:
        """Fixtures stay set up for the `following` tests, until `tear_down`."""
        if not by_pytest and self._direct.can_call(item):
            return self._direct.fails(item)
        if item is not self._expected:
            self.tear_down()
        later = next((one for one in following if by_pytest or self.needs_pytest(one)), None)
        upcoming = later and self.item_at(later)
        if upcoming is item:
            upcoming = None  # pytest would not set it up again
        # A test after which a shared fixture may be torn down is left to pytest, since that can fail it.
        keeps_fixtures = self._expected and upcoming and upcoming.parent is item.parent
        self._expected = upcoming
        if keeps_fixtures and not by_pytest and self._direct.can_borrow(item):
            return self._direct.fails(item)
        self._last = item
        failure = self.driver.run(item, self._expected)
        if type(item).__name__ == "Function" and hasattr(item.instance, "__dict__"):
            vars(item.instance).clear()  # pytest would use the same `self` in the next run
        return failure is not None and failure.outcome is not Outcome.SKIPPED

    def tear_down(self) -> None:
        if self._expected:
            self.driver.tear_down(self._last)
        self._expected = None
