"""Measures the open project on a thread: first its coverage, and then the bugs that its tests catch."""

import threading
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from collaudo.base.language import tr
from collaudo.measure.project.layout import ROOT_MARKS, list_project
from collaudo.measure.project.results import ProjectMeasurement
from collaudo.measure.results import Figure, Mutation
from collaudo.ui.kit.task import BackgroundTask, Report, in_background
from collaudo.ui.project.disk_file import Stamp, stamp_of

if TYPE_CHECKING:
    from collaudo.measure.project.session import ProjectSession

BUGS = "strong_mutation"
_LONGEST_SHOWING_SECONDS = 0.5


@dataclass(frozen=True)
class FolderContents:
    sources: tuple[Path, ...]
    tests: tuple[Path, ...]
    stamps: dict[Path, Stamp]
    """Of these files, and of those that hold the project's settings."""


def contents_of(folder: Path) -> FolderContents:
    found = list_project(folder)
    files = *found.sources, *found.tests, *(folder / name for name in ROOT_MARKS)
    return FolderContents(found.sources, found.tests, {path: stamp_of(path) for path in files})


@dataclass
class ProjectFigures:
    contents: FolderContents
    """As they were when the run began."""
    measurement: ProjectMeasurement
    bugs: dict[Path, Mutation] | None = None
    """None until they have been judged."""

    def of_files(self) -> dict[Path, dict[str, Figure]]:
        figures = {path: dict(file.metrics) for path, file in self.measurement.files.items()}
        for path, mutation in (self.bugs or {}).items():
            figures.setdefault(path, {})[BUGS] = mutation.figure
        return figures

    def in_total(self) -> dict[str, Figure]:
        if self.bugs is None:
            return dict(self.measurement.metrics)
        every = Mutation(tuple(judged for mutation in self.bugs.values() for judged in mutation.mutants))
        return {**self.measurement.metrics, BUGS: every.figure}

    def describes(self, path: Path) -> bool:
        """Whether a test file is still as it was when it ran."""
        return path in self.contents.stamps and self.contents.stamps[path] == stamp_of(path)


class ProjectRunner(QObject):
    """Keeps one session, which after an edit runs again only what the edit touches."""

    measured = Signal()
    judged = Signal()
    failed = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.task = BackgroundTask(self)
        self.figures: ProjectFigures | None = None
        self.started_on: FolderContents | None = None
        """The files of the latest run, from a moment after it starts."""
        self._keep_new_session()

    def run(self, folder: Path) -> None:
        kept = self._kept

        def work(stop: threading.Event, report: Report) -> dict[Path, Mutation]:
            from collaudo.measure.project.session import ProjectSession

            def counting(doing: str) -> Report:
                return lambda done, total: report(lambda: self.task.advance(done, total, doing))

            contents = contents_of(folder)
            report(lambda: setattr(self, "started_on", contents))
            with kept.lock:  # a run that was stopped may not have ended yet
                session = kept.session = kept.session or ProjectSession(folder, folder=folder)
                measurement = session.measure(stop=stop, progress=counting(tr("Running the tests…")))
                report(lambda: self._take(ProjectFigures(contents, measurement)))
                # Making the mutants keeps several threads busy, and would slow the showing of the figures.
                shown = threading.Event()
                report(shown.set)
                shown.wait(_LONGEST_SHOWING_SECONDS)
                return session.judge_mutants(stop=stop, progress=counting(tr("Trying bugs…")))

        self.started_on = None
        self.task.start(
            work, self._take_bugs, self.failed.emit, lambda step: step(), doing=tr("Running the tests…")
        )

    def forget(self) -> None:
        """For another project, or another Python."""
        self.task.cancel()
        self.figures = self.started_on = None
        self._kept.close_soon()
        self._keep_new_session()

    def _keep_new_session(self) -> None:
        kept = self._kept = _KeptSession()
        self.destroyed.connect(lambda: kept.close_soon())

    def _take(self, figures: ProjectFigures) -> None:
        self.figures = figures
        self.measured.emit()

    def _take_bugs(self, bugs: dict[Path, Mutation]) -> None:
        assert self.figures
        self.figures.bugs = bugs
        self.judged.emit()
        in_background(self, self._kept.get_ready)


class _KeptSession:
    def __init__(self) -> None:
        self.session: ProjectSession | None = None
        self.lock = threading.Lock()

    def get_ready(self) -> None:
        with self.lock:
            if self.session:
                self.session.get_ready(for_mutants=True)

    def close(self) -> None:
        with self.lock:
            if self.session:
                self.session.close()
            self.session = None

    def close_soon(self) -> None:
        threading.Thread(target=self.close, daemon=True).start()
