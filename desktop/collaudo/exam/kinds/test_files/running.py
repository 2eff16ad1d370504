"""The program's end of a run of a set's tests. A new process takes over when the answer ends one."""

import math
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from collaudo.base.errors import Stopped
from collaudo.exam.kinds.interface import Conditions, TooSlow
from collaudo.exam.kinds.test_files.messages import (
    WORKER,
    ImportBegun,
    ImportFailed,
    Listing,
    SetTestsRequest,
    TestKey,
    TestVerdict,
)
from collaudo.exam.marking.answer_process import Interruption
from collaudo.exam.messages import CaseEnding, CaseOutcome, Obstacle
from collaudo.exam.reading.folder import ExamSet
from collaudo.sandbox import Breach, Child, Limits, Supervisor, patience, workers

_IMPORT_SECONDS = 30
_HURRIED_IMPORT_SECONDS = 2
_Message = ImportBegun | ImportFailed | Listing | TestVerdict


class SetTestsRun:
    def __init__(self, exam_set: ExamSet, request: SetTestsRequest, conditions: Conditions) -> None:
        self._set, self._request, self._conditions = exam_set, request, conditions
        self._interruption = Interruption.of(conditions)
        self.listing = Listing([])
        self.verdicts: dict[TestKey, TestVerdict] = {}
        """A wanted test that has none was not found."""
        self.unloadable: dict[str, TestVerdict] = {}
        """By the path of a test file or a folder. The empty path stands for all."""
        self._queue: list[TestKey] = []
        self._importing = ""
        self._is_done = False
        self._timeouts = 0
        self._supervisor = Supervisor(self._start)
        self._supervisor.run(self._follow, self._blame, lambda: self._is_done or not self._files_left())

    def failure_of(self, file: str) -> TestVerdict | None:
        """Why a test file could not be imported."""
        holders: Sequence[str] = [file, *(folder.as_posix() for folder in Path(file).parents), ""]
        return next((self.unloadable[path] for path in holders if path in self.unloadable), None)

    def _files_left(self) -> list[str]:
        return [file for file in self._request.tests if not self.failure_of(file)]

    def _start(self) -> Child:
        wanted = self._request.wanted
        left = None if wanted is None else [key for key in wanted if key not in self.verdicts]
        request = replace(self._request, tests=self._files_left(), wanted=left)
        if (used_workers := self._conditions.used_workers) and not request.needs_own_process:
            job = "run_tests_in_turn"
            return used_workers.child_for(job, request, partial(self._start_job, job, request))
        return self._start_job("run_tests", request)

    def _start_job(self, job: str, request: SetTestsRequest) -> Child:
        return workers(WORKER).start(
            job,
            request,
            limits=Limits(memory_mb=self._set.config.memory_mb),
            stop=self._interruption,
            readable=[],
            hidden=[self._set.folder, *self._conditions.hidden],
            starts_python=self._request.starts_python,
        )

    def _follow(self, child: Child) -> None:
        self._importing, self._queue, is_listed = "", [], False
        while self._queue or not is_listed:
            match self._next(child, is_listed):
                case ImportBegun(file):
                    self._importing = file
                case ImportFailed(file, verdict):
                    self.unloadable[file] = verdict
                    if not file:
                        return
                case Listing() as listing:
                    self.listing, is_listed = listing, True
                    self._queue = [] if self._request.wanted is None else listing.present[::-1]
                case TestVerdict() as verdict:
                    self._record(verdict)
                    if verdict.failure and verdict.failure.is_last:
                        return
        self._is_done = True
        if self._conditions.used_workers:
            self._supervisor.let_go()
            self._conditions.used_workers.give_back(child)

    def _next(self, child: Child, is_listed: bool) -> _Message:
        hurry = self._conditions.hurry + (0 if is_listed else _HURRIED_IMPORT_SECONDS)
        seconds = patience(self._set.config.seconds) + (0 if is_listed else _IMPORT_SECONDS)
        self._interruption.allow_skip(after=0.1 if is_listed else 1)
        try:
            message: _Message = child.receive(_Message, min(seconds, hurry))
        except Stopped:
            if not self._interruption.take_skip():
                raise
            return TestVerdict(CaseOutcome(CaseEnding.SKIPPED, is_last=True))
        finally:
            self._interruption.allow_skip(after=math.inf)
        return message

    def _blame(self, breach: Breach, child: Child) -> None:
        ending, detail = CaseEnding(breach.cause), breach.detail
        if ending is CaseEnding.TIME:
            if self._conditions.hurry < math.inf:
                raise TooSlow
            detail = f"{self._set.config.seconds:g}"
        obstacles = (Obstacle("machine", detail),) if breach.was_killed else ()
        self._record(TestVerdict(CaseOutcome(ending, detail=detail, obstacles=obstacles, is_last=True)))

    def _record(self, verdict: TestVerdict) -> None:
        if not self._queue:
            self.unloadable[self._importing] = verdict
            return
        self.verdicts[self._queue.pop()] = verdict
        self._timeouts += bool(verdict.failure and verdict.failure.ending is CaseEnding.TIME)
        if self._timeouts == self._set.config.timeouts:
            unrun = TestVerdict(CaseOutcome(CaseEnding.NOT_RUN, detail=str(self._timeouts)))
            self.verdicts |= dict.fromkeys(self._queue, unrun)
            self._queue = []
        self._is_done = not self._queue
