"""Which lines of the reference the cases reach."""

from functools import reduce
from pathlib import Path
from typing import Any

from collaudo.exam.calling import Desk, arguments_of, find, outcome_of
from collaudo.exam.messages import Brief, Call
from collaudo.exam.reading.folder import Role
from collaudo.exam.signatures import arity, fitted
from collaudo.exam.teacher.room import Room
from collaudo.exam.wrappers import wrappers_over
from collaudo.measure.probes import Probes
from collaudo.measure.results import Line
from collaudo.sandbox import Link
from collaudo.values.freezing import MAX_PARTS


def lines_reached(
    room: Room, work: list[tuple[Brief, list[Call]]], desk: Desk, link: Link
) -> dict[int, Line]:
    probes = Probes.of(Path(room.set.folder, room.set.modules[Role.SOLUTION].file))
    names = room.stub | vars(probes.load())
    hits = probes.loaded
    for brief, calls in work:
        first, *members = brief.name.split(".")
        scope = wrappers_over(room.set.source(Role.WRAPPERS), names) if brief.is_wrapper else names
        function: Any = reduce(getattr, members, scope[first])
        for call in calls:
            desk.lay(brief.files)
            probes.reset()
            given = fitted(
                arguments_of(call, lambda name: find(name, names)), arity(function), room.set.outline.is_sml
            )
            outcome_of(function, given, call, max_parts=MAX_PARTS, file="", desk=desk, link=link)
            hits |= probes.take()
    return probes.plan.lines(hits)
