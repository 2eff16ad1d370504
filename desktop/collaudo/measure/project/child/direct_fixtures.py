"""Sets up a test's fixtures by calling their functions, in the order in which pytest would.

That will do for a fixture that lasts for one test, and asks pytest for nothing but what `_Request` has. One
that lasts longer is *shared*: pytest sets it up and tears it down, and its value is borrowed in between.
"""

import dis
import inspect
import itertools
import os
from collections.abc import Callable, Generator
from contextlib import ExitStack
from functools import cache, partial
from pathlib import Path
from types import CodeType, MethodType
from typing import Any, NamedTuple

from collaudo.adapters.pytest_internals import (
    argument_names,
    first_fixture_names,
    fixture_definitions,
    kept_value,
)

_REQUEST, _TMP_PATH = "request", "tmp_path"
_Key = tuple[str, int]
"""A fixture's name, and how many fixtures of that name override it."""
_folder_numbers = itertools.count()


class _Request:
    """Stands in for pytest's `request`."""

    __slots__ = ("addfinalizer", "cls", "function", "instance", "param")

    def __init__(self, **values: object) -> None:
        for name, value in values.items():
            setattr(self, name, value)


class _Fixture(NamedTuple):
    key: _Key
    function: Callable[..., Any]
    arguments: dict[str, _Key]
    takes_request: bool
    yields: bool


class NeedsPytest(Exception):
    """Only pytest can set this test up."""


class CallWithFixtures:
    """Call it to run the test. Its `tmp_path` is made in `scratch`."""

    def __init__(self, item: Any, scratch: str) -> None:
        self._item, self._scratch = item, scratch
        self._definitions = fixture_definitions(item)
        self._parameters = item.callspec.params if hasattr(item, "callspec") else {}
        self._fixtures: dict[_Key, _Fixture] = {}
        self.shared: dict[_Key, Any] = {}
        """pytest's definitions of the shared fixtures."""
        for name in first_fixture_names(item):
            self._plan(name, ())
        # A plugin may have added a fixture of its own to the test.
        planned = {name for name, _ in (*self._fixtures, *self.shared)}
        if not planned >= set(item.fixturenames) - {_REQUEST, "tmp_path_factory"}:
            raise NeedsPytest
        self._arguments = list(argument_names(item))

    def _plan(self, name: str, askers: tuple[str, ...]) -> _Key:
        """Notes the fixture after those that it needs. One that asks for its own name gets the overridden."""
        key, definitions = (name, askers.count(name)), self._definitions.get(name, ())
        if key in self._fixtures:
            return key
        if key[1] >= len(definitions):
            raise NeedsPytest
        definition = definitions[-1 - key[1]]
        function, names = definition.func, definition.argnames
        if definition.scope != "function":
            if name in self._parameters:
                raise NeedsPytest
            for other in set(names) - {_REQUEST}:
                self._plan(other, (*askers, name))
            self.shared[key] = definition
            return key
        if not inspect.isfunction(getattr(function, "__func__", function)):
            raise NeedsPytest
        if name == _TMP_PATH and function.__module__ == "_pytest.tmpdir":
            function, names = self._new_folder, ()
        is_async = inspect.iscoroutinefunction(function) or inspect.isasyncgenfunction(function)
        if is_async or (_REQUEST in names and not _asks_little(function.__code__)):
            raise NeedsPytest
        arguments = {other: self._plan(other, (*askers, name)) for other in names if other != _REQUEST}
        yields = inspect.isgeneratorfunction(function)
        self._fixtures[key] = _Fixture(key, function, arguments, _REQUEST in names, yields)
        return key

    def _new_folder(self) -> Path:
        folder = os.path.join(self._scratch, f"test-{os.getpid()}-{next(_folder_numbers)}")
        os.makedirs(folder)
        return Path(folder)

    def has_shared_values(self) -> bool:
        """Whether pytest holds them now, which it must for a call."""
        return all(map(kept_value, self.shared.values()))

    def __call__(self) -> None:
        item = self._item
        values = {key: kept[0] for key, one in self.shared.items() if (kept := kept_value(one))}
        instance = item.cls() if item.cls else None
        test = getattr(instance, item.originalname) if item.cls else item.obj
        with ExitStack() as stack:
            for key, function, needed, takes_request, yields in self._fixtures.values():
                arguments = {name: values[other] for name, other in needed.items()}
                if takes_request:
                    arguments[_REQUEST] = _Request(
                        addfinalizer=stack.callback, cls=item.cls, function=test, instance=instance,
                        **({"param": self._parameters[key[0]]} if key[0] in self._parameters else {}),
                    )  # fmt: skip
                if type(function) is MethodType and isinstance(instance, type(function.__self__)):
                    function = partial(function.__func__, instance)
                values[key] = value = function(**arguments)
                if yields:
                    values[key] = next(value)
                    stack.callback(_finish, value)
            test(**{name: values[name, 0] for name in self._arguments})


def _finish(fixture: Generator[object, None, None]) -> None:
    for _ in fixture:
        raise RuntimeError("The fixture yields twice.")


@cache
def _asks_little(code: CodeType) -> bool:
    """Whether the function does nothing with `request` but read attributes that `_Request` has."""
    if _REQUEST not in code.co_varnames or _REQUEST in code.co_cellvars:
        return False
    for one, following in itertools.pairwise(dis.get_instructions(code)):
        # Since Python 3.13, one instruction may load two variables.
        names = one.argval if isinstance(one.argval, tuple) else (one.argval,)
        if one.opcode in dis.haslocal and _REQUEST in names:
            is_read = following.opname in ("LOAD_ATTR", "LOAD_METHOD") and _REQUEST not in names[:-1]
            if not is_read or following.argval not in _Request.__slots__:
                return False
    return True
