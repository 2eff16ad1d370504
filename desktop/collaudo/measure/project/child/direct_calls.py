"""Calls a plain test without pytest's hooks, which cost a hundred times as much as a small test.

This is only for mutants. The outcome of a test on the real code is always pytest's own.
"""

import inspect
import unittest
import warnings
from collections.abc import Callable, Container
from functools import partial
from typing import Any

import pytest

from collaudo.measure.project.child.direct_fixtures import CallWithFixtures, NeedsPytest
from collaudo.measure.project.child.pytest_driver import PytestDriver

_PER_TEST_HOOKS = (
    "runtest_protocol", "runtest_setup", "runtest_call", "runtest_teardown", "runtest_makereport",
    "pyfunc_call", "fixture_setup", "fixture_post_finalizer",
)  # fmt: skip
_PYTESTS_OWN_SET_UP = "setup_method", "teardown_method", "setup_class", "teardown_class"


class DirectCalls:
    def __init__(self, driver: PytestDriver, own_modules: Container[str], scratch: str) -> None:
        self._filters, self._scratch = driver.warning_filters, scratch
        self._has_own_hooks = driver.config is not None and any(
            getattr(hook.function, "__module__", "") in own_modules
            for name in _PER_TEST_HOOKS
            for hook in getattr(driver.config.hook, f"pytest_{name}").get_hookimpls()
        )
        self._calls: dict[Any, Callable[[], object] | None] = {}

    def can_call(self, item: Any) -> bool:
        """Whether it needs nothing of pytest."""
        call = self._call_of(item)
        return call is not None and not (isinstance(call, CallWithFixtures) and call.shared)

    def can_borrow(self, item: Any) -> bool:
        """Whether it needs only shared fixtures that pytest holds now."""
        call = self._call_of(item)
        return isinstance(call, CallWithFixtures) and call.has_shared_values()

    def _call_of(self, item: Any) -> Callable[[], object] | None:
        if item not in self._calls:
            self._calls[item] = None if self._has_own_hooks else _new_call(item, self._scratch)
        return self._calls[item]

    def fails(self, item: Any) -> bool:
        call = self._calls[item]
        assert call
        with warnings.catch_warnings(record=True):
            warnings.filters[:] = self._filters  # type: ignore[index]
            try:
                call()
            except (pytest.skip.Exception, pytest.xfail.Exception, unittest.SkipTest):
                return False
            except BaseException:
                return True
        return False


def _new_call(item: Any, scratch: str) -> Callable[[], object] | None:
    """None if a mark or a fixture needs pytest, or the test is anything but an ordinary function."""
    if not isinstance(item, pytest.Function) or not all(map(_is_passive, item.iter_markers())):
        return None
    function: Any = getattr(item.cls, item.originalname, None) if item.cls else item.obj
    if inspect.iscoroutinefunction(function) or hasattr(function, "hypothesis") or not callable(function):
        return None
    if item.cls and issubclass(item.cls, unittest.TestCase):
        result = _Result if hasattr(item, "addSubTest") else _ResultWithoutSubtests
        return partial(_run_case, item.cls, item.name, result) if _is_plain_case(item) else None
    try:
        return CallWithFixtures(item, scratch) if type(item) is pytest.Function else None
    except NeedsPytest:
        return None


def _is_passive(mark: pytest.Mark) -> bool:
    """Whether the mark has done its work once the test is collected."""
    if mark.name == "skipif":
        return mark.args == (False,)
    is_for_one_test = len(mark.args) <= 4 and not mark.kwargs.get("scope")
    return mark.name == "usefixtures" or (mark.name == "parametrize" and is_for_one_test)


def _is_plain_case(item: Any) -> bool:
    """pytest turns what a `TestCase` sets up for its whole class into fixtures whose names begin alike."""
    bases = [base for base in item.cls.__mro__ if base is not unittest.TestCase]
    names = "setUpClass", "tearDownClass", *_PYTESTS_OWN_SET_UP
    sets_up = any(name in vars(base) for base in bases for name in names)
    return not sets_up and all(name.startswith("_unittest_") for name in item.fixturenames)


class _Result(unittest.TestResult):
    """Spends no time on the text of a failure."""

    has_failed = False

    def addError(self, test: object, error: object) -> None:
        self.has_failed = True

    addFailure = addError  # type: ignore[assignment]

    def addSubTest(self, test: object, subtest: object, error: object) -> None:
        self.has_failed = self.has_failed or error is not None


class _ResultWithoutSubtests(_Result):
    """As under pytest 8, where a subtest that is skipped ends the whole test."""

    @property
    def addSubTest(self) -> Any:
        raise AttributeError  # unittest asks whether there is such a method


def _run_case(case: type[unittest.TestCase], name: str, new_result: type[_Result]) -> None:
    result = new_result()
    case(name)(result)
    if result.has_failed or not result.wasSuccessful():
        raise AssertionError
