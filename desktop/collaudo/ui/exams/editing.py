"""A teacher's page: starting a set, editing its files, and seeing what its cases miss."""

import operator
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QPushButton

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.exam.checking import Review, check_set
from collaudo.exam.library import title_of
from collaudo.exam.new_sets import add_solution, copy_as_set, examples, is_editable, text_files
from collaudo.exam.outline import SetProblem
from collaudo.exam.reading.folder import ExamSet, Role, read_set
from collaudo.exam.reading.structure import BrokenSet
from collaudo.ui.context import Context
from collaudo.ui.exams.set_editor.files import SetFileEditor
from collaudo.ui.exams.set_editor.findings import FindingsView
from collaudo.ui.kit.dialogs import ask, pick_destination, pick_file, pick_folder, python_files, tell
from collaudo.ui.kit.layout import Pane, page_layout, row, splitter
from collaudo.ui.kit.task import BackgroundTask, Report, TaskBar
from collaudo.ui.kit.widgets import button, menu_button, plain_caption, run_button
from collaudo.ui.tab import Tab


class EditingPage(Tab):
    set_changed = Signal(object)
    """A set's folder, when the set is new or the other pages have it as it was before."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.folder: Path | None = None
        self.review: Review | None = None
        self._chosen: ExamSet | None = None  # as the other pages have it
        self.task, self._making, self._listing = (BackgroundTask(self) for _ in range(3))
        self.files, self.findings = SetFileEditor(), FindingsView()
        self.new_button = self._new_button()
        self._open_button = button(
            tr("Edit a set…"), self._browse, tip=tr("Also one that cannot be read yet")
        )
        self.check_button = run_button(tr("Check"), self._check)
        self.draw_button = button(
            tr("Draw again"),
            self._draw_again,
            tip=tr("Draw a draft's cases again, from the conditions at its top"),
        )
        self.pane = Pane(splitter("exams/editing", self.files, self.findings))
        bars = TaskBar(self.task), TaskBar(self._making)
        buttons = self.new_button, self._open_button, self.files.files, self.check_button, self.draw_button
        self.setLayout(page_layout(row(*buttons, *bars, None), self.pane))
        for bar in bars:
            policy = bar.sizePolicy()
            policy.setRetainSizeWhenHidden(False)
            bar.setSizePolicy(policy)
        self.files.edited.connect(self.task.cancel)
        self.files.saved.connect(self._check)
        self.files.failed.connect(self.findings.summary.fail)
        self.findings.table.chosen.connect(lambda finding: self.files.open(finding.file, finding.line))
        self.findings.solution_button.clicked.connect(self._add_solution)
        self._making.running_changed.connect(self._enable)
        self._show_no_set()

    def set_exam(self, exam_set: ExamSet) -> None:
        self._chosen = exam_set
        if Path(exam_set.folder) != self.folder:
            self.edit(Path(exam_set.folder))

    def activated(self) -> None:
        if self.folder:
            self._list_files(self.folder)

    def may_close(self) -> bool:
        if self.files.save():
            return True
        question = tr("{file} has changes that are not saved.", file=self.files.name)
        if is_discarded := ask(self, question, tr("Discard"), risky=True):
            self.files.discard()
        return is_discarded

    def hideEvent(self, event: QHideEvent) -> None:
        """The other pages are given the set as it is now."""
        if self.folder and not event.spontaneous() and self.window().isVisible() and self.files.save():
            self.task.cancel()
            self._listing.run(partial(read_set, self.folder), self._share, lambda error: None)

    def edit(self, folder: Path) -> None:
        self.task.cancel()
        self._listing.cancel()
        self.review = None
        self.findings.clear()
        if not is_editable(folder):
            self._show_no_set()
            return
        self.folder = folder.resolve()
        if self.isVisible():
            self._list_files(self.folder)

    def make_set(self, folder: Path, make: Callable[[], object]) -> None:
        """`make` writes the set's files, on another thread."""
        if self.may_close():
            self.task.cancel()
            self._making.start(
                lambda stop, report: make(),
                lambda _: self.edit(folder),
                lambda error: tell(self, str(error)),
                doing=tr("Making the set…"),
            )

    def _share(self, exam_set: ExamSet) -> None:
        if exam_set != self._chosen:
            self._chosen = exam_set
            self.set_changed.emit(Path(exam_set.folder))

    def _new_button(self) -> QPushButton:
        entries = {tr("From test files…"): self._from_tests}
        if "generator" in self.context.settings.tabs:  # drafting is switched off with it
            entries = {tr("From a model solution…"): self._from_solution, **entries}
        new = menu_button(tr("New set…"), entries)
        menu = new.menu().addMenu(tr("From an example"))
        for example in examples():
            menu.addAction(plain_caption(title_of(example)), partial(self._copy, example))
        return new

    def _from_solution(self) -> None:
        solution = pick_file(self, tr("The model solution"), python_files())
        if solution and (folder := self._new_folder(solution.with_name(f"{solution.stem}-set"))):

            def draft() -> object:
                from collaudo.exam.drafting.draft import draft_set

                return draft_set(folder, solution, "da" if self.context.settings.language == "da" else "en")

            self.make_set(folder, draft)

    def _from_tests(self) -> None:
        if tests := pick_folder(self, tr("The folder with the test files")):
            self._copy(tests)

    def _copy(self, source: Path) -> None:
        if folder := self._new_folder(f"{source.name}-set"):
            self.make_set(folder, partial(copy_as_set, source, folder))

    def _new_folder(self, suggestion: str | Path) -> Path | None:
        return pick_destination(self, tr("A name for the new set's folder"), suggestion)

    def _add_solution(self) -> None:
        if self.folder and (solution := pick_file(self, tr("The model solution"), python_files())):
            self.make_set(self.folder, partial(add_solution, self.folder, solution))

    def _draw_again(self) -> None:
        folder = self.folder
        assert folder

        def draw() -> object:
            from collaudo.exam.drafting.draft import draw_again

            return draw_again(folder)

        self.make_set(folder, draw)

    def _browse(self) -> None:
        if (folder := pick_folder(self, tr("Exam set"))) and self.may_close():
            self.edit(folder)

    def _show_no_set(self) -> None:
        self.folder = None
        advice = tr(
            "Press New set… to start from a model solution, from test files or from an example. The sets "
            "that come with Collaudo, a course or the lab cannot be edited."
        )
        self.pane.show_notice(tr("Write a set of your own"), advice)
        self._enable()

    def _enable(self) -> None:
        is_idle = not self._making.running
        for widget in self.files.files, self.check_button:
            widget.setVisible(self.folder is not None)
        for each in self.new_button, self._open_button, self.check_button, self.draw_button, self.pane:
            each.setEnabled(is_idle)
        has_drawn_cases = self.files.name == "test.dsl" and "drawn cases" in self.files.editor.text()
        self.draw_button.setVisible(
            bool(self.folder) and has_drawn_cases and "generator" in self.context.settings.tabs
        )

    def _list_files(self, folder: Path) -> None:
        self._listing.run(partial(text_files, folder), partial(self._show_files, folder), self.context.warn)

    def _show_files(self, folder: Path, names: list[str]) -> None:
        if self.files.save():
            self.files.show_set(folder, names)
            self.pane.show_content()
            self._enable()
            self._check()

    def _check(self) -> None:
        if not self.folder or not self.files.save():
            return
        folder = self.folder
        self.files.reload()

        def work(stop: threading.Event, call: Report) -> tuple[Review, ExamSet]:
            exam_set = read_set(folder)
            if exam_set.outline.problems:  # these are known at once, and the rest takes seconds
                call(self._show_problems, exam_set.outline.problems)
            return check_set(folder, partial(call, self.task.advance), stop), exam_set

        self.task.start(
            work, self._show_review, self._show_refusal, operator.call, doing=tr("Checking the set…")
        )

    def _show_problems(self, problems: list[SetProblem]) -> None:
        self.files.show_problems(problems)
        self.findings.show_problems(problems)

    def _show_refusal(self, error: CollaudoError) -> None:
        self.review = None
        self.findings.clear()
        if isinstance(error, BrokenSet):
            self._show_problems([error.problem])
        else:
            self.findings.summary.fail(error)

    def _show_review(self, checked: tuple[Review, ExamSet]) -> None:
        self.review, exam_set = checked
        solution = exam_set.modules.get(Role.SOLUTION)
        self.files.show_problems(self.review.set_problems)
        self.findings.show_review(
            self.review, solution.file if solution else "", solution.source if solution else ""
        )
        if not self._chosen or self._chosen.folder != exam_set.folder:
            self._share(exam_set)
