"""The job of an answer's process: load the answer, and make the calls that it is sent."""

import ast
import builtins
import importlib
import os
import sys
import threading
import time
from time import sleep
from types import FrameType
from typing import Any, NoReturn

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
)
from collaudo.exam.running.calling import CaseCaller, arguments_of, failure
from collaudo.exam.running.signatures import Arity, arity, fitted
from collaudo.exam.running.statements import Asked, TopLevelStatement, prepare_builtins
from collaudo.exam.student.endless import Endless, Prover
from collaudo.exam.student.loading import Loader
from collaudo.exam.student.type_stage import admit
from collaudo.sandbox import Link, Step, Watchdog
from collaudo.sandbox.messages import decoder

_IMPORT_SECONDS = 20

_COMMON_MODULES = "collections copy csv dataclasses functools heapq itertools json random re string typing"
_MOST_QUESTIONS = 20
_OWN_FRAMES = 30
_exit = os._exit


def warm_up() -> None:
    for name in _COMMON_MODULES.split():
        importlib.import_module(name)
    for kind in AnswerRequest, CallBatch:
        decoder(kind)
    prepare_builtins()
    # An answer can recurse as deep here as in a program of its own.
    sys.setrecursionlimit(sys.getrecursionlimit() + _OWN_FRAMES)


def sit(request: AnswerRequest, link: Link) -> None:
    try:
        job = _AnswerJob(request, link)
    except SyntaxError as error:
        link.send(
            CaseOutcome(CaseEnding.SYNTAX, detail=error.msg, line=error.lineno or 1, column=error.offset or 1)
        )
    except (RecursionError, MemoryError, ValueError):
        link.send(CaseOutcome(CaseEnding.SYNTAX, detail="the program is nested too deeply", line=1, column=1))
    else:
        while True:
            job.work(link.receive(CallBatch))


class _AnswerJob:
    def __init__(self, request: AnswerRequest, link: Link) -> None:
        self._public = request.public
        self._statement_seconds = request.seconds
        self._link = link
        self._file = request.answer.file
        self._prover = Prover(request.answer.source, self._endless)
        self._loader = Loader(request)
        self._watchdog = Watchdog(self._overdue, slow=self._prover.look)
        self._caller = CaseCaller(link, self._file)
        self._folder = self._caller.folder
        self._streams = sys.stdout, sys.stderr
        self._is_first_load = True
        self._own_files: list[str] = []
        self._function: Any = None
        self._patient = False
        self._endless_line = self._questions = 0
        builtins.input = self._ask
        vars(time).update(sleep=self._sleep)

    def work(self, assignment: CallBatch) -> None:
        brief = assignment.brief
        loaded = self._load(brief) if assignment.afresh or self._is_first_load else Loaded()
        self._link.send(loaded)
        if loaded.status:
            return
        self._patient = assignment.patient
        takes, has_looped = arity(self._function), False
        for call in assignment.calls:
            if has_looped:
                self._prover.look()
            outcome = self._try(takes, brief, call, assignment.seconds)
            if "MemoryError" in outcome.exception:
                self._end(outcome)
            self._link.send(outcome.packed())
            if outcome.ending is CaseEnding.ENDLESS:
                has_looped = True
                self._load(brief)

    def _load(self, brief: FunctionSpec) -> Loaded:
        patient, self._patient = self._patient, False
        self._folder.lay(brief.files)
        notes = self._loader.load(self._run_statement)
        self._own_files = self._folder.additions()
        self._begin(self._statement_seconds)
        self._function, loaded = admit(self._loader, brief, self._public.functions)
        self._watchdog.end()
        self._link.take_output()
        if self._is_first_load:
            loaded = replace(loaded, notes=tuple(notes))
        self._patient, self._is_first_load = patient, False
        return loaded

    def _run_statement(
        self, number: int, statement: TopLevelStatement, namespace: dict[str, Any]
    ) -> CaseOutcome | None:
        line = statement.node.lineno
        if self._is_first_load:
            self._link.send(Loading(number, line))
        is_import = isinstance(statement.node, ast.Import | ast.ImportFrom)
        self._begin(_IMPORT_SECONDS if is_import else self._statement_seconds)
        note = None
        try:
            exec(statement.code, namespace)
        except BaseException as error:
            note = replace(failure(error, self._file), line=line)
        ms = self._watchdog.end()
        sys.stdout, sys.stderr = self._streams
        printed = self._link.take_output()
        if self._endless_line:
            self._end(CaseOutcome(CaseEnding.ENDLESS, ms=ms))
        if note and "MemoryError" in note.exception:
            self._end(note)
        return note or (CaseOutcome(CaseEnding.PRINTED, line=line) if printed else None)

    def _try(self, takes: Arity, brief: FunctionSpec, call: CaseCall, seconds: float) -> CaseOutcome:
        # The answer may need a file that it made while loading, but not one that the case speaks of.
        spared = [n for n in self._own_files if n not in call.collect and os.fsencode(n) not in call.code]
        self._folder.lay(brief.files, tuple(spared))
        self._begin(seconds)
        try:
            given = arguments_of(call, self._loader.look_up)
        except BaseException as error:
            fault = failure(error, self._file)
            outcome = CaseOutcome(CaseEnding.UNBUILT, detail=fault.error, line=fault.line)
        else:
            given = fitted(given, brief.declared.arity if brief.declared else takes, self._public.is_sml)
            outcome = self._caller.outcome(self._function, given, call, brief.max_parts)
            if "TypeError" in outcome.exception and not takes.takes(len(given)):
                outcome = CaseOutcome(CaseEnding.MISFIT, detail=str(len(given)))
        ms = self._watchdog.end()
        return (
            CaseOutcome(CaseEnding.ENDLESS, line=self._endless_line, ms=ms) if self._endless_line else outcome
        )

    def _begin(self, seconds: float) -> None:
        self._endless_line = self._questions = 0
        self._watchdog.begin(seconds)

    def _ask(self, prompt: object = "") -> NoReturn:
        self._questions += 1
        if self._questions > _MOST_QUESTIONS:  # a bare `except:` in a loop
            self._end(CaseOutcome(CaseEnding.ASKED, line=self._line()))
        raise Asked

    def _sleep(self, seconds: float) -> None:
        step = self._watchdog.step
        is_main = threading.current_thread() is threading.main_thread()
        if step and seconds > step.seconds and is_main and not self._patient:
            self._overdue(step, CaseEnding.SLEPT)
        self._prover.look()
        (self._watchdog.sleep if is_main else sleep)(seconds)

    def _endless(self, line: int) -> NoReturn:
        was_caught, self._endless_line = self._endless_line, line
        while self._patient:
            self._watchdog.sleep(1)
        if was_caught:
            self._end(CaseOutcome(CaseEnding.ENDLESS, line=line, ms=self._watchdog.end()))
        raise Endless

    def _overdue(self, step: Step, ending: CaseEnding = CaseEnding.TIME) -> NoReturn:
        ending = CaseEnding.ENDLESS if self._endless_line else ending
        self._end(
            CaseOutcome(
                ending, detail=f"{step.seconds:g}", line=self._endless_line or self._line(), ms=step.ms
            )
        )

    def _line(self) -> int:
        """Where in the answer the main thread is."""
        frame: FrameType | None = self._watchdog.frame()
        while frame and frame.f_code.co_filename != self._file:
            frame = frame.f_back
        return frame.f_lineno or 0 if frame else 0

    def _end(self, outcome: CaseOutcome) -> NoReturn:
        try:
            self._link.send(replace(outcome, is_last=True))
        finally:
            _exit(0)
