"""One call, made alike for an answer and a reference: fresh files, fresh arguments, a plain outcome."""

import builtins
import enum
import marshal
import math
from collections.abc import Callable, Mapping
from typing import Any

from msgspec.structs import replace

from collaudo.exam.messages import CaseCall, CaseEnding, CaseOutcome, Effects
from collaudo.exam.running import sml_basis
from collaudo.exam.running.case_folder import MAX_TEXT, CaseFolder
from collaudo.exam.running.keyboard import Keyboard
from collaudo.exam.running.statements import run_leniently
from collaudo.hosting.asking import Asked
from collaudo.hosting.host import CallReport, Host
from collaudo.values import Kind, Value, flatten, freeze
from collaudo.values.freezing import MAX_PARTS, Opener
from collaudo.values.visible import Viewing

MAX_DEPTH = 20_000
MOST_KEPT = 2000  # characters, of output that is not compared

# What an argument can use without being told.
GIVEN: dict[str, Any] = {"_sml": sml_basis, "fil": str, "file": str, "math": math}

_BUILTINS = dict(vars(builtins))


def find(name: str, *namespaces: Mapping[str, Any]) -> Any:
    """The first meaning of a name. A member of an enum counts, as a constructor of Standard ML does."""
    name = sml_basis.spelling(name)
    for namespace in namespaces:
        if name in namespace:
            return namespace[name]
        for value in namespace.values():
            if isinstance(value, enum.EnumType) and name in value.__members__:
                return value.__members__[name]
    raise NameError(f"name {name!r} is not defined", name=name)


def arguments_of(call: CaseCall, look_up: Callable[[str], Any]) -> tuple[Any, ...]:
    namespace = {"__builtins__": _BUILTINS, "__name__": "ekstra", **GIVEN}
    for name in call.names:
        namespace[name] = look_up(name)
    if call.helpers:
        run_leniently(call.helpers, "ekstra.py", namespace)
    arguments: tuple[Any, ...] = eval(marshal.loads(call.code), namespace)
    return arguments


class CaseCaller:
    def __init__(self, host: Host, on_trouble: Callable[[CallReport], None] = lambda report: None) -> None:
        """`on_trouble` sees each call that raised, or that the sandbox refused something."""
        self.folder = CaseFolder(host.copy)
        self._host = host
        self._keyboard = Keyboard(host)
        self._call: CaseCall | None = None
        self.file = ""
        """An exception is given the last line of this file that it passed through."""
        self._on_trouble = on_trouble

    def outcome(
        self,
        function: Callable[..., object],
        arguments: tuple[Any, ...],
        call: CaseCall,
        max_parts: int = MAX_PARTS,
        opener: Opener | None = None,
    ) -> CaseOutcome:
        """Objects are read by the call's views, unless there is an `opener`."""
        opener = opener or Viewing(call.views)

        def call_and_freeze() -> tuple[Value, Effects | None]:
            """Reading a result runs the code's own methods, so it is guarded too."""
            result = function(*arguments)
            if type(result) in (str, bytes) and len(result) > MAX_TEXT:  # type: ignore[arg-type]
                value = Value(Kind.CUT)
            else:
                value = freeze(
                    result,
                    max_parts=max_parts,
                    max_depth=MAX_DEPTH,
                    public_fields=call.all_public,
                    opener=opener,
                )
            return value, self._effects(arguments, max_parts, opener) if call.effects else None

        self._host.take_printed()  # by whatever built the arguments
        self.folder.begin_call(call)
        self._call = call
        if call.typed is None:
            report = self._host.call(call_and_freeze)
        else:
            with self._keyboard.typing(call.typed):
                report = self._host.call(call_and_freeze)
        self.folder.end_call()
        if report.error is not None or report.refusal:
            self._on_trouble(report)
        if report.error is not None:
            return self.with_output(failure(report.error, self.file), report.printed)
        value, effects = report.result
        files = tuple(map(self.folder.read, call.collect))
        return self.with_output(CaseOutcome(value=value, files=files, effects=effects), report.printed)

    def with_output(self, outcome: CaseOutcome, printed: str) -> CaseOutcome:
        """Adds what the running call has printed. `printed` is the part that the host still had."""
        call, self._call = self._call, None
        if call and call.typed is not None:
            printed = self._keyboard.take_printed() + printed
            return replace(outcome, printed=printed, turns=tuple(self._keyboard.turns))
        if not (call and printed):
            return outcome
        is_compared = outcome.value and (call.listen or call.effects)
        return replace(outcome, printed=printed if is_compared else printed[:MOST_KEPT])

    def _effects(self, arguments: tuple[Any, ...], max_parts: int, opener: Opener) -> Effects:
        return Effects(tuple(flatten(frozen_arguments(arguments, opener, max_parts))), self.folder.changes())


def frozen_arguments(arguments: tuple[Any, ...], opener: Opener, max_parts: int = MAX_PARTS) -> Value:
    """Each on its own, so that one that is cut short does not take the others with it."""
    items = (
        freeze(each, max_parts=max_parts, max_depth=MAX_DEPTH, read_iterators=False, opener=opener)
        for each in arguments
    )
    return Value(Kind.TUPLE, items=tuple(items))


def failure(error: BaseException, file: str) -> CaseOutcome:
    """The line is the last one of `file` that the error passed through."""
    line, trace = 0, error.__traceback__
    while trace:
        line = trace.tb_lineno if trace.tb_frame.f_code.co_filename == file else line
        trace = trace.tb_next
    error.__traceback__ = None
    if isinstance(error, SystemExit):
        return CaseOutcome(CaseEnding.ASKED if isinstance(error, Asked) else CaseEnding.EXIT, line=line)
    try:
        detail = str(error)[:300]
    except BaseException:
        detail = ""
    names = tuple(cls.__name__ for cls in type(error).__mro__)
    return CaseOutcome(CaseEnding.RAISED, exception=names, detail=detail, line=line)
