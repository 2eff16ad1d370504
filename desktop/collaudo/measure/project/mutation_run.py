"""Judges a project's mutants, on as many children as there are processors."""

import os
import threading
from bisect import bisect_left
from collections import Counter, deque
from collections.abc import Sequence
from concurrent.futures import FIRST_EXCEPTION, wait
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from msgspec.structs import replace

from collaudo.measure.messages import LOADING_FACTOR, Patch
from collaudo.measure.project.choosing_tests import (
    ChosenTests,
    TestChooser,
    with_all_later,
    with_earlier_writers,
)
from collaudo.measure.project.messages import (
    UNKNOWN_FOOTPRINT,
    JudgingJob,
    JudgingTest,
    MutantTrial,
    TrialResult,
    packed,
    unpacked,
)
from collaudo.measure.project.outline import digest
from collaudo.measure.project.rerunning import Progress, SuiteResults
from collaudo.measure.project.tally import ChangedLines, counted_part
from collaudo.measure.project.trial_process import TrialProcess
from collaudo.measure.project.verdict_store import VerdictStore
from collaudo.measure.results import JudgedMutant, MutantStatus, Mutation
from collaudo.sandbox import thread_pool

MAX_CHILDREN = min(os.cpu_count() or 1, 4)
_FIRST_BATCH_SIZE, _LEAST_BATCH_SIZE = 20, 10
_BATCH_SECONDS = 0.5
_WORTH_A_CHILD = 100
_SAVING_SECONDS = 5


@dataclass
class _Case:
    """One mutant on its way to a verdict."""

    file: int
    patch: Patch
    key: bytes
    chosen: ChosenTests
    status: MutantStatus = MutantStatus.NOT_COVERED
    killer: int | None = None


class _Control(NamedTuple):
    """A trial without a mutant. A failure counts only if the same tests pass in this."""

    tests: tuple[int, ...]
    reloads: bool
    by_pytest: bool = False
    is_alone: bool = False
    needs_footprint: bool = False

    def trial(self, file: int, patch: Patch | None = None) -> MutantTrial:
        return MutantTrial(
            file,
            patch,
            packed(self.tests),
            self.reloads,
            self.by_pytest,
            needs_footprint=self.needs_footprint,
        )


class MutationRun:
    """Close it after use, and `first` too. That child loads at once, to be ready when the mutants are."""

    def __init__(
        self, results: SuiteResults, first: TrialProcess, seconds: float, stop: threading.Event
    ) -> None:
        """`first` listens to `stop`, which is set when one of the run's threads fails, to end the others."""
        self._results, self._stop = results, stop
        self._controls: dict[_Control, TrialResult] = {}
        self._usual_footprints: set[tuple[tuple[int, ...], bytes]] = set()
        """The writers among some tests, and what those tests were seen to leave behind with no mutant."""
        self._reporting = threading.Lock()
        self._usable = [position for position, run in enumerate(results.runs) if not run.has_failed]
        writers = self._writers_among(self._usable)
        self._with_earlier_writers = cache(partial(with_earlier_writers, writers=writers))
        self._with_all_later = cache(partial(with_all_later, runs=results.runs))
        collected, version = results.collected, results.version
        self._job = JudgingJob(
            LOADING_FACTOR * max(seconds, collected.activity.seconds),
            {number: file.program.source for number, file in version.files.items()},
            [
                JudgingTest(test.address, one.steps, one.seconds, one.is_opaque, run.is_writer)
                for test, run in zip(collected.tests, results.runs, strict=True)
                for one in [run.activity]
            ],
            collected.activity.steps,
            frozenset(path for path, _ in collected.problems),
            frozenset(collected.activity.hits).union(*(run.activity.hits for run in results.runs)),
        )
        self._processes = [first, *(TrialProcess(first.job, stop) for _ in range(1, MAX_CHILDREN))]
        first.load(self._job)

    def close(self) -> None:
        for process in self._processes[1:]:
            process.close()

    def judge(
        self,
        patches: dict[int, list[Patch]],
        verdicts: VerdictStore,
        only: ChangedLines | None,
        names: list[str],
        progress: Progress,
    ) -> dict[Path, Mutation]:
        self._verdicts = verdicts
        cases = {number: self._cases(number, own, only) for number, own in patches.items()}
        everyone = [case for own in cases.values() for case in own]
        unknown = [case for case in everyone if case.chosen.tests and not self._recall(case)]
        # Without a fork, a mutant that needs a new import costs the next one an import too.
        waiting = deque(sorted(unknown, key=lambda case: case.chosen.reloads))
        self._done, self._total, self._progress = len(everyone) - len(waiting), len(everyone), progress
        progress(self._done, self._total)
        if waiting:
            count = min(MAX_CHILDREN, 1 + len(waiting) // _WORTH_A_CHILD)
            with thread_pool(count) as pool:
                threads = [pool.submit(self._work, waiting, process) for process in self._processes[:count]]
                try:
                    while wait(threads, _SAVING_SECONDS, FIRST_EXCEPTION).not_done:
                        for thread in filter(lambda thread: thread.done(), threads):
                            thread.result()
                        self._verdicts.save()
                    for thread in threads:
                        thread.result()
                finally:
                    self._stop.set()
                    self._verdicts.save()
        return {
            Path(self._results.version.layout.files[number]): Mutation(
                tuple(
                    JudgedMutant(
                        case.patch.mutant, case.status, "" if case.killer is None else names[case.killer]
                    )
                    for case in own
                )
            )
            for number, own in cases.items()
        }

    def _cases(self, number: int, patches: list[Patch], only: ChangedLines | None) -> list[_Case]:
        file, chooser = self._results.version.files[number], TestChooser(self._results, number)
        uncounted = set() if counted_part(file, chooser.hits) is file.plan else set(file.plan.main_lines)
        digests = {one.def_line: one.digest for one in file.outline.definitions}
        counts: Counter[int] = Counter()
        cases = []
        for patch in patches:
            counts[patch.def_line] += 1
            line, chosen = patch.mutant.line, chooser.tests_for(patch)
            if chosen and line not in uncounted and (only is None or line in only[Path(file.program.path)]):
                key = digest(
                    file.program.path, digests.get(patch.def_line), counts[patch.def_line], patch.mutant.text
                )
                cases.append(_Case(number, patch, key, chosen))
        return cases

    def _recall(self, case: _Case) -> bool:
        """Gives the case its verdict if that is known from an earlier run."""
        if not (past := self._verdicts.past.get(case.key)):
            return False
        if past.is_final:
            case.status, case.killer = past.status, int(past.killer) if past.killer else None
            return True
        self._add_writers(case)
        unknown, killer, _ = self._verdicts.next_trial(case.key, case.chosen)
        case.status = MutantStatus.SURVIVED if killer is None else past.status
        case.killer = None if killer is None else case.chosen.tests[killer]
        if not unknown and self._add_later_tests(case):
            return self._recall(case)
        return not unknown

    def _add_later_tests(self, case: _Case) -> bool:
        """Whether the case has survived its own tests, and must now meet those that never run its code."""
        if case.status is not MutantStatus.SURVIVED or not self._verdicts.past[case.key].leaves_other_state:
            return False
        case.key, case.chosen = digest(case.key), self._with_all_later(case.chosen)
        return True

    def _add_writers(self, case: _Case) -> bool:
        """Whether that changed its tests."""
        before = case.chosen
        if dependent := self._verdicts.dependent:
            case.chosen = self._with_earlier_writers(before, dependent)
        return case.chosen.tests != before.tests

    def _work(self, waiting: deque[_Case], process: TrialProcess) -> None:
        """Each batch needs a new fork, so quick ones grow. Slow ones shrink, so that progress shows."""
        size = _FIRST_BATCH_SIZE
        process.load(self._job)
        while True:
            with self._reporting:
                taken = [waiting.popleft() for _ in range(min(size, len(waiting)))]
            if not taken:
                return
            started, batch = monotonic(), sorted(taken, key=self._needs_own_fork)
            while batch:
                batch = self._judge_batch(batch, process)
            fitting = int(len(taken) * _BATCH_SECONDS / (monotonic() - started + 0.001))
            # The last batches are small, so that the children end together.
            least = 1 if taken[-1].chosen.reloads else _LEAST_BATCH_SIZE
            size = max(least, min(fitting, 2 * size, len(waiting) // (2 * MAX_CHILDREN)))
            with self._reporting:
                self._done += len(taken)
                self._progress(self._done, self._total)

    def _needs_own_fork(self, case: _Case) -> bool:
        """A mutant that has survived so far will most likely do so again."""
        past = self._verdicts.past.get(case.key)
        return case.chosen.reloads or bool(past and past.status is MutantStatus.SURVIVED)

    def _judge_batch(self, batch: list[_Case], process: TrialProcess) -> list[_Case]:
        """Returns the cases that need another trial."""
        again = []
        for case in batch:
            self._add_writers(case)
        plans = [self._verdicts.next_trial(case.key, case.chosen) for case in batch]
        sequences = [
            [case.chosen.tests[at] for at in places] for case, (places, *_) in zip(batch, plans, strict=True)
        ]
        trials = [
            MutantTrial(
                case.file,
                case.patch,
                packed(tests),
                case.chosen.reloads,
                may_put_off=not self._needs_own_fork(case),
                needs_footprint=plan.is_last
                and not case.chosen.all_write
                and self._leaves_out_later_tests(case.chosen),
            )  # fmt: skip
            for case, plan, tests in zip(batch, plans, sequences, strict=True)
        ]
        results = process.run(trials)
        controls = list(map(self._control_for, trials, results))
        self._run_controls([control for control in controls if control], batch[0].file, process)
        for case, (places, known, is_last), tests, trial, result, control in zip(
            batch, plans, sequences, trials, results, controls, strict=True
        ):
            without = self._controls[control] if control else TrialResult(MutantStatus.SURVIVED)
            if control and not control.needs_footprint and without.status is not MutantStatus.SURVIVED:
                if without.killer is not None:
                    with self._reporting:
                        self._verdicts.dependent |= {control.tests[without.killer]}
                if self._add_writers(case):
                    again.append(case)
                else:
                    self._judge_by_whole_suite(case, result.reloaded, process)
            elif result.status is MutantStatus.SURVIVED and not is_last:
                self._verdicts.note_passed(case.key, case.chosen, places, result)
                again.append(case)
            elif result.status is MutantStatus.SURVIVED:
                # A later test may be known to fail.
                case.status = result.status if known is None else self._verdicts.past[case.key].status
                case.killer = None if known is None else case.chosen.tests[known]
                self._verdicts.note(case.key, case.chosen, known, case.status, result)
                if trial.needs_footprint and not self._is_usual(tests, result.footprint):
                    self._verdicts.note_other_state(case.key)
                if self._add_later_tests(case) and not self._recall(case):
                    again.append(case)
            elif result.killer is None:
                case.status, case.killer = result.status, None
                self._verdicts.note_without_killer(case.key, result)
            else:
                case.status, case.killer = result.status, tests[result.killer]
                self._verdicts.note(case.key, case.chosen, places[result.killer], case.status, result)
        return again

    def _control_for(self, trial: MutantTrial, result: TrialResult) -> _Control | None:
        """To see whether a killer fails anyway, or what a survivor's tests leave behind anyway."""
        tests = tuple(unpacked(trial.tests))
        if result.status is MutantStatus.SURVIVED:
            is_comparable = trial.needs_footprint and result.footprint != UNKNOWN_FOOTPRINT
            if is_comparable and not self._is_usual(tests, result.footprint):
                return _Control(tests, reloads=False, needs_footprint=True)
            return None
        if result.is_checked:
            return None
        if result.killer is None:
            return _Control((), result.reloaded)
        return _Control((*self._writers_among(tests[: result.killer]), tests[result.killer]), result.reloaded)

    def _writers_among(self, tests: Sequence[int]) -> tuple[int, ...]:
        return tuple(test for test in tests if self._results.runs[test].is_writer)

    def _is_usual(self, tests: Sequence[int], footprint: bytes) -> bool:
        """The other tests add only what some writer of the suite leaves anyway."""
        writers = self._writers_among(tests)
        return not (writers or footprint) or (writers, footprint) in self._usual_footprints

    def _leaves_out_later_tests(self, chosen: ChosenTests) -> bool:
        later = len(self._usable) - bisect_left(self._usable, min(chosen.tests))
        return len(set(chosen.tests)) < later

    def _run_controls(self, controls: list[_Control], file: int, process: TrialProcess) -> None:
        new = [control for control in dict.fromkeys(controls) if control not in self._controls]
        trials = [control.trial(file) for control in new]
        results = [replace(result, entered=[]) for result in process.run(trials)]
        for control, result in zip(new, results, strict=True):
            has_passed = result.status is MutantStatus.SURVIVED
            if control.needs_footprint and has_passed and result.footprint != UNKNOWN_FOOTPRINT:
                self._usual_footprints.add((self._writers_among(control.tests), result.footprint))
        self._controls.update(zip(new, results, strict=True))

    def _judge_by_whole_suite(self, case: _Case, reloads: bool, process: TrialProcess) -> None:
        """For tests that need pytest or the tests before them, and projects that load only once."""

        def run(control: _Control, patch: Patch | None) -> TrialResult:
            trial = control.trial(case.file, patch)
            return process.run_alone(trial) if control.is_alone else process.run([trial])[0]

        last = max(case.chosen.tests)
        tests = tuple(position for position in self._usable if position <= last)
        control = _Control(tests, reloads, by_pytest=True)
        case.status, case.killer = MutantStatus.NOT_JUDGED, None
        while not set(case.chosen.reaching).isdisjoint(control.tests):
            if control not in self._controls:
                self._controls[control] = run(control, None)
            without = self._controls[control]
            if without.status is MutantStatus.SURVIVED:
                result = run(control, case.patch)
                case.status = result.status
                case.killer = None if result.killer is None else control.tests[result.killer]
                break
            failing = None if without.killer is None else control.tests[without.killer]
            if not control.is_alone and (failing is None or failing in case.chosen.reaching):
                control = _Control(tests, reloads=True, by_pytest=True, is_alone=True)
            elif failing is None:
                break
            else:
                control = control._replace(tests=tuple(test for test in control.tests if test != failing))
        self._verdicts.note_final(case.key, case.status, case.killer)
