"""Reads a recording: the stack, the variables and the output at any step, and where each move leads."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from itertools import accumulate
from os.path import basename
from typing import NamedTuple

from collaudo.base.language import tr
from collaudo.sandbox import Cause
from collaudo.stepping.recording import ObjectState, RecordedCall, RecordedRun, Shown, StepKind

_LONGEST_VALUE = 400
_DEEPEST_VALUE = 6
_UNREAD = "…"

Trail = tuple[str, ...]
"""A variable's name, and then the names of the parts that lead into it: `("rows", "[0]", "price")`."""


class StackEntry(NamedTuple):
    number: int
    """Its place among the recording's calls."""
    call: RecordedCall
    line: int


class Variable(NamedTuple):
    """Or a part of one, such as an item of a list."""

    scope: int
    trail: Trail
    text: str
    has_parts: bool
    is_changed: bool
    before: str
    """Its text before the change. Empty if it is new, or if only a part that is too deep to show changed."""
    same_as: str
    """An earlier variable that is the very same list, dict or other object."""


class Timeline:
    """Steps are given by their place among those that were kept."""

    def __init__(self, recording: RecordedRun) -> None:
        self.recording = recording
        self.steps = recording.steps
        self.last = len(self.steps) - 1
        self._output = "".join(step.printed for step in self.steps) + recording.printed_last
        self._output_ends = list(accumulate(len(step.printed) for step in self.steps))
        self._starts = {
            step.call: number for number, step in enumerate(self.steps) if step.kind is StepKind.CALL
        }
        self._numbers = list(accumulate(1 + (step.left_out or 0) for step in self.steps))

    @property
    def opening(self) -> int:
        """The step to show first."""
        recording = self.recording
        if recording.breakpoints:
            return recording.breakpoints[0]
        return recording.failure or 0

    def number(self, step: int) -> int:
        """From 1, counting the steps that were left out."""
        return self._numbers[step]

    def output(self, step: int) -> str:
        return self._output if step == self.last else self._output[: self._output_ends[step]]

    def stack(self, step: int) -> list[StackEntry]:
        """The running call first."""
        entries = []
        number: int | None = self.steps[step].call
        line = self.steps[step].line
        while number is not None:
            call = self.recording.calls[number]
            entries.append(StackEntry(number, call, line))
            number, line = call.caller, call.caller_line
        return entries

    # Words.

    def call_text(self, number: int) -> str:
        """With the arguments that it was given, if its start was kept: `fib(n=3)`."""
        call = self.recording.calls[number]
        if call.function == "<module>":
            return basename(call.file)
        if (start := self._starts.get(number)) is None:
            return call.function
        given = self._parts(call.variables, start)
        arguments = (f"{name}={self.text(value, start)}" for name, value in given.items() if name != "self")
        return f"{call.function}({', '.join(arguments)})"

    def sentence(self, step: int) -> str:
        """What happens at this step."""
        this, call = self.steps[step], self._call(step)
        match this.kind:
            case StepKind.CALL:
                return tr("{function} is called.", function=call.function)
            case StepKind.RETURN:
                return tr(
                    "{function} returns {value}", function=call.function, value=self.text(this.value, step)
                )
            case StepKind.YIELD:
                return tr(
                    "{function} yields {value}", function=call.function, value=self.text(this.value, step)
                )
            case StepKind.RAISE:
                return tr("Line {line} raises {error}", line=this.line, error=this.value)
            case StepKind.END:
                return tr("The end of {file} is reached.", file=basename(call.file))
        return tr("Line {line} is about to run.", line=this.line)

    def verdict(self) -> str:
        """What went wrong at the step of the failure."""
        if self.recording.stopped is Cause.OUTPUT:
            return tr("It printed too much, and was stopped here.")
        if self.recording.stopped:
            return self.recording.verdict or tr("It was still running here, and was stopped.")
        return self.recording.verdict

    def text(self, value: Shown, step: int) -> str:
        """As Python would write it, but that an object shows its fields: `Point(x=1, y=2)`."""
        text = ""
        for piece in self._pieces(value, step, ()):
            text += piece
            if len(text) > _LONGEST_VALUE:
                return text[:_LONGEST_VALUE] + _UNREAD
        return text

    def _pieces(self, value: Shown, step: int, around: tuple[int, ...]) -> Iterator[str]:
        if isinstance(value, str):
            yield value
        elif not (state := self._state(value, step)):
            yield _UNREAD
        elif state.text:
            yield state.text
        elif value in around or len(around) >= _DEEPEST_VALUE:
            yield f"{state.name}({_UNREAD})" if state.name else _UNREAD.join(state.brackets)
        elif not state.name:
            yield from self._collection(state, step, (*around, value))
        else:
            yield f"{state.name}("
            if state.size:
                yield from self._collection(state, step, (*around, value))
            for position, (name, field) in enumerate(state.fields.items()):
                yield f", {name}=" if position or state.size else f"{name}="
                yield from self._pieces(field, step, (*around, value))
            yield ")"

    def _collection(self, state: ObjectState, step: int, around: tuple[int, ...]) -> Iterator[str]:
        yield state.brackets[0]
        for position, item in enumerate(state.items):
            if position:
                yield ", "
            if state.keys:
                yield from self._pieces(state.keys[position], step, around)
                yield ": "
            yield from self._pieces(item, step, around)
        if state.size > len(state.items):
            yield f", {_UNREAD} (len {state.size})"
        elif state.brackets == "()" and state.size == 1:
            yield ","
        yield state.brackets[1]

    # Variables.

    def variables(self, step: int, call: int, scope: int, trail: Trail = ()) -> list[Variable]:
        """Those of a scope of the call, or the parts of one. Changes are those since the call's last line."""
        earlier = self._earlier_step(step, call)
        parts = self._parts(self._follow(scope, trail, step), step)
        before = self._parts(self._follow(scope, trail, earlier), earlier)
        first_names: dict[Shown, str] = {}
        found = []
        for name, value in parts.items():
            text = self.text(value, step)
            old = self.text(before[name], earlier) if name in before else ""
            is_changed = step > 0 and (name not in before or self._differ(before[name], earlier, value, step))
            state = self._state(value, step) if isinstance(value, int) else None
            can_change = state is not None and state.brackets != "()"
            first = first_names.setdefault(value, name) if can_change else name
            has_parts = state is not None and bool(state.items or state.fields)
            same_as = "" if first == name else first
            found.append(
                Variable(
                    scope, (*trail, name), text, has_parts, is_changed, "" if old == text else old, same_as
                )
            )
        return found

    def _state(self, number: int, step: int) -> ObjectState | None:
        states = self.recording.objects.get(number, [])
        position = bisect_right(states, step, key=lambda state: state[0])
        return states[position - 1][1] if position else None

    def _parts(self, value: Shown | None, step: int) -> dict[str, Shown]:
        if not isinstance(value, int) or not (state := self._state(value, step)):
            return {}
        parts = dict(state.fields)
        for position, item in enumerate(state.items):
            name = f"[{self.text(state.keys[position], step) if state.keys else position}]"
            # Two keys can read the same.
            parts[f"{name} #{position}" if name in parts else name] = item
        return parts

    def _follow(self, scope: int, trail: Trail, step: int) -> Shown | None:
        value: Shown | None = scope
        for name in trail:
            value = self._parts(value, step).get(name)
        return value

    def _differ(self, old: Shown | None, earlier: int, new: Shown | None, step: int) -> bool:
        """Whether two values differ at any depth, as far as both were read."""
        pairs, compared = [(old, new)], set()
        while pairs:
            old, new = pair = pairs.pop()
            if not (isinstance(old, int) and isinstance(new, int)):
                if old != new:
                    return True
            elif pair not in compared:
                compared.add(pair)
                was, now = self._state(old, earlier), self._state(new, step)
                if was and now:
                    if _outline(was) != _outline(now):
                        return True
                    pairs += zip(_contents(was), _contents(now), strict=True)
        return False

    def _earlier_step(self, step: int, call: int) -> int:
        """The call's own last step before this one. If it has only just begun, the step before."""
        if (
            step
            and self.steps[step].kind is StepKind.RAISE
            and self.steps[step - 1].call == self.steps[step].call
        ):
            step -= (
                1  # A line that raises at once has done nothing. What the line before it did is of interest.
            )
        found = self._search(step, -1, lambda other: self.steps[other].call == call)
        return max(step - 1, 0) if found is None else found

    # Moves. `direction` is 1 or -1, and None means that there is no such step.

    def over(self, step: int, direction: int) -> int | None:
        """The next step that is not inside a call which this function makes."""
        depth = self._call(step).depth
        return self._search(step, direction, lambda other: self._call(other).depth <= depth)

    def out(self, step: int) -> int | None:
        """The next step after this function has ended."""
        depth = self._call(step).depth
        return self._search(step, 1, lambda other: self._call(other).depth < depth)

    def at_line(self, step: int, file: str, line: int) -> int | None:
        """The next step at this line, or else the first."""

        def is_there(other: int) -> bool:
            return self.steps[other].line == line and self._call(other).file == file

        found = self._search(step, 1, is_there)
        return self._search(-1, 1, is_there) if found is None else found

    def last_change(self, step: int, variable: Variable) -> int | None:
        """The latest earlier step after which the variable had another value: the line that changed it."""
        scope, trail = variable.scope, variable.trail
        now = self._follow(scope, trail, step)
        return self._search(
            step, -1, lambda other: self._differ(self._follow(scope, trail, other), other, now, step)
        )

    def _search(self, step: int, direction: int, is_wanted: Callable[[int], bool]) -> int | None:
        end = self.last + 1 if direction > 0 else -1
        return next(filter(is_wanted, range(step + direction, end, direction)), None)

    def _call(self, step: int) -> RecordedCall:
        return self.recording.calls[self.steps[step].call]


def _outline(state: ObjectState) -> tuple[object, ...]:
    return state.name, state.brackets, state.size, state.text, list(state.fields), len(state.keys)


def _contents(state: ObjectState) -> list[Shown]:
    return [*state.fields.values(), *state.keys, *state.items]
