"""Inside a child: follows the user's code line by line, and makes a `RecordedRun` of it."""

import dis
import inspect
import linecache
import sys
import threading
import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from os import _exit
from types import FrameType
from typing import Any, NamedTuple, NoReturn

from collaudo.sandbox import Cause, Link
from collaudo.stepping.heap import Heap, VariableScope
from collaudo.stepping.recording import (
    KEPT_AT_EACH_END,
    RecordedCall,
    RecordedRun,
    RecordedStep,
    StepKind,
    StepPlan,
)
from collaudo.stepping.texts import error_text

_MOST_KEPT = 5 * KEPT_AT_EACH_END  # each `breakpoint()` adds some
_CALLS_READ = 10  # The variables of calls further out cannot be assigned to, and were read before.
_LONGEST_PRINTED = 10_000
_OWN_FRAMES = 12
_NEVER = sys.maxsize

_RETURNS = "RETURN_VALUE", "RETURN_CONST"
_YIELDS = "YIELD_VALUE", "RESUME"
_TAKES_NEXT = "FOR_ITER", "SEND", "END_FOR", "END_SEND", "END_ASYNC_FOR", "CLEANUP_THROW"
_COMPREHENSIONS = "<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>"


class _OpenCall(NamedTuple):
    frame: FrameType
    number: int
    """Its place among the recorded calls."""


class Recorder:
    """Records the main thread while it is `following`.

    It sees the code of the files in `sources`, and of others for which `is_own` is true. If the run passes a
    limit on steps or output, the recording is given to `send`, and the process ends.
    """

    def __init__(
        self,
        link: Link,
        plan: StepPlan,
        sources: Mapping[str, str],
        is_own: Callable[[str], bool] = lambda file: False,
        *,
        take_printed: Callable[[], str] | None = None,
        send: Callable[[RecordedRun], object] | None = None,
    ) -> None:
        self._link, self._plan = link, plan
        self._sources, self._is_own = sources, is_own
        self._take_printed = take_printed or link.take_output
        self._send = send or link.send
        self._unclaimed = ""
        """What has been printed since the last step."""
        self._own_files = dict.fromkeys(sources, True)
        self._lock = threading.RLock()
        self._heap = Heap()
        self._steps: list[RecordedStep] = []
        self._calls: list[RecordedCall] = []
        self._stack: list[_OpenCall] = []
        self._depths: dict[FrameType, int] = {}
        self._modules: dict[int, int] = {}
        self._scopes_made = 0
        self._raised_at: dict[int, int] = {}
        """By an exception's id, the step at which it began."""
        self._is_raising = False
        self.breakpoints: list[int] = []
        self._count = 0
        self._keep_until = plan.first
        self._skip_until = 0
        self._last_kept: int | None = 0
        """The count at the last step that was looked at. None while steps are not being counted."""

    @contextmanager
    def following(self) -> Iterator[None]:
        self._link.on_flood = lambda: self.stop(Cause.OUTPUT)
        sys.breakpointhook = self._on_breakpoint
        sys.settrace(self._on_call)
        try:
            yield
        finally:
            # Python switches tracing off if it cannot call the tracer, as at the limit of recursion.
            if sys.gettrace() is None:
                self._last_kept = None
            sys.settrace(None)

    def recording(self, error: BaseException | None = None, verdict: str = "") -> RecordedRun:
        """The run so far. It failed where `error` was raised or, with only a `verdict`, at its last step."""
        with self._lock:
            has_end = self._last_kept == self._count
            failure = None if error is None else self._step_of(error)
            if failure is None and (verdict or error is not None) and self._steps:
                failure = len(self._steps) - 1
            if error is not None and not verdict:
                verdict = error_text(error)
            return self._result(has_end, failure, verdict)

    def stop(self, cause: Cause, frame: FrameType | None = None) -> NoReturn:
        """Sends the recording and ends the process. Another thread gives the `frame` that the code is in."""
        sys.settrace(None)
        with self._lock:
            has_end = self._last_kept == self._count
            if not has_end:
                outwards = traceback.walk_stack(frame or sys._getframe())
                self._add_last_step(StepKind.LINE, list(outwards)[::-1])
            failure = len(self._steps) - 1 if self._steps else None
            try:
                self._send(self._result(has_end, failure, "", cause))
            finally:
                _exit(0)

    # Python calls these two for each event, so they do as little as they can for a step that is not kept.

    def _on_call(self, frame: FrameType, event: str, argument: Any) -> Any:
        if self._own_files.get(frame.f_code.co_filename) is False or not self._is_followed(frame):
            return None
        self._on_event(frame, event, argument)
        return self._on_event

    def _on_event(self, frame: FrameType, event: str, argument: Any) -> None:
        self._count += 1
        if self._count > self._skip_until:
            try:
                _use_frames(_OWN_FRAMES)
            except RecursionError:
                return
            with self._lock:
                self._look_at(frame, event, argument)

    def _is_followed(self, frame: FrameType) -> bool:
        code = frame.f_code
        if (is_own := self._own_files.get(file := code.co_filename)) is None:
            is_own = self._own_files[file] = self._is_own(file)
        # The body of a class only defines things.
        return is_own and (bool(code.co_flags & inspect.CO_OPTIMIZED) or code.co_name == "<module>")

    def _look_at(self, frame: FrameType, event: str, argument: Any) -> None:
        if self._count > self._keep_until and self._begin_skipping():
            return
        if event == "line":
            self._add(StepKind.LINE, frame)
        elif event == "exception":
            self._add_exception(frame, argument[1], argument[2])
        elif frame.f_code.co_name == "<module>":
            if event == "return" and _operation(frame) in _RETURNS:
                self._add(StepKind.END, frame)
        elif frame.f_code.co_name not in _COMPREHENSIONS:
            if event == "call":
                self._add(StepKind.CALL, frame)
            elif (operation := _operation(frame)) in _RETURNS:
                self._add(StepKind.RETURN, frame, argument)
            elif operation in _YIELDS and not self._is_raising:
                self._add(StepKind.YIELD, frame, argument)
        self._is_raising = event == "exception"
        if event == "return" and frame in self._depths:
            self._close_calls(self._depths[frame])
        if self._last_kept == self._count - 1:
            self._last_kept = self._count
        if self._count >= self._plan.limit:
            self.stop(Cause.TIME)

    def _begin_skipping(self) -> bool:
        """Called after the steps that were to be kept. False if the last steps of the run begin here."""
        end = self._plan.end
        if end is None:
            sys.settrace(None)
            self._skip_until, self._last_kept = _NEVER, None
        elif self._count <= end - KEPT_AT_EACH_END:
            self._skip_until = end - KEPT_AT_EACH_END
        elif self._count <= end + KEPT_AT_EACH_END:
            # The run may be a little longer than when its steps were counted.
            self._keep_until = end + KEPT_AT_EACH_END
            return False
        elif self._count < self._plan.limit:
            self._skip_until = self._plan.limit - 1
        else:
            return False
        self._close_calls(0)
        self._heap.release(len(self._steps))
        return True

    def _on_breakpoint(self, *arguments: object, **options: object) -> None:
        frame = sys._getframe(1)
        is_main = threading.current_thread() is threading.main_thread()
        if not (is_main and self._is_followed(frame)) or len(self._steps) >= _MOST_KEPT:
            return
        with self._lock:
            if self._last_kept != self._count:
                self._add(StepKind.LINE, frame)
            self.breakpoints.append(len(self._steps) - 1)
            self._skip_until = 0
            self._keep_until = max(self._keep_until, self._count + KEPT_AT_EACH_END)
        if sys.gettrace() is None:
            for outer, _ in traceback.walk_stack(frame):
                if self._is_followed(outer):
                    outer.f_trace = self._on_event
            sys.settrace(self._on_call)

    def _add_exception(self, frame: FrameType, error: BaseException, trace: Any) -> None:
        ends_loop = issubclass(type(error), StopIteration | StopAsyncIteration)
        if type(error) is GeneratorExit or (ends_loop and _operation(frame) in _TAKES_NEXT):
            return
        came_through = traceback.walk_tb(trace.tb_next if trace else None)
        if not any(self._is_followed(inner) for inner, _ in came_through):
            self._raised_at[id(error)] = len(self._steps)
        self._add(StepKind.RAISE, frame, text=error_text(error))

    def _step_of(self, error: BaseException) -> int | None:
        """The step at which it was raised, which is added if it was not kept."""
        step = self._raised_at.get(id(error))
        # An exception that is gone may have had the same id.
        if step is not None and self._steps[step].value == error_text(error):
            return step
        frames = list(traceback.walk_tb(error.__traceback__))
        return self._add_last_step(StepKind.RAISE, frames, error_text(error))

    def _add_last_step(
        self, kind: StepKind, frames: list[tuple[FrameType, int]], text: str = ""
    ) -> int | None:
        """A step that the tracer did not see, from frames with their lines, the outermost first."""
        frames = [(frame, line) for frame, line in frames if self._is_followed(frame)]
        if not frames:
            return None
        self._close_calls(0)
        for position, (frame, _) in enumerate(frames):
            self._open_call(frame, frames[position - 1][1])
        self._append(kind, frames[-1][1], len(frames), text=text)
        return len(self._steps) - 1

    def _add(self, kind: StepKind, frame: FrameType, value: object = None, text: str = "") -> None:
        fresh: list[FrameType] = []
        outer: FrameType | None = frame
        while outer and outer not in self._depths:
            if self._is_followed(outer):
                fresh.append(outer)
            outer = outer.f_back
        self._close_calls(self._depths[outer] + 1 if outer else 0)
        for each in reversed(fresh):
            self._open_call(each, self._stack[-1].frame.f_lineno if self._stack else 0)
        self._append(kind, frame.f_lineno, len(fresh), value, text)

    def _append(
        self, kind: StepKind, line: int, new_calls: int, value: object = None, text: str = ""
    ) -> None:
        scopes = []
        for frame, number in reversed(self._stack[-max(new_calls, _CALLS_READ) :]):
            call = self._calls[number]
            if call.variables != call.globals:
                scopes.append(VariableScope(call.variables, frame.f_locals, False))
            scopes.append(VariableScope(call.globals, frame.f_globals, True))
        shown = self._heap.read(len(self._steps), scopes, value)
        if kind not in (StepKind.RETURN, StepKind.YIELD):
            shown = text
        left_out = None if self._last_kept is None else max(0, self._count - self._last_kept - 1)
        self._last_kept = self._count
        self._steps.append(
            RecordedStep(kind, self._stack[-1].number, line or 1, shown, self._printed(), left_out)
        )
        self._unclaimed = ""

    def _open_call(self, frame: FrameType, caller_line: int) -> None:
        code = frame.f_code
        if id(frame.f_globals) not in self._modules:
            self._modules[id(frame.f_globals)] = self._new_scope()
        module = self._modules[id(frame.f_globals)]
        variables = module if code.co_name == "<module>" else self._new_scope()
        caller = self._stack[-1].number if self._stack else None
        name, depth = code.co_qualname.rpartition("<locals>.")[2], len(self._stack)
        self._depths[frame] = depth
        self._stack.append(_OpenCall(frame, len(self._calls)))
        self._calls.append(
            RecordedCall(name, code.co_filename, variables, module, depth, caller, caller_line or 1)
        )

    def _close_calls(self, depth: int) -> None:
        """Closes those at this depth and deeper."""
        while len(self._stack) > depth:
            frame, number = self._stack.pop()
            self._depths.pop(frame, None)
            self._heap.forget_scope(self._calls[number].variables)

    def _new_scope(self) -> int:
        self._scopes_made += 1
        return -self._scopes_made

    def _printed(self) -> str:
        text, half = self._unclaimed + self._take_printed(), _LONGEST_PRINTED // 2
        self._unclaimed = text if len(text) <= _LONGEST_PRINTED else f"{text[:half]}\n…\n{text[-half:]}"
        return self._unclaimed

    def _result(
        self, has_end: bool, failure: int | None, verdict: str, stopped: Cause | None = None
    ) -> RecordedRun:
        files = {call.file for call in self._calls}
        sources = {file: self._sources.get(file) or "".join(linecache.getlines(file)) for file in files}
        return RecordedRun(
            steps=self._steps,
            calls=self._calls,
            objects=self._heap.objects,
            sources=sources,
            count=self._count,
            has_end=has_end,
            printed_last=self._printed(),
            breakpoints=self.breakpoints,
            failure=failure,
            verdict=verdict,
            stopped=stopped,
        )


def _operation(frame: FrameType) -> str:
    """The name of the bytecode instruction that the frame is at."""
    return dis.opname[frame.f_code.co_code[frame.f_lasti]]


def _use_frames(count: int) -> None:
    """Raises RecursionError if the code has left no room for so many calls."""
    if count:
        _use_frames(count - 1)
