"""Runs a test without pytest's hooks and reports, which cost more than a small test does."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import pytest

from collaudo.adapters import pytest_internals

# Where pytest defines the fixtures for parameters, `setUpClass`, `setup_method` and `monkeypatch`.
_SELF_CONTAINED = "python", "unittest", "monkeypatch"


def needs_no_hooks(item: pytest.Item) -> bool:
    """A mark, or a fixture such as `capsys`, does its work in a hook. So may whoever asks for `request`."""
    if not isinstance(item, pytest.Function) or "request" in pytest_internals.argument_names(item):
        return False
    fixtures = (each for named in pytest_internals.fixture_definitions(item).values() for each in named)
    return all(mark.name == "parametrize" for mark in item.iter_markers()) and all(map(_is_plain, fixtures))


def _is_plain(fixture: Any) -> bool:
    package, _, module = fixture.func.__module__.partition(".")
    return module in _SELF_CONTAINED if package == "_pytest" else "request" not in fixture.argnames


def errors_without_hooks(
    item: Any, following: pytest.Item | None, before_call: Callable[[], object]
) -> Iterator[BaseException]:
    """Sets the test up, calls it, and tears down the fixtures that `following` does not need."""
    failed_to_set_up = _errors_of(item, partial(pytest_internals.set_up, item))
    before_call()
    yield from failed_to_set_up or _errors_of(item, item.runtest)
    yield from _errors_of(item, partial(pytest_internals.tear_down, item.session, following))
    pytest_internals.forget_fixture_values(item)


def _errors_of(item: pytest.Item, phase: Callable[[], object]) -> list[BaseException]:
    try:
        phase()
    except (pytest.exit.Exception, KeyboardInterrupt):
        raise
    except BaseException as error:
        return [*pytest_internals.take_unittest_errors(item), error]
    return pytest_internals.take_unittest_errors(item)
