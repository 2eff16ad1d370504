"""Running a player's tests on the mutants, and finding the survivors that are probably equivalent."""

import threading
from contextlib import suppress

from collaudo.base.errors import CollaudoError
from collaudo.game.setup import Setup, robot_folders
from collaudo.game.standings import ranked_robots, robot_mutation
from collaudo.measure.results import Measurement, Mutant, MutantStatus, Mutation, UnsavedTests


def judge(
    setup: Setup,
    tests: str,
    result: Measurement | None,
    stop: threading.Event | None,
    only: list[Mutant] | None = None,
) -> Mutation:
    from collaudo.measure.strong import judge_mutants

    return judge_mutants(
        setup.module, UnsavedTests(tests), only=only, measurement=result, stop=stop, hidden=robot_folders()
    )


def known_killable(setup: Setup, stop: threading.Event | None) -> set[Mutant]:
    """The mutants that the class's strongest robot kills."""
    if setup.game_class is None:
        return set()
    return {
        judged.mutant
        for robot, _ in ranked_robots(setup.game_class, stop)[-1:]
        for judged in robot_mutation(setup.game_class, robot, stop).mutants
        if judged.status is MutantStatus.KILLED
    }


class Equivalents:
    """The survivors that neither a robot nor the generator can tell from the original."""

    def __init__(self, setup: Setup) -> None:
        self.found: frozenset[Mutant] = frozenset()
        self._setup = setup
        self._source = setup.source
        self._killable: set[Mutant] = set()
        self._undecided: set[Mutant] = set()

    def follow(self, source: str, mutation: Mutation) -> None:
        if source != self._source:
            self._source, self.found, self._killable = source, frozenset(), set()
        killed = {judged.mutant for judged in mutation.mutants if judged.caught}
        self.found -= killed
        self._killable |= killed

    def search(self, mutation: Mutation, stop: threading.Event | None) -> None:
        """Has the generator try to kill each survivor, and adds those that seem equivalent to `found`.

        Those it cannot decide in time are tried again when the set of undecided survivors changes.
        """
        from collaudo.generate.hints import killing

        survivors = {judged.mutant for judged in mutation.mutants if judged.status is MutantStatus.SURVIVED}
        doubtful = survivors - self._killable - self.found - known_killable(self._setup, stop)
        if doubtful and doubtful != self._undecided:
            # Where the generator cannot work on a module, its survivors are simply survivors.
            with suppress(CollaudoError):
                verdicts = killing(self._setup.module, list(doubtful), stop=stop)
                self.found |= verdicts.alike
                self._killable.update(verdicts.killers)
            self._undecided = doubtful - self.found - self._killable
