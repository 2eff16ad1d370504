"""Strong mutation: which of a module's mutants make a passing test fail or run away."""

import os
import threading
from collections.abc import Callable, Sequence
from pathlib import Path

from collaudo.base.errors import Stopped
from collaudo.measure.engine import measure, read_suite, suite_workers
from collaudo.measure.messages import (
    LOADING_FACTOR,
    MutantVerdict,
    MutationRequest,
    Patch,
    PlacedMutant,
    Ready,
)
from collaudo.measure.mutants import mutants_of, placed_mutants_of
from collaudo.measure.results import JudgedMutant, Measurement, Mutant, MutantStatus, Mutation, Outcome, Tests
from collaudo.sandbox import Breach, Cause, Child, Supervisor, patience, thread_pool

__all__ = ["judge_mutants", "mutants_of"]

_WORK_WORTH_A_CHILD = 4000
"""Mutants times tests. A mutant also costs something however few the tests are."""
_MAX_CHILDREN = 4
_MAX_CODE_BYTES = 32 * 2**20


def judge_mutants(
    module: Path,
    tests: Tests,
    *,
    only: Sequence[Mutant] | None = None,
    versions: Sequence[Mutant] = (),
    measurement: Measurement | None = None,
    stop: threading.Event | None = None,
    hidden: Sequence[Path] = (),
    readable: Sequence[Path] | None = None,
    seconds: float = 5.0,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Mutation:
    """Judges all the module's mutants, or `only` some. A `measurement` of the same files saves making one.

    `versions` are judged after them. Each may change any part of the module, as a teacher's own bug does.
    """
    _, suite = read_suite(module, tests)
    mutants = placed_mutants_of(module, stop=stop) if only is None or only else []
    measurement = measurement or measure(
        module, tests, stop=stop, hidden=hidden, readable=readable, seconds=seconds
    )
    if only is not None:
        wanted = set(only)
        mutants = [mutant for mutant in mutants if mutant.patch.mutant in wanted]
    # With no function to swap, each is loaded in place of the module, and meets every test that uses that.
    everywhere = sorted(measurement.goals)
    mutants = [*mutants, *(PlacedMutant(Patch(each, 0, 0, 0, b""), -1, everywhere) for each in versions)]
    results = measurement.tests
    passing = {place: test.goals for place, test in enumerate(results) if test.outcome is Outcome.PASSED}
    verdicts: dict[int, MutantVerdict] = {}
    reporting, abandoned = threading.Lock(), threading.Event()

    def note(place: int, verdict: MutantVerdict) -> None:
        if abandoned.is_set():
            raise Stopped
        with reporting:
            verdicts[place] = verdict
            progress(len(verdicts), len(mutants))

    def judge(places: list[int]) -> None:
        share = _Share(places, note, seconds * (LOADING_FACTOR + len(passing)))

        def start() -> Child:
            request = MutationRequest(suite, passing, [mutants[place] for place in share.left])
            return suite_workers(suite.text).start(
                "judge_mutants", request, stop=stop, hidden=hidden, readable=readable
            )

        Supervisor(start).run(share.follow, share.blame, share.is_done)

    if passing:
        shares = _shares(mutants, len(passing))
        with thread_pool(_MAX_CHILDREN - 1) as pool:
            others = [pool.submit(judge, share) for share in shares[1:]]
            try:
                judge(shares[0])
                for other in others:
                    other.result()
            finally:
                # After Ctrl-C, the pool would wait for the other children to get through their shares.
                abandoned.set()
    judged = []
    for place, mutant in enumerate(mutants):
        verdict = verdicts.get(place, MutantVerdict(MutantStatus.NOT_COVERED))
        killer = "" if verdict.killer is None else results[verdict.killer].name
        judged.append(JudgedMutant(mutant.patch.mutant, verdict.status, killer, verdict.by_check))
    return Mutation(tuple(judged))


class _Share:
    """The mutants that one thread judges, by their places. One that ends its child is thereby caught."""

    def __init__(
        self, places: list[int], note: Callable[[int, MutantVerdict], None], loading_seconds: float
    ) -> None:
        self.left = dict.fromkeys(places)
        self._note = note
        self._loading_seconds = loading_seconds
        self._current: int | None = None
        self._is_first = True

    def is_done(self) -> bool:
        return not self.left

    def follow(self, child: Child) -> None:
        places, self._current, self._is_first = list(self.left), None, True
        ready = child.receive(Ready, patience(self._loading_seconds))
        for position in ready.order:
            self._current = places[position]
            self._settle(self._current, child.receive(MutantVerdict, patience(2 + 10 * ready.seconds)))
            self._is_first = False

    def blame(self, breach: Breach, child: Child) -> None:
        if self._current is None:
            raise breach
        if breach.cause is Cause.MEMORY and not self._is_first:
            return  # those before it may have used up the memory, so it is tried again in a new child
        status = MutantStatus.TIMEOUT if breach.cause is Cause.TIME else MutantStatus.KILLED
        self._settle(self._current, MutantVerdict(status))

    def _settle(self, place: int, verdict: MutantVerdict) -> None:
        del self.left[place]
        self._note(place, verdict)


def _shares(mutants: list[PlacedMutant], tests: int) -> list[list[int]]:
    """Deals the mutants' places out among as many children as are worth starting."""
    work = len(mutants) * max(tests, 25)
    children = min(os.cpu_count() or 1, _MAX_CHILDREN, 1 + work // _WORK_WORTH_A_CHILD)
    # Each mutant holds all its function's code, so those of a long function are too many for one message.
    children = max(children, 1 + sum(len(mutant.patch.code) for mutant in mutants) // _MAX_CODE_BYTES)
    return [list(range(first, len(mutants), children)) for first in range(children)]
