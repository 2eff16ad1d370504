"""The engine's figures as paired bars, and its lines as colours."""

from collections.abc import Mapping

from collaudo.base.language import phrase, tr
from collaudo.measure.metrics import METRICS
from collaudo.measure.results import Colour, Figure, Measurement
from collaudo.ui.kit.charts import Pair
from collaudo.ui.kit.coverage_view import CoverageView

_DECIDING = {
    "instruction": phrase("It decides the match and the first badge."),
    "weak_mutation": phrase("It decides the second badge."),
}


def pairs(left: Mapping[str, Figure], right: Mapping[str, Figure], *, strong: bool) -> list[Pair]:
    """The two that decide come first, with a star."""
    rows = []
    for key in dict.fromkeys([*_DECIDING, *METRICS]):
        if strong or key != "strong_mutation":
            title, meaning = map(tr, METRICS[key])
            if key in _DECIDING:
                title, meaning = f"★ {title}", f"{meaning} {tr(_DECIDING[key])}"
            one, other = (
                (side[key].covered, side[key].total) if key in side else None for side in (left, right)
            )
            rows.append(Pair(title, one, other, meaning))
    return rows


def colours_of(result: Measurement) -> dict[int, str]:
    return {number: line.colour.value for number, line in result.lines.items()}


def paint(view: CoverageView, result: Measurement) -> None:
    partial = {number: line for number, line in result.lines.items() if line.colour is Colour.PARTIAL}
    view.paint_lines(colours_of(result))
    view.underline(
        [(number, start, number, end) for number, line in partial.items() for start, end in line.unrun]
    )
    view.set_hover({number: "\n".join(map(str, line.gaps)) for number, line in partial.items()})
