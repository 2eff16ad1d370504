"""Branch distance: remembers for each comparison the case that came closest to flipping it."""

import datetime
import math
from collections import OrderedDict, defaultdict, deque
from collections.abc import Callable, Set
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from itertools import islice
from os.path import commonprefix
from typing import Any

from collaudo.measure.probes import Probes
from collaudo.search.cases import Case, size
from collaudo.search.inputs.scalars import Dice

FAR = 1e12
MAX_MEMBERS = 8  # of a tuple, for `x in (…)` to have a distance
_KEYS = type({"": 0}.keys())
_CONTAINERS = (list, tuple, set, frozenset, dict, str, range, OrderedDict, defaultdict, deque, _KEYS)


@dataclass(slots=True)
class NearMiss:
    """A case, and the two sides of a comparison when they were closest in its run."""

    case: Case
    distance: float
    operator: str
    left: Any
    right: Any

    def seen_and_wanted(self, dice: Dice) -> tuple[Any, Any]:
        """A value that the comparison saw, and one that would have flipped it: `3 == 40` gives (3, 40)."""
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
    """How far two values are from equal: 3 and 40 give 37. It is `FAR` for types that have no distance."""
    kind = type(left)
    try:
        if kind in (int, float, Decimal, Fraction) and type(right) in (int, float, kind):
            gap = abs(float(left) - float(right))
            return gap if math.isfinite(gap) else FAR
        if kind is int and type(right) is tuple and 0 < len(right) <= MAX_MEMBERS:
            return min(distance(left, member) for member in right)
        if kind is type(right):
            if kind is str or kind is bytes:
                return max(len(left), len(right)) - len(commonprefix((left[:60], right[:60])))
            if kind is datetime.date or kind is datetime.datetime:
                return float(abs((left - right).total_seconds()))
    except (ArithmeticError, TypeError, ValueError):
        pass
    return FAR


class BranchDistances:
    def __init__(self, probes: Probes, dice: Dice) -> None:
        self.near_misses: dict[int, NearMiss] = {}
        self.latest: dict[int, NearMiss] = {}
        """For each comparison, the last case to reach it. The closest may owe nothing to its inputs."""
        self._probes = probes
        self._dice = dice
        self._closest: dict[int, tuple[float, str, Any, Any]] = {}
        self._sites: set[int] = set()

    def aim(self, covered: Set[int]) -> list[int]:
        """Listens only to comparisons with a missing branch or boundary mutant. Gives their sites."""
        plan = self._probes.plan
        sites = {one.site for one in plan.branches if one.site is not None and one.goal not in covered}
        for number, site in enumerate(plan.sites):
            untouched = number not in self.near_misses or 0 < self.near_misses[number].distance < FAR
            if site.kind in ("<", "<=", ">", ">=") and untouched and not site.choices.keys() <= covered:
                sites.add(number)
        self._probes.listen(None, self._sites - sites)
        self._probes.listen(self._on_comparison, sites - self._sites)
        self._sites = sites
        return sorted(sites)

    def measure_once(self, sites: list[int], running: Callable[[], object]) -> dict[int, NearMiss]:
        """The near misses of one run at these sites. Call `stop_listening` first."""
        self._probes.listen(self._on_comparison, sites)
        running()
        self._probes.listen(None, sites)
        near_misses = {site: NearMiss((), *closest) for site, closest in self._closest.items()}
        self._closest.clear()
        return near_misses

    def stop_listening(self) -> None:
        self._probes.listen(None)
        self._sites = set()

    def credit(self, case: Case | None) -> None:
        """Credits the comparisons seen since the last call to a case; with None, forgets them."""
        if case:
            for site, closest in self._closest.items():
                near_miss, self.latest[site] = self.near_misses.get(site), NearMiss(case, *closest)
                nearer = not near_miss or closest[0] < near_miss.distance
                is_level = near_miss and closest[0] == near_miss.distance and self._dice.chance(0.1)
                # Mutants tend to grow, so among equals a larger case takes over only now and then.
                if nearer or (
                    near_miss and is_level and (size(case) <= size(near_miss.case) or self._dice.chance(0.1))
                ):
                    self.near_misses[site] = self.latest[site]
        self._closest.clear()

    def _on_comparison(self, site: int, operator: str, left: Any, right: Any) -> None:
        gap = abs(left - right) if type(left) is type(right) is int else distance(left, right)
        closest = self._closest.get(site)
        if closest is None or gap < closest[0]:
            self._closest[site] = gap, operator, left, right
