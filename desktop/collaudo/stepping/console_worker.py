"""The console's job, in the sandbox: run a file as Python does, and then each statement that is typed."""

import _thread
import codeop
import os
import random
import sys
import threading
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path
from time import sleep
from types import ModuleType

from collaudo.hosting.host import Host
from collaudo.hosting.importing import Importer
from collaudo.hosting.placing import place_in_copy
from collaudo.sandbox import Link
from collaudo.stepping.console_messages import Awaited, ConsoleNews, ProgramFile
from collaudo.stepping.console_streams import PendingOutput, input_stream, output_stream
from collaudo.stepping.own_code import is_own_file
from collaudo.stepping.recorder import Recorder
from collaudo.stepping.recording import RecordedRun, StepPlan

_TYPED = "<console>"
_TICK_SECONDS = 0.05


def run_console(program: ProgramFile, link: Link) -> None:
    session = _Session(program, link)
    session.run_program()
    while True:
        session.run_statement()


class _Session:
    def __init__(self, program: ProgramFile, link: Link) -> None:
        self._program, self._link = program, link
        self._path = _saved(program, link)
        self._host = Host(link)
        self._host.on_sleep = sleep
        self._host.open_module(self._path)
        self._main = sys.modules["__main__"] = ModuleType("__main__")
        self._main.__file__ = str(self._path)
        place_in_copy(self._main)
        Importer(self._path, lambda module: self._execute_file(vars(module))).install()
        sys.argv = [program.name]
        random.seed()
        self._for_window, self._for_stepper = PendingOutput(), PendingOutput()
        self._telling = threading.RLock()
        self._recorder: Recorder | None = None
        self._breakpoints_told = 0
        # Not through `threading`, where the program could find it and wait for it to end.
        _thread.start_new_thread(self._keep_telling, ())

    def run_program(self) -> None:
        self._run(partial(self._execute_file, vars(self._main)), "")

    def run_statement(self) -> None:
        """Reads lines until they make a statement, and runs it."""
        source = self._link.receive(str)
        try:
            while not (code := codeop.compile_command(source.rstrip("\n") + _blank_end(source), _TYPED)):
                self._tell(Awaited.MORE_LINES)
                source += self._link.receive(str)
        except (SyntaxError, ValueError, OverflowError, RecursionError) as error:
            self._print("".join(traceback.format_exception_only(error)), is_error=True)
            self._tell(Awaited.STATEMENT)
        else:
            self._run(partial(exec, code, vars(self._main)), source)

    def _execute_file(self, namespace: dict[str, object]) -> None:
        exec(compile(self._program.text, str(self._path), "exec", dont_inherit=True), namespace)

    def _run(self, work: Callable[[], None], typed: str) -> None:
        sources = {str(self._path): self._program.text, _TYPED: typed}
        self._for_stepper.take()
        plan, take_printed = StepPlan(end=None), self._for_stepper.take_text
        recorder = Recorder(self._link, plan, sources, is_own_file, take_printed=take_printed)
        with self._telling:
            self._recorder, self._breakpoints_told = recorder, 0
        error = self._host.call(self._followed, work, recorder).error
        if isinstance(error, SystemExit):
            error = None
        recording = recorder.recording(error)
        # A mere look at a variable does not take the place of the program's run.
        is_worth_showing = any(call.file != _TYPED for call in recording.calls)
        self._tell(Awaited.STATEMENT, recording if is_worth_showing else None)

    def _followed(self, work: Callable[[], None], recorder: Recorder) -> None:
        sys.stdin = input_stream(self._ask)
        sys.stdout, sys.stderr = (
            output_stream(self._print),
            output_stream(partial(self._print, is_error=True)),
        )
        try:
            with recorder.following():
                work()
        except SystemExit as error:
            if isinstance(error.code, str):
                self._print(f"{error.code}\n", is_error=True)
            raise
        except BaseException as error:
            self._print(self._traceback(error), is_error=True)
            raise

    def _traceback(self, error: BaseException) -> str:
        """As Python prints it, but with the user's own code only."""
        whole = traceback.TracebackException.from_exception(error)
        part: traceback.TracebackException | None = whole
        while part:
            part.stack[:] = [each for each in part.stack if is_own_file(each.filename)]
            part = part.__cause__ or part.__context__
        return "".join(whole.format()).replace(f"{self._path.parent}{os.sep}", "")

    def _print(self, text: str, is_error: bool = False) -> None:
        self._for_window.add(text, is_error)
        if not is_error:
            self._for_stepper.add(text)

    def _ask(self) -> str:
        self._tell(Awaited.INPUT)
        self._for_stepper.add(typed := self._link.receive(str))
        return typed

    def _keep_telling(self) -> None:
        while True:
            has_breakpoint = self._has_new_breakpoint()
            sleep(_TICK_SECONDS)  # so that the steps just after a breakpoint are there too
            with self._telling:
                if has_breakpoint and self._has_new_breakpoint():
                    self._tell(Awaited.NOTHING)
                elif printed := self._for_window.take():
                    self._link.send(ConsoleNews(printed))

    def _has_new_breakpoint(self) -> bool:
        return self._recorder is not None and len(self._recorder.breakpoints) > self._breakpoints_told

    def _tell(self, awaited: Awaited, recording: RecordedRun | None = None) -> None:
        with self._telling:
            stop = None
            if self._recorder and self._has_new_breakpoint():
                recording = recording or self._recorder.recording()
                stop, self._breakpoints_told = (
                    recording.breakpoints[self._breakpoints_told],
                    len(recording.breakpoints),
                )
            elif self._recorder and awaited is Awaited.INPUT:
                recording = self._recorder.recording()
            self._link.send(ConsoleNews(self._for_window.take(), awaited, recording, stop))


def _blank_end(source: str) -> str:
    """A block, such as a `for` loop, ends with an empty line."""
    return "\n" if source.endswith("\n\n") else ""


def _saved(program: ProgramFile, link: Link) -> Path:
    """The program's path. A draft is written into the job's own folder."""
    if program.folder:
        return Path(os.fsdecode(program.folder), program.name)
    folder = Path(link.folder, "draft")
    for name, text in {**program.beside, program.name: program.text}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder / program.name
