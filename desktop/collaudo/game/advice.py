"""Advice after a game, each piece of it about a test or a line of that game."""

from collections.abc import Iterator, Sequence

from collaudo.base.language import tr
from collaudo.game.coaching import HintTarget, has_failed
from collaudo.game.conditions import function_at
from collaudo.game.match_session import Gioca
from collaudo.game.progress_events import boundary_of
from collaudo.measure.results import Colour, Gap, GapKind, Mutant

MOST_NAMED = 3


def advice(gioca: Gioca, missed: Sequence[HintTarget], bugs: Sequence[Mutant]) -> Iterator[str]:
    """The most useful first. `missed` is what was left to reach, and `bugs` those that the tests let by."""
    tests = gioca.result.tests
    if failed := [test.name for test in tests if has_failed(test)]:
        yield tr("Put right what did not pass, since it earned nothing: {names}.", names=_listed(failed))
    if idle := [test.name for test in tests if test.asserts_nothing]:
        yield tr("Check a result in {names}: without that, a test catches no bug.", names=_listed(idle))
    if uncalled := _never_called(gioca):
        yield tr("No passing test called {names}. Begin with one test for each.", names=_listed(uncalled))
    reached = [
        bug for bug in bugs if (line := gioca.result.lines.get(bug.line)) and line.colour != Colour.NONE
    ]
    for bug in [bug for bug in reached if boundary_of(bug)][:1]:
        yield tr(
            "Test on the boundary of line {line}, where `{boundary}`.",
            line=bug.line,
            boundary=boundary_of(bug),
        )
    if missed:
        # A condition that never went one way says more than the code that it kept from running.
        number, gap = min(missed, key=lambda each: isinstance(each.aim, Gap) and each.aim.lack is GapKind.RUN)
        yield tr("Aim a test at line {line}: {gap}.", line=number, gap=gap)
    for bug in [bug for bug in reached if not boundary_of(bug)][:1]:
        yield tr(
            "Check more of what `{function}` does: your tests run line {line}, and miss a bug there.",
            function=bug.function,
            line=bug.line,
        )


def _never_called(gioca: Gioca) -> list[str]:
    called: dict[str, bool] = {}
    for number, line in sorted(gioca.result.lines.items()):
        name, _ = function_at(gioca.source, number)
        called[name] = called.get(name, False) or line.colour is not Colour.NONE
    # A test cannot be told to call a private function.
    return [name for name in called if name and not called[name] and not name.split(".")[-1].startswith("_")]


def _listed(names: list[str]) -> str:
    names = list(dict.fromkeys(name.partition("[")[0] for name in names))
    shown = ", ".join(f"`{name}`" for name in names[:MOST_NAMED])
    return (
        tr("{names} and {count} more", names=shown, count=len(names) - MOST_NAMED)
        if names[MOST_NAMED:]
        else shown
    )
