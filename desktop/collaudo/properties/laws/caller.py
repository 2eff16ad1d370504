"""Calls the module's code within a budget, and notices what it must not do in a user's test run."""

import math
import traceback
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from collaudo.base.language import phrase
from collaudo.hosting.file_use import FileUse
from collaudo.hosting.host import InterruptingHost
from collaudo.hosting.interrupts import Overdue
from collaudo.hosting.snapshot import Snapshot
from collaudo.measure.probes import OutOfSteps, Probes
from collaudo.properties.laws.scope import required
from collaudo.sandbox import Heartbeat, Link
from collaudo.search.cases import OMITTED, Input
from collaudo.search.catalog import Catalog
from collaudo.search.errors import Ending, ending_of, is_contract
from collaudo.search.execution import Run, Runner
from collaudo.search.explorer import Explorer
from collaudo.search.shapes import Operation

STEPS = 6000
EXHAUSTION = (OutOfSteps, Overdue, RecursionError, MemoryError)

TOO_SLOW = phrase("it waits, or takes too long")
_MOST_OVERDUE = 3
_EXECUTIONS = 300
_IDLE_SHARE = 0.4  # of the executions, so many in a row that reach nothing new end the search
_STEPS_PER_EXECUTION = 500  # a heavy call counts as several


class OutOfTime(BaseException):
    """The time for the module is up."""


class Unfit(Exception):
    """No law can be tried on a function, for the reason given."""


class Yielded(list[Any]):
    """What an iterator gave."""


class Caller:
    def __init__(self, probes: Probes, link: Link) -> None:
        self.probes = probes
        self._host = InterruptingHost(link)
        self._runner = Runner(probes, self._host, scripts=True)
        self.is_script = self._runner.is_script
        self.catalog = Catalog(self._runner.module, probes.program.source)
        self._snapshot = Snapshot([self._runner.module], ())
        self._calling = self._ran_out = False
        probes.mute_all_sensors()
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

    def explore(self, operation: Operation) -> list[tuple[Any, ...]]:
        """Inputs that the coverage-guided search finds for the required parameters."""
        runner = self._runner
        runner.executions = 0
        explorer = Explorer(runner, self.catalog, [operation], seed=0, guided=True)

        def count_heavy(run: Run) -> None:
            runner.executions += run.steps // _STEPS_PER_EXECUTION

        def going() -> bool:
            self.check_the_time()
            return runner.executions < min(_EXECUTIONS, explorer.last_progress + _EXECUTIONS * _IDLE_SHARE)

        explorer.on_run = count_heavy
        explorer.explore(going)
        self.probes.mute_all_sensors()
        calls = [entry.run.case[-1] for entry in explorer.archive.entries]
        return self.built(operation, [call.items for call in calls if call.operation is operation])

    def built(self, operation: Operation, calls: Iterable[Sequence[Input]]) -> list[tuple[Any, ...]]:
        """What each call gives to the required parameters."""
        builder, effect, found = self._runner.builder, self.had_effect, []
        places = list(map(operation.parameters.index, required(operation)))
        for items in calls:
            if len(items) == len(operation.parameters) and all(items[at] is not OMITTED for at in places):
                builder.forget()
                wanted = [items[at] for at in places]
                values, error = self.call(lambda *inputs: tuple(map(builder.build, inputs)), wanted)
                if not error:
                    found.append(values)
        self.had_effect = effect
        return found

    def restore_module(self) -> None:
        """Sets its variables back, such as a table of results that it has filled in."""
        self._snapshot.restore()

    def call(
        self, function: Callable[..., Any], arguments: Iterable[Any], steps: int = STEPS
    ) -> tuple[Any, BaseException | None]:
        self.check_the_time()
        self.probes.meter.allow(steps)
        self._calling = True
        report = self._host.call(function, *arguments)
        self._calling = False
        self.steps_used, self._ran_out = self.probes.steps_used, self.probes.meter.ran_out
        self.probes.meter.allow(100 * STEPS)
        self.had_effect |= bool(report.refusal or report.slept)
        if isinstance(report.error, Overdue) and self.steps_used < min(steps, STEPS):
            self._overdue += 1
        if report.error is not None and self._overdue > _MOST_OVERDUE:
            raise Unfit(TOO_SLOW)
        return report.result, report.error

    def ending(self, error: BaseException | None, operation: Operation) -> Ending:
        """Of the last call, which gave this error."""
        if self._ran_out:
            return Ending.RAN_AWAY
        if error is None:
            return Ending.RETURNED
        if is_contract(error, operation.method):
            return Ending.REJECTED
        if self.is_script and isinstance(error, NameError):  # the rest of the program would have defined it
            return Ending.INVALID
        return ending_of(error, self.probes.program.path, operation.documented)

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
