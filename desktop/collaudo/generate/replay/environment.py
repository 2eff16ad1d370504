"""Fakes what differs from one PC or day to the next: the clock, chance, names, variables and folders."""

import datetime
import os
import platform
import random
import re
import socket
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from importlib.machinery import ExtensionFileLoader
from itertools import product
from pathlib import Path
from typing import Any

TICK_SECONDS = 0.011
_ZONES = ("EAST-9:30", "WEST+11")
_FACTS = {
    os: "cpu_count getpid getppid getlogin getuid",
    platform: "node system release version machine processor platform python_version",
    socket: "gethostname",
}
_VARIABLE = re.compile(r"(?!PYTHON)[A-Z][A-Z\d_]+")


class Environment:
    uses = 0
    """Counts the uses of what may give another answer next time."""

    def __init__(self, root: Path) -> None:
        """The user's own files are under `root`."""
        self.unset: set[str] = set()
        """The environment variables that were asked for in vain."""
        self.invents_variables = False
        """Whether the user's files find every variable set."""
        self._root = str(root)
        self._shift = self._drift = 0.0
        self._lists_backwards = False

    def take_over(self) -> None:
        """Puts the fakes in place, for as long as the process lives."""
        for cls, name in product((random.Random, random.SystemRandom), ("random", "getrandbits")):
            setattr(cls, name, counted(getattr(cls, name)))
        for module, names in _FACTS.items():
            for name in vars(module).keys() & names.split():
                setattr(module, name, _altered(getattr(module, name)))
        os.environ["PATH"] = "elsewhere"
        self._take_over_variables()
        self._take_over_clocks()
        self._take_over_listings()

    def travel(self, seconds: float) -> None:
        """To so long after the real time, and to another time zone where Python can."""
        self._shift = seconds
        self._lists_backwards = not self._lists_backwards
        if sys.platform != "win32":
            os.environ["TZ"] = _ZONES[os.environ.get("TZ") == _ZONES[0]]
            time.tzset()

    def _take_over_variables(self) -> None:
        look_up = type(os.environ).__getitem__

        def read(environment: Any, name: str) -> Any:
            try:
                return look_up(environment, name)
            except KeyError:
                if not _VARIABLE.fullmatch(str(name)):
                    raise
                if self.invents_variables and _asking_file().startswith(self._root):
                    return "7"  # it will do as a text, a number or a flag
                self.unset.add(name)
                raise

        type(os.environ).__getitem__ = read  # type: ignore[method-assign]

    def _take_over_listings(self) -> None:
        """Each file system lists a folder in an order of its own."""
        listdir, scandir = os.listdir, os.scandir

        def names(path: Any = None) -> list[Any]:
            return sorted(listdir(path), reverse=self._lists_backwards)

        def entries(path: Any = None) -> _Entries:
            with scandir(path) as found:
                return _Entries(sorted(found, key=lambda entry: entry.name, reverse=self._lists_backwards))

        vars(os).update(listdir=names, scandir=entries)

    def _take_over_clocks(self) -> None:
        for name in "time", "monotonic", "perf_counter", "process_time":
            real = getattr(time, name)
            # All but the first count from some moment such as the last boot, which may be now.
            moved = self._moved(real, start=0 if name == "time" else real())
            setattr(time, name, moved)
            setattr(time, f"{name}_ns", staticmethod(lambda moved=moved: int(moved() * 1e9)))
        for name in "localtime", "gmtime", "ctime":
            setattr(time, name, _defaulting(getattr(time, name)))
        strftime = time.strftime
        time.strftime = lambda form, at=None: strftime(form, at or time.localtime())
        real_classes: dict[str, type] = {"date": datetime.date, "datetime": datetime.datetime}
        vars(datetime).update({name: _shifted(cls) for name, cls in real_classes.items()})
        for name in "create_module", "exec_module":
            setattr(ExtensionFileLoader, name, _seeing(real_classes, getattr(ExtensionFileLoader, name)))

    def _moved(self, real: Callable[[], float], start: float) -> Callable[[], float]:
        def read() -> float:
            self._drift += TICK_SECONDS
            return real() - start + self._shift + self._drift

        return staticmethod(counted(read))  # like a built-in, it may be kept in a class


class _Entries(AbstractContextManager["_Entries"], Iterator[Any]):
    """Stands in for what `os.scandir` gives."""

    def __init__(self, entries: list[Any]) -> None:
        self._entries = iter(entries)

    def __next__(self) -> Any:
        return next(self._entries)

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        self._entries = iter(())


def counted(function: Callable[..., Any]) -> Callable[..., Any]:
    def use(*arguments: Any) -> Any:
        Environment.uses += 1
        return function(*arguments)

    return use


def _altered(function: Callable[..., Any]) -> Callable[..., Any]:
    def ask(*arguments: Any, **keywords: Any) -> Any:
        answer = function(*arguments, **keywords)
        return f"other {answer}" if isinstance(answer, str) else 2 * (answer or 0) + 7

    return ask


def _seeing(real_classes: dict[str, type], load: Callable[..., Any]) -> Callable[..., Any]:
    """Compiled code builds on the memory layout of `datetime`, so it sees the real classes as it loads."""

    def load_with_real_classes(*arguments: Any) -> Any:
        before = {name: getattr(datetime, name) for name in real_classes}
        vars(datetime).update(real_classes)
        try:
            return load(*arguments)
        finally:
            vars(datetime).update(before)

    return load_with_real_classes


def _asking_file() -> str:
    """Whoever called `os.getenv` or a method of `os.environ`."""
    frame: Any = sys._getframe(2)
    while frame.f_globals.get("__name__") in ("os", "collections.abc", "_collections_abc"):
        frame = frame.f_back
    return str(frame.f_code.co_filename)


def _defaulting(function: Callable[[float], Any]) -> Callable[..., Any]:
    return lambda seconds=None: function(time.time() if seconds is None else seconds)


def _shifted(real: Any) -> type:
    """Stands for the class, but makes objects of the real one, so that they print and compare as usual."""

    class Standing(type):
        def __instancecheck__(cls, instance: Any) -> bool:
            return isinstance(instance, real) if cls is shifted else super().__instancecheck__(instance)

        def __subclasscheck__(cls, other: type) -> bool:
            return issubclass(other, real) if cls is shifted else super().__subclasscheck__(other)

    def new(cls: type, *arguments: Any, **keywords: Any) -> Any:
        return real.__new__(real if cls is shifted else cls, *arguments, **keywords)

    def now(*zone: Any, **keywords: Any) -> Any:
        return real.fromtimestamp(time.time(), *zone, **keywords)

    members = {"__new__": new} | dict.fromkeys(("now", "today", "utcnow"), staticmethod(now))
    shifted = Standing(real.__name__, (real,), members)
    return shifted
