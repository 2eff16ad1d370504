"""Strong mutation: which of a module's mutants make a passing test fail or run away."""

import os
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from collaudo.base.errors import Stopped
from collaudo.measure.engine import measure, read_suite, suite_workers
from collaudo.measure.messages import LOADING_FACTOR, MutantVerdict, MutationRequest, PlacedMutant, Ready
from collaudo.measure.mutation.mutants import mutants_of, trials_of
from collaudo.measure.results import JudgedMutant, Measurement, Mutant, MutantStatus, Mutation, Outcome, Tests
from collaudo.sandbox import Breach, Cause, patience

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
    measurement: Measurement | None = None,
    stop: threading.Event | None = None,
    hidden: Sequence[Path] = (),
    seconds: float = 5.0,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Mutation:
    """Judges all the module's mutants, or `only` some. A `measurement` of the same files saves making one."""
    _, suite = read_suite(module, tests)
    trials = trials_of(module, stop=stop)
    measurement = measurement or measure(module, tests, stop=stop, hidden=hidden, seconds=seconds)
    if only is not None:
        wanted = set(only)
        trials = [trial for trial in trials if trial.patch.mutant in wanted]
    verdicts = measurement.tests
    passing = {place: test.goals for place, test in enumerate(verdicts) if test.outcome is Outcome.PASSED}
    sentences: dict[int, MutantVerdict] = {}
    reporting, abandoned = threading.Lock(), threading.Event()

    def note(place: int, sentence: MutantVerdict) -> None:
        if abandoned.is_set():
            raise Stopped
        with reporting:
            sentences[place] = sentence
            progress(len(sentences), len(trials))

    def judge(places: list[int]) -> None:
        while places := [place for place in places if place not in sentences]:
            request = MutationRequest(suite, passing, [trials[place] for place in places])
            with suite_workers(suite.text).start("judge_mutants", request, stop=stop, hidden=hidden) as child:
                ready = child.receive(Ready, patience(seconds * (LOADING_FACTOR + len(passing))))
                for place in map(places.__getitem__, ready.order):
                    try:
                        note(place, child.receive(MutantVerdict, patience(2 + 10 * ready.seconds)))
                    except Breach as breach:
                        # Those before it may have used up the memory, so it is tried again, first.
                        if breach.cause is not Cause.MEMORY or place == places[ready.order[0]]:
                            note(
                                place,
                                MutantVerdict(
                                    MutantStatus.TIMEOUT
                                    if breach.cause is Cause.TIME
                                    else MutantStatus.KILLED
                                ),
                            )
                        break

    if passing:
        shares = _shares(trials, len(passing))
        with ThreadPoolExecutor(_MAX_CHILDREN - 1) as pool:
            others = [pool.submit(judge, share) for share in shares[1:]]
            try:
                judge(shares[0])
                for other in others:
                    other.result()
            finally:
                # After Ctrl-C, the pool would wait for the other children to get through their shares.
                abandoned.set()
    judged = []
    for place, trial in enumerate(trials):
        sentence = sentences.get(place, MutantVerdict(MutantStatus.NOT_COVERED))
        killer = "" if sentence.killer is None else verdicts[sentence.killer].name
        judged.append(JudgedMutant(trial.patch.mutant, sentence.fate, killer))
    return Mutation(tuple(judged))


def _shares(trials: list[PlacedMutant], tests: int) -> list[list[int]]:
    work = len(trials) * max(tests, 25)
    children = min(os.cpu_count() or 1, _MAX_CHILDREN, 1 + work // _WORK_WORTH_A_CHILD)
    # Each mutant holds all its function's code, so those of a long function are too many for one message.
    children = max(children, 1 + sum(len(trial.patch.code) for trial in trials) // _MAX_CODE_BYTES)
    return [list(range(first, len(trials), children)) for first in range(children)]
