"""The job that runs a project's tests against mutants.

A mutant is swapped into the loaded functions. Each fork starts from the project as it was imported, and
trials follow one another in it for as long as what they change can be undone. A mutant that is not soon
killed there is put off, and gets a fork of its own.
"""

import gc
import importlib
import mmap
import struct
from collections.abc import Callable
from contextlib import ExitStack
from functools import cached_property, partial
from itertools import islice, takewhile
from math import inf
from time import process_time

from msgspec.structs import replace

from collaudo.measure.probes import Probes
from collaudo.measure.project.child.forks import can_fork, end_fork, run_in_fork
from collaudo.measure.project.child.left_behind import LeftBehind
from collaudo.measure.project.child.live_functions import apply
from collaudo.measure.project.child.loaded_tests import LoadedTests, NotCollectedAlone, UsualTests
from collaudo.measure.project.child.mutant_placing import MutantPlacer
from collaudo.measure.project.child.open_files import OpenFiles
from collaudo.measure.project.child.paused_import import PausedImport
from collaudo.measure.project.child.project_site import ProjectSite
from collaudo.measure.project.child.pytest_driver import PytestDriver
from collaudo.measure.project.child.shared_patterns import SharedPatterns
from collaudo.measure.project.child.short_cuts import take_short_cuts
from collaudo.measure.project.messages import (
    UNKNOWN_FOOTPRINT,
    JudgingJob,
    MutantTrial,
    ProjectJob,
    TrialResult,
    joined_footprints,
    packed,
    unpacked,
)
from collaudo.measure.results import MutantStatus
from collaudo.measure.running.seeding import restart_seeds, seed_everything
from collaudo.sandbox import Cause, Link, Watchdog
from collaudo.sandbox.messages import Frame

_COUNT = struct.Struct("I")
_FORK_SECONDS = 0.005
"""About what a new fork costs, most of it in copying the pages that it touches."""
_QUICK_TEST_SECONDS = 0.03
"""A test that took longer with its probes costs too much to be run twice."""


def judge_project(job: ProjectJob, link: Link) -> None:
    _TrialRunner(job, link).start()


class _TrialRunner:
    def __init__(self, job: ProjectJob, link: Link) -> None:
        self._job, self._link = job, link
        self._site = ProjectSite(job.layout, link)
        self._placer = MutantPlacer(lambda: self._request, self._site)
        self._files = self._placer.files
        self._batch: list[MutantTrial] = []
        self._done = mmap.mmap(-1, _COUNT.size)
        """How many trials of the batch have been answered. Forks share it."""
        self._needs_restoring = mmap.mmap(-1, 1)
        """Set by a fork that has imported the project again, and so lost the files of the first import."""
        self._is_fork = self._is_spoiled = self._is_first = self._has_mutant = False
        self._tests: list[int] = []
        self._place: int | None = None
        """Which of the trial's tests is running."""
        self._loaded: LoadedTests | None = None
        self._started: PytestDriver | None = None
        """The one pytest that serves for every import, if there is such."""
        self._usual: UsualTests | None = None
        self._paused: PausedImport | None = None
        self._paused_is_ready = False
        self._patterns = SharedPatterns()
        self._open_files: OpenFiles | None = None
        self._reloaded = self._is_loading = False
        self._entered: list[tuple[int | None, int, bytes]] = []
        self._footprints: list[bytes] | None = None
        """Those taken during the trial. None if it needs none."""

    def start(self) -> None:
        self._site.refresh_copy()
        self._site.enter(self._files)
        take_short_cuts()
        seed_everything(shrink=False)
        self._left = LeftBehind(self._site)
        self._left.before_teardown = self._note_footprint
        self._watchdog = Watchdog(self._overdue)
        if not self._job.learns_state:
            assert self._request.only_trial
            self._link.send(None)
            self._link.send(self._try(self._request.only_trial))
            return
        self._watchdog.begin(self._job.loading_seconds)
        self._collecting = LoadedTests(self._site)
        if self._job.starts_early:
            self._collecting.driver.start_early(self._load_after_early_start, [self._left])
        else:
            self._work: Callable[[LoadedTests], None] = self._serve
            self._collecting.driver.before_conftests = self._wait_for_project
            self._start_pytest()

    @cached_property
    def _request(self) -> JudgingJob:
        """The child may have been started long before the edit that is to be judged."""
        self._watchdog.end()
        request = self._link.receive(JudgingJob)
        self._watchdog.begin(request.loading_seconds)
        return request

    def _load_after_early_start(self) -> None:
        driver = self._collecting.driver
        if driver.session and not self._site.own_modules():
            self._left.memory.start_from_here([driver.session, driver.config])
            self._started = driver
        self._wait_for_project()
        if self._started:
            self._collect(self._serve)
        else:
            self._reload(self._serve)

    def _wait_for_project(self) -> None:
        self._say_what_to_collect()
        if not self._site.own_modules():
            self._site.refresh_copy()
            self._site.watch_exec()
            importlib.invalidate_caches()
        # What is worked out now, no fork has to work out again.
        for number in self._request.used_files:
            self._files.probes_of(number)
        if self._job.may_fork:
            self._files.on_load = self._pause

    def _say_what_to_collect(self) -> None:
        """What holds no test is left out, since the settings may deselect thousands of cases."""
        request = self._request
        wanted = {(test.address[0], test.address[1].partition("::")[0]) for test in request.tests}
        self._collecting.expect(request.broken_files, None if request.only_trial else wanted)

    def _collect(self, work: Callable[[LoadedTests], None], usual: UsualTests | None = None) -> None:
        self._collecting = LoadedTests(self._site, self._started)
        self._say_what_to_collect()
        self._go_on_with(work, usual)
        self._start_pytest()

    def _start_pytest(self) -> None:
        loaded = self._collecting

        def when_collected() -> None:
            loaded.get_ready()
            self._work(loaded)

        if self._started:
            self._started.load(when_collected, [loaded])
        else:
            loaded.driver.start(when_collected, [loaded, self._left])

    def _go_on_with(self, work: Callable[[LoadedTests], None], usual: UsualTests | None) -> None:
        """Says what follows the collecting that is under way."""
        self._work = work
        if usual:
            self._collecting.collect_on_demand(usual)
        if self._is_fork:
            self._collecting.on_new_error = lambda: self._end_fork_with(self._status_when_caught())

    def _pause(self, number: int, probes: Probes) -> None:
        """Returns at once in this process, and again in a fork for each trial that needs a new import."""
        self._files.on_load = lambda number, probes: None
        if not can_fork() or OpenFiles(self._site.copy, self._link.folder):
            return
        self._paused = PausedImport(self._site, self._left.memory)
        if not self._paused.is_paused:
            return
        trial, usual = self._paused.wait_for_trial(self._patterns)
        self._enter_fork()
        self._is_first = True
        self._begin(trial, reloads=True)
        self._until_the_end = ExitStack()
        self._until_the_end.enter_context(self._placer.loading(trial))
        self._files.on_load(number, probes)
        self._limit_loading()
        self._go_on_with(partial(self._run_reloaded, trial), None if trial.by_pytest else usual)

    def _serve(self, loaded: LoadedTests) -> None:
        self._watchdog.end()
        self._files.on_load = lambda number, probes: None
        self._adopt(loaded)
        self._usual = loaded.as_usual([test.address for test in self._request.tests])
        if self._job.may_fork:
            self._open_files = OpenFiles(self._site.copy, self._link.folder)
            gc.freeze()  # the collector would visit, and so copy, every page that a fork shares
        self._link.send(None)
        while True:
            trials = self._waiting_trials()
            if self._job.may_fork and can_fork() and not self._is_spoiled:
                self._try_in_new_fork(trials)
            elif self._is_spoiled and not trials[0].reloads:
                self._reload(self._try_after_reload)
            else:
                self._try_here(trials[0])

    def _waiting_trials(self) -> list[MutantTrial]:
        """What is left of the batch, or else the next one."""
        while not (trials := self._batch[_COUNT.unpack(self._done)[0] :]):
            self._batch = self._link.receive(list[MutantTrial])
            _COUNT.pack_into(self._done, 0, 0)
        return trials

    def _try_in_new_fork(self, trials: list[MutantTrial]) -> None:
        if self._needs_import(trials[0]) and (paused := self._paused_import()):
            self._needs_restoring[0] = True
            paused.run(trials[0])
            return
        if self._needs_restoring[0]:
            self._needs_restoring[0], self._site.effects.may_have_written = False, True
            self._restore_files()
        run_in_fork(self._link, partial(self._try_in_fork, trials))
        self._patterns.learn()

    def _needs_import(self, trial: MutantTrial) -> bool:
        return trial.reloads or self._placer.replacements(trial) is None

    def _paused_import(self) -> PausedImport | None:
        if self._paused and not self._paused_is_ready:
            assert self._usual
            self._paused_is_ready = True
            if not self._paused.prepare(self._usual, self._left.memory.imported):
                self._paused = None
        return self._paused

    def _adopt(self, loaded: LoadedTests) -> None:
        """Takes the project as it is now for the start of each trial."""
        self._loaded = loaded
        self._left.watch(loaded.driver.items)
        self._placer.find_functions()
        self._is_spoiled = False

    def _enter_fork(self) -> None:
        self._is_fork, self._watchdog = True, Watchdog(self._overdue)
        effects = self._site.effects
        effects.may_have_written = effects.used_scratch = False
        self._left.memory.overlook()

    def _try_in_fork(self, trials: list[MutantTrial]) -> None:
        self._enter_fork()
        self._is_first = True
        self._answer(self._try(trials[0]))
        self._is_first = False
        if sharing := list(takewhile(lambda trial: trial.may_put_off, trials[1:])):
            self._undo_changes()
        for trial in sharing:
            if self._is_spoiled:
                break
            result = self._try_in_used_fork(trial)
            if result or not self._is_spoiled:
                self._answer(result)
        self._restore_files()
        self._patterns.tell()

    def _try_after_reload(self, loaded: LoadedTests) -> None:
        self._watchdog.end()
        self._adopt(loaded)
        while not self._is_spoiled:
            self._try_here(self._waiting_trials()[0])

    def _try_here(self, trial: MutantTrial) -> None:
        result = self._try(trial)
        self._undo_changes()
        self._answer(result)

    def _undo_changes(self) -> None:
        self._is_spoiled = self._reloaded or not self._left.memory.undo_tests()

    def _writers_until(self, place: int | None) -> list[int]:
        tests = [] if place is None else self._tests[: place + 1]
        return [test for test in tests if self._request.tests[test].is_writer]

    def _try_in_used_fork(self, trial: MutantTrial) -> TrialResult | None:
        """None if the trial needs a fork of its own.

        Earlier trials may have left something in a compiled library, where it is not seen. So no mutant
        counts as surviving here, and a killer must pass here without the mutant.
        """
        known = self._request.tests
        tests = list(takewhile(lambda n: known[n].seconds < _QUICK_TEST_SECONDS, unpacked(trial.tests)))
        if not trial.patch or not tests or self._needs_import(trial):
            return None
        result = self._try(replace(trial, tests=packed(tests), needs_footprint=False), seconds=_FORK_SECONDS)
        self._undo_changes()
        if result.killer is None or self._is_spoiled:
            return None
        self._restore_files()
        needed = *self._writers_until(result.killer - 1), tests[result.killer]
        control = self._try(replace(trial, patch=None, tests=packed(needed), needs_footprint=False))
        self._undo_changes()
        return replace(result, is_checked=True) if control.status is MutantStatus.SURVIVED else None

    def _answer(self, result: TrialResult | None) -> None:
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

    def _begin(self, trial: MutantTrial, *, reloads: bool) -> None:
        self._tests, self._has_mutant = list(unpacked(trial.tests)), trial.patch is not None
        self._reloaded, self._place, self._site.effects.is_opaque = reloads, None, False
        self._is_loading = reloads
        self._files.allow(None)
        list(self._files.take())
        self._entered, self._site.effects.used_server = [], False
        self._footprints = [] if trial.needs_footprint else None

    def _note_footprint(self) -> None:
        if self._footprints is not None:
            self._footprints.append(UNKNOWN_FOOTPRINT if self._reloaded else self._left.since_loading())

    def _try(self, trial: MutantTrial, seconds: float = inf) -> TrialResult:
        """No test is started after so many `seconds` of processor time."""
        replacements = None if trial.reloads else self._placer.replacements(trial)
        self._begin(trial, reloads=replacements is None)
        with self._placer.loading(trial):
            if replacements is None:
                status = self._run_after_reload(trial, None if trial.by_pytest else self._usual)
            else:
                undoing = apply(replacements)
                assert self._loaded
                status = self._run(self._loaded, trial, seconds)
                apply(undoing)
        self._watchdog.end()
        self._files.allow(None)
        return self._result(status)

    def _result(self, status: MutantStatus) -> TrialResult:
        self._note_entered()
        killer = None if status is MutantStatus.SURVIVED else self._place
        footprint = joined_footprints(self._footprints or [])
        return TrialResult(status, killer, self._entered, self._reloaded, False, self._is_loading, footprint)

    def _note_entered(self) -> None:
        test = None if self._place is None else self._tests[self._place]
        self._entered += [(test, n, hits.goals + hits.loaded) for n, hits in self._files.take()]

    def _run_after_reload(self, trial: MutantTrial, usual: UsualTests | None) -> MutantStatus:
        self._place = None
        self._reload(partial(self._run_reloaded, trial), usual)
        return self._status_after_reload

    def _run_reloaded(self, trial: MutantTrial, loaded: LoadedTests) -> None:
        if loaded.has_new_errors() or self._files.budget.ran_out:
            status = self._status_when_caught()
        else:
            self._placer.write(trial)
            try:
                status = self._run(loaded, trial)
            except NotCollectedAlone:
                status = self._run_after_reload(trial, None)
        self._status_after_reload = status
        if self._is_fork:
            self._end_fork_with(status)

    def _end_fork_with(self, status: MutantStatus) -> None:
        """To leave pytest in good order would take longer than the trial."""
        self._watchdog.end()
        self._answer(self._result(status))
        self._patterns.tell()
        end_fork()

    def _reload(self, work: Callable[[LoadedTests], None], usual: UsualTests | None = None) -> None:
        self._needs_restoring[0], self._open_files = True, None
        self._site.refresh_copy()
        if not self._left.memory.undo_project():
            self._link.end(Frame.MESSAGE, TrialResult(MutantStatus.NOT_JUDGED))
        self._limit_loading()
        self._collect(work, usual)

    def _limit_loading(self) -> None:
        self._files.allow(20 * self._request.loading_steps + 10_000)
        self._watchdog.begin(self._request.loading_seconds)

    def _run(self, loaded: LoadedTests, trial: MutantTrial, seconds: float = inf) -> MutantStatus:
        known, tests, files = self._request.tests, self._tests, self._files
        addresses = [known[test].address for test in tests]
        steps, deadline, self._is_loading = None, process_time() + seconds, False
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
                if process_time() > deadline:
                    break
                # A test that this trial leaves out would meet what is there now.
                if place + 1 == len(tests) or (known[test].is_writer and tests[place + 1] != test + 1):
                    self._note_footprint()
            return MutantStatus.SURVIVED
        finally:
            files.allow(steps)
            loaded.tear_down()

    def _status_when_caught(self) -> MutantStatus:
        return MutantStatus.TIMEOUT if self._files.budget.ran_out else MutantStatus.KILLED
