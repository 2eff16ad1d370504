"""How strong each robot level is, and choosing the generated tests that give that strength."""

import math
import random
from collections.abc import Collection, Mapping, Set
from functools import cache
from typing import NamedTuple

from collaudo.game.rules import Score
from collaudo.measure.plan import Plan

RANDOM, EVOLVE = "random", "evolve"
FAMILY_BY_LEVEL = (RANDOM, RANDOM, EVOLVE, EVOLVE, EVOLVE)
LEAST_STEP = 0.03
"""Levels closer than this share of the best coverage would feel the same."""
MUTANTS_SPARED = 0.02
"""A player need not find every mutant that the generator did."""
ATTEMPTS = 60


class RobotLevel(NamedTuple):
    family: str
    tests: list[str]
    instructions: int


class Candidates:
    """The tests to choose from, each with the goals that it reaches."""

    def __init__(self, plan: Plan, goals: Mapping[str, Set[int]]) -> None:
        # One bit for each instruction and each weak mutant makes uniting and counting tests cheap.
        self._bits = {name: _bits(plan, hits) for name, hits in goals.items()}

    def score(self, names: Collection[str] | None = None) -> Score:
        """What those tests earn together; by default, all of them."""
        instructions = mutants = 0
        for name in self._bits if names is None else names:
            instructions |= self._bits[name][0]
            mutants |= self._bits[name][1]
        return Score(instructions.bit_count(), mutants.bit_count())

    def closest_below(self, limit: Score, *, hunt_mutants: bool) -> list[str]:
        """Names tests that together score as high as possible, but above `limit` in neither figure.

        A test is taken for the instructions that it adds or, with `hunt_mutants`, for the mutants.
        """
        shuffler = random.Random(limit.instructions)
        choices = (
            self._fill(shuffler.sample(list(self._bits), len(self._bits)), limit, hunt_mutants)
            for _ in range(ATTEMPTS)
        )
        return max(choices, key=lambda names: (self.score(names), -len(names)))

    def _fill(self, names: list[str], limit: Score, hunt_mutants: bool) -> list[str]:
        chosen = []
        covered = infected = 0
        # Instructions first, so that tests which only infect do not use up the limit on mutants.
        for for_mutants in (False, True) if hunt_mutants else (False,):
            for name in names:
                instructions, mutants = covered | self._bits[name][0], infected | self._bits[name][1]
                adds = mutants != infected if for_mutants else instructions != covered
                fits = (
                    instructions.bit_count() <= limit.instructions
                    and mutants.bit_count() <= limit.weak_mutants
                )
                if adds and fits:
                    chosen.append(name)
                    covered, infected = instructions, mutants
        return chosen


def levels(pools: Mapping[str, Candidates], best: Score) -> list[RobotLevel]:
    """Levels spaced evenly from half of `best` to just below it; fewer where the tests are too coarse."""
    step = max(1, round(best.instructions * LEAST_STEP))
    mutants = max(0, best.weak_mutants - max(1, round(best.weak_mutants * MUTANTS_SPARED)))

    @cache
    def choose(family: str, instructions: int) -> RobotLevel:
        # The second badge gets harder level by level too: the share of mutants left over is half that of
        # the instructions.
        allowed = math.ceil(mutants * (best.instructions + instructions + 1) / (2 * best.instructions))
        tests = pools[family].closest_below(Score(instructions, allowed), hunt_mutants=family == EVOLVE)
        return RobotLevel(family, tests, pools[family].score(tests).instructions)

    top, rival = choose(EVOLVE, best.instructions - 1), choose(RANDOM, best.instructions - 1)
    if rival.instructions >= top.instructions + step:
        top = rival
    chosen: list[RobotLevel] = []
    for place, family in enumerate(FAMILY_BY_LEVEL[:-1]):
        below = chosen[-1].instructions if chosen else 0
        share = (top.instructions - below) // (len(FAMILY_BY_LEVEL) - place)
        target = below + max(share, step) if chosen else best.instructions // 2
        # Whole tests come in coarse steps, so the nearest choice may lie above the target.
        limits = [
            min(limit, top.instructions - step) for limit in range(target, top.instructions + step, step)
        ]
        for each in family, EVOLVE:
            options = [choose(each, limit) for limit in limits]
            if options := [level for level in options if level.instructions >= below + step]:
                chosen.append(min(options, key=lambda level: abs(level.instructions - target)))
                break
    return [level for level in [*chosen, top] if level.tests]


def _bits(plan: Plan, hits: Set[int]) -> tuple[int, int]:
    instructions = "".join(("1" if region.goal in hits else "0") * region.size for region in plan.regions)
    mutants = "".join("0" if hits.isdisjoint(mutant.goals) else "1" for mutant in plan.weak)
    return int(instructions or "0", 2), int(mutants or "0", 2)
