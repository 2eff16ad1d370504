"""Which lines of the reference the cases reach."""

from functools import reduce
from pathlib import Path
from typing import Any

from collaudo.exam.calling import WorkFolder, arguments_of, find, outcome_of
from collaudo.exam.messages import Brief, Call
from collaudo.exam.reading.folder import Role
from collaudo.exam.signatures import arity, fitted
from collaudo.exam.teacher.scope import SetScope
from collaudo.exam.wrappers import wrappers_over
from collaudo.measure.probes import Probes
from collaudo.measure.results import Line
from collaudo.sandbox import Link
from collaudo.values.freezing import MAX_PARTS


def lines_reached(
    scope: SetScope, work: list[tuple[Brief, list[Call]]], folder: WorkFolder, link: Link
) -> dict[int, Line]:
    probes = Probes.of(Path(scope.set.folder, scope.set.modules[Role.SOLUTION].file))
    names = scope.stub | vars(probes.load())
    hits = probes.loaded
    for brief, calls in work:
        first, *members = brief.name.split(".")
        functions = wrappers_over(scope.set.source(Role.WRAPPERS), names) if brief.is_wrapper else names
        function: Any = reduce(getattr, members, functions[first])
        for call in calls:
            folder.lay(brief.files)
            probes.reset()
            given = fitted(
                arguments_of(call, lambda name: find(name, names)),
                arity(function),
                scope.set.outline.is_sml,
            )
            outcome_of(function, given, call, max_parts=MAX_PARTS, file="", folder=folder, link=link)
            hits |= probes.take()
    return probes.plan.lines(hits)
