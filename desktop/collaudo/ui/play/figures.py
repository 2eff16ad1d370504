"""The engine's figures as paired bars, and its lines as colours."""

from collections.abc import Mapping

from collaudo.base.language import tr
from collaudo.game.coaching import what_is_missing
from collaudo.measure.metrics import METRICS
from collaudo.measure.results import Colour, Figure, Measurement
from collaudo.ui.kit.charts import Pair
from collaudo.ui.kit.coverage_view import CoverageView


def pairs(left: Mapping[str, Figure], right: Mapping[str, Figure], *, strong: bool) -> list[Pair]:
    rows = []
    for key, metric in METRICS.items():
        if strong or key != "strong_mutation":
            sides = [side.get(key) for side in (left, right)]
            one, other = ((figure.covered, figure.total or 0) if figure else None for figure in sides)
            rows.append(Pair(tr(metric.title), one, other, tr(metric.meaning)))
    return rows


def colours_of(result: Measurement) -> dict[int, str]:
    return {number: line.colour.value for number, line in result.lines.items()}


def paint(view: CoverageView, result: Measurement) -> None:
    partial = {number: line for number, line in result.lines.items() if line.colour is Colour.PARTIAL}
    view.paint_lines(colours_of(result))
    view.underline(
        [(number, start, number, end) for number, line in partial.items() for start, end in line.unrun]
    )
    view.set_hover({number: what_is_missing(line) for number, line in partial.items()})
