"""The program's end of an answer's process, which is started again whenever the answer brings it down."""

import math
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from time import monotonic
from typing import Self, cast

from msgspec.structs import replace

from collaudo.base.errors import CollaudoError, Stopped
from collaudo.exam.messages import (
    Answer,
    Asleep,
    Assignment,
    Ending,
    Loaded,
    Loading,
    Outcome,
    Sit,
    Unreadable,
)
from collaudo.exam.plan import Plan, Trial, encoded_calls
from collaudo.exam.teacher.messages import Case
from collaudo.exam.warming import WORKER
from collaudo.sandbox import Breach, Child, Limits, workers

_STATEMENT_SECONDS = 2
_LOAD_SECONDS = 30
_MOST_LEFT_OUT = 100
_KERNEL_TIMER = "" if sys.platform == "win32" else signal.strsignal(signal.SIGPROF)
# The process keeps its own time, but for one long operation on Windows, where no kernel timer ends that.
_PATIENCE = 10 if _KERNEL_TIMER else 3
_SPARE_CORES = threading.Semaphore(min(os.cpu_count() or 1, 8))
_Message = Loading | Loaded | Unreadable | Outcome
_Heard = _Message | Asleep


class NotLoaded(Exception):
    def __init__(self, reason: Unreadable | Outcome) -> None:
        self.reason = reason


class _Interruption(threading.Event):
    """Stop, or a Skip that meets something that has been running for a moment."""

    def __init__(self, stop: threading.Event, skip: threading.Event) -> None:
        super().__init__()
        self.stop, self.skip = stop, skip
        self.skippable_from = math.inf
        self.has_skipped = False

    def is_set(self) -> bool:
        if self.skip.is_set() and monotonic() > self.skippable_from:
            self.has_skipped = True
        return self.has_skipped or self.stop.is_set()


class Sitting:
    def __init__(
        self,
        plan: Plan,
        answer: Answer,
        *,
        stop: threading.Event | None,
        skip: threading.Event | None = None,
        hidden: Sequence[Path] = (),
        asleep: Callable[[], None] = lambda: None,
    ) -> None:
        """Where somebody can skip, somebody is watching, and a function's first hang gets its whole time."""
        self._plan = plan
        self._answer = answer
        self._asleep = asleep
        self._is_watched = skip is not None
        self._interruption = _Interruption(stop or threading.Event(), skip or threading.Event())
        self._hidden = hidden
        self._seconds = plan.set.config.seconds
        self._child: Child | None = None
        self._left_out: dict[int, Outcome] = {}
        self._notes: tuple[Outcome, ...] = ()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._close()

    @property
    def notes(self) -> list[Outcome]:
        """On the statements at the answer's top level."""
        return sorted([*self._notes, *self._left_out.values()], key=lambda note: note.line)

    def outcomes(self, trial: Trial) -> Iterator[Outcome | Loaded]:
        """One outcome for each case, or the reason why there are none. Raises NotLoaded."""
        done, patient = 0, self._is_watched
        while done < len(trial.cases):
            assignment = Assignment(trial.encoded_brief, trial.encoded_calls, done, self._seconds, patient)
            if (loaded := self._assign(assignment)).status:
                yield loaded
                return
            while self._child and done < len(trial.cases):
                outcome = self._outcome()
                done += 1
                yield outcome
                patient = patient and outcome.ending not in (Ending.TIME, Ending.ENDLESS)
            is_slow = not self._is_watched and outcome.ending is Ending.TIME
            while is_slow and (several := self._side_by_side(trial, done)):
                done += len(several)
                yield from several
                is_slow = any(each.ending is Ending.TIME for each in several)
        self._interruption.skip.clear()

    def outcome(self, trial: Trial, case: Case, seconds: float) -> Outcome:
        """Of one more case for the function just tried."""
        assignment = Assignment(trial.encoded_brief, encoded_calls([case]), 0, seconds, False, afresh=False)
        return Outcome(Ending.SKIPPED) if self._assign(assignment).status else self._outcome()

    def _side_by_side(self, trial: Trial, first: int) -> list[Outcome]:
        """After a time-out more are likely, so the next cases share the wait, each in its own process."""
        spare = 0
        while first + spare < len(trial.cases) and _SPARE_CORES.acquire(blocking=False):
            spare += 1
        if not spare:
            return []
        try:
            with ThreadPoolExecutor(spare) as pool:
                return list(pool.map(partial(self._alone, trial), trial.cases[first : first + spare]))
        finally:
            _SPARE_CORES.release(spare)

    def _alone(self, trial: Trial, case: Case) -> Outcome:
        stop = self._interruption.stop
        with Sitting(self._plan, self._answer, stop=stop, hidden=self._hidden) as other:
            other._left_out = dict(self._left_out)
            return other.outcome(trial, case, self._seconds)

    def _assign(self, assignment: Assignment) -> Loaded:
        while True:
            is_new, running = not self._child, None
            (self._child or self._start()).send(assignment)
            while isinstance(message := self._next(_LOAD_SECONDS + _PATIENCE * self._seconds, 1), Loading):
                running = message
            if isinstance(message, Loaded):
                self._notes = message.notes if is_new else self._notes
                return message
            self._close()
            if isinstance(message, Unreadable) or len(self._left_out) >= _MOST_LEFT_OUT:
                raise NotLoaded(message)
            if running and running.number not in self._left_out:
                self._left_out[running.number] = replace(message, line=running.line)
            elif is_new and message.ending is not Ending.SKIPPED:
                raise NotLoaded(message)

    def _start(self) -> Child:
        seconds = max(self._seconds, _STATEMENT_SECONDS)
        self._child = workers(WORKER).start(
            "sit",
            Sit(self._answer, self._plan.paper, seconds, frozenset(self._left_out)),
            limits=Limits(memory_mb=self._plan.set.config.memory_mb),
            stop=self._interruption,
            readable=(),
            hidden=[self._plan.set.folder, *self._hidden],
        )
        return self._child

    def _outcome(self) -> Outcome:
        message = self._next(_PATIENCE * self._seconds + 5, 0.1)
        outcome = message.unpacked() if isinstance(message, Outcome) else Outcome(Ending.CRASH, is_last=True)
        if outcome.is_last:
            self._close()
        return outcome

    def _next(self, seconds: float, skippable_after: float) -> _Message:
        assert self._child
        interruption = self._interruption
        began = monotonic()
        interruption.skippable_from = began + skippable_after
        try:
            while isinstance(message := self._child.receive(_Heard, seconds), Asleep):
                self._asleep()
                seconds -= monotonic() - began
            return cast(_Message, message)
        except Breach as breach:
            ending, detail = Ending(breach.cause), breach.detail
            if ending is Ending.TIME or (detail and detail == _KERNEL_TIMER):
                ending, detail = Ending.TIME, f"{self._seconds:g}"
        except CollaudoError as error:
            ending, detail = Ending.CRASH, str(error)[:300]
        except Stopped:
            if interruption.stop.is_set():
                raise
            self._close()
            interruption.skip.clear()
            interruption.has_skipped = False
            ending, detail = Ending.SKIPPED, ""
        finally:
            interruption.skippable_from = math.inf
        return Outcome(ending, detail=detail, ms=round((monotonic() - began) * 1000), is_last=True)

    def _close(self) -> None:
        if self._child:
            self._child.close()
        self._child = None
