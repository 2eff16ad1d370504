"""The parent's hold on the child that runs a project's tests, which is replaced if a test ends it."""

import os
import sys
import threading
from collections import defaultdict
from collections.abc import Callable
from contextlib import closing, suppress
from functools import reduce
from pathlib import Path

from msgspec.structs import replace

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_source
from collaudo.base.language import phrase, tr
from collaudo.hosting.project_copy import place_of_copy
from collaudo.measure.messages import LOADING_FACTOR, Failure, LimitReached
from collaudo.measure.plan import Program
from collaudo.measure.project.messages import (
    UNKNOWN_FOOTPRINT,
    Activity,
    EditedFile,
    FoundTest,
    LoadTests,
    ProjectCollected,
    ProjectJob,
    ProjectLayout,
    ProjectTestRan,
    RunTests,
    SwapEdits,
    UnloadTests,
    joined,
)
from collaudo.measure.results import Outcome
from collaudo.measure.stack_dump import dumped_frames
from collaudo.sandbox import Breach, Cause, Child, Limits, patience, workers

WORKER = "collaudo.measure.project.worker"
LIMITS = Limits(memory_mb=2048, output_kb=16 * 1024, file_mb=1024)
_OTHER_TESTS = phrase("pytest finds other tests each time that it starts, so this one could not be run.")
_MOST_SLOWDOWN = 50
"""How many times slower probes can make a test, with room to spare."""


def project_job(layout: ProjectLayout, seconds: float, *, learns_state: bool) -> ProjectJob:
    may_fork = sys.platform != "win32" and not os.environ.get("COLLAUDO_NO_FORK")
    return ProjectJob(layout, seconds * LOADING_FACTOR, may_fork, learns_state)


class SuiteProcess:
    def __init__(self, job: ProjectJob, seconds: float, stop: threading.Event) -> None:
        self.job, self._seconds, self._stop = job, seconds, stop
        self._is_loaded: bool | None = False
        """None while the child tidies up after some tests, for which their results need not wait."""
        self._loading_seconds = job.loading_seconds
        self._child: Child | None = None
        self._programs: dict[int, Program] = {}
        self._sent: dict[int, Program | None] = {}
        self._collected = ProjectCollected()

    @property
    def is_loaded(self) -> bool:
        """Whether the child holds the project as it was just after the import."""
        if self._child and self._is_loaded is None:
            self._is_loaded = False
            with suppress(Breach):
                self._is_loaded = self._child.receive(bool, patience(self._seconds))
        return bool(self._is_loaded)

    def load(self, programs: dict[int, Program]) -> ProjectCollected:
        """Imports the project and its tests afresh."""
        self._programs, self._collected = programs, ProjectCollected()
        return self._load_again()

    def _load_again(self) -> ProjectCollected:
        loaded = self._try_to_load()
        if self._was_slowed_by_probes(loaded):
            self._loading_seconds *= _MOST_SLOWDOWN
            self.close()
            loaded = self._try_to_load()
        if not isinstance(loaded, ProjectCollected):
            path = next(iter(self.job.layout.tests), self.job.layout.folder)
            failure, output = self._ending(loaded, path, self.job.loading_seconds)
            problem = Failure(Outcome.ERROR, failure.as_problem().message, line=failure.line)
            loaded = ProjectCollected(problems=[(path, problem)], output=output)
        self._collected = loaded
        return loaded

    def load_ahead(self) -> None:
        """Tests spoil a child that cannot fork. This replaces it now, so that the next edit need not wait."""
        if self._programs and not self.is_loaded:
            loaded = self._try_to_load()
            if not (isinstance(loaded, ProjectCollected) and _has_same_tests(loaded, self._collected)):
                self.close()

    def _was_slowed_by_probes(self, loaded: ProjectCollected | LimitReached | Breach) -> bool:
        if isinstance(loaded, ProjectCollected) or loaded.cause is not Cause.TIME or not self._programs:
            return False
        with closing(self._without_probes()) as bare:
            return isinstance(bare._try_to_load(), ProjectCollected)

    def _without_probes(self) -> "SuiteProcess":
        bare = SuiteProcess(replace(self.job, learns_state=False), self._seconds, self._stop)
        bare._collected = self._collected
        return bare

    def _try_to_load(self) -> ProjectCollected | LimitReached | Breach:
        try:
            return self._load()
        except Breach as breach:
            return breach

    def _load(self) -> ProjectCollected | LimitReached:
        if not (self._child and self._unload(self._child)):
            self.close()
            job = replace(self.job, loading_seconds=self._loading_seconds)
            self._child = workers(WORKER).start(
                "measure_project", job, limits=LIMITS, stop=self._stop, own_project=True
            )
        wanted = {number: self._programs.get(number) for number in range(len(self.job.layout.files))}
        changed = {n: one for n, one in wanted.items() if n not in self._sent or self._sent[n] is not one}
        self._child.send(LoadTests(changed, [test.address for test in self._collected.tests]))
        self._sent, self._is_loaded = wanted, True
        loaded: ProjectCollected | LimitReached = self._child.receive(
            ProjectCollected | LimitReached, patience(self._loading_seconds)
        )
        return loaded

    def _unload(self, child: Child) -> bool:
        """Whether the child is ready for another load. It may have been ended while it had nothing to do."""
        if not (self.is_loaded and self.job.may_fork and self.job.learns_state):
            return False
        try:
            child.send(UnloadTests())
            child.receive(None, patience(self._seconds))
        except Breach:
            return False
        return True

    def swap(self, changed: dict[int, Program], files: dict[str, EditedFile]) -> list[FoundTest] | None:
        """Puts new versions of some files into the loaded project, and gives its tests as they are then.

        If that fails, it must be loaded again.
        """
        if not (self._child and self.is_loaded):
            return None
        self._programs, self._sent = self._programs | changed, self._sent | changed
        try:
            self._child.send(SwapEdits(changed, files))
            different = self._child.receive(dict[int, FoundTest] | None, patience(self._seconds))
        except Breach:
            self.close()
            return None
        if different is None:
            return None
        tests = [different.get(position, test) for position, test in enumerate(self._collected.tests)]
        self._collected = replace(self._collected, tests=tests)
        return tests

    def run(self, positions: list[int], progress: Callable[[int, int], None]) -> dict[int, ProjectTestRan]:
        results: dict[int, ProjectTestRan] = {}
        while left := positions[len(results) :]:
            ran = self._run(left, 1, lambda count: progress(len(results) + count, len(positions)))
            last = ran[-1].failure
            if last and last.outcome is Outcome.TIMEOUT and self._programs:
                ran[-1] = self._run_slow_test(left[len(ran) - 1])
            results.update(zip(left, ran, strict=False))
        return results

    def _run_slow_test(self, position: int) -> ProjectTestRan:
        """The probes may have taken the time. If it passes without them, it gets as long as they need."""
        with closing(self._without_probes()) as bare:
            (plain,) = bare._run([position], 1, lambda count: None)
        if plain.failure:
            return replace(plain, footprint=UNKNOWN_FOOTPRINT)
        (probed,) = self._run([position], _MOST_SLOWDOWN, lambda count: None)
        self.close()
        return replace(plain if probed.failure else probed, footprint=UNKNOWN_FOOTPRINT)

    def _run(
        self, positions: list[int], slowdown: int, progress: Callable[[int], None]
    ) -> list[ProjectTestRan]:
        """Runs these tests in one child, up to the first that ends it."""
        expected = self._collected
        if not self.is_loaded:
            again, self._collected = self._load_again(), expected
            if not _has_same_tests(again, expected):
                self.close()
                why = again.problems[0][1].message if again.problems else tr(_OTHER_TESTS)
                return [ProjectTestRan(Failure(Outcome.ERROR, why))] * len(positions)
        assert self._child
        self._child.send(RunTests(positions, self._seconds, slowdown))
        results: list[ProjectTestRan] = []
        for position in positions:
            try:
                result = self._child.receive(
                    ProjectTestRan | LimitReached, patience(self._seconds * slowdown)
                )
            except Breach as breach:
                result = breach
            if not isinstance(result, ProjectTestRan):
                ending = self._ending(result, expected.tests[position].address[0], self._seconds)
                results.append(ProjectTestRan(*ending, footprint=UNKNOWN_FOOTPRINT))
                break
            results.append(result)
            progress(len(results))
        else:
            self._is_loaded = None
        return _with_shared_fixtures(results)

    def _ending(self, end: Breach | LimitReached, tests_path: str, seconds: float) -> tuple[Failure, str]:
        """Why and where the child ended, and what it had printed."""
        assert self._child
        folder = self._child.folder
        sources = {program.path: program.source for program in self._programs.values()}
        for path in {tests_path, *self.job.layout.files} - sources.keys():
            with suppress(CollaudoError):
                sources[path] = read_source(Path(path))
        frames = dumped_frames(folder, {place_of_copy(folder, path): text for path, text in sources.items()})
        outcome = Outcome.TIMEOUT if end.cause is Cause.TIME else Outcome.ERROR
        detail, output = (end.detail, "") if isinstance(end, Breach) else ("", end.output)
        why = str(Breach(end.cause, replace(LIMITS, seconds=seconds), detail))
        self.close()
        return Failure.at(frames, place_of_copy(folder, tests_path), outcome, why), output

    def close(self) -> None:
        if self._child:
            self._child.close()
        self._child, self._sent, self._is_loaded = None, {}, False


def _has_same_tests(one: ProjectCollected, other: ProjectCollected) -> bool:
    return [test.address for test in one.tests] == [test.address for test in other.tests]


def _with_shared_fixtures(results: list[ProjectTestRan]) -> list[ProjectTestRan]:
    """Credits each test of one child with all that its shared fixtures did, before or after it ran."""
    shared: dict[int, Activity] = defaultdict(Activity)
    for result in results:
        for fixture, activity in result.by_fixture.items():
            shared[fixture] = joined(shared[fixture], activity)
    together = {
        fixtures: reduce(joined, map(shared.__getitem__, fixtures), Activity())
        for fixtures in {tuple(one.fixtures) for one in results}
    }
    return [
        replace(one, by_fixture={}, activity=joined(one.activity, together[tuple(one.fixtures)]))
        for one in results
    ]
