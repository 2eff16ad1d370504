"""Runs one case of the search under the probes, and says how it ended."""

import inspect
import io
import random
import sys
import time
from collections.abc import Callable, Iterator, MappingView
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from types import FunctionType
from typing import TYPE_CHECKING, Any

from collaudo.hosting.host import CallReport, InterruptingHost
from collaudo.hosting.interrupts import Overdue
from collaudo.measure.probes import OutOfSteps, Probes
from collaudo.sandbox import Refusal
from collaudo.search.building import Builder
from collaudo.search.cases import Call, Case
from collaudo.search.errors import (
    Ending,
    comes_from,
    ending_of,
    is_contract,
    is_declined_operand,
    is_deliberate,
    module_line,
)
from collaudo.search.loading import load
from collaudo.search.shapes import ARRAY_LIBRARIES, PROGRAM
from collaudo.search.state import ModuleState
from collaudo.search.support import collect, enter_and_leave
from collaudo.search.tmp_folder import TmpFolder, protect_descriptors
from collaudo.search.waiting import cut_waits_short
from collaudo.search.warning_filters import forget_filters

if TYPE_CHECKING:
    from collaudo.search.event_loop import Loops

STEPS = 4000
"""Enough for what a test does. The search itself first tries with fewer."""
COMMAND_LINE = [PROGRAM]
MAX_YIELDED = 60
FIRST_OF_ENDLESS = 8
MAX_SLEEP_SECONDS = MAX_WORK_SECONDS = 0.1

_PLAIN = frozenset({type(None), bool, int, float, str, list, tuple, dict, set})
_EXHAUSTION = (Overdue, OutOfSteps, MemoryError, RecursionError)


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
    """Loads a module in a working copy of its folder. Each case finds module and files as they were then."""

    def __init__(
        self, probes: Probes, host: InterruptingHost, *, scripts: bool = False, for_tests: bool = False
    ) -> None:
        """With `scripts`, a module that asks for input is loaded as far as its first question.

        With `for_tests`, cases run as they will in a written test: in a temporary folder.
        """
        self.probes = probes
        self.host = host
        self.path = probes.program.path
        self.executions = 0
        self.interrupted = 0
        """How many of them hung where no steps are counted. Each took as long as a thousand others."""
        self.seconds = 0.0
        """The processor time that they have taken."""
        self.announce: Callable[[str], None] = lambda name: None
        """Is told the name of each operation before it runs, and "" afterwards."""
        self.forms: list[str] = []
        """For each step of the last run, how its result was read, as source around `{}`."""
        self.returned: Any = None
        """What the last call of the last run gave, before it was read."""
        self._uses_random = "random" in probes.program.source
        self._step = 0
        self._slow: set[str] = set()
        self._is_in_call = self._is_in_future = False
        sys.argv = list(COMMAND_LINE)
        host.open_module(probes.importer.path)
        self.tmp_folder = TmpFolder(host, probes.importer.path) if for_tests else None
        if for_tests:
            cut_waits_short()
        self.module, self.is_script = load(probes, host, scripts)
        host.copy.save()
        if self.tmp_folder:
            self.tmp_folder.enter()
        self._folder = host.copy.path
        protect_descriptors(host)
        self.loops = _new_loops() if for_tests and "asyncio" in sys.modules else None
        self.builder = Builder(self.module)
        self.state = ModuleState(self.module, probes.program.source)

    def run(
        self,
        case: Case,
        steps: int = STEPS,
        before_last: Callable[[tuple[Any, ...]], None] | None = None,
        after: Callable[[Run], None] | None = None,
    ) -> Run:
        """`before_last` sees the last call's arguments, and `after` the end, while the limits still hold."""
        run = Run(case)
        self._prepare(steps)
        started = time.thread_time()
        report = self.host.call(self._make_calls, run, before_last)
        try:
            self._note_ending(run, report)
            self.seconds += (seconds := time.thread_time() - started)
            if self.tmp_folder and seconds > MAX_WORK_SECONDS:
                self._note_slowness(run)
            if after and run.ending is Ending.RETURNED:
                self.probes.meter.allow(5 * steps)
                if error := self.host.call(after, run).error:
                    raise error
        except _EXHAUSTION:
            run.ending = Ending.RAN_AWAY
        finally:
            self.state.restore_others()
        self.announce("")
        return run

    def _prepare(self, steps: int) -> None:
        self.executions += 1
        copy = self.host.copy
        if copy.path != self._folder:  # another module's runner has been at work
            copy.enter(self._folder)
        if copy.restore(copy.state) and self.tmp_folder:
            self.tmp_folder.is_used = True
        self.state.restore()
        if self._uses_random:
            random.seed(0)
        if self.tmp_folder:
            forget_filters()
            sys.argv = list(COMMAND_LINE)
        self.builder.forget()
        self.forms, self.returned, self._is_in_future = [], None, False
        if self.loops:
            self.loops.renew()
        self.probes.reset(steps)

    def _make_calls(self, run: Run, before_last: Callable[[tuple[Any, ...]], None] | None) -> None:
        builder, last = self.builder, len(run.case) - 1
        for step, call in enumerate(run.case):
            self._step, self._is_in_call = step, False
            self.announce(call.operation.name)
            if before_last and step == last:
                self.probes.take()
            positional, keywords, fields = builder.arguments(call)
            if step == last:
                run.arguments = (*positional, *keywords.values())
                if before_last:
                    before_last(run.arguments)
                    self.host.take_printed()
            self._is_in_call = True
            self.forms.append("{}")
            if self.loops:
                self.loops.loop.next_timer = None
            result = self.returned = builder.invoke(call, positional, keywords, fields)
            run.result = result if type(result) in _PLAIN else self._read(result, call)
            builder.end_step(run.result)

    def _note_ending(self, run: Run, report: CallReport) -> None:
        if report.error is not None:
            self._note_error(run, report.error)
        run.hits, run.steps = self.probes.take(), self.probes.steps_used
        run.printed, run.refusal = report.printed, report.refusal
        if run.refusal or report.slept > MAX_SLEEP_SECONDS:
            run.ending = Ending.INVALID
        elif self.probes.meter.ran_out:
            run.ending = Ending.RAN_AWAY
        if isinstance(run.error, Overdue | MemoryError):
            run.steps += 50 * STEPS
            self.interrupted += 1

    def _note_slowness(self, run: Run) -> None:
        """A slow case makes no test. An operation's first is forgiven: it may have imported something."""
        name = run.case[-1].operation.name
        if name in self._slow and run.ending is not Ending.RAN_AWAY:
            run.ending, run.error = Ending.INVALID, None
            run.steps += 10 * STEPS
        self._slow.add(name)

    def _note_error(self, run: Run, error: BaseException) -> None:
        run.case, run.result, run.error = run.case[: self._step + 1], None, error
        operation = run.case[-1].operation
        run.line, run.deliberate = module_line(error, self.path), is_deliberate(error, self.path)
        run.ending = ending_of(error, self.path, operation.documented)
        if run.ending is Ending.CRASHED and (self._is_in_future or is_contract(error, operation.method)):
            run.ending = Ending.REJECTED
        if self.tmp_folder and operation.template and not run.line and is_declined_operand(error):
            run.ending = Ending.REJECTED
        if self.tmp_folder and comes_from(error) in ARRAY_LIBRARIES:
            run.ending = Ending.INVALID  # a frame of ours lacked a column, or the like
        if self.is_script and isinstance(error, NameError):  # the rest of the program would have defined it
            run.ending = Ending.INVALID
        if not self._is_in_call and run.ending in (Ending.REJECTED, Ending.CRASHED):
            run.ending = Ending.INVALID  # it was an argument that could not be built

    def _read(self, result: Any, call: Call) -> Any:
        """Awaits a coroutine, reads an iterator or calls a closure: until then their code has not run."""
        if type(type(result).__getattribute__) is FunctionType:
            return result  # a proxy, whose code even `isinstance` would run
        if inspect.iscoroutine(result):
            return self._await(result)
        if inspect.isasyncgen(result):
            return self._await(collect(result), "collect({})")
        if self.loops and isinstance(result, sys.modules["asyncio"].Future):
            return self._read_future(result, self.loops.loop.next_timer)
        if type(result).__name__ == "_GeneratorContextManager":
            self.forms[-1] = "enter_and_leave({})"
            return enter_and_leave(result)
        if isinstance(result, MappingView):
            self.forms[-1] = "list({})"
            return list(result)  # type: ignore[call-overload]
        # For tests, the search finds better arguments for a closure: see `result_uses.py`.
        if not self.tmp_folder and type(result) is FunctionType and result.__code__.co_filename == self.path:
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

    def _await(self, awaitable: Any, form: str = "{}") -> Any:
        self.loops = loops = self.loops or _new_loops()
        try:
            return loops.complete(awaitable)
        finally:
            # `asyncio.run` has a loop of its own, which would not know the futures that were made before it.
            running = (
                "asyncio.get_event_loop().run_until_complete({})" if loops.is_needed else "asyncio.run({})"
            )
            self.forms[-1] = running.format(form)

    def _read_future(self, future: Any, delay: float | None) -> Any:
        """Its answer, if it has one or a timer is about to give one. Otherwise a later call may settle it."""
        self._is_in_future = True
        if future.done():
            self.forms[-1] = "{}.result()"
            future = future.result()
        elif delay is not None and delay <= MAX_SLEEP_SECONDS:
            future = self._await(future)
        self._is_in_future = False
        return future


def _new_loops() -> "Loops":
    from collaudo.search.event_loop import Loops  # asyncio takes long to import

    return Loops()
