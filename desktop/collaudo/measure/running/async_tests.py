"""A pytest plugin that runs `async def` tests and fixtures, all on one event loop."""

import inspect
from collections.abc import Callable, Generator, Iterator
from functools import cache, wraps
from types import MethodType
from typing import Any

import pytest

from collaudo.adapters.pytest_internals import argument_names
from collaudo.measure.messages import YIELDING_TEST


@cache
def _event_loop() -> Any:
    import asyncio

    return asyncio.Runner()


def _run_to_end(awaitable: Any) -> Any:
    async def wait() -> Any:
        return await awaitable

    return _event_loop().run(wait())


def call_test(test: Callable[..., Any], arguments: dict[str, object]) -> None:
    """Calls a test function and, if it is `async`, waits for it."""
    result = test(**arguments)
    if result is not None and inspect.isawaitable(result):
        _run_to_end(result)
    elif inspect.isasyncgen(result):
        pytest.fail(YIELDING_TEST)


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem: pytest.Function) -> bool:
    call_test(pyfuncitem.obj, {name: pyfuncitem.funcargs[name] for name in argument_names(pyfuncitem)})
    return True


@pytest.hookimpl(wrapper=True)
def pytest_fixture_setup(fixturedef: Any) -> Generator[None, object, object]:
    function = fixturedef.func
    if inspect.iscoroutinefunction(function) or inspect.isasyncgenfunction(function):
        if isinstance(function, MethodType):
            fixturedef.func = MethodType(_blocking(function.__func__), function.__self__)
        else:
            fixturedef.func = _blocking(function)
    return (yield)


def _blocking(function: Callable[..., Any]) -> Callable[..., Any]:
    """Turns an `async` fixture into an ordinary one that yields."""

    @wraps(function)
    def fixture(*arguments: Any, **keywords: Any) -> Iterator[Any]:
        started = function(*arguments, **keywords)
        if not inspect.isasyncgen(started):
            yield _run_to_end(started)
            return
        yield _run_to_end(anext(started))
        _run_to_end(anext(started, None))

    return fixture
