"""The standard predicates. A set names them; each becomes plain checks, which need none of the set's code."""

import enum
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from collaudo.exam.messages import CaseEnding, CaseOutcome, is_deep
from collaudo.values import Flat, Kind, Value, equal, flatten, same_elements, thaw, unflatten

EPSILON = 0.00001

_ACCIDENTS = ("RecursionError", "MemoryError", "NotImplementedError")
_SEQUENCES = {Kind.LIST: list, Kind.ITERATOR: list, Kind.TUPLE: tuple, Kind.STR: str}


class CheckKind(enum.StrEnum):
    EQUALS = "equals"
    CLOSE = "close"
    RAISES = "raises"
    RAISES_EXACTLY = "raises_exactly"
    REFERENCE = "reference"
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
    "kaster raises": _wanting(CheckKind.RAISES),
    "reference": _wanting(CheckKind.REFERENCE),
    "permutation": _wanting(CheckKind.PERMUTATION),
    "delliste sublist": _wanting(CheckKind.SUBLIST),
    "udskriver prints": _wanting(CheckKind.PRINTS),
    "blandt among": _among,
    "giverFilen writes": _writes,
}
STANDARD = {name: make for names, make in _SPELLINGS.items() for name in names.split()}


class Check(Struct, frozen=True, array_like=True, omit_defaults=True):
    test: CheckKind
    expected: tuple[str, ...]  # as the report words it
    value: Value = Value(Kind.NONE)
    tolerance: float = 0
    flat: Flat = []  # how a deep value crosses the pipe
    compared: str = ""  # the part of `expected` that a right result would look like
    names: tuple[str, ...] = ()  # of exception classes
    content: bytes = b""
    file: int = 0  # among those that the call collects
    model: tuple[str, ...] = ()  # the task's file that holds the expected content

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
        if check.test is CheckKind.RAISES_EXACTLY or is_accident(outcome):
            raised = raised[:1]
        return any(name in check.names for name in raised)
    result = outcome.value
    if outcome.ending is not CaseEnding.RETURNED or result is None:
        return False
    match check.test:
        case CheckKind.EQUALS:
            # The first comparison is only a quick way to the second's answer.
            return (not check.flat and result == check.value) or equal(result, check.value, check.tolerance)
        case CheckKind.PERMUTATION | CheckKind.SUBLIST if is_sequence(check.value):
            if _SEQUENCES.get(result.kind) is not _SEQUENCES[check.value.kind]:
                return False
            return (_is_permutation if check.test is CheckKind.PERMUTATION else _is_run)(result, check.value)
        case CheckKind.PERMUTATION:  # of a set or a dict, which have no order
            return equal(result, check.value)
        case CheckKind.WRITES:
            written = outcome.files[check.file] if check.file < len(outcome.files) else None
            return written is not None and _plain_lines(written) == _plain_lines(check.content)
        case CheckKind.PRINTS:
            text = check.content.decode()
            return outcome.printed == text or (text[-1:] not in "\n" and outcome.printed == f"{text}\n")
    return False


def is_accident(outcome: CaseOutcome) -> bool:
    """An answer that runs out of stack or memory, or was never written, has not chosen to raise anything."""
    return any(name in _ACCIDENTS for name in outcome.exception[:1])


def is_sequence(value: Value) -> bool:
    return value.kind in _SEQUENCES


def _plain_lines(content: bytes) -> bytes:
    """Windows writes other line ends for the same program."""
    return content.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n")


def _is_permutation(result: Value, whole: Value) -> bool:
    if whole.kind is Kind.STR:
        return sorted(thaw(result)) == sorted(thaw(whole))
    return same_elements(result.items, whole.items)


def _is_run(result: Value, whole: Value) -> bool:
    if whole.kind is Kind.STR:
        return thaw(result) in thaw(whole)
    run, items = result.items, whole.items
    return any(
        all(equal(item, items[start + offset]) for offset, item in enumerate(run))
        for start in range(len(items) - len(run) + 1)
    )
