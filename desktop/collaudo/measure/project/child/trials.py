"""The job that runs a project's tests against mutants.

A mutant is swapped into the loaded functions. Each fork starts from the project as it was imported, and
trials follow one another in it for as long as their mutants are soon killed and what they change can be
undone.
"""

import gc
import marshal
import mmap
import os
import random
import struct
import sys
import tokenize
from bisect import bisect_right
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache, partial
from importlib.machinery import SourceFileLoader
from itertools import accumulate, islice
from types import CodeType
from typing import Any

from msgspec.structs import replace

from collaudo.hosting.snapshot import Snapshot
from collaudo.measure.instrument import compiling
from collaudo.measure.mutant_swapping import changed_default, loading_mutant
from collaudo.measure.mutation.step_budget import function_code, with_steps
from collaudo.measure.plan import Program
from collaudo.measure.probes import Probes
from collaudo.measure.project.child.forks import can_fork, end_fork, run_in_fork
from collaudo.measure.project.child.live_functions import LiveFunctions, Replacement, apply
from collaudo.measure.project.child.loaded_tests import LoadedTests, NotCollectedAlone
from collaudo.measure.project.child.open_files import OpenFiles
from collaudo.measure.project.child.probed_files import ProbedFiles
from collaudo.measure.project.child.project_site import ProjectSite
from collaudo.measure.project.child.shared_state import SharedState
from collaudo.measure.project.child.side_effects import is_library
from collaudo.measure.project.messages import JudgingJob, MutantTrial, TrialResult, packed, unpacked
from collaudo.measure.results import MutantStatus
from collaudo.measure.running.seeding import restart_seeds, seed_everything
from collaudo.sandbox import Cause, Link, Watchdog
from collaudo.sandbox.messages import Frame

_COUNT = struct.Struct("I")
_WORTH_A_FORK = 0.015
"""The seconds of tests beside which a new fork costs little."""


def judge_project(request: JudgingJob, link: Link) -> None:
    _TrialRunner(request, link).start()


class _TrialRunner:
    def __init__(self, request: JudgingJob, link: Link) -> None:
        self._request, self._link = request, link
        self._site = ProjectSite(request.job.layout, link)
        self._files = ProbedFiles(self._site.paths, self._program_of)
        self._done = mmap.mmap(-1, _COUNT.size)
        """How many trials of the batch have been answered. Forks share it."""
        self._needs_restoring = mmap.mmap(-1, 1)
        """Set by a fork that has imported the project again, and so lost the files of the first import."""
        self._is_fork = self._is_spoiled = self._is_first = self._has_mutant = False
        self._tests: list[int] = []
        self._place: int | None = None
        """Which of the trial's tests is running."""
        self._loaded: LoadedTests | None = None
        self._open_files: OpenFiles | None = None
        self._reloaded = False
        self._snapshot: Snapshot | None = None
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
        _compile_each_text_once()
        os.fsync = _skip_sync
        seed_everything(shrink=False)
        self._at_start = random.getstate(), dict(os.environ), sys.path[:], os.getcwd()
        self._watchdog = Watchdog(self._overdue)
        if trial := self._request.only_trial:
            self._link.send(None)
            self._link.send(self._try(trial))
        else:
            self._watchdog.begin(self._request.job.loading_seconds)
            self._collect(self._serve)

    def _collect(self, work: Callable[[LoadedTests], None], original: LoadedTests | None = None) -> None:
        # What holds no test is left out, since the settings may deselect thousands of cases.
        addresses = [] if original else [test.address for test in self._request.tests]
        wanted = {(file, name.partition("::")[0]) for file, name, _ in addresses}
        loaded = LoadedTests(
            self._site, self._request.broken_files, None if self._request.only_trial else wanted, original
        )

        def when_collected() -> None:
            loaded.get_ready()
            work(loaded)

        loaded.driver.start(when_collected, [loaded])

    def _serve(self, loaded: LoadedTests) -> None:
        self._watchdog.end()
        self._adopt(loaded)
        # What is worked out now, no fork has to work out again.
        for test in self._request.tests:
            loaded.needs_pytest(test.address)
        for number in self._request.used_files:
            self._files.probes_of(number)
        if self._request.job.may_fork:
            self._open_files = OpenFiles(self._site.copy, self._link.folder)
            gc.freeze()  # the collector would visit, and so copy, every page that a fork shares
        self._link.send(None)
        while True:
            trials = self._link.receive(list[MutantTrial])
            _COUNT.pack_into(self._done, 0, 0)
            while (done := _COUNT.unpack(self._done)[0]) < len(trials):
                if self._request.job.may_fork and can_fork() and not self._is_spoiled:
                    run_in_fork(self._link, partial(self._try_in_fork, trials[done:]))
                    if self._needs_restoring[0]:
                        self._needs_restoring[0], self._site.effects.may_have_written = False, True
                        self._restore_files()
                elif self._is_spoiled and not trials[done].reloads:
                    self._reload(partial(self._try_after_reload, trials[done:]))
                    self._is_spoiled = True
                else:
                    self._try_until_spoiled(trials[done:])

    def _adopt(self, loaded: LoadedTests) -> None:
        """Takes the project as it is now for the start of each trial."""
        self._loaded = loaded
        self._site.copy.keep_changes()
        parameters = [item.callspec.params for item in loaded.driver.items if hasattr(item, "callspec")]
        self._snapshot = None
        if any(test.is_writer for test in self._request.tests):
            self._snapshot = Snapshot(
                list(self._site.own_modules().values()), parameters, clears_caches=False
            )
        self._state = SharedState(self._site.own_modules, parameters)
        self._functions = LiveFunctions(set(self._files.copies))
        self._is_spoiled = False

    def _try_in_fork(self, trials: list[MutantTrial]) -> None:
        self._is_fork, self._watchdog = True, Watchdog(self._overdue)
        effects = self._site.effects
        effects.may_have_written = effects.used_scratch = False
        self._try_until_spoiled(trials)

    def _try_after_reload(self, trials: list[MutantTrial], loaded: LoadedTests) -> None:
        self._adopt(loaded)
        self._try_until_spoiled(trials)

    def _try_until_spoiled(self, trials: list[MutantTrial]) -> None:
        for count, trial in enumerate(trials):
            self._is_first = not count
            if count and self._is_fork:
                if not (result := self._try_in_used_fork(trial)):
                    self._restore_files()
                    return
            else:
                result = self._try(trial)
                self._undo_changes()
            self._answer(result)
            if self._is_spoiled:
                return

    def _undo_changes(self) -> None:
        """Puts back what the trial's writers changed, and checks that all is as it was after the import."""
        if self._reloaded or not self._state.is_visible:
            self._is_spoiled = True
            return
        if self._snapshot and self._writers_until(self._place):
            self._snapshot.restore()
        self._is_spoiled = self._state.has_changed()

    def _writers_until(self, place: int | None) -> list[int]:
        tests = [] if place is None else self._tests[: place + 1]
        return [test for test in tests if self._request.tests[test].is_writer]

    def _try_in_used_fork(self, trial: MutantTrial) -> TrialResult | None:
        """None if the trial must be the first of a new fork.

        Earlier trials may have left something in a library, where it is not seen. So no mutant counts as
        surviving here, and a killer must pass here without the mutant.
        """
        tests = unpacked(trial.tests)
        seconds = list(accumulate(self._request.tests[test].seconds for test in tests))
        first_tests = tests[: bisect_right(seconds, _WORTH_A_FORK)]
        if trial.reloads or not trial.patch or not first_tests or self._replacements(trial) is None:
            return None
        result = self._try(replace(trial, tests=packed(first_tests)))
        if result.killer is None:
            return None
        self._undo_changes()
        if self._is_spoiled:
            return None
        self._restore_files()
        needed = *self._writers_until(result.killer - 1), tests[result.killer]
        control = self._try(replace(trial, patch=None, tests=packed(needed)))
        self._undo_changes()
        return replace(result, is_checked=True) if control.status is MutantStatus.SURVIVED else None

    def _answer(self, result: TrialResult) -> None:
        self._link.take_output()
        self._link.send(result)
        self._restore_files()
        _COUNT.pack_into(self._done, 0, _COUNT.unpack(self._done)[0] + 1)

    def _restore_files(self) -> None:
        if self._open_files:
            self._open_files.put_back()
            self._site.effects.may_have_written = True
        self._site.restore_files()

    def _overdue(self, step: object) -> None:
        """Only a whole new child is rid of the programs that a test has started."""
        if not self._is_fork or self._site.effects.is_opaque:
            self._link.end(Frame.BREACH, (Cause.TIME, ""))
        if self._is_first or self._has_mutant:
            self._answer(self._result(MutantStatus.TIMEOUT))
        else:
            self._restore_files()  # it was the check that a killer passes without the mutant
        end_fork()

    def _try(self, trial: MutantTrial) -> TrialResult:
        self._tests, self._has_mutant = list(unpacked(trial.tests)), trial.patch is not None
        replacements = None if trial.reloads else self._replacements(trial)
        self._reloaded, self._place, self._site.effects.is_opaque = replacements is None, None, False
        self._files.allow(None)
        list(self._files.take())
        self._entered = []
        with self._loading(trial):
            if replacements is None:
                status = self._run_after_reload(trial, None if trial.by_pytest else self._loaded)
            else:
                undoing = apply(replacements)
                assert self._loaded
                status = self._run(self._loaded, trial)
                apply(undoing)
        self._watchdog.end()
        self._files.allow(None)
        return self._result(status)

    def _result(self, status: MutantStatus) -> TrialResult:
        self._note_entered()
        killer = None if status is MutantStatus.SURVIVED else self._place
        return TrialResult(status, killer, self._entered, self._reloaded)

    def _note_entered(self) -> None:
        test = None if self._place is None else self._tests[self._place]
        self._entered += [(test, n, hits.goals + hits.loaded) for n, hits in self._files.take()]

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

    def _run_after_reload(self, trial: MutantTrial, original: LoadedTests | None) -> MutantStatus:
        statuses = []

        def run(loaded: LoadedTests) -> None:
            if loaded.has_new_errors() or self._files.budget.ran_out:
                statuses.append(self._status_when_caught())
            else:
                self._write_mutant(trial)
                try:
                    statuses.append(self._run(loaded, trial))
                except NotCollectedAlone:
                    return
            if self._is_fork:
                # To leave pytest in good order would take longer than the trial.
                self._watchdog.end()
                self._answer(self._result(statuses[0]))
                end_fork()

        self._place = None
        self._reload(run, original)
        return statuses[0] if statuses else self._run_after_reload(trial, None)

    def _reload(self, work: Callable[[LoadedTests], None], original: LoadedTests | None = None) -> None:
        self._needs_restoring[0], self._open_files = True, None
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
        self._collect(work, original)

    def _run(self, loaded: LoadedTests, trial: MutantTrial) -> MutantStatus:
        known, tests, files = self._request.tests, self._tests, self._files
        addresses = [known[test].address for test in tests]
        steps = None
        try:
            for place, test in enumerate(tests):
                # Collecting may run the project's code too.
                item = loaded.item_at(addresses[place])
                self._note_entered()
                self._place, steps = place, 20 * known[test].steps + 10_000
                files.allow(steps)
                self._watchdog.begin(10 * known[test].seconds + 2)
                restart_seeds()
                following = islice(addresses, place + 1, None)
                if item and (
                    loaded.fails(item, following, by_pytest=trial.by_pytest) or files.budget.ran_out
                ):
                    return self._status_when_caught()
            return MutantStatus.SURVIVED
        finally:
            files.allow(steps)
            loaded.tear_down()

    def _status_when_caught(self) -> MutantStatus:
        return MutantStatus.TIMEOUT if self._files.budget.ran_out else MutantStatus.KILLED


def _compile_each_text_once() -> None:
    """Test files are imported again for many mutants, and their bytecode may not be kept on disk."""
    compiled: dict[tuple[str, bytes], CodeType] = {}
    usual = SourceFileLoader.source_to_code

    def source_to_code(
        loader: SourceFileLoader, data: Any, path: Any, *more: Any, **options: Any
    ) -> CodeType:
        if type(data) is not bytes or is_library(str(path)):
            return usual(loader, data, path, *more, **options)
        if (path, data) not in compiled:
            compiled[path, data] = usual(loader, data, path, *more, **options)
        return compiled[path, data]

    SourceFileLoader.source_to_code = source_to_code  # type: ignore[method-assign, assignment]


def _skip_sync(fd: Any) -> None:
    """`os.fsync`, without the wait for the disk: the copy is thrown away. A wrong argument still raises."""
    os.fstat(fd.fileno() if hasattr(fd, "fileno") else fd)


def _encoded(source: str) -> bytes:
    """In the encoding that its first lines declare."""
    lines = iter(source.encode().splitlines(keepends=True))
    return source.encode(tokenize.detect_encoding(lambda: next(lines, b""))[0])
