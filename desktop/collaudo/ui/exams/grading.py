"""A teacher's page: a class's answers in, and its marks out."""

import operator
import threading
from collections.abc import Container
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QCheckBox, QComboBox

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_text
from collaudo.base.language import tr
from collaudo.exam.grading.grades import FailedCase, Grade, Grades
from collaudo.exam.grading.layout_names import LayoutName
from collaudo.exam.outline import SetProblem
from collaudo.exam.reading.folder import ExamSet
from collaudo.exam.reading.structure import located
from collaudo.exam.results import points_text
from collaudo.ui.context import Context
from collaudo.ui.kit.charts import Histogram
from collaudo.ui.kit.dialogs import ask
from collaudo.ui.kit.editor import CodeEditor
from collaudo.ui.kit.files import FileChooser
from collaudo.ui.kit.layout import card, column, page_layout, row, splitter, tabs
from collaudo.ui.kit.table import Cell, TableView
from collaudo.ui.kit.task import BackgroundTask, Report, TaskBar
from collaudo.ui.kit.widgets import Message, button, label, named, run_button
from collaudo.ui.tab import Tab

_BATCH_MS = 300


class GradingPage(Tab):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.grades: Grades | None = None
        self._folder: Path | None = None
        self._written_to: Path | None = None
        self._arrived: list[Grade] = []
        self.task = BackgroundTask(self)
        self.submissions = FileChooser(tr("The class's answers"), "submissions", "Zip (*.zip)", folders=True)
        self.out = FileChooser(tr("Where the marks go"), "marks", folders=True)
        self.layouts = named(QComboBox(), tr("Layout"))
        self.layouts.addItem(tr("Recognise it"))
        for name in LayoutName:
            self.layouts.addItem(name.caption, name.value)
        self.layouts.setToolTip(tr("Who handed in what, if it was not recognised rightly"))
        self.junit, self.gradescope = QCheckBox("JUnit XML"), QCheckBox("Gradescope")
        self.semicolons = QCheckBox(tr("Semicolons in grades.csv"))
        self.semicolons.setChecked(self.locale().decimalPoint() == ",")
        self.semicolons.setToolTip(tr("For an Excel that writes decimals with a comma"))
        self.grade_button = run_button(tr("Grade"), self._grade)
        self._folder_button = button(tr("Show the folder"), self._show_folder)
        self.summary, self.problems = label(tr("Marks"), "heading"), Message()
        self.outcome = Message()
        self.table = TableView(
            tr("Marks"),
            [tr("Student"), tr("Score"), tr("Remark"), tr("File")],
            tr("Choose a folder or a zip of answers, also from a learning platform, and press Grade."),
        )
        self.spread = Histogram(
            tr("Spread of scores"), tr("How many students reach each share of the marks.")
        )
        self.most_failed = TableView(
            tr("Most often failed"),
            [tr("Students"), tr("Function"), tr("Line of the set"), tr("Input")],
            tr("The cases that most students fail."),
        )
        self.left_over = TableView(
            tr("Left over"), [tr("File"), tr("Remark")], tr("The files that belong to no student's row.")
        )
        self.report = CodeEditor(tr("The student's report"), "text", read_only=True)
        self._panes = tabs(
            tr("Failed cases or report"),
            {
                tr("Most often failed"): self.most_failed,
                tr("The student's report"): self.report,
                tr("Left over"): self.left_over,
            },
        )
        spread = card(tr("Spread of scores, in percent"), self.spread)
        right = splitter("exams/overview", spread, self._panes, vertical=True, shares=(2, 3))
        marks = card(self.summary, column(self.problems, self.outcome, self.table), self._folder_button)
        self.setLayout(
            page_layout(
                row(
                    label(tr("Answers")),
                    self.submissions,
                    label(tr("Write to")),
                    self.out,
                ),
                row(label(tr("Layout")), self.layouts, self.junit, self.gradescope, self.semicolons, None),
                row(self.grade_button, TaskBar(self.task)),
                splitter("exams/grading", marks, right),
            )
        )
        self.submissions.chosen.connect(self._suggest_out)
        self.out.chosen.connect(self._enable)
        self.task.running_changed.connect(self._enable)
        self.table.selected.connect(self._show_report)
        self._enable()

    def set_exam(self, exam_set: ExamSet) -> None:
        self._folder = Path(exam_set.folder)
        self._enable()

    def may_close(self) -> bool:
        if self.task.running and not ask(self, tr("Grading is not finished. Stop it?"), tr("Stop")):
            return False
        self.task.stop()
        return True

    def open_file(self, path: Path) -> bool:
        self.submissions.set_path(path)
        return True

    def _suggest_out(self, path: Path) -> None:
        name = path.name if path.is_dir() else path.stem
        self.out.show_path(path.with_name(f"{name}-marks") if name else None)
        self.layouts.setCurrentIndex(0)  # a choice was about the other download
        self._enable()

    def _enable(self) -> None:
        is_ready = bool(self._folder and self.submissions.path and self.out.path)
        self.grade_button.setEnabled(is_ready and not self.task.running)
        self._folder_button.setEnabled(self._written_to is not None)

    def _grade(self) -> None:
        folder, submissions, out = self._folder, self.submissions.path, self.out.path
        assert folder and submissions and out
        question = tr("{path} holds marks already. Replace them?", path=out)
        if (out / "grades.csv").exists() and not ask(self, question, tr("Replace")):
            return
        formats = (self.junit.isChecked(), self.gradescope.isChecked(), self.semicolons.isChecked())

        layout = LayoutName(chosen) if (chosen := self.layouts.currentData()) else None

        def work(stop: threading.Event, call: Report) -> Grades:
            from collaudo.exam.grading.batch import Formats, grade

            return grade(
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

        self.grades, self._written_to, self._arrived = None, out, []
        self.summary.setText(tr("Marks"))
        self.problems.say("")
        self.outcome.say("")
        self.left_over.set_rows([])
        self.table.set_items([], _marks)
        self.spread.set_bars([])
        self.most_failed.set_rows([])
        self.report.set_text("")
        self.task.start(work, self._show, self.outcome.fail, operator.call, doing=tr("Preparing the cases…"))

    def _advance(self, done: int, total: int) -> None:
        self.task.advance(done, total, tr("{done} of {total} students", done=done, total=total))

    def _add(self, grade: Grade) -> None:
        """A few times a second, and not for each of a hundred students a second."""
        if not self._arrived:
            QTimer.singleShot(_BATCH_MS, self, self._list_arrived)
        self._arrived.append(grade)

    def _list_arrived(self) -> None:
        if self.grades is None:
            self.table.add_items(self._arrived)
        self._arrived = []

    def _show(self, grades: Grades) -> None:
        self.grades, count, selected = grades, len(grades.submissions), self.table.current_key()
        self.summary.setText(
            tr("Stopped after {done} of {total} students", done=count, total=count + grades.not_graded)
            if grades.not_graded
            else tr("Students: {count}. Mean score: {mean}", count=count, mean=points_text(grades.mean))
        )
        self._show_problems(grades.set_problems)
        needs_attention = grades.flagged_count or grades.left_over or grades.kept_reports
        self.outcome.say(_outcome(grades), "warning" if needs_attention else "muted")
        self.left_over.set_rows(grades.left_over_reasons.items())
        self.spread.set_bars([(f"{10 * n}+", count) for n, count in enumerate(grades.spread())])
        self.most_failed.set_items(grades.most_failed, _failed_case)
        self._panes.setCurrentWidget(self.left_over if grades.left_over else self.most_failed)
        self.table.set_items(grades.flagged_first, partial(_marks, namesakes=grades.namesakes))
        self.table.select(selected)

    def _show_problems(self, problems: list[SetProblem]) -> None:
        if problems:
            heading = tr("The set has problems. Mend them before you trust any mark:")
            lines = [located(each.file, each.line, each.message) for each in problems]
            self.problems.say("\n".join([heading, *lines]), "error")

    def _show_report(self, grade: Grade) -> None:
        assert self._written_to
        try:
            self.report.set_text(read_text(self._written_to / grade.report))
        except CollaudoError as error:
            self.report.set_text(str(error))
        self._panes.setCurrentWidget(self.report)

    def _show_folder(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(str(self._written_to)))


def _outcome(grades: Grades) -> str:
    sentences = [tr("Layout: {layout}.", layout=grades.layout.caption)]
    if grades.flagged_count:
        sentences.append(tr("Rows that need a look: {count}.", count=grades.flagged_count))
    if grades.left_over:
        sentences.append(tr("Files left over, in nobody's row: {count}.", count=len(grades.left_over)))
    if grades.kept_reports:
        sentences.append(
            tr(
                'Reports kept, since they may hold your notes: {count}. The new ones are named "(regraded)".',
                count=len(grades.kept_reports),
            )
        )
    return " ".join(sentences)


def _marks(grade: Grade, namesakes: Container[str] = ()) -> list[object]:
    student = f"{grade.student} {grade.id}" if grade.student in namesakes else grade.student
    score = Cell(f"{points_text(grade.score)} / {points_text(grade.max_score)}", sort=grade.score)
    remark = Cell(grade.error, role="error") if grade.error else tr("Late") if grade.late else ""
    return [Cell(student, tip=grade.id), score, remark, grade.file]


def _failed_case(case: FailedCase) -> list[object]:
    shown = Cell(case.input, role="code") if case.input else tr("Generated cases")
    return [case.students, case.function, case.line, shown]
