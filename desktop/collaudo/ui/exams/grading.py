"""A teacher's page: a class's answers in, its mark book, and the marks out."""

import operator
import os
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer, QUrl
from PySide6.QtGui import QAction, QDesktopServices, QKeySequence, QShortcut
from PySide6.QtWidgets import QComboBox

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.exam.grading.book.mark_book import MarkBook
from collaudo.exam.grading.download import holds_marks
from collaudo.exam.grading.grades import Grade, Grades
from collaudo.exam.grading.layout_names import LayoutName
from collaudo.exam.outline import SetProblem
from collaudo.exam.reading.folder import ExamSet
from collaudo.exam.reading.structure import located
from collaudo.ui.context import Context
from collaudo.ui.exams.book.session import BookSession, LoadedBook, load_book
from collaudo.ui.exams.book.uploading import Uploader
from collaudo.ui.exams.book.view import BookView
from collaudo.ui.kit.dialogs import ask
from collaudo.ui.kit.files import FileChooser
from collaudo.ui.kit.layout import page_layout, row
from collaudo.ui.kit.memory import add_recent_file
from collaudo.ui.kit.task import BackgroundTask, Report, TaskBar
from collaudo.ui.kit.widgets import Message, button, label, menu_button, named, run_button
from collaudo.ui.tab import Tab

_BATCH_MS = 300


class GradingPage(Tab):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.grades: Grades | None = None
        """Of the last grading here."""
        self.session: BookSession | None = None
        self._folder: Path | None = None
        self._arrived: list[Grade] = []
        self.task, self._opening = BackgroundTask(self), BackgroundTask(self)
        self.submissions = FileChooser(tr("The class's answers"), "submissions", "Zip (*.zip)", folders=True)
        self.out = FileChooser(tr("Where the marks go"), "marks", folders=True)
        self.layouts = named(QComboBox(minimumContentsLength=10), tr("Layout"))
        self.layouts.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.layouts.addItem(tr("Recognise it"))
        for name in LayoutName:
            self.layouts.addItem(name.caption, name.value)
        self.layouts.view().setMinimumWidth(self.layouts.view().sizeHintForColumn(0))
        self.layouts.setToolTip(tr("Who handed in what, if it was not recognised rightly"))
        self._options = menu_button(tr("Options"), {})
        self.junit, self.gradescope = self._option("JUnit XML"), self._option("Gradescope")
        self.semicolons = self._option(tr("Semicolons in grades.csv"))
        self.semicolons.setChecked(self.locale().decimalPoint() == ",")
        self.grade_button = run_button(tr("Grade"), self._grade)
        self.undo_button = button(
            tr("Undo"), partial(self._go_back, BookSession.undo), quiet=True, shortcut="Ctrl+Z"
        )
        for keys in "Ctrl+Y", "Ctrl+Shift+Z":
            QShortcut(QKeySequence(keys), self, partial(self._go_back, BookSession.redo))
        self.upload_button = menu_button(
            tr("Return the marks"),
            {
                tr("Fill in Moodle's worksheet…"): partial(self._upload, Uploader.fill_moodle),
                tr("Fill in Canvas's gradebook…"): partial(self._upload, Uploader.fill_canvas),
                tr("Make the feedback zip…"): partial(self._upload, Uploader.write_feedback),
                tr("Show the folder"): self._show_folder,
            },
        )
        self.view, self.trouble = BookView(), Message()
        self.setLayout(
            page_layout(
                row(label(tr("Answers")), self.submissions, label(tr("Mark book")), self.out),
                row(
                    self.grade_button,
                    label(tr("Layout")),
                    self.layouts,
                    self._options,
                    TaskBar(self.task),
                    self.undo_button,
                    self.upload_button,
                ),
                self.trouble,
                self.view,
            )
        )
        self.submissions.chosen.connect(self._suggest_out)
        self.out.chosen.connect(self._open_book)
        self.task.running_changed.connect(self._enable)
        self.task.stopped.connect(self._open_book)
        self._enable()

    def set_exam(self, exam_set: ExamSet) -> None:
        self._folder = Path(exam_set.folder)
        self._enable()

    def may_close(self) -> bool:
        question = tr("Grading is not finished. Stop it?")
        if self.task.running and not self.session and not ask(self, question, tr("Stop"), risky=True):
            return False
        self.task.stop()
        return self._save_book()

    def open_file(self, path: Path) -> bool:
        if self.task.running:
            self.context.toast(tr("Wait until the grading is finished, or stop it."), "warning")
        else:
            (self.out if holds_marks(path) else self.submissions).set_path(path)
        return True

    def _option(self, title: str) -> QAction:
        action = self._options.menu().addAction(title)
        action.setCheckable(True)
        return action

    def _suggest_out(self, path: Path) -> None:
        self.layouts.setCurrentIndex(0)  # a choice was about the other download
        # Late answers to the same set belong in the book that is open.
        if not (self.session and self.session.contents.set.folder in ("", str(self._folder))):
            name = path.name if path.is_dir() else path.stem
            self.out.show_path(path.with_name(f"{name}-marks") if name else None)
            self._open_book()
        self._enable()

    def _enable(self) -> None:
        is_idle = not self.task.running
        self.grade_button.setEnabled(
            is_idle and bool(self._folder and self.submissions.path and self.out.path)
        )
        self.upload_button.setEnabled(is_idle and self.session is not None)
        self.undo_button.setEnabled(bool(self.session and self.session.can_undo))
        for chooser in self.submissions, self.out:
            chooser.setEnabled(is_idle)

    def _save_book(self, *, writes_files: bool = True) -> bool:
        """False if marks could not be saved, and the teacher wants to keep them."""
        if not self.session:
            return True
        self.view.student.commit()
        try:
            self.session.save_edits()
            if writes_files:
                self.session.save_all()
        except CollaudoError as error:
            question = tr("Your work could not be saved. {cause}", cause=error)
            return ask(self, question, tr("Discard"), risky=True)
        return True

    def _close_book(self, next_folder: Path | None = None) -> bool:
        # Grading into this very book will write all of its files anyway.
        if not self._save_book(writes_files=not self.session or self.session.book.folder != next_folder):
            self.out.show_path(self.session.book.folder if self.session else None)
            return False
        self._opening.cancel()
        self.view.clear(next_folder)
        self.trouble.say("")
        if self.session:
            self.session.blockSignals(True)
            self.session.deleteLater()
        self.session = self.grades = None
        self._enable()
        return True

    def _open_book(self) -> None:
        folder = self.out.path
        if self._close_book() and folder and (MarkBook(folder).exists() or holds_marks(folder)):
            self._opening.run(partial(load_book, folder), self._show_opened, self.trouble.fail)

    def _show_opened(self, loaded: LoadedBook) -> None:
        self._show_book(loaded).write_missing_files()
        contents = loaded.contents
        self.semicolons.setChecked(contents.run.semicolons)
        if not self.submissions.path and contents.run.download and os.path.exists(contents.run.download):
            self.submissions.show_path(Path(contents.run.download))
            self._enable()

    def _show_book(self, loaded: LoadedBook) -> BookSession:
        self.session = session = BookSession(self, loaded)
        session.marks_changed.connect(self._enable)
        session.trouble.connect(partial(self.trouble.say, role="error", lines=2))
        self.view.show_book(session)
        self._show_problems(loaded.contents.set.problems)
        self.out.show_path(loaded.book.folder)
        add_recent_file("marks", loaded.book.folder)
        self._enable()
        return session

    def _grade(self) -> None:
        folder, submissions, out = self._folder, self.submissions.path, self.out.path
        assert folder and submissions and out
        session = self.session
        formats = (self.junit.isChecked(), self.gradescope.isChecked(), self.semicolons.isChecked())
        layout = LayoutName(chosen) if (chosen := self.layouts.currentData()) else None

        def work(stop: threading.Event, call: Report) -> tuple[Grades, LoadedBook]:
            from collaudo.exam.grading.batch import Formats, grade

            if session:
                session.wait_for_files()
            grades = grade(
                folder,
                submissions,
                out,
                Formats(*formats),
                layout=layout,
                stop=stop,
                checked=partial(call, self._show_problems),
                progress=partial(call, self._advance),
                graded=partial(call, self._add),
            )
            return grades, load_book(out)

        if self._close_book(out):
            self._arrived = []
            self.task.start(
                work, self._show_graded, self._fail, operator.call, doing=tr("Preparing the cases…")
            )

    def _advance(self, done: int, total: int) -> None:
        self.task.advance(done, total, tr("{done} of {total} students", done=done, total=total))

    def _add(self, grade: Grade) -> None:
        """A few times a second, and not for each of a hundred students a second."""
        if not self._arrived:
            QTimer.singleShot(_BATCH_MS, self, self._list_arrived)
        self._arrived.append(grade)

    def _list_arrived(self) -> None:
        if self.task.running and not self.session:
            self.view.add_arrivals(self._arrived)
        self._arrived = []

    def _show_graded(self, done: tuple[Grades, LoadedBook]) -> None:
        self.grades, loaded = done
        self._show_book(loaded)
        notes = list(self.grades.notes)
        if kept := len(self.grades.kept_reports):
            note = tr(
                'Reports kept, since they may hold your notes: {count}. The new ones are named "(regraded)".',
                count=kept,
            )
            notes.append(note)
        self.trouble.say("\n".join(notes), "warning", lines=2)

    def _fail(self, error: CollaudoError) -> None:
        """What was in the book, and what has been added, is shown again."""
        self.view.clear()
        self.trouble.fail(error)
        if self.out.path and MarkBook(self.out.path).exists():
            self._opening.run(partial(load_book, self.out.path), self._show_book, lambda _: None)

    def _show_problems(self, problems: list[SetProblem]) -> None:
        if problems:
            heading = tr("The set has problems. Mend them before you trust any mark:")
            lines = [located(each.file, each.line, each.message) for each in problems]
            self.view.problems.say("\n".join([heading, *lines]), "error", lines=2)

    def _go_back(self, step: Callable[[BookSession], list[str]]) -> None:
        if self.session:
            self.view.student.commit()
            self.view.reveal(step(self.session))
            self._enable()

    def _upload(self, make: Callable[[Uploader], None]) -> None:
        assert self.session
        if self.view.student.commit():
            make(Uploader(self, self.session, self.task))

    def _show_folder(self) -> None:
        if self._save_book():
            QDesktopServices.openUrl(QUrl.fromLocalFile(str(self.out.path)))
