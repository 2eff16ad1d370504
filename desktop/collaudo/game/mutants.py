"""Finding out which of the bugs that a player's tests let through can be caught at all."""

import threading
from contextlib import suppress

from collaudo.base.errors import CollaudoError
from collaudo.game.bugs import caught_in
from collaudo.game.setup import Setup
from collaudo.game.standings import known_bugs
from collaudo.measure.results import Mutant, MutantStatus, Mutation


class Catchable:
    """What robots, the player and the generator have shown about each bug."""

    def __init__(self, setup: Setup) -> None:
        self.known: frozenset[Mutant] = frozenset()
        """Some suite has caught these."""
        self.equivalent: frozenset[Mutant] = frozenset()
        """The generator cannot tell these from the original."""
        self._setup = setup
        self._source = setup.source
        self._undecided: set[Mutant] = set()

    def follow(self, source: str, bugs: Mutation) -> None:
        if source != self._source:
            self._source, self.known, self.equivalent = source, frozenset(), frozenset()
        self.known |= caught_in(bugs)
        self.equivalent -= self.known

    def ask_robots(self, stop: threading.Event | None) -> None:
        caught = known_bugs(self._setup.game_class, stop)
        self.known |= caught

    def search(self, bugs: Mutation, stop: threading.Event | None) -> None:
        """Has the generator try to catch each survivor of which nothing is known yet.

        Those it cannot decide in time are tried again when the set of undecided survivors changes.
        """
        from collaudo.generate.hints import killing

        self.ask_robots(stop)
        game_class = self._setup.game_class
        if game_class and game_class.robots and self.known - caught_in(bugs):
            return  # The search keeps a core busy, and the player has known bugs to go after.
        survivors = {judged.mutant for judged in bugs.mutants if judged.status is MutantStatus.SURVIVED}
        doubtful = survivors - self.known - self.equivalent
        if doubtful and doubtful != self._undecided:
            # Where the generator cannot work on a module, its survivors are simply survivors.
            with suppress(CollaudoError):
                verdicts = killing(self._setup.module, list(doubtful), stop=stop)
                self.equivalent |= verdicts.alike
                self.known |= set(verdicts.killers)
            self._undecided = doubtful - self.equivalent - self.known
