"""The worker that runs tests again, in other orders, and keeps only the assertions that hold every time."""

import ast
import builtins
import importlib
import random
import re
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import CodeType, ModuleType, SimpleNamespace
from typing import Any

import pytest

from collaudo.base.files import read_source
from collaudo.generate.messages import LOADING, FoundTests, GeneratedTest, Replay
from collaudo.generate.replay.environment import Environment
from collaudo.generate.replay.neighbours import Neighbours
from collaudo.generate.set_order import SHUFFLING, Shuffled, compile_shuffling
from collaudo.generate.spelling import snake_case
from collaudo.generate.suite import numbered
from collaudo.hosting.host import InterruptingHost
from collaudo.hosting.importing import Importer
from collaudo.hosting.snapshot import Snapshot
from collaudo.sandbox.link import Link
from collaudo.search import support
from collaudo.search.warning_filters import forget_filters

DAY = 86400
SHIFTS = (474.5 * DAY, 3.4 * DAY, 3175.5 * DAY, 40.8 * DAY)
RANDOM_REPEATS = 60
SET_REPEATS = 14  # a hash may come from an address, and then even a reversed set can look as it did before
MAX_REPEATING_SECONDS = 0.25  # for each test, which only a slow one uses up
STRIDE = 30 * DAY + 3661  # the repeats meet every month, day of the week and hour

# In the test file, these have the name of that file or of their test in front.
_NAMED_BY_PLACE = ("<lambda>", support.__name__)
_work_clock = time.thread_time  # the real one, whatever `Environment` puts in its place


def replay(request: Replay, link: Link) -> None:
    """Sends the number of each test before it runs, and at last what is left."""
    replayer = _Replayer(request, link)
    tests = [_ReplayedTest(number, test, replayer.root) for number, test in enumerate(request.found.tests)]
    replayer.reload()
    keeps_state = False
    with replayer.neighbours.shuffling_what_runs():
        for replayed in tests:
            replayer.run(replayed)
            keeps_state |= replayer.restore()
    for Shuffled.salt, shift in enumerate(SHIFTS, 1):
        replayer.environment.travel(shift)
        replayer.reload()
        # Twice over, so that every test has run after every other.
        for replayed in tests[:: -1 if Shuffled.salt % 2 else 1] * (2 if keeps_state else 1):
            replayer.run(replayed)
    for Shuffled.salt in range(RANDOM_REPEATS):
        replayer.environment.travel(Shuffled.salt * STRIDE)
        for replayed in tests:
            if Shuffled.salt < replayed.repeats and replayed.seconds < MAX_REPEATING_SECONDS:
                started = _work_clock()
                replayer.run(replayed)
                replayed.seconds += _work_clock() - started
    # Tests may have come to say the same, or to have the same name, by losing assertions.
    distinct: dict[str, GeneratedTest] = {}
    for test in filter(None, map(_ReplayedTest.remains, tests)):
        distinct.setdefault(repr((test.steps, test.checks)), test)
    found = request.found
    clearing = [f"monkeypatch.delenv({name!r}, raising=False)" for name in sorted(replayer.variables)]
    link.send(FoundTests(numbered(distinct.values()), found.imports, clearing + found.fixture, found.script))


class _ReplayedTest:
    def __init__(self, number: int, test: GeneratedTest, root: Path) -> None:
        self.number, self.test = number, test
        self.steps = compile_shuffling("\n".join(test.steps), "<test>")
        # Neither the project nor Python will be in the same folder everywhere.
        folders = [one for one in (root, root.resolve(), Path(sys.executable).parent) if one.name]
        places = [repr(text)[1:-1] for one in folders for text in (str(one), one.as_posix())]
        places += _NAMED_BY_PLACE
        self.checks = [
            {text: compile(text, "<test>", "eval") for text in check if not any(map(text.count, places))}
            for check in test.checks
        ]
        self.failed = False
        self.repeats = 0
        self.seconds = 0.0

    def forget_message(self) -> bool:
        """Gives a test that expects an error's message another chance, with only the error's class."""
        if not self.test.raises:
            return False
        expecting: Any = ast.parse(self.test.steps[-1]).body[0]
        raises = expecting.items[0].context_expr
        if not raises.keywords or ast.unparse(raises.args[0]) == "Exception":
            return False
        raises.keywords = []
        self.test.steps[-1], self.test.kills, self.failed = ast.unparse(expecting), [], False
        self.steps = compile_shuffling("\n".join(self.test.steps), "<test>")
        return True

    def remains(self) -> GeneratedTest | None:
        test = self.test
        loosened = [first not in left for (first, *_), left in zip(test.checks, self.checks, strict=True)]
        test.checks = [list(check)[:1] for check in self.checks if check]
        if any(loosened):
            test.kills = []
        kind = re.match(r"isinstance\(result, (\w+)", test.checks[0][0]) if test.checks else None
        if kind and loosened[0]:
            test.name = re.sub(r"_returns_.*", f"_returns_{snake_case(kind[1])}", test.name)
        if not test.checks and test.returns_none:
            test.checks = [["result is None"]]
            test.name = re.sub(r"_(updates|changes|prints|writes)_.*", "_returns_none", test.name)
        return test if not self.failed and (test.checks or test.raises) else None


class _Replayer:
    def __init__(self, request: Replay, link: Link) -> None:
        self._request, self._link = request, link
        sys.stdin = _OtherStream(sys.stdin)
        self._host = InterruptingHost(link)
        self._runs = 0
        self._printed = ""
        self._fixture = compile("\n".join(request.found.fixture), "<fixture>", "exec")
        path = Path(request.path)
        code = compile_shuffling(read_source(path), request.path)
        self._importer = Importer(path, lambda module: exec(code, vars(module)))
        self._importer.stops_at_question = request.found.script
        self._host.open_module(path)
        self._importer.install()
        self.root = self._importer.root
        self.environment = Environment(self.root)
        if request.elsewhere:
            self.environment.take_over()
        self.variables: set[str] = set()
        """Those of the environment that tests read, and found unset."""
        vars(builtins).update(SHUFFLING)
        self.neighbours = Neighbours(path.parent)
        self._tmp_path = Path(self._host.copy.new_folder())

    def reload(self) -> None:
        """Nothing that earlier tests did to the module's own state is left."""
        self._link.send(LOADING)
        before = dict(sys.modules)
        # A fixture can clear the variables that a test reads, but comes too late for those read on import.
        loaded = self._host.call_patiently(self._load, True)
        if loaded.error:
            loaded = self._host.call_patiently(self._load, False)
        if loaded.error and self._runs:  # it can be imported only once, as pytest will do
            sys.modules.update(before)
            self._host.copy.save()
            self.restore()
            return
        if loaded.error:
            raise loaded.error
        module = loaded.result
        self._host.copy.save()
        self._snapshot = Snapshot([module], ())
        self._scope = {"__name__": "__main__", **support.HELPERS}
        for local, (home, name) in self._request.found.imports.items():
            with suppress(ImportError, AttributeError):
                self._scope[local] = _imported(module, home, name)

    def _load(self, invents_variables: bool) -> ModuleType:
        for name in [name for name in sys.modules if f"{name}.".startswith(f"{self._importer.name}.")]:
            del sys.modules[name]
        self._host.copy.restore()
        self.environment.invents_variables = invents_variables
        module = self._importer.load()
        self.environment.invents_variables = False
        return module

    def restore(self) -> bool:
        """Makes the module as new, and says whether it had changed."""
        return self._snapshot.restore() or not self._snapshot.is_whole

    def run(self, replayed: _ReplayedTest) -> None:
        if replayed.failed:
            return
        self._link.send(replayed.number)
        self._host.copy.restore(self._host.copy.state)
        self._runs += 1
        random.seed(self._runs)
        forget_filters()
        untouched = random.getstate(), Environment.uses
        reorderings = Shuffled.reorderings
        monkeypatch = pytest.MonkeyPatch()
        self._printed = ""
        capsys = SimpleNamespace(readouterr=self._read_output)
        scope = self._scope | {"capsys": capsys, "monkeypatch": monkeypatch, "tmp_path": self._tmp_path}
        finalizers: list[Callable[[], None]] = []
        scope["request"] = SimpleNamespace(addfinalizer=finalizers.append)
        prepared = self._holds(self._fixture, scope, None)
        self.environment.unset.clear()
        replayed.failed = not (prepared and self._holds(replayed.steps, scope, None))
        for check in replayed.checks:
            for text, code in list(check.items()):
                if not self._holds(code, scope, True):
                    del check[text]
        self.variables |= self.environment.unset
        monkeypatch.undo()
        for finalizer in finalizers:
            self._host.call(finalizer)
        if (random.getstate(), Environment.uses) != untouched:
            replayed.repeats = RANDOM_REPEATS
        elif Shuffled.reorderings != reorderings:
            replayed.repeats = max(replayed.repeats, SET_REPEATS)
        if replayed.failed and replayed.forget_message():
            self.run(replayed)

    def _holds(self, code: CodeType, scope: dict[str, Any], expected: bool | None) -> bool:
        """Whether statements run without an error or, if True is `expected`, an assertion holds."""
        report = self._host.call(lambda: bool(eval(code, scope)))
        self._printed += report.printed
        return report.error is None and report.result is bool(expected)

    def _read_output(self) -> SimpleNamespace:
        """Stands in for `capsys.readouterr`."""
        printed, self._printed = self._printed + self._host.take_printed(), ""
        return SimpleNamespace(out=printed)


class _OtherStream:
    """pytest puts an object of its own in place of the standard input, so no test may depend on its looks."""

    name = encoding = "other"

    def __init__(self, stream: object) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


def _imported(module: ModuleType, home: str, name: str) -> Any:
    source = importlib.import_module(home) if home else module
    return getattr(source, name) if name else source
