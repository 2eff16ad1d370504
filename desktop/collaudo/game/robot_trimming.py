"""Choosing some of a suite's tests so that together they are just as strong as a robot should be."""

import random
from collections.abc import Collection, Mapping, Set

from collaudo.game.rules import Score
from collaudo.measure.plan import Plan

ATTEMPTS = 60


class Pool:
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
        """The strongest choice found that passes `limit` in neither figure.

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
        # Instructions first, so that tests which only infect do not use up the room below the limit.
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


def _bits(plan: Plan, hits: Set[int]) -> tuple[int, int]:
    instructions = "".join(("1" if region.goal in hits else "0") * region.size for region in plan.regions)
    mutants = "".join("0" if hits.isdisjoint(mutant.goals) else "1" for mutant in plan.weak)
    return int(instructions or "0", 2), int(mutants or "0", 2)
