"""Which metrics the bars show for player and robot, and in what order."""

from collections.abc import Mapping

from collaudo.base.language import phrase, tr
from collaudo.measure.metrics import METRICS
from collaudo.measure.results import Figure
from collaudo.ui.kit.charts import BarPair

_DECIDING = {
    "instruction": phrase("It decides the match and the first badge."),
    "weak_mutation": phrase("It decides the second badge."),
}


def pairs(left: Mapping[str, Figure], right: Mapping[str, Figure], *, strong: bool) -> list[BarPair]:
    """The two that decide come first, with a star."""
    rows = []
    for key in dict.fromkeys([*_DECIDING, *METRICS]):
        if strong or key != "strong_mutation":
            title, meaning = map(tr, METRICS[key])
            if key in _DECIDING:
                title, meaning = f"★ {title}", f"{meaning} {tr(_DECIDING[key])}"
            rows.append(BarPair(title, left.get(key), right.get(key), meaning))
    return rows
