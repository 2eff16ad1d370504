"""The Project tab: opening a folder, saving its files, and running its tests on F5 or after each change."""

from collections import Counter
from pathlib import Path
from time import monotonic

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QCheckBox, QSizePolicy

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.game.coaching import has_failed
from collaudo.measure.metrics import METRICS
from collaudo.measure.project.results import Remark
from collaudo.measure.results import MutantStatus, Outcome
from collaudo.sandbox.environments import ProjectPython, python_in_settings, python_of_project
from collaudo.ui.context import Context, OpenProject
from collaudo.ui.kit.dialogs import choose, pick_folder
from collaudo.ui.kit.layout import GAP, Pane, column, row
from collaudo.ui.kit.memory import add_recent_file, last_file, recall, remember
from collaudo.ui.kit.syntax import syntax_problem
from collaudo.ui.kit.task import BackgroundTask, TaskBar
from collaudo.ui.kit.widgets import Message, button, label, plain_tip, run_button
from collaudo.ui.project.choosing_python import may_use_environment
from collaudo.ui.project.file_pane import short_name
from collaudo.ui.project.runner import BUGS, FolderContents, ProjectRunner, contents_of
from collaudo.ui.project.workbench import Workbench
from collaudo.ui.tab import Tab

_RECENT, _LIVE = "project", "project/live"
_WATCH_MS = 150
_SHORTEST_REST_SECONDS, _LONGEST_REST_SECONDS = 0.3, 5
_RESTS_PER_LISTING = 10
"""A large project is looked through less often, so that watching it takes little of a processor."""
_TYPING_PAUSE_MS = 700


class ProjectTab(Tab):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.folder: Path | None = None
        self.contents = FolderContents((), (), {})
        self.python: ProjectPython | None = None
        self._next_listing = 0.0
        self.opening, self._listing = BackgroundTask(self), BackgroundTask(self)
        self.runner = ProjectRunner(self)
        self.bench = Workbench(context)
        self.message = Message()
        self.summary = label()
        self.summary.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._name = label(role="heading")
        self._name.setMaximumWidth(200)
        self.run_button = run_button(tr("Run"), self.run, tr("Save, run the tests, and try bugs"))
        self.save_button = button(tr("Save"), self.save_files, quiet=True, shortcut="Ctrl+S")
        self.hint_button = button(
            tr("Hint"), self.bench.next_hint, quiet=True, shortcut="F7", tip=tr("Give me the next hint")
        )
        self.live = QCheckBox(tr("Live"))
        self.live.setChecked(recall(_LIVE, False))
        self.live.setToolTip(plain_tip(tr("Save and run after each change, here or in another editor")))
        controls = row(self._name, self.run_button, self.live, self.save_button, self.hint_button)
        controls.addWidget(self.summary, 3)
        controls.addWidget(TaskBar(self.runner.task), 2)
        controls.addWidget(button(tr("Another folder…"), self.browse, quiet=True))
        self.open_button = button(tr("Open a folder…"), self.browse, primary=True)
        self.pane = Pane(column(controls, self.message, self.bench), self.open_button)
        self.pane.show_notice(
            tr("Work on a project of your own"),
            tr("Open its folder, or drop it here, to see what its tests miss in each file."),
        )
        self.setLayout(column(self.pane, margin=GAP))
        # Not before it has a parent, or it would flash up as a window of its own.
        self.hint_button.setVisible(context.settings.hints)

        self._watch = QTimer(self, interval=_WATCH_MS)
        self._watch.timeout.connect(self._follow_disk)
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._pause.timeout.connect(self._run_if_complete)
        self.live.toggled.connect(self._switch_live)
        for side in self.bench.sources, self.bench.tests:
            side.edited.connect(self._note_edit)
        self.bench.sources.shown.connect(self._publish)
        self.bench.files_changed.connect(self._list_files)
        self.bench.gap_button.written.connect(lambda path: self.run())
        self.runner.measured.connect(self._show_measurement)
        self.runner.judged.connect(self._show_bugs)
        self.runner.failed.connect(self.message.fail)
        self._setting = context.settings.python
        context.settings_changed.connect(self._follow_settings)

    def activated(self) -> None:
        if not self.folder and not self.opening.running and (last := last_file(_RECENT)):
            self.open_folder(last, may_ask=False)

    def open_file(self, path: Path) -> bool:
        if path.is_dir():
            self.open_folder(path)
            return True
        return self.bench.open_file(path.resolve())

    def browse(self) -> None:
        if folder := pick_folder(self, tr("Open a folder")):
            self.open_folder(folder)

    def open_folder(self, folder: Path, *, may_ask: bool = True) -> None:
        """Runs none of its tests. That waits for F5, since the folder may be somebody else's."""
        self.opening.cancel()
        if not self.may_close():
            return
        folder = folder.resolve()
        uses_own = may_use_environment(self, folder, may_ask=may_ask)

        def read() -> tuple[FolderContents, ProjectPython]:
            python = python_of_project(folder) if uses_own else ProjectPython(python_in_settings())
            return contents_of(folder), python

        self.opening.run(read, lambda found: self._show_project(folder, *found), self._refuse)

    def run(self) -> None:
        self._pause.stop()
        if self.folder and self.save_files():
            self.runner.run(self.folder)

    def save_files(self) -> bool:
        """False if one could not be saved. It is then in front, with the reason."""
        for side in self.bench.sources, self.bench.tests:
            for editor in side.unsaved:
                try:
                    is_saved = editor.save()
                except CollaudoError as error:
                    self.message.fail(error)
                    is_saved = False
                if not is_saved:
                    side.open(editor.path)
                    return False
        return True

    def share_files(self) -> bool:
        was_edited = any(editor.is_edited for editor in self.bench.editors)
        if not self.save_files():
            self.context.warn(tr("A file could not be saved. The Project tab says why."))
        return was_edited

    def may_close(self) -> bool:
        unsaved = [editor for editor in self.bench.editors if editor.is_edited]
        if not unsaved:
            return True
        names = ", ".join(editor.path.name for editor in unsaved)
        choice = choose(self, tr("Not saved yet: {files}.", files=names), [tr("Save"), tr("Discard")])
        if choice == 1:
            for editor in unsaved:
                editor.discard_edits()
        return choice == 1 or (choice == 0 and self.save_files())

    def _show_project(self, folder: Path, contents: FolderContents, python: ProjectPython) -> None:
        self.folder, self.contents = folder, contents
        add_recent_file(_RECENT, folder)
        self._name.setText(folder.name)
        self.bench.show_project(folder, contents)
        self._use_python(python)
        self.pane.show_content()
        self._note_edit()
        self._watch.start()

    def _use_python(self, python: ProjectPython) -> None:
        self.python = python
        self.setProperty("python", python.python)
        self.runner.forget()
        self.bench.show_figures(None)
        self.message.say(python.remark, "warning")
        self._name.setToolTip(plain_tip(f"{self.folder}\n{python.python}: {python.python.program}"))
        where = f"{python.python} ({python.environment.name})" if python.environment else python.python
        self.summary.setText(tr("Press F5 to run the tests on {python}.", python=where))
        self.summary.setToolTip("")
        self.hint_button.setEnabled(False)
        self._publish()

    def _follow_settings(self) -> None:
        is_other, self._setting = self._setting != self.context.settings.python, self.context.settings.python
        if is_other and self.python and not self.python.environment:
            self.opening.run(lambda: ProjectPython(python_in_settings()), self._use_python, self.message.fail)

    def _refuse(self, error: CollaudoError) -> None:
        if self.folder:
            self.message.fail(error)
        else:
            self.pane.show_notice(tr("This folder cannot be opened"), str(error))

    def _publish(self) -> None:
        if self.folder and self.python:
            source = self.bench.sources.path
            self.context.set_project(
                OpenProject(self.folder, self.contents.sources, source, self.python.python)
            )

    def _show_measurement(self) -> None:
        assert self.runner.figures
        remarks = map(self._worded, self.runner.figures.measurement.remarks)
        self.message.say("\n".join(remarks), "warning", lines=2)
        self.bench.show_figures(self.runner.figures)
        self.hint_button.setEnabled(True)
        self._summarise()

    def _worded(self, remark: Remark) -> str:
        if not (remark.file and remark.line and self.folder):
            return remark.text
        path = short_name(Path(remark.file), self.folder)
        return tr("{path}, line {line}: {problem}", path=path, line=remark.line, problem=remark.text)

    def _show_bugs(self) -> None:
        assert self.runner.figures
        self.bench.show_bugs()
        self._summarise()
        bugs = self.runner.figures.bugs or {}
        statuses = Counter(judged.status for mutation in bugs.values() for judged in mutation.mutants)
        if count := statuses[MutantStatus.NOT_JUDGED]:
            remark = tr(
                "Bugs not tried, since their tests fail when they are run again: {count}", count=count
            )
            self.message.say("\n".join(filter(None, [remark, self.message.text()])), "warning", lines=2)

    def _summarise(self) -> None:
        assert self.runner.figures
        tests, total = self.runner.figures.measurement.tests, self.runner.figures.in_total()
        passed = Counter(test.outcome for test in tests)[Outcome.PASSED]
        parts = [tr("Passed: {count}", count=passed) if tests else tr("No test was found")]
        if failed := sum(map(has_failed, tests)):
            parts.append(tr("Failed: {count}", count=failed))
        shown = {"line": tr("Lines"), BUGS: tr("Bugs caught")}
        parts += [f"{title}: {total[key]}" for key, title in shown.items() if key in total]
        self.summary.setText(" · ".join(parts))
        every = [f"{tr(METRICS[key].title)}: {figure}" for key, figure in total.items()]
        self.summary.setToolTip(plain_tip("\n".join(every)))

    def _note_edit(self) -> None:
        is_edited = any(editor.is_edited for editor in self.bench.editors)
        self.save_button.setEnabled(is_edited)
        if is_edited and self.live.isChecked():
            self._pause.start()

    def _switch_live(self, is_on: bool) -> None:
        remember(_LIVE, is_on)
        if is_on:
            self.run()

    def _run_if_complete(self) -> None:
        """Half a statement is not saved, since another program may be running the file."""
        texts = [editor.editor.text() for editor in self.bench.editors if editor.is_edited]
        if self.live.isChecked() and texts and not any(map(syntax_problem, texts)):
            self.run()

    def _follow_disk(self) -> None:
        if not self.isVisible():
            return
        for editor in self.bench.editors:
            editor.follow_disk()
        if monotonic() > self._next_listing and not self._listing.running:
            self._list_files()

    def _list_files(self) -> None:
        folder, started_on, began = self.folder, self.runner.started_on, monotonic()

        def listed(contents: FolderContents | CollaudoError) -> None:
            rest = min(_RESTS_PER_LISTING * (monotonic() - began), _LONGEST_REST_SECONDS)
            self._next_listing = monotonic() + max(rest, _SHORTEST_REST_SECONDS)
            if isinstance(contents, CollaudoError):
                self.message.fail(contents)
            elif folder == self.folder:
                self._compare(contents, started_on)

        if folder:
            self._listing.run(lambda: contents_of(folder), listed, listed)

    def _compare(self, contents: FolderContents, started_on: FolderContents | None) -> None:
        """`started_on` are the files of the run that was the latest when `contents` were listed."""
        before, self.contents = self.contents, contents
        if (contents.sources, contents.tests) != (before.sources, before.tests):
            self.bench.show_contents(contents)
            self._publish()
        if started_on and started_on is self.runner.started_on and contents != started_on:
            if self.folder and self.live.isChecked() and not self._pause.isActive():
                self.runner.run(self.folder)
            elif not self.live.isChecked() and not self.message.text():
                self.message.say(tr("Files have changed since these figures. Press F5."), "muted")
