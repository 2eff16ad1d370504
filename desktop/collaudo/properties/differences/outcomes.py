"""What one call did, and whether two calls did the same."""

import enum
from dataclasses import dataclass
from typing import Any

from collaudo.base.language import phrase
from collaudo.properties.live import alike, frozen
from collaudo.properties.results import DOES_NOT_FINISH, Conduct
from collaudo.search.cases import Case
from collaudo.search.errors import Ending
from collaudo.search.execution import FIRST_OF_ENDLESS, Run, Runner
from collaudo.values import Value, show

_SHOWN = 2000


class DifferenceKind(enum.IntEnum):
    """The ways to differ, the most telling first."""

    RESULT = 0  # the reference returns; the candidate gives something else, or raises
    HANG = 1  # the reference returns; the candidate does not, within its budget
    FAILURE = 2  # the reference raises; the candidate does something else


@dataclass(slots=True)
class Behaviour:
    run: Run
    result: Any
    arguments: tuple[Any, ...]
    """As the call left them. A method's own object is left out: its insides are its own affair."""
    endless: bool

    @classmethod
    def of(cls, run: Run, runner: Runner) -> "Behaviour":
        endless = bool(runner.forms) and "islice" in runner.forms[-1]
        return cls(run, run.result, run.arguments[run.case[-1].operation.has_receiver :], endless)

    @property
    def returned(self) -> bool:
        return self.run.ending is Ending.RETURNED

    def described(self, other: "Behaviour") -> Conduct:
        """Its result; and what else it did, if the difference lies there."""
        run = self.run
        if run.ending is Ending.RAN_AWAY and not isinstance(run.error, RecursionError | MemoryError):
            return DOES_NOT_FINISH
        if run.error:
            error = f"{type(run.error).__name__}: {run.error}".removesuffix(": ").partition("\n")[0]
            return Conduct(error[:_SHOWN], phrase("raises {value}"))
        value = show(frozen(self.result), _SHOWN)
        if other is self or not other.returned or not _same_results(self, other):
            return Conduct(value, phrase("{value} and so on") if self.endless else "")
        if run.printed != other.run.printed and self.result is None:
            return Conduct(value, phrase("{value}, and prints {detail}"), repr(run.printed[:_SHOWN]))
        arguments = ", ".join(show(frozen(one), _SHOWN) for one in self.arguments)
        return Conduct(value, phrase("{value}, and leaves its arguments as {detail}"), arguments)


def gap_between(left: Behaviour, right: Behaviour, case: Case, runner: Runner) -> DifferenceKind | None:
    """`runner` is the reference's."""
    ours, theirs = left.run, right.run
    if (
        Ending.INVALID in (ours.ending, theirs.ending)
        or len(case) != len(ours.case)
        or len(case) != len(theirs.case)
    ):
        return None
    if not left.returned:
        comparable = ours.ending in (Ending.REJECTED, Ending.CRASHED) and theirs.ending is not Ending.RAN_AWAY
        return (
            DifferenceKind.FAILURE
            if comparable and type(ours.error).__name__ != type(theirs.error).__name__
            else None
        )
    if not right.returned:
        return DifferenceKind.HANG if theirs.ending is Ending.RAN_AWAY else DifferenceKind.RESULT
    if not _same_results(left, right) or (left.result is None and ours.printed != theirs.printed):
        return DifferenceKind.RESULT
    if alike(left.arguments, right.arguments):
        return None
    if left.result is None:
        return DifferenceKind.RESULT
    # One may work in place and the other on a copy. Only if both change their arguments must they agree.
    before: list[Value] = []
    runner.run(
        case,
        ours.steps + 1000,
        before_last=lambda arguments: before.append(
            frozen(arguments[len(arguments) - len(left.arguments) :])
        ),
    )
    return (
        None
        if frozen(left.arguments) in before or frozen(right.arguments) in before
        else DifferenceKind.RESULT
    )


def _same_results(left: Behaviour, right: Behaviour) -> bool:
    if (left.endless or right.endless) and type(left.result) is type(right.result) is list:
        shortest = min(len(one.result) for one in (left, right) if one.endless)
        return alike(
            left.result[: min(shortest, FIRST_OF_ENDLESS)], right.result[: min(shortest, FIRST_OF_ENDLESS)]
        )
    return alike(left.result, right.result)
