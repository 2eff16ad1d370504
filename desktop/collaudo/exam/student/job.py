"""The job of an answer's process: load the answer, and make the calls that it is sent."""

import ast
import os
import sys
import threading
from time import sleep
from types import FrameType
from typing import TYPE_CHECKING, Any, NoReturn

from msgspec.structs import replace

from collaudo.exam.messages import (
    AnswerRequest,
    CallBatch,
    CaseCall,
    CaseEnding,
    CaseOutcome,
    FunctionSpec,
    Loaded,
    Loading,
    Obstacle,
)
from collaudo.exam.reuse.libraries import hides_library
from collaudo.exam.reuse.self_contained import are_self_contained
from collaudo.exam.reuse.turns import take_turns
from collaudo.exam.running.calling import MOST_KEPT, CaseCaller, arguments_of, failure
from collaudo.exam.running.signatures import Arity, arity, fitted
from collaudo.exam.running.statements import TopLevelStatement
from collaudo.exam.student.endless import Endless, Prover
from collaudo.exam.student.loading import Loader
from collaudo.exam.student.obstacles import obstacle_behind, obstacle_in
from collaudo.exam.student.program import ProgramRunner
from collaudo.exam.student.type_stage import admit
from collaudo.hosting.host import CallReport, Host
from collaudo.sandbox import Cause, Link, Step, Watchdog
from collaudo.sandbox.messages import decoder
from collaudo.stepping.recording import RecordedRun, StepPlan

if TYPE_CHECKING:
    from collaudo.exam.student.watching import WatchedCall

_IMPORT_SECONDS = 20

_OWN_FRAMES = 30
_TOO_DEEP = "the program is nested too deeply"
_exit = os._exit


def warm_up() -> None:
    for kind in AnswerRequest, CallBatch | None:
        decoder(kind)
    # An answer can recurse as deep here as in a program of its own.
    sys.setrecursionlimit(sys.getrecursionlimit() + _OWN_FRAMES)


def run_answer(request: AnswerRequest, link: Link) -> None:
    _AnswerJob(link).mark(request, is_self_contained=False)


def run_answers(first: AnswerRequest, link: Link) -> None:
    """For a class, whose self-contained answers take turns in one process."""
    take_turns(first, link, _is_self_contained, _AnswerJob(link).mark)


def _is_self_contained(request: AnswerRequest) -> bool:
    answer, public = request.answer, request.public
    others = answer.files.keys() - {answer.path}
    if any(map(hides_library, others)) or not others.isdisjoint(answer.homes.values()):
        return False
    return are_self_contained([answer.source, public.stub, public.wrappers, *request.helpers])


class _AnswerJob:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._stdout: Any = sys.stdout.buffer
        self._host = host = Host(link)
        host.on_sleep = self._sleep
        host.on_endless_questions = lambda: self._end(CaseOutcome(CaseEnding.ASKED, line=self._line()))
        link.on_flood = lambda: self._end(CaseOutcome(CaseEnding.OUTPUT, line=self._line()))
        self._watchdog = Watchdog(self._overdue, slow=lambda ticks: self._prover.look(ticks))
        self._caller = CaseCaller(host, on_trouble=self._note_obstacles)
        self._caller.folder.on_missing = lambda name: self._loader.obstacles.append(Obstacle("no_data", name))

    def mark(self, request: AnswerRequest, is_self_contained: bool) -> None:
        """Runs batches until no more come, and then lets go of the answer."""
        try:
            self._take_up(request, is_self_contained)
        except SyntaxError as error:
            line, column = error.lineno or 1, error.offset or 1
            self._link.send(CaseOutcome(CaseEnding.SYNTAX, detail=error.msg, line=line, column=column))
            return
        except (RecursionError, MemoryError, ValueError):
            self._link.send(CaseOutcome(CaseEnding.SYNTAX, detail=_TOO_DEEP, line=1, column=1))
            return
        while batch := self._link.receive(CallBatch | None):
            self._run_batch(batch)
        del self._loader, self._program, self._function
        self._host.forget_last_call()

    def _take_up(self, request: AnswerRequest, is_self_contained: bool) -> None:
        self._public = request.public
        self._statement_seconds = request.seconds
        self._answer = answer = request.answer
        self._file = self._caller.file = answer.file
        self._prover = Prover(answer.source, self._endless)
        self._loader = Loader(request, self._host, is_self_contained)
        self._program = (
            ProgramRunner(self._loader, answer.file, answer.is_notebook) if self._public.is_program else None
        )
        self._is_first_load = True
        self._function: Any = None
        self._watched: WatchedCall | None = None
        self._patient = False
        self._endless_line = 0

    def _run_batch(self, batch: CallBatch) -> None:
        spec = batch.spec
        loaded = self._load(spec) if batch.afresh or self._is_first_load else Loaded()
        self._link.send(loaded)
        if loaded.status:
            return
        self._patient = batch.patient
        takes, has_looped = arity(self._function), False
        for call in batch.calls:
            if has_looped:
                self._prover.look()
            outcome = self._run_case(takes, spec, call, batch.seconds)
            if self._loader.obstacles:
                outcome = replace(outcome, obstacles=self._take_obstacles())
            if "MemoryError" in outcome.exception:
                self._end(outcome)
            self._link.send(outcome.packed())
            if outcome.ending is CaseEnding.ENDLESS:
                has_looped = True
                self._load(spec)

    def _load(self, spec: FunctionSpec) -> Loaded:
        patient, self._patient = self._patient, False
        self._caller.folder.begin_function(spec)
        if self._program:
            self._function, self._patient, self._is_first_load = self._program, patient, False
            return Loaded()
        notes = self._loader.load(spec, self._run_statement)
        self._begin(_IMPORT_SECONDS)
        for name in spec.to_write:
            self._host.call(self._loader.gather, name)
        self._begin(self._statement_seconds)
        self._function, loaded = admit(self._loader, spec, self._public.functions)
        self._watchdog.end()
        self._link.take_output()
        self._caller.folder.keep_files_from_loading()
        loaded = replace(loaded, notes=tuple(notes if self._is_first_load else ()))
        self._patient, self._is_first_load = patient, False
        return replace(loaded, obstacles=self._take_obstacles())

    def _run_statement(
        self, number: int, statement: TopLevelStatement, namespace: dict[str, Any]
    ) -> CaseOutcome | None:
        line = statement.node.lineno
        if self._is_first_load:
            self._link.send(Loading(number, line))
        is_import = isinstance(statement.node, ast.Import | ast.ImportFrom)
        self._begin(_IMPORT_SECONDS if is_import else self._statement_seconds)
        report = self._host.call(statement.run, namespace)
        ms = self._watchdog.end()
        if self._endless_line:
            self._end(CaseOutcome(CaseEnding.ENDLESS, ms=ms))
        self._note_obstacles(report)
        if report.error is None:
            return CaseOutcome(CaseEnding.PRINTED, line=line) if report.printed else None
        note = replace(failure(report.error, self._file), line=line)
        if isinstance(report.error, MemoryError):
            self._end(note)
        return note

    def _run_case(self, takes: Arity, spec: FunctionSpec, call: CaseCall, seconds: float) -> CaseOutcome:
        self._caller.folder.begin_case(spec)
        self._begin(seconds)
        try:
            given = arguments_of(call, self._loader.look_up)
        except BaseException as error:
            self._note_obstacles(CallReport(error=error))
            fault = failure(error, self._file)
            outcome = CaseOutcome(CaseEnding.UNBUILT, detail=fault.error, line=fault.line)
        else:
            given = fitted(given, spec.declared.arity if spec.declared else takes, self._public.is_sml)
            function = self._watch(call.steps) if call.steps else self._function
            outcome = self._caller.outcome(function, given, call, spec.max_parts)
            if "TypeError" in outcome.exception and not takes.takes(len(given)):
                outcome = CaseOutcome(CaseEnding.MISFIT, detail=str(len(given)))
        ms = self._watchdog.end()
        if self._endless_line:
            return CaseOutcome(
                CaseEnding.ENDLESS,
                line=self._endless_line,
                ms=ms,
                printed=outcome.printed,
                turns=outcome.turns,
            )
        if self._program and (first := self._program.passed_over):
            return replace(outcome, detail=first.error, line=first.line)
        return outcome

    def _watch(self, plan: StepPlan) -> "WatchedCall":
        from collaudo.exam.student.watching import WatchedCall

        def end(recording: RecordedRun) -> NoReturn:
            self._end(CaseOutcome(recording=recording))

        self._prover.retire()  # the stepper shows the loop going round
        self._watched = WatchedCall(self._function, self._answer, plan, self._link, end)
        return self._watched

    def _note_obstacles(self, report: CallReport) -> None:
        if obstacle := obstacle_behind(report.error) or obstacle_in(report.refusal):
            self._loader.obstacles.append(obstacle)

    def _take_obstacles(self) -> tuple[Obstacle, ...]:
        obstacles, self._loader.obstacles = self._loader.obstacles, []
        return tuple(dict.fromkeys(obstacles))

    def _begin(self, seconds: float) -> None:
        self._endless_line = 0
        self._watchdog.begin(seconds)

    def _sleep(self, seconds: float) -> None:
        step = self._watchdog.step
        is_main = threading.current_thread() is threading.main_thread()
        if step and seconds > step.seconds and is_main and not self._patient:
            self._overdue(step, CaseEnding.SLEPT)
        self._prover.look()
        if is_main:
            self._watchdog.sleep(seconds)
        else:
            sleep(seconds)

    def _endless(self, line: int) -> NoReturn:
        """Leaves a loop that is proved endless. If the code catches that, the process ends."""
        was_caught, self._endless_line = self._endless_line, line
        while self._patient:
            self._watchdog.sleep(1)
        if was_caught:
            self._end(CaseOutcome(CaseEnding.ENDLESS, line=line, ms=self._watchdog.end()))
        raise Endless

    def _overdue(self, step: Step, ending: CaseEnding = CaseEnding.TIME) -> NoReturn:
        ending = CaseEnding.ENDLESS if self._endless_line else ending
        line = self._endless_line or self._line()
        self._end(CaseOutcome(ending, detail=f"{step.seconds:g}", line=line, ms=step.ms))

    def _line(self) -> int:
        """Where in the answer the main thread is."""
        frame: FrameType | None = self._watchdog.frame()
        while frame and frame.f_code.co_filename != self._file:
            frame = frame.f_back
        return (frame.f_lineno or 0) if frame else 0

    def _end(self, outcome: CaseOutcome) -> NoReturn:
        if self._watched and not outcome.recording:
            self._watched.recorder.stop(Cause.TIME, self._watchdog.frame())
        try:
            printed = self._stdout.getvalue()[:MOST_KEPT].decode(errors="replace")
            self._link.send(replace(self._caller.with_output(outcome, printed), is_last=True))
        finally:
            _exit(0)
