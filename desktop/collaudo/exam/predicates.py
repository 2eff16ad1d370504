"""The standard predicates. A set names them; each becomes plain checks, which need none of the set's code."""

import builtins
import enum
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from collaudo.exam.dialogue import Dialogue, Matching
from collaudo.exam.messages import CaseEnding, CaseOutcome, is_deep
from collaudo.values import Flat, Kind, Leeway, Value, agrees, flatten, same_elements, thaw, unflatten
from collaudo.values.comparing import EXACT

EPSILON = 0.00001

_ACCIDENTS = ("RecursionError", "MemoryError", "NotImplementedError")
_SEQUENCES = {Kind.LIST: list, Kind.ITERATOR: list, Kind.TUPLE: tuple, Kind.STR: str}


class CheckKind(enum.StrEnum):
    EQUALS = "equals"
    CLOSE = "close"
    ABOUT = "about"
    RAISES = "raises"
    RAISES_LIKE = "raises_like"  # the reference
    REFERENCE = "reference"
    ACTS_LIKE = "acts_like"
    PERMUTATION = "permutation"
    SUBLIST = "sublist"
    WRITES = "writes"
    MATCHES = "matches"
    PRINTS = "prints"
    CUSTOM = "custom"


class Wanted(NamedTuple):
    """A standard predicate as a case gives it, with live values."""

    test: CheckKind
    value: Any
    file: str = ""


class Either(tuple[object, ...]):
    pass


def _among(values: Sequence[object]) -> Either:
    if not (options := Either(Wanted(CheckKind.EQUALS, value) for value in values)):
        raise ValueError("nothing is among an empty list")
    return options


def _writes(file: str, how: str, content: object) -> Wanted:
    return Wanted(CheckKind.MATCHES if how.startswith("match") else CheckKind.WRITES, content, file)


def _wanting(test: CheckKind) -> Callable[[object], Wanted]:
    return lambda value: Wanted(test, value)


_SPELLINGS: dict[str, Callable[..., object]] = {
    "lig equals": _wanting(CheckKind.EQUALS),
    "circa parCirca approx": _wanting(CheckKind.CLOSE),
    "omtrent about": _wanting(CheckKind.ABOUT),
    "virker_som acts_like": _wanting(CheckKind.ACTS_LIKE),
    "kaster raises": _wanting(CheckKind.RAISES),
    "reference": _wanting(CheckKind.REFERENCE),
    "permutation": _wanting(CheckKind.PERMUTATION),
    "delliste sublist": _wanting(CheckKind.SUBLIST),
    "udskriver prints": _wanting(CheckKind.PRINTS),
    "blandt among": _among,
    "giverFilen writes": _writes,
}
STANDARD = {name: make for names, make in _SPELLINGS.items() for name in names.split()}


class ExpectedEffects(Struct, frozen=True):
    """What the reference did, besides returning."""

    printed: str
    files: tuple[tuple[str, bytes | None], ...]
    arguments: dict[int, Flat]  # afterwards, by position; only those that can be compared
    is_nothing: bool  # it printed nothing, and changed neither files nor arguments


class Check(Struct, frozen=True, array_like=True, omit_defaults=True):
    test: CheckKind
    expected: tuple[str, ...]  # as the report words it
    value: Value = Value(Kind.NONE)
    leeway: Leeway = EXACT
    flat: Flat = []  # how a deep value crosses the pipe
    compared: str = ""  # the part of `expected` that a right result would look like
    names: tuple[str, ...] = ()  # of exception classes
    content: bytes = b""
    file: int = 0  # among those that the call collects
    model: tuple[str, ...] = ()  # the task's file that holds the expected content
    effects: ExpectedEffects | None = None
    is_from_reference: bool = False
    matching: Matching | None = None  # of the output, where the case is a dialogue

    def packed(self) -> "Check":
        return (
            replace(self, value=Value(Kind.NONE), flat=flatten(self.value)) if is_deep(self.value) else self
        )

    def unpacked(self) -> "Check":
        return replace(self, value=unflatten(self.flat)) if self.flat else self


def holds(check: Check, outcome: CaseOutcome) -> bool:
    """A custom check never holds here: the teacher's process decides it."""
    if outcome.ending is CaseEnding.RAISED:
        raised = outcome.exception
        if is_accident(outcome):
            raised = raised[:1]
        elif check.test is CheckKind.RAISES_LIKE and check.names == ("Exception",):
            # Every crash is a subclass of Exception, so only the answer's own subclasses count.
            raised = tuple(name for name in raised if hasattr(builtins, name))[:1]
        return any(name in check.names for name in raised)
    result = outcome.value
    if outcome.ending is not CaseEnding.RETURNED or result is None:
        return False
    match check.test:
        case CheckKind.EQUALS:
            if check.effects and wrong_effect(check.effects, outcome, check.leeway) is not None:
                return False
            # The first comparison is only a quick way to the second's answer.
            return (not check.flat and result == check.value) or agrees(result, check.value, check.leeway)
        case CheckKind.PERMUTATION | CheckKind.SUBLIST if is_sequence(check.value):
            if _SEQUENCES.get(result.kind) is not _SEQUENCES[check.value.kind]:
                return False
            is_right = _is_permutation if check.test is CheckKind.PERMUTATION else _is_run
            return is_right(result, check.value, check.leeway)
        case CheckKind.PERMUTATION:  # of a set or a dict, which have no order
            return agrees(result, check.value, check.leeway)
        case CheckKind.WRITES:
            written = outcome.files[check.file] if check.file < len(outcome.files) else None
            if written is not None and check.model:
                # An editor does not show whether the model file ends with a line end.
                return _without_last_line_end(written) == _without_last_line_end(check.content)
            return _plain_lines(written) == _plain_lines(check.content)
        case CheckKind.PRINTS if check.matching:
            expected = check.content.decode(errors="replace")
            return Dialogue(outcome.printed, outcome.turns).matches(expected, check.matching)
        case CheckKind.PRINTS:
            text = check.content.decode()
            return outcome.printed == text or (text[-1:] not in "\n" and outcome.printed == f"{text}\n")
    return False


class WrongEffect(NamedTuple):
    """Where a call's effects first differ from the reference's. Without a file or an argument: its output."""

    file: str | None = None
    argument: int | None = None


def wrong_effect(expected: ExpectedEffects, outcome: CaseOutcome, leeway: Leeway) -> WrongEffect | None:
    if not outcome.effects:
        return WrongEffect()
    arguments = unflatten(list(outcome.effects.arguments)).items
    for position, flat in expected.arguments.items():
        if position >= len(arguments) or not agrees(arguments[position], unflatten(flat), leeway):
            return WrongEffect(argument=position)
    found, wanted = dict(outcome.effects.files), dict(expected.files)
    for name in [*wanted, *found]:
        if name not in found or name not in wanted or _plain_lines(found[name]) != _plain_lines(wanted[name]):
            return WrongEffect(file=name)
    # A last line end cannot be seen, but an empty line that stands alone can.
    texts = outcome.printed, expected.printed
    if texts[0].removesuffix("\n") != texts[1].removesuffix("\n") or bool(texts[0]) != bool(texts[1]):
        return WrongEffect()
    return None


def is_accident(outcome: CaseOutcome) -> bool:
    """An answer that runs out of stack or memory, or was never written, has not chosen to raise anything."""
    return any(name in _ACCIDENTS for name in outcome.exception[:1])


def is_sequence(value: Value) -> bool:
    return value.kind in _SEQUENCES


def _plain_lines(content: bytes | None) -> bytes | None:
    """Windows writes other line ends for the same program."""
    return content and content.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n")


def _without_last_line_end(content: bytes) -> bytes:
    return (_plain_lines(content) or b"").removesuffix(b"\n")


def _is_permutation(result: Value, whole: Value, leeway: Leeway) -> bool:
    if whole.kind is Kind.STR:
        return sorted(thaw(result)) == sorted(thaw(whole))
    return same_elements(result.items, whole.items, leeway)


def _is_run(result: Value, whole: Value, leeway: Leeway) -> bool:
    if whole.kind is Kind.STR:
        return thaw(result) in thaw(whole)
    run, items = result.items, whole.items
    return any(
        all(agrees(item, items[start + offset], leeway) for offset, item in enumerate(run))
        for start in range(len(items) - len(run) + 1)
    )
