"""Finding the functions whose cases cannot tell a wrong answer from a right one."""

from collections.abc import Iterator

from collaudo.base.language import tr
from collaudo.exam.messages import FunctionSpec
from collaudo.exam.outline import FunctionOutline, Outline, SetProblem
from collaudo.exam.predicates import Check, CheckKind
from collaudo.exam.teacher.messages import Case
from collaudo.values import Kind


def asks_nothing(spec: FunctionSpec, cases: list[Case]) -> bool:
    """Whether a function that is meant to have an effect passes every case by doing nothing."""
    is_declared_none = bool(spec.declared and spec.declared.annotations[:1] == ("None",))

    def wants_nothing(check: Check) -> bool:
        if check.test is not CheckKind.EQUALS or check.value.kind is not Kind.NONE:
            return False
        return check.effects.is_nothing if check.effects else is_declared_none or check.is_from_reference

    return all(any(map(wants_nothing, case.checks)) for case in cases)


def function_problems(
    function: FunctionOutline, spec: FunctionSpec | None, cases: list[Case], outline: Outline
) -> Iterator[SetProblem]:
    # A case that could not be read is a problem already.
    if not function.cases and not _has_unread_case(function, outline):
        message = tr("'{name}' has no cases, so it is left out. Add some.", name=function.name)
        yield SetProblem(function.line, message, outline.file)
    if spec and cases and asks_nothing(spec, cases):
        message = tr(
            "A function that does nothing passes every case of '{name}', so it is left out. Add a case in "
            "which it returns, prints, writes or changes something.",
            name=function.name,
        )
        yield SetProblem(function.line, message, outline.file)
    for line, name in {case.line: case.unseen for case in cases if case.unseen}.items():
        message = tr(
            "A {name} has no public attribute to compare, so any {name} passes here. Try its methods "
            "through a wrapper.",
            name=name,
        )
        yield SetProblem(line, message, outline.file, still_counts=True)


def _has_unread_case(function: FunctionOutline, outline: Outline) -> bool:
    later = [other.line for task in outline.tasks for other in task.functions if other.line > function.line]
    end = min(later, default=float("inf"))
    return any(function.line <= problem.line < end for problem in outline.problems)
