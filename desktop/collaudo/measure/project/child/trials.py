"""The job that runs a project's tests against mutants.

A mutant is swapped into the loaded functions. Trials follow one another in one fork until a trial leaves a
change in the project's state. The next fork then starts from the project as it was imported.
"""

import marshal
import mmap
import os
import random
import struct
import sys
import tokenize
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache, partial
from typing import Any

from collaudo.measure.instrument import compiling
from collaudo.measure.mutant_swapping import changed_default, loading_mutant
from collaudo.measure.mutation.step_budget import function_code, with_steps
from collaudo.measure.plan import Program
from collaudo.measure.probes import Probes
from collaudo.measure.project.child.direct_calls import DirectCalls
from collaudo.measure.project.child.forks import can_fork, end_fork, run_in_fork
from collaudo.measure.project.child.live_functions import LiveFunctions, Replacement, apply
from collaudo.measure.project.child.probed_files import ProbedFiles
from collaudo.measure.project.child.project_site import ProjectSite
from collaudo.measure.project.child.pytest_driver import PytestDriver
from collaudo.measure.project.child.shared_state import SharedState
from collaudo.measure.project.messages import JudgingJob, MutantTrial, TrialResult, unpacked
from collaudo.measure.results import MutantStatus, Outcome
from collaudo.measure.running.seeding import restart_seeds, seed_everything
from collaudo.sandbox import Cause, Link, Watchdog
from collaudo.sandbox.messages import Frame

_COUNT = struct.Struct("I")


def judge_project(request: JudgingJob, link: Link) -> None:
    _TrialRunner(request, link).start()


class _Collection:
    """One import of the project, with its tests."""

    def __init__(self, site: ProjectSite, driver: PytestDriver) -> None:
        self.driver = driver
        self.items = dict(zip(driver.addresses(), driver.items, strict=True))
        self.direct = DirectCalls(driver, site.own_modules())


class _TrialRunner:
    def __init__(self, request: JudgingJob, link: Link) -> None:
        self._request, self._link = request, link
        self._site = ProjectSite(request.job.layout, link)
        self._files = ProbedFiles(self._site.paths, self._program_of)
        self._done = mmap.mmap(-1, _COUNT.size)
        """How many trials of the batch have been answered. Forks share it."""
        self._is_fork = self._is_spoiled = False
        self._current: int | None = None
        self._reloaded = False
        self._entered: list[tuple[int | None, int, bytes]] = []

    def _program_of(self, number: int) -> Program | None:
        """Mutants need no coverage, so the files only count steps and note which functions are entered."""
        if (source := self._request.sources.get(number)) is None:
            return None
        with compiling(self._files.copies[number]):
            return Program("", source, marshal.dumps(with_steps(source, marks_entries=True)), [], [])

    def start(self) -> None:
        self._site.refresh_copy()
        self._site.enter(self._files)
        seed_everything(shrink=False)
        self._at_start = random.getstate(), dict(os.environ), sys.path[:], os.getcwd()
        self._watchdog = Watchdog(self._overdue)
        if trial := self._request.only_trial:
            self._link.send(None)
            self._link.send(self._try(trial))
        else:
            self._watchdog.begin(self._request.job.loading_seconds)
            self._collect(self._serve)

    def _collect(self, work: Callable[[_Collection], None]) -> None:
        driver = PytestDriver(self._site, explaining=False)
        driver.on_own_time_limit = lambda seconds: None
        driver.start(lambda: work(_Collection(self._site, driver)))

    def _serve(self, collection: _Collection) -> None:
        self._watchdog.end()
        self._adopt(collection)
        for item in collection.items.values():
            collection.direct.can_call(item)
        self._link.send(None)
        while True:
            trials = self._link.receive(list[MutantTrial])
            _COUNT.pack_into(self._done, 0, 0)
            while (done := _COUNT.unpack(self._done)[0]) < len(trials):
                if self._request.job.may_fork and can_fork() and not self._is_spoiled:
                    for trial in trials[done:]:
                        self._files.probes_of(trial.file)
                    run_in_fork(self._link, partial(self._try_in_fork, trials[done:]))
                elif self._is_spoiled and not trials[done].reloads:
                    self._reload(partial(self._try_after_reload, trials[done:]))
                    self._is_spoiled = True
                else:
                    self._try_until_spoiled(trials[done:])

    def _adopt(self, collection: _Collection) -> None:
        """Takes the project as it is now for the start of each trial."""
        self._collection = collection
        self._site.copy.keep_changes()
        parameters = [item.callspec.params for item in collection.items.values() if hasattr(item, "callspec")]
        self._state = SharedState(self._site.own_modules, parameters)
        self._functions = LiveFunctions(set(self._files.copies))
        self._is_spoiled = False

    def _try_in_fork(self, trials: list[MutantTrial]) -> None:
        self._is_fork, self._watchdog = True, Watchdog(self._overdue)
        effects = self._site.effects
        effects.may_have_written = effects.used_scratch = False
        self._try_until_spoiled(trials)

    def _try_after_reload(self, trials: list[MutantTrial], collection: _Collection) -> None:
        self._adopt(collection)
        self._try_until_spoiled(trials)

    def _try_until_spoiled(self, trials: list[MutantTrial]) -> None:
        for trial in trials:
            self._answer(self._try(trial))
            self._is_spoiled = self._reloaded or self._state.has_changed()
            if self._is_spoiled:
                return

    def _answer(self, result: TrialResult) -> None:
        self._link.take_output()
        self._link.send(result)
        self._site.restore_files()
        _COUNT.pack_into(self._done, 0, _COUNT.unpack(self._done)[0] + 1)

    def _overdue(self, step: object) -> None:
        """Only a whole new child is rid of the programs that a test has started."""
        if not self._is_fork or self._site.effects.is_opaque:
            self._link.end(Frame.BREACH, (Cause.TIME, ""))
        self._answer(self._result(MutantStatus.TIMEOUT))
        end_fork()

    def _try(self, trial: MutantTrial) -> TrialResult:
        tests = list(unpacked(trial.tests))
        replacements = None if trial.reloads else self._replacements(trial)
        self._reloaded, self._current, self._site.effects.is_opaque = replacements is None, None, False
        self._files.allow(None)
        list(self._files.take())
        self._entered = []
        with self._loading(trial):
            if replacements is None:
                status = self._run_after_reload(trial, tests)
            else:
                undoing = apply(replacements)
                status = self._run(self._collection, tests)
                apply(undoing)
        self._watchdog.end()
        self._files.allow(None)
        return self._result(status)

    def _result(self, status: MutantStatus) -> TrialResult:
        self._note_entered()
        killer = None if status is MutantStatus.SURVIVED else self._current
        return TrialResult(status, killer, self._entered, self._reloaded)

    def _note_entered(self) -> None:
        self._entered += [(self._current, n, hits.goals + hits.loaded) for n, hits in self._files.take()]

    def _replacements(self, trial: MutantTrial) -> list[Replacement] | None:
        """What puts the mutant into the loaded functions. None if it takes a new import."""
        patch, probes = trial.patch, self._files.probes_of(trial.file)
        if not patch or not probes or not probes.loads or not patch.def_line:
            return []
        old = function_code(probes.code, patch.mutant.function, patch.first_line)
        if old and patch.default is not None:
            changes = partial(changed_default, place=patch.default, literal=patch.mutant.text)
            return [(function, *changes(function)) for function in self._functions.running(old)]
        if old and patch.code:
            return self._functions.replacements(old, probes.bind(marshal.loads(patch.code)))
        return None

    @contextmanager
    def _loading(self, trial: MutantTrial) -> Iterator[None]:
        """During the block, whoever loads the file gets the mutant, even another Python."""
        if not (patch := trial.patch):
            yield
            return
        with ExitStack() as stack:

            @cache
            def mutate(probes: Probes) -> None:
                stack.enter_context(loading_mutant(probes, patch, marks_entries=True))

            self._files.on_load = lambda number, probes: mutate(probes) if number == trial.file else None
            if not trial.reloads:
                self._write_mutant(trial)
            yield
            self._files.on_load = lambda number, probes: None

    def _write_mutant(self, trial: MutantTrial) -> None:
        if trial.patch and any(self._request.tests[test].is_opaque for test in unpacked(trial.tests)):
            mutated = trial.patch.mutant.applied_to(self._request.sources[trial.file])
            self._site.copy.write(self._site.layout.files[trial.file], _encoded(mutated))

    def _run_after_reload(self, trial: MutantTrial, tests: list[int]) -> MutantStatus:
        statuses = []

        def run(collection: _Collection) -> None:
            failed = {path for path, why in collection.driver.problems if why.outcome is Outcome.ERROR}
            if failed - self._request.broken_files or self._files.budget.ran_out:
                statuses.append(self._status_when_caught())
            else:
                self._write_mutant(trial)
                statuses.append(self._run(collection, tests))
            if self._is_fork:
                # To leave pytest in good order would take longer than the trial.
                self._watchdog.end()
                self._answer(self._result(statuses[0]))
                end_fork()

        self._reload(run)
        return statuses[0]

    def _reload(self, work: Callable[[_Collection], None]) -> None:
        for name in self._site.own_modules():
            del sys.modules[name]
        state, variables, sys.path[:], folder = self._at_start
        os.environ.clear()
        os.environ.update(variables)
        self._site.refresh_copy()
        os.chdir(folder)
        random.setstate(state)
        self._files.allow(20 * self._request.loading_steps + 10_000)
        self._watchdog.begin(self._request.job.loading_seconds)
        self._collect(work)

    def _run(self, collection: _Collection, tests: list[int]) -> MutantStatus:
        known, direct = self._request.tests, collection.direct
        # A mutant may have taken a test's parameters away.
        found = [(test, item) for test in tests if (item := collection.items.get(known[test].address))]
        with_hooks = [item for _, item in found if not direct.can_call(item)]
        following = iter([*with_hooks[1:], None])
        last: Any = None
        for test, item in found:
            self._note_entered()
            self._current, usual = test, known[test]
            self._files.allow(20 * usual.steps + 10_000)
            self._watchdog.begin(10 * usual.seconds + 2)
            restart_seeds()
            if direct.can_call(item):
                has_failed = direct.fails(item)
            else:
                failure, last = collection.driver.run(item, next(following)), item
                has_failed = failure is not None and failure.outcome is not Outcome.SKIPPED
                if type(item).__name__ == "Function" and hasattr(item.instance, "__dict__"):
                    vars(item.instance).clear()  # pytest would use the same `self` in the next run
            if has_failed or self._files.budget.ran_out:
                status = self._status_when_caught()
                if last:
                    self._files.allow(20 * usual.steps + 10_000)
                    collection.driver.tear_down(last)
                return status
        return MutantStatus.SURVIVED

    def _status_when_caught(self) -> MutantStatus:
        return MutantStatus.TIMEOUT if self._files.budget.ran_out else MutantStatus.KILLED


def _encoded(source: str) -> bytes:
    """In the encoding that its first lines declare."""
    lines = iter(source.encode().splitlines(keepends=True))
    return source.encode(tokenize.detect_encoding(lambda: next(lines, b""))[0])
