"""Listens to comparisons, and remembers for each the case that came nearest to turning it."""

import datetime
import math
from collections.abc import Callable, Set
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from itertools import islice
from os.path import commonprefix
from typing import Any

from collaudo.measure.probes import Probes
from collaudo.search.cases import Case
from collaudo.search.inputs.scalars import Dice

FAR = 1e12
_CONTAINERS = (list, tuple, set, frozenset, dict, str, range)


@dataclass(slots=True)
class Lead:
    case: Case
    distance: float
    operator: str
    left: Any
    right: Any

    def exchange(self, dice: Dice) -> tuple[Any, Any]:
        """A value that was seen, and one that would have made the comparison turn."""
        left, right = self.left, self.right
        if self.operator in ("in", "not in") and type(right) in _CONTAINERS:
            right = dice.pick(list(islice(right, 50)) or [left])
        elif self.operator in ("startswith", "endswith"):
            affix = dice.pick(right) if type(right) is tuple and right else right
            if type(left) is type(affix) is str and dice.chance(0.7):
                return left, affix + left if self.operator == "startswith" else left + affix
            right = affix
        return (left, right) if dice.chance(0.6) else (right, left)


def distance(left: Any, right: Any) -> float:
    """How far two values are from being equal, which is where every comparison turns."""
    kind = type(left)
    try:
        if kind in (int, float, Decimal, Fraction) and type(right) in (int, float, kind):
            gap = abs(float(left) - float(right))
            return gap if math.isfinite(gap) else FAR
        if kind is type(right):
            if kind is str or kind is bytes:
                return max(len(left), len(right)) - len(commonprefix((left[:60], right[:60])))
            if kind is datetime.date or kind is datetime.datetime:
                return float(abs((left - right).total_seconds()))
    except (ArithmeticError, TypeError, ValueError):
        pass
    return FAR


class Steering:
    def __init__(self, probes: Probes, dice: Dice) -> None:
        self.leads: dict[int, Lead] = {}
        self._probes = probes
        self._dice = dice
        self._heard: dict[int, tuple[float, str, Any, Any]] = {}
        self._sites: set[int] = set()

    def aim(self, covered: Set[int]) -> list[int]:
        """Listens only where an outcome, or a mutant on the boundary, is still missing. Gives those sites."""
        plan = self._probes.plan
        sites = {one.site for one in plan.branches if one.site is not None and one.goal not in covered}
        for number, site in enumerate(plan.sites):
            untouched = number not in self.leads or 0 < self.leads[number].distance < FAR
            if site.kind in ("<", "<=", ">", ">=") and untouched and not site.choices.keys() <= covered:
                sites.add(number)
        self._probes.listen(None, self._sites - sites)
        self._probes.listen(self._hear, sites - self._sites)
        self._sites = sites
        return sorted(sites)

    def overhear(self, sites: list[int], running: Callable[[], object]) -> dict[int, Lead]:
        """The comparisons that one run makes at these sites. It is for use after `rest`."""
        self._probes.listen(self._hear, sites)
        running()
        self._probes.listen(None, sites)
        leads = {site: Lead((), *heard) for site, heard in self._heard.items()}
        self._heard.clear()
        return leads

    def rest(self) -> None:
        self._probes.listen(None)
        self._sites = set()

    def note(self, case: Case | None) -> None:
        """Credits what was heard since the last call to a case, or forgets it."""
        if case:
            for site, heard in self._heard.items():
                lead = self.leads.get(site)
                nearer = not lead or heard[0] < lead.distance
                if nearer or (lead and heard[0] == lead.distance and self._dice.chance(0.05)):
                    self.leads[site] = Lead(case, *heard)
        self._heard.clear()

    def _hear(self, site: int, operator: str, left: Any, right: Any) -> None:
        gap = abs(left - right) if type(left) is type(right) is int else distance(left, right)
        heard = self._heard.get(site)
        if heard is None or gap < heard[0]:
            self._heard[site] = gap, operator, left, right
