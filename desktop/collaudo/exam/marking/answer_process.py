"""The program's end of an answer's process, which is started again whenever the answer brings it down."""

import math
import os
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import partial
from time import monotonic

from msgspec.structs import replace

from collaudo.base.errors import CollaudoError, Stopped
from collaudo.exam.kinds.interface import Conditions as Conditions
from collaudo.exam.kinds.interface import TooSlow as TooSlow
from collaudo.exam.messages import (
    WORKER,
    Answer,
    AnswerRequest,
    CallBatch,
    CaseEnding,
    CaseOutcome,
    Loaded,
    Loading,
    Obstacle,
)
from collaudo.exam.plan import FunctionPlan, MarkingPlan
from collaudo.exam.teacher.messages import Case
from collaudo.sandbox import Breach, Child, Limits, Supervisor, patience, workers

_STATEMENT_SECONDS = 2
_LOAD_SECONDS = 30
_MOST_LEFT_OUT = 100
_DISCARD_SECONDS = 0.02  # about what a new process costs
_HUNG = CaseEnding.TIME, CaseEnding.ENDLESS, CaseEnding.SLEPT, CaseEnding.SKIPPED
_ORDINARY = CaseEnding.RETURNED, CaseEnding.RAISED
_CORES = min(os.cpu_count() or 1, 8)
_Message = Loading | Loaded | CaseOutcome

_running: set[Child] = set()  # for all answers together


class NotLoaded(Exception):
    def __init__(self, reason: CaseOutcome) -> None:
        self.reason = reason


class Interruption(threading.Event):
    """Stop, or a Skip that meets something that has been running for a moment."""

    def __init__(self, stop: threading.Event, skip: threading.Event) -> None:
        super().__init__()
        self.stop, self.skip = stop, skip
        self.skippable_from = math.inf
        self.has_skipped = False

    @classmethod
    def of(cls, conditions: Conditions) -> "Interruption":
        return cls(conditions.stop or threading.Event(), conditions.skip or threading.Event())

    def allow_skip(self, after: float) -> None:
        self.skippable_from = monotonic() + after

    def take_skip(self) -> bool:
        """Whether it was a Skip, which is then over."""
        if self.stop.is_set():
            return False
        self.skip.clear()
        self.has_skipped = False
        return True

    def is_set(self) -> bool:
        if self.skip.is_set() and monotonic() > self.skippable_from:
            self.has_skipped = True
        return self.has_skipped or self.stop.is_set()


class AnswerProcess:
    def __init__(self, plan: MarkingPlan, answer: Answer, conditions: Conditions) -> None:
        self._plan = plan
        self.answer = answer
        self._conditions = conditions
        self._interruption = Interruption.of(conditions)
        self._config = plan.set.config
        self._supervisor = Supervisor(self._start, closed=_running.discard)
        self.obstacles: list[Obstacle] = []
        """Met since the caller last emptied this list."""
        self._ahead: dict[int, Child] = {}  # by the number of the case that each begins with
        self._left_out: dict[int, CaseOutcome] = {}
        self._notes: tuple[CaseOutcome, ...] = ()

    def close(self) -> None:
        used_workers = self._conditions.used_workers
        if used_workers and (child := self._supervisor.let_go()):
            child.send(None)  # in place of the next batch
            used_workers.give_back(child)
        self._supervisor.close()
        self._close_ahead()

    @property
    def notes(self) -> list[CaseOutcome]:
        """On the statements at the answer's top level."""
        return sorted([*self._notes, *self._left_out.values()], key=lambda note: note.line)

    def outcomes(
        self, function: FunctionPlan, has_enough: Callable[[Case], bool] = lambda case: False
    ) -> Iterator[tuple[Case, CaseOutcome] | Loaded]:
        """Each case that is run with its outcome, or the reason why there are none. Raises NotLoaded.

        A line of generated cases stops when one of them hangs, or when the caller `has_enough` after one.
        """
        cases, timeouts = function.cases, 0
        is_patient = self._conditions.skip is not None

        def batch(first: int, afresh: bool = True) -> CallBatch:
            calls = [case.call for case in cases[first : function.batch_end(first)]]
            return CallBatch(function.spec, calls, self._config.seconds, is_patient, afresh)

        number = sent_until = 0
        afresh = True
        while number < len(cases):
            case = cases[number]
            if timeouts == self._config.timeouts:
                yield case, CaseOutcome(CaseEnding.NOT_RUN, detail=str(timeouts))
                number = function.line_end(number)
                continue
            if number == sent_until or not self._supervisor.is_running:
                if (loaded := self._assign(batch(number, afresh), number)).status:
                    yield loaded
                    break
                sent_until, afresh = function.batch_end(number), False
            self._close_ahead(up_to=number)
            outcome = self._outcome()
            is_patient &= outcome.ending not in (CaseEnding.TIME, CaseEnding.ENDLESS)
            if outcome.ending is CaseEnding.TIME:
                timeouts += 1
                self._run_ahead(batch, function.lines_after(number))
            yield case, outcome
            number += 1
            if case.is_generated and number < sent_until and (outcome.ending in _HUNG or has_enough(case)):
                self._discard(sent_until - number)
                # However many of the discarded cases ran, the next line starts from the same state.
                number, afresh = sent_until, True
        self._close_ahead()
        self._interruption.skip.clear()

    def outcome(self, function: FunctionPlan, case: Case, seconds: float) -> CaseOutcome:
        """Runs one more case of the function that was just tried."""
        batch = CallBatch(function.spec, [case.call], seconds, patient=False, afresh=False)
        return CaseOutcome(CaseEnding.SKIPPED) if self._assign(batch).status else self._outcome()

    def may_be_disturbed(self, function: FunctionPlan, case: Case, outcome: CaseOutcome) -> bool:
        """Whether a program's earlier cases can have caused this outcome.

        Each case loads the student's modules afresh. A library is loaded once, and may remember something,
        as `logging` remembers its first stream.
        """
        uses_libraries = self._plan.public.is_program and "import" in self.answer.source
        return uses_libraries and case is not function.cases[0] and outcome.ending in _ORDINARY

    def outcome_alone(self, function: FunctionPlan, case: Case) -> CaseOutcome:
        """Runs the case as the only one of a new process."""
        with closing(AnswerProcess(self._plan, self.answer, self._conditions)) as process:
            outcome = process.outcome(function, case, self._config.seconds)
        self.obstacles += process.obstacles
        return outcome

    def _discard(self, count: int) -> None:
        """Gets rid of outcomes that are still to come: reads them if they are quick, or ends the process."""
        deadline = monotonic() + _DISCARD_SECONDS
        with suppress(Breach, CollaudoError, Stopped):
            while count and self._supervisor.is_running and (seconds := deadline - monotonic()) > 0:
                if self._supervisor.receive(CaseOutcome, seconds).is_last:
                    break
                count -= 1
        if count:
            self._supervisor.close()

    def _run_ahead(self, batch: Callable[[int], CallBatch], numbers: Iterator[int]) -> None:
        """After a time-out more are likely, so idle cores begin on the next cases, each in a new process.

        Such a process is heard only if the case before did end its own, so that the marks are the same.
        """
        for number in numbers:
            if len(_running) >= _CORES:
                return
            if number not in self._ahead:
                self._ahead[number] = self._start()
                self._ahead[number].send(batch(number))

    def _assign(self, batch: CallBatch, first: int = 0) -> Loaded:
        while True:
            is_new, running = not self._supervisor.is_running, None
            if is_new and first in self._ahead:
                self._supervisor.adopt(self._ahead.pop(first))
            else:
                self._supervisor.send(batch)
            while isinstance(message := self._next(_LOAD_SECONDS, skippable_after=1), Loading):
                running = message
            if isinstance(message, Loaded):
                self._notes = message.notes if is_new else self._notes
                return message
            self._supervisor.close()
            if message.ending is CaseEnding.SYNTAX or len(self._left_out) >= _MOST_LEFT_OUT:
                raise NotLoaded(message)
            if running and running.number not in self._left_out:
                self._left_out[running.number] = replace(message, line=running.line)
                self._close_ahead()
            elif is_new and message.ending is not CaseEnding.SKIPPED:
                raise NotLoaded(message)

    def _start(self) -> Child:
        seconds = max(self._config.seconds, _STATEMENT_SECONDS)
        plan = self._plan
        request = AnswerRequest(self.answer, plan.public, seconds, frozenset(self._left_out), plan.helpers)
        if (used_workers := self._conditions.used_workers) and not self.answer.folder:
            child = used_workers.child_for(
                "run_answers", request, partial(self._start_job, "run_answers", request)
            )
        else:
            child = self._start_job("run_answer", request)
        _running.add(child)
        return child

    def _start_job(self, job: str, request: AnswerRequest) -> Child:
        own_folder = os.fsdecode(self.answer.folder)
        # Only the reference, when it is tried as an answer, has the set for its folder.
        sets = [] if own_folder == self._plan.set.folder else [self._plan.set.folder]
        return workers(WORKER).start(
            job,
            request,
            limits=Limits(memory_mb=self._config.memory_mb),
            stop=self._interruption,
            readable=[own_folder] if own_folder else [],
            hidden=[*sets, *self._conditions.hidden],
        )

    def _outcome(self) -> CaseOutcome:
        message = self._next(0, skippable_after=0.1)
        outcome = (
            message.unpacked()
            if isinstance(message, CaseOutcome)
            else CaseOutcome(CaseEnding.CRASH, is_last=True)
        )
        if outcome.is_last:
            self._supervisor.close()
        return outcome

    def _next(self, extra_seconds: float, skippable_after: float) -> _Message:
        interruption, limit = self._interruption, self._config.seconds
        seconds = min(patience(limit) + extra_seconds, self._conditions.hurry)
        began = monotonic()
        interruption.allow_skip(skippable_after)
        try:
            message: _Message = self._supervisor.receive(_Message, seconds)
            if not isinstance(message, Loading):
                self.obstacles += message.obstacles
            return message
        except Breach as breach:
            ending, detail = CaseEnding(breach.cause), breach.detail
            if breach.was_killed:
                self.obstacles.append(Obstacle("machine", detail))
            if ending is CaseEnding.TIME and self._conditions.hurry < math.inf:
                raise TooSlow from None
            if ending is CaseEnding.TIME:
                # One that ran ahead began before anybody waited for it.
                detail, began = f"{limit:g}", min(began, monotonic() - limit)
        except CollaudoError as error:
            ending, detail = CaseEnding.CRASH, str(error)[:300]
            self.obstacles.append(Obstacle("machine", detail.removesuffix(".")))
        except Stopped:
            if not interruption.take_skip():
                raise
            self._supervisor.close()
            self._close_ahead()
            ending, detail = CaseEnding.SKIPPED, ""
        finally:
            interruption.allow_skip(math.inf)
        return CaseOutcome(ending, detail=detail, ms=round((monotonic() - began) * 1000), is_last=True)

    def _close_ahead(self, up_to: float = math.inf) -> None:
        for number in [number for number in self._ahead if number <= up_to]:
            child = self._ahead.pop(number)
            _running.discard(child)
            child.close()
