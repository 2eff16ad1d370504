"""Learns which choices of the search lead to new paths through the code, and makes those more often."""

from collections.abc import Hashable, Sequence
from typing import TypeVar

from collaudo.search.inputs.scalars import Dice

T = TypeVar("T", bound=Hashable)

MEMORY = 200  # tries, after which the older ones count half


class Rewards:
    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._records: dict[Hashable, list[float]] = {}
        """The tries and the successes of each option."""
        self._pending: list[list[float]] = []

    def pick(self, options: Sequence[T], context: Hashable = None) -> T:
        """One of the options, by how well each has done in this context. None is ever ruled out."""
        records = [self._records.setdefault((context, one), [0, 0]) for one in options]
        weights = [(successes + 0.5) / (tries + 2) + 0.01 for tries, successes in records]
        (at,) = self._dice.choices(range(len(options)), weights)
        self._pending.append(records[at])
        return options[at]

    def settle(self, is_success: bool) -> None:
        """Credits the picks since the last call."""
        for record in self._pending:
            share = 0.5 if record[0] >= MEMORY else 1
            record[:] = share * record[0] + 1, share * record[1] + is_success
        self._pending.clear()
