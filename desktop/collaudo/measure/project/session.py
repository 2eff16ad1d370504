"""Measures a project, again and again as it is edited.

with ProjectSession(Path("shop")) as session:
    measurement = session.measure()
    mutations = session.judge_mutants()
    ...                                     # the user saves a file
    measurement = session.measure()         # runs only the tests that the edit can change
"""

import threading
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Self

from msgspec.structs import replace

from collaudo.base.errors import CollaudoError
from collaudo.measure.project.edits import find_edit
from collaudo.measure.project.layout import ROOT_MARKS, find_layout
from collaudo.measure.project.mutant_store import MutantStore
from collaudo.measure.project.mutation_run import MAX_CHILDREN, MutationRun
from collaudo.measure.project.rerunning import Progress, SuiteResults, run_again, run_all
from collaudo.measure.project.results import ProjectMeasurement
from collaudo.measure.project.suite_process import WORKER, SuiteProcess, project_job
from collaudo.measure.project.tally import ChangedLines, ProjectTally
from collaudo.measure.project.trial_process import TrialProcess
from collaudo.measure.project.verdict_store import VerdictStore
from collaudo.measure.project.version import DiskStamp, ProjectVersion, project_files, read_version, stamp_of
from collaudo.measure.results import Mutation
from collaudo.sandbox import thread_pool, workers

SECONDS_FOR_A_FILE, SECONDS_FOR_A_FOLDER = 5, 60


class _Relay(threading.Event):
    """Is set when the event of the call under way is. A child that outlives the call listens to this."""

    current: threading.Event | None = None

    def is_set(self) -> bool:
        current = self.current
        return super().is_set() or bool(current and current.is_set())


class ProjectSession:
    """For one thread at a time. Files are read from the disk at each call.

    Without `tests`, pytest finds them from `folder`, which is the current one by default. `outputs` are files
    and folders that are no part of the project, such as reports. `is_single_run` promises one `measure` and
    no mutants, which makes it quicker.
    """

    def __init__(
        self,
        source: Path,
        tests: Sequence[Path] = (),
        *,
        seconds: float | None = None,
        folder: Path | None = None,
        outputs: Sequence[Path] = (),
        is_single_run: bool = False,
    ) -> None:
        self.folder = (folder or Path.cwd()).resolve()
        self.source = (self.folder / source).resolve()
        self._tests = [(self.folder / test).resolve() for test in tests]
        self._outputs = [(self.folder / output).resolve() for output in outputs]
        self._seconds = seconds or (SECONDS_FOR_A_FOLDER if self.source.is_dir() else SECONDS_FOR_A_FILE)
        self._reuses = not is_single_run
        self._stop = _Relay()
        self._tally = ProjectTally(self.folder)
        self._store = MutantStore((self.source, self._tests, self.folder))
        self._process: SuiteProcess | None = None
        self._next_trials: tuple[TrialProcess, _Relay] | None = None
        """A child that waits for the next mutants, and the event that it listens to."""
        self._closing: threading.Thread | None = None
        self._version: ProjectVersion | None = None
        self._started_with: ProjectVersion | None = None
        self._results: SuiteResults | None = None
        self._outside: dict[str, DiskStamp] = {}
        """The files outside the project that its tests read."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Ends the children. A later call starts others if it needs them."""
        if self._process:
            self._process.close()
        if self._next_trials:
            self._next_trials[0].close()
        self._next_trials = None
        self._wait_for_closing()

    def get_ready(self, *, for_mutants: bool) -> None:
        """Starts the children that the next save will need. Call it once the results have been shown."""
        if not (self._process and self._results):
            return
        with suppress(CollaudoError):  # the next run will meet the same fault, and report it
            self._process.load_ahead()
            if any(stamp_of(path) != stamp for path, stamp in self._results.version.stamps.items()):
                self._process.close()  # it may have read files that were saved meanwhile
            elif for_mutants and not self._results.collected.is_plugin:
                self._trial_process()[0].start()

    def _trial_process(self) -> tuple[TrialProcess, _Relay]:
        assert self._process and self._results
        job = replace(self._process.job, starts_early=self._results.collected.can_start_early)
        if self._next_trials and self._next_trials[0].job != job:
            self._next_trials[0].close()
            self._next_trials = None
        if not self._next_trials:
            ending = _Relay()
            self._next_trials = TrialProcess(job, ending), ending
        return self._next_trials

    def measure(
        self,
        *,
        only: ChangedLines | None = None,
        stop: threading.Event | None = None,
        progress: Progress = lambda done, total: None,
    ) -> ProjectMeasurement:
        """With `only`, the figures are those of these lines alone. `progress` counts tests."""
        with self._listening_to(stop):
            return self._tally.measurement(self._run_tests(progress), only)

    def judge_mutants(
        self,
        *,
        only: ChangedLines | None = None,
        only_files: Sequence[Path] | None = None,
        stop: threading.Event | None = None,
        progress: Progress = lambda done, total: None,
    ) -> dict[Path, Mutation]:
        """Verdicts are kept on disk as they come, so a run that was stopped goes on where it was."""
        assert self._reuses
        with self._listening_to(stop):
            results = self._run_tests(lambda done, total: None)
        files = {
            number: file
            for number, file in results.version.files.items()
            if all(wanted is None or Path(file.program.path) in wanted for wanted in (only, only_files))
        }
        (first, ending), self._next_trials = self._trial_process(), None
        ending.current = stop
        with self._closed_later(first), closing(MutationRun(results, first, self._seconds, ending)) as run:
            with thread_pool(MAX_CHILDREN) as pool:
                longest_first = sorted(files, key=lambda number: -len(files[number].program.source))
                children = max(1, MAX_CHILDREN // max(1, len(files))) if first.job.may_fork else 1
                making = {
                    n: pool.submit(self._store.patches_of, files[n], children, ending) for n in longest_first
                }
                try:
                    verdicts = VerdictStore(self._store, results, self._seconds)
                    patches = {number: making[number].result() for number in files}
                except BaseException:
                    ending.set()
                    raise
            return run.judge(patches, verdicts, only, self._tally.names(results), progress)

    @contextmanager
    def _closed_later(self, process: TrialProcess) -> Iterator[None]:
        """The results need not wait for the child to end and its copy to be removed."""
        try:
            yield
        finally:
            self._wait_for_closing()
            self._closing = threading.Thread(target=process.close)
            self._closing.start()

    def _wait_for_closing(self) -> None:
        if self._closing:
            self._closing.join()

    def code_files(self) -> list[str]:
        """The project's Python files and settings, for a watcher. Any thread may ask."""
        named = [str(path) for path in (self.source, *self._tests) if not path.is_dir()]
        try:
            layout, _ = find_layout(self.source, self._tests, self.folder)
        except CollaudoError:
            return named
        return [*named, *(path for path in project_files(layout) if path.endswith((".py", *ROOT_MARKS)))]

    def read_files(self) -> list[str]:
        """The files that the last run was seen to read, for a watcher. Any thread may ask."""
        return list(self._results.read_files) if self._results else []

    @contextmanager
    def _listening_to(self, stop: threading.Event | None) -> Iterator[None]:
        self._stop.current = stop
        try:
            yield
        finally:
            self._stop.current = None

    def _run_tests(self, progress: Progress) -> SuiteResults:
        self._wait_for_closing()
        workers(WORKER).warm()
        version = self._version = read_version(
            self.source,
            self._tests,
            self.folder,
            self._version,
            for_reuse=self._reuses,
            ignored=self._outputs,
        )
        last, edit = self._results, None
        if any(stamp_of(path) != stamp for path, stamp in self._outside.items()):
            self.close()  # pytest's settings may be among them
        elif last and self._reuses:
            edit = find_edit(last.version, version, last.read_files)
            if edit and edit.is_empty:
                return last
        job = project_job(version.layout, self._seconds, learns_state=self._reuses)
        if not self._process or self._process.job != job or not version.starts_like(self._started_with):
            self.close()
            self._process, self._started_with = SuiteProcess(job, self._seconds, self._stop), version
        try:
            if last and edit:
                self._results = run_again(last, version, edit, self._process, progress)
            else:
                self._results = run_all(version, self._process, progress)
        except BaseException:
            self.close()
            raise
        self._outside = {path: stamp_of(path) for path in self._results.read_files - version.stamps.keys()}
        return self._results
