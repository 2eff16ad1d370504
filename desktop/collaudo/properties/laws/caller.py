"""Calls the module's code within a budget, and notices what it must not do in a user's test run."""

import inspect
import math
import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

from collaudo.base.language import phrase
from collaudo.hosting.file_use import FileUse
from collaudo.hosting.host import InterruptingHost
from collaudo.hosting.interrupts import Overdue
from collaudo.measure.probes import OutOfSteps, Probes
from collaudo.sandbox import Heartbeat, Link
from collaudo.search.cases import OMITTED, Call
from collaudo.search.catalog import Catalog
from collaudo.search.errors import is_deliberate
from collaudo.search.execution import Run, Runner
from collaudo.search.explorer import Explorer
from collaudo.search.shapes import Operation, Parameter

STEPS = 20_000
EXHAUSTION = (OutOfSteps, Overdue, RecursionError, MemoryError)

TOO_SLOW = phrase("it waits, or takes too long")
_MOST_OVERDUE = 3
_EXECUTIONS = 400
_IDLE_SHARE = 0.4  # of the executions, so many in a row that reach nothing new end the search
_STEPS_PER_EXECUTION = 500  # a heavy call counts as several
_MOST_YIELDED = 2001


class OutOfTime(BaseException):
    """The time for the function, or for the whole module, is up."""


class Unfit(Exception):
    """No law can be tried on a function, for the reason given."""


class Yielded(list[Any]):
    """What an iterator gave."""


def listing(function: Callable[..., Any]) -> Callable[..., Any]:
    """The same function, with an iterator that it returns read out."""

    def listed(*arguments: Any) -> Any:
        result = function(*arguments)
        if inspect.iscoroutine(result):
            result.close()
            raise TypeError
        return Yielded(islice(result, _MOST_YIELDED)) if isinstance(result, Iterator) else result

    return listed


class Caller:
    def __init__(self, probes: Probes, link: Link) -> None:
        self.probes = probes
        self._host = InterruptingHost(link)
        self._runner = Runner(probes, self._host, scripts=True)
        self.is_script = self._runner.is_script
        self.catalog = Catalog(self._runner.module, probes.program.source)
        self._calling = False
        self._sensed = [goal for site in probes.program.sites for goal in site.choices]
        self.had_effect = False
        """Whether a call has used files, programs or the keyboard, or has slept."""
        self.cut_off = math.inf
        """When a call raises `OutOfTime`."""
        self.steps_used = self._overdue = 0
        self._heartbeat = Heartbeat(link)
        self._host.copy.listeners.append(self._notice_file)
        link.observe(["os.putenv", "os.unsetenv", "os.chdir"], self._notice_setting)

    def begin(self) -> None:
        """Forgets the conduct of the function before."""
        self.had_effect, self._overdue = False, 0

    def check_the_time(self) -> None:
        """Also gives a sign of life, if one is due."""
        if self._heartbeat.beat() > self.cut_off:
            raise OutOfTime

    def explore(self, operation: Operation, executions: int = _EXECUTIONS) -> list[Call]:
        """Corrects the guesses at its types, and gives the calls that were tried, the most telling first."""
        runner = self._runner
        tried: list[Call] = []
        runner.executions = 0
        explorer = Explorer(runner, self.catalog, [operation], seed=0, guided=True)

        def note(run: Run) -> None:
            tried.append(run.case[-1])
            runner.executions += run.steps // _STEPS_PER_EXECUTION

        explorer.on_run = note

        def going() -> bool:
            self.check_the_time()
            return runner.executions < min(executions, explorer.last_progress + executions * _IDLE_SHARE)

        explorer.explore(going)
        self.probes.mute_sensors(self._sensed)
        calls = [entry.run.case[-1] for entry in explorer.archive.entries] + tried
        return [call for call in calls if call.operation is operation]

    def values(self, calls: Iterable[Call], parameters: Sequence[Parameter]) -> Iterator[list[Any]]:
        """What each call gives to these parameters."""
        builder = self._runner.builder
        for call in calls:
            items = [call.items[call.operation.parameters.index(parameter)] for parameter in parameters]
            if not any(item is OMITTED for item in items):
                builder.forget()
                effect = self.had_effect
                built, error = self.call(lambda *inputs: list(map(builder.build, inputs)), items)
                self.had_effect = effect
                if not error:
                    yield built

    def call(
        self, function: Callable[..., Any], arguments: Iterable[Any], steps: int = STEPS
    ) -> tuple[Any, BaseException | None]:
        self.check_the_time()
        self.probes.meter.allow(steps)
        self._calling = True
        report = self._host.call(function, *arguments)
        self._calling = False
        self.steps_used = self.probes.steps_used
        self.probes.meter.allow(100 * STEPS)
        self.had_effect |= bool(report.refusal or report.slept)
        if isinstance(report.error, Overdue) and self.steps_used < STEPS:
            self._overdue += 1
        if report.error is not None and self._overdue > _MOST_OVERDUE:
            raise Unfit(TOO_SLOW)
        return report.result, report.error

    def is_deliberate(self, error: BaseException) -> bool:
        return is_deliberate(error, self.probes.program.path)

    def _notice_file(self, use: FileUse, path: str) -> None:
        if use is not FileUse.LOOK:
            self._notice_effect()

    def _notice_setting(self, event: str, arguments: tuple[Any, ...]) -> None:
        self._notice_effect()

    def _notice_effect(self) -> None:
        """What an import does inside a call is not the call's own doing."""
        if self._calling and not self.had_effect:
            files = (frame.f_code.co_filename for frame, _ in traceback.walk_stack(None))
            self.had_effect = not any(file.startswith("<frozen importlib") for file in files)
