"""A worker that runs tests again in another world, and keeps only the assertions that hold every time.

The hash seed, the order of sets and of tests, the clock and the random numbers all differ from the search's.
"""

import builtins
import importlib
import io
import os
import random
import re
import sys
import warnings
from contextlib import suppress
from pathlib import Path
from types import CodeType, ModuleType, SimpleNamespace
from typing import Any

import pytest

from collaudo.base.files import read_source
from collaudo.generate.inputs import support
from collaudo.generate.messages import Replay, Test
from collaudo.generate.search.execution import empty_folder
from collaudo.generate.search.watchdog import watchdog
from collaudo.generate.writing.spelling import snake_case
from collaudo.generate.writing.suite import numbered
from collaudo.generate.writing.upheaval import (
    SHUFFLING,
    YEAR_SECONDS,
    Chance,
    Clock,
    Shuffled,
    compile_shuffling,
)
from collaudo.measure.importing import Importer
from collaudo.measure.snapshot import Snapshot
from collaudo.sandbox.link import Link

SHIFTS = (1.3 * YEAR_SECONDS, 86400 * 3.4, 8.7 * YEAR_SECONDS, 86400 * 40.8)
RANDOM_REPEATS = 60
STRIDE_SECONDS = 30 * 86400 + 3661  # the repeats meet every month, day of the week and hour
PERSONAL = ("USER", "USERNAME", "LOGNAME", "PATH", "SHELL", "EDITOR")


def replay(request: Replay, link: Link) -> None:
    """Sends the number of each test before it runs, and at last the tests that are left."""
    world = _World(request, link)
    trials = [_Trial(number, test) for number, test in enumerate(request.found.tests)]
    world.reload()
    keeps_state = False
    for trial in trials:
        world.run(trial)
        keeps_state |= world.restore()
    for Shuffled.salt, world.clock.shift in enumerate(SHIFTS, 1):
        world.reload()
        # Twice over, so that every test has run after every other.
        for trial in trials[:: -1 if Shuffled.salt % 2 else 1] * (2 if keeps_state else 1):
            world.run(trial)
    for trial in trials:
        for Shuffled.salt in range(RANDOM_REPEATS * trial.draws):
            world.clock.shift = Shuffled.salt * STRIDE_SECONDS
            world.run(trial)
    # Tests may have come to say the same, or to have the same name, by losing assertions.
    distinct: dict[str, Test] = {}
    for test in filter(None, map(_Trial.remains, trials)):
        distinct.setdefault(repr((test.steps, test.checks)), test)
    link.send(numbered(distinct.values()))


class _Trial:
    def __init__(self, number: int, test: Test) -> None:
        self.number, self.test = number, test
        self.steps = compile_shuffling("\n".join(test.steps), "<test>")
        self.checks = [{text: compile(text, "<test>", "eval") for text in check} for check in test.checks]
        self.failed = self.draws = False

    def remains(self) -> Test | None:
        test = self.test
        loosened = [first not in left for (first, *_), left in zip(test.checks, self.checks, strict=True)]
        test.checks = [list(check)[:1] for check in self.checks if check]
        if any(loosened):
            test.example, test.kills = None, []
        if loosened[:1] == [True] and (
            kind := re.match(r"isinstance\(result, (\w+)", test.checks[0][0] if test.checks else "")
        ):
            test.name = re.sub(r"_returns_.*", f"_returns_{snake_case(kind[1])}", test.name)
        return test if not self.failed and (test.checks or test.raises) else None


class _World:
    def __init__(self, request: Replay, link: Link) -> None:
        self._request, self._link = request, link
        self._watchdog = watchdog()
        self._runs = 0
        self._fixture = compile("\n".join(request.found.fixture), "<fixture>", "exec")
        self.clock = Clock()
        self.clock.install()
        Chance.install()
        warnings.simplefilter("ignore")
        vars(builtins).update(SHUFFLING)
        path = Path(request.path)
        code = compile_shuffling(read_source(path), request.path)
        self._importer = Importer(path, lambda module: exec(code, vars(module)))
        self._importer.install()
        self._folder = os.getcwd()
        self._scope: dict[str, Any] = {}

    def reload(self) -> None:
        """Nothing that earlier tests did to the module's own state is left."""
        sys.stdout = io.StringIO()
        sys.modules.pop(self._importer.name, None)
        module = self._importer.load()
        self._snapshot = Snapshot([module], ())
        self._scope = {name: getattr(support, name) for name in support.SOURCES}
        for local, (home, name) in self._request.found.imports.items():
            with suppress(ImportError, AttributeError):
                self._scope[local] = _imported(module, home, name)

    def restore(self) -> bool:
        """Makes the module as new, and says whether it had changed."""
        return self._snapshot.restore() or not self._snapshot.is_whole

    def run(self, trial: _Trial) -> None:
        if trial.failed:
            return
        self._link.send(trial.number)
        self._link.take_output()
        os.chdir(self._folder)
        empty_folder()
        self._runs += 1
        random.seed(self._runs)
        untouched = random.getstate(), Chance.uses
        monkeypatch = pytest.MonkeyPatch()
        for name in PERSONAL * (Shuffled.salt % 2):
            monkeypatch.setenv(name, "other")
        sys.stdout = output = io.StringIO()
        capsys = SimpleNamespace(readouterr=lambda: _read_output(output))
        scope = self._scope | {"capsys": capsys, "monkeypatch": monkeypatch, "tmp_path": self._folder}
        trial.failed = not self._holds(self._fixture, scope, None) or not self._holds(
            trial.steps, scope, None
        )
        for check in trial.checks:
            for text, code in list(check.items()):
                if not self._holds(code, scope, True):
                    del check[text]
        monkeypatch.undo()
        trial.draws |= (random.getstate(), Chance.uses) != untouched

    def _holds(self, code: CodeType, scope: dict[str, Any], expected: bool | None) -> bool:
        try:
            self._watchdog.arm()
            return bool(eval(code, scope)) is bool(expected)
        except BaseException:
            return False
        finally:
            self._watchdog.armed = False


def _imported(module: ModuleType, home: str, name: str) -> Any:
    source = importlib.import_module(home) if home else module
    return getattr(source, name) if name else source


def _read_output(output: io.StringIO) -> SimpleNamespace:
    printed = output.getvalue()
    output.seek(0)
    output.truncate()
    return SimpleNamespace(out=printed)
