"""Which lines of the reference the cases reach."""

from functools import reduce
from pathlib import Path
from typing import Any

from collaudo.exam.messages import CaseCall, FunctionSpec
from collaudo.exam.reading.folder import Role
from collaudo.exam.running.calling import CaseCaller, arguments_of, find
from collaudo.exam.running.signatures import arity, fitted
from collaudo.exam.running.wrappers import wrappers_over
from collaudo.exam.teacher.scope import SetScope
from collaudo.measure.probes import Probes


def lines_reached(
    scope: SetScope, work: list[tuple[FunctionSpec, list[CaseCall]]], caller: CaseCaller
) -> dict[int, str]:
    probes = Probes.of(Path(scope.set.folder, scope.set.modules[Role.SOLUTION].file))
    names = scope.stub | vars(probes.load())
    hits = probes.loaded
    for spec, calls in work:
        first, *members = spec.name.split(".")
        functions = wrappers_over(scope.set.source(Role.WRAPPERS), names) if spec.is_wrapper else names
        function: Any = reduce(getattr, members, functions[first])
        for call in calls:
            caller.folder.begin_case(spec)
            probes.reset()
            given = arguments_of(call, lambda name: find(name, names))
            caller.outcome(function, fitted(given, arity(function), scope.set.outline.is_sml), call)
            hits |= probes.take()
    return {number: line.colour for number, line in probes.plan.lines(hits).items()}
