"""Runs one case under the probes, and says how it ended."""

import inspect
import io
import os
import random
import re
import shutil
import sys
import tempfile
import time
import warnings
from collections.abc import Callable, Iterator, MappingView
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from types import FunctionType
from typing import Any

from collaudo.measure.probes import OutOfSteps, Probes
from collaudo.sandbox.link import Link
from collaudo.sandbox.messages import Forbidden, Refusal
from collaudo.search.errors import Ending, ending_of, is_contract, is_deliberate, module_line
from collaudo.search.inputs.building import Builder
from collaudo.search.inputs.support import collect, enter_and_leave
from collaudo.search.inputs.trees import Call, Case
from collaudo.search.interrupts import Overdue, interrupter
from collaudo.search.loading import load
from collaudo.search.state import ModuleState

STEPS = 4000
"""Enough for what a test does. The search itself first tries with fewer."""
HOME_VARIABLES = ("HOME", "USERPROFILE")
COMMAND_LINE = ["program"]
MAX_YIELDED = 60
FIRST_OF_ENDLESS = 8
MAX_SLEEP_SECONDS = 0.1

_PLAIN = frozenset({type(None), bool, int, float, str, list, tuple, dict, set})
_FILE_EVENTS = ("open", "os.", "shutil.", "sqlite3.")
_FILE_WORDS = re.compile(
    r"\bopen\(|\b(import|from)\b.*\b(os|pathlib|shutil|glob|sqlite3|shelve|dbm|zipfile)\b"
)


@dataclass(slots=True)
class Run:
    case: Case
    """Up to the call that failed, if one did."""
    ending: Ending = Ending.RETURNED
    hits: frozenset[int] = frozenset()
    steps: int = 0
    result: Any = None
    arguments: tuple[Any, ...] = ()
    """Those of the last call, as it left them."""
    error: BaseException | None = None
    deliberate: bool = False
    line: int | None = None
    """The module's line nearest to the error."""
    answer: object = None
    """The sort of result, which is kept when the result itself is let go."""
    printed: str = ""
    refusal: Refusal | None = None


class Runner:
    """It takes over the process: the standard output, `time.sleep`, warnings and the working folder."""

    def __init__(self, probes: Probes, link: Link, scripts: bool = False) -> None:
        """With `scripts`, a module that asks for input is loaded as far as its first question."""
        self.probes = probes
        self.path = probes.program.path
        self.executions = 0
        self.announce: Callable[[str], None] = lambda name: None
        self.forms: list[str] = []
        """For each step of the last run, how its result was read, as source around `{}`."""
        self.uses_files = bool(_FILE_WORDS.search(probes.program.source))
        self._link = link
        self._slept = 0.0
        self._loop: Any = None
        self._random = "random" in probes.program.source
        self._output = io.StringIO()
        self._no_input = sys.stdin
        self._interrupter = interrupter()
        time.sleep = self._sleep  # type: ignore[assignment]
        warnings.simplefilter("ignore")
        if self.uses_files:
            sys.addaudithook(self._audit)
        self._folder = tempfile.mkdtemp()
        os.chdir(self._folder)
        self._first_home = tempfile.mkdtemp()
        os.environ.update(dict.fromkeys(HOME_VARIABLES, self._first_home))
        sys.argv = list(COMMAND_LINE)
        self.module, self.is_script = load(probes, link, scripts)
        os.environ.update(dict.fromkeys(HOME_VARIABLES, self._folder))
        self.builder = Builder(self.module)
        self.state = ModuleState(self.module)

    def run(
        self,
        case: Case,
        steps: int = STEPS,
        before_last: Callable[[tuple[Any, ...]], None] | None = None,
        after: Callable[[Run], None] | None = None,
    ) -> Run:
        """`before_last` sees the last call's arguments, and `after` the end, while the limits still hold."""
        run, builder = Run(case), self.builder
        self._prepare(steps)
        at, last, calling = 0, len(case) - 1, False
        try:
            try:
                self._interrupter.arm()
                for at, call in enumerate(case):
                    calling = False
                    self.announce(call.operation.name)
                    if before_last and at == last:
                        self.probes.take()
                    positional, keywords, fields = builder.arguments(call)
                    if at == last:
                        run.arguments = (*positional, *keywords.values())
                        if before_last:
                            before_last(run.arguments)
                            drained(self._output)
                    calling = True
                    self.forms.append("{}")
                    result = builder.invoke(call, positional, keywords, fields)
                    run.result = result if type(result) in _PLAIN else self._read(result, call)
                    builder.end_step(run.result)
            except BaseException as error:
                self._failed(run, error, at, calling)
            run.hits, run.steps = self.probes.take(), self.probes.steps_used
            run.printed = drained(self._output)
            self._judge_conduct(run)
            if after and run.ending is Ending.RETURNED:
                self.probes.meter.allow(5 * steps)
                after(run)
            self._interrupter.armed = False
        except (Overdue, OutOfSteps, MemoryError, RecursionError):
            self._interrupter.armed = False
            run.ending = Ending.RAN_AWAY
        self.announce("")
        return run

    def _prepare(self, steps: int) -> None:
        self.executions += 1
        if self.uses_files or self.builder.files or self.executions % 50 == 0:
            os.chdir(self._folder)
            self.uses_files |= empty_folder() > self.builder.files
        self.state.restore()
        sys.stdin = self._no_input
        if self._random:
            random.seed(0)
        if self._output.closed:
            self._output = io.StringIO()
        drained(self._output)
        sys.stdout = self._output
        if self.executions % 50 == 0:
            self._link.take_output()
        self.builder.forget()
        self.forms = []
        self._slept = 0
        self.probes.reset(steps)

    def _failed(self, run: Run, error: BaseException, at: int, calling: bool) -> None:
        run.case, run.result, run.error = run.case[: at + 1], None, error
        run.line, run.deliberate = module_line(error, self.path), is_deliberate(error, self.path)
        run.ending = ending_of(error, self.path, run.case[-1].operation.documented)
        if run.ending is Ending.CRASHED and is_contract(error, run.case[-1].operation.method):
            run.ending = Ending.REJECTED
        if isinstance(error, Overdue):
            self._interrupter.arm()
        if self.is_script and isinstance(error, NameError):  # the rest of the program would have defined it
            run.ending = Ending.INVALID
        if not calling and run.ending in (Ending.REJECTED, Ending.CRASHED):
            run.ending = Ending.INVALID

    def _judge_conduct(self, run: Run) -> None:
        run.refusal = self._link.take_offence()
        if run.refusal or self._slept > MAX_SLEEP_SECONDS:
            run.ending = Ending.INVALID
        elif self.probes.meter.ran_out:
            run.ending = Ending.RAN_AWAY
        if isinstance(run.error, Overdue | MemoryError):
            run.steps += 50 * STEPS

    def _read(self, result: Any, call: Call) -> Any:
        """Awaits a coroutine, reads an iterator or calls a closure: until then their code has not run."""
        if inspect.iscoroutine(result):
            self.forms[-1] = "asyncio.run({})"
            return self._await(result)
        if inspect.isasyncgen(result):
            self.forms[-1] = "asyncio.run(collect({}))"
            return self._await(collect(result))
        if type(result).__name__ == "_GeneratorContextManager":
            self.forms[-1] = "enter_and_leave({})"
            return enter_and_leave(result)
        if isinstance(result, MappingView):
            self.forms[-1] = "list({})"
            return list(result)  # type: ignore[call-overload]
        if type(result) is FunctionType and result.__code__.co_filename == self.path:
            code = result.__code__
            arguments = (2, 3, 5)[: code.co_argcount or bool(code.co_flags & inspect.CO_VARARGS)]
            with suppress(Exception):
                if type(answer := result(*arguments)) in _PLAIN:
                    self.forms[-1] = f"{{}}({', '.join(map(str, arguments))})"
                    return answer
        own = type(result).__module__ == self.module.__name__ and call.operation.method != "__iter__"
        if isinstance(result, Iterator) and not own and not isinstance(result, io.IOBase):
            self.forms[-1] = "list({})"
            items = list(islice(result, FIRST_OF_ENDLESS))
            first = list(items)
            with suppress(OutOfSteps):
                items += islice(result, MAX_YIELDED)
            if len(items) < FIRST_OF_ENDLESS + MAX_YIELDED and not self.probes.meter.ran_out:
                return items
            self.probes.meter.allow(STEPS)
            self.forms[-1] = f"list(itertools.islice({{}}, {FIRST_OF_ENDLESS}))"
            return first
        return result

    def _await(self, awaitable: Any) -> Any:
        import asyncio

        if self._loop is None:
            self._loop = loop = asyncio.new_event_loop()
            # Timers fire at once, and what they would have waited counts as sleep.
            loop.call_later = lambda delay, callback, *args, context=None: (  # type: ignore[method-assign,assignment]
                self._sleep(delay) or loop.call_soon(callback, *args, context=context)  # type: ignore[func-returns-value]
            )
        try:
            return self._loop.run_until_complete(awaitable)
        except (Overdue, OutOfSteps):
            self._loop = None
            raise

    def _audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if not (event.startswith(_FILE_EVENTS) and arguments and self._interrupter.armed):
            return
        # A path into the home folder that was worked out at import is one that no fixture can redirect.
        for path in arguments[:2]:
            if isinstance(path, str | os.PathLike) and str(path).startswith(self._first_home):
                self._link.refuse(Forbidden.WRITE, "~" + str(path).removeprefix(self._first_home))
        # A number that was only a guess at a file's name would open, and close, one of the worker's pipes.
        if event == "open" and isinstance(arguments[0], int):
            caller = sys._getframe(1).f_globals.get("__name__", "")
            if caller.partition(".")[0] not in ("tempfile", "os"):
                raise TypeError("a file descriptor")

    def _sleep(self, seconds: float) -> None:
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        self._slept += seconds


def drained(output: io.StringIO) -> str:
    if output.closed or not output.tell():
        return ""
    text = output.getvalue()
    output.seek(0)
    output.truncate()
    return text


def empty_folder() -> int:
    """Gives the number of entries that it had."""
    entries = list(os.scandir())
    for entry in entries:
        with suppress(OSError):
            (shutil.rmtree if entry.is_dir(follow_symlinks=False) else os.remove)(entry.path)
    return len(entries)
