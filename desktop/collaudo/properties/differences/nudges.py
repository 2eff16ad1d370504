"""Inputs that seldom come up by chance, and that coverage does not lead to."""

import re
from collections.abc import Callable

from collaudo.generate.inputs.trees import Box, Case, Input, size, with_items
from collaudo.generate.search.explorer import Explorer

_LARGEST = 200


def lengthen(explorer: Explorer, case: Case) -> None:
    """For a reference that nearly always runs off the end, as one that scores ten frames of bowling does."""

    def doubled(item: Input) -> Input:
        if type(item) is Box and item.kind == "list":
            return with_items(item, item.items * 2)
        return item * 2 if type(item) is str else item

    _suggest(explorer, case, doubled)


def renumber(explorer: Explorer, case: Case) -> None:
    """Puts the code's own numbers into a text with numeric fields, such as a date or an address."""
    dice = explorer.drawer.dice
    numbers = [one for one in explorer.drawer.scalars.constants.numbers if type(one) is int and one > 0]

    def field(found: re.Match[str]) -> str:
        if found[0].isdigit() and dice.chance(0.5):
            return found[0]
        return str(dice.pick(numbers) + dice.pick((0, 0, 1, -1)))

    def renumbered(item: Input) -> Input:
        return re.sub(r"\w+", field, item) if type(item) is str and re.search(r"\d\W+\w", item) else item

    if numbers:
        _suggest(explorer, case, renumbered)


def _suggest(explorer: Explorer, case: Case, change: Callable[[Input], Input]) -> None:
    call = case[-1]
    if (items := tuple(map(change, call.items))) != call.items and size(case) < _LARGEST:
        explorer.suggest((*case[:-1], with_items(call, items)))
