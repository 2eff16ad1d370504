"""A teacher's page: a class's answers in, and its marks out."""

import threading
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QCheckBox, QGridLayout, QTabWidget, QWidget

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_text
from collaudo.base.language import tr
from collaudo.exam.grading.grades import Grade, Grades
from collaudo.exam.reading.folder import ExamSet
from collaudo.exam.reading.structure import located
from collaudo.exam.results import points_text
from collaudo.ui.context import Context
from collaudo.ui.kit.charts import Histogram
from collaudo.ui.kit.dialogs import ask
from collaudo.ui.kit.editor import CodeEditor
from collaudo.ui.kit.files import FileChooser
from collaudo.ui.kit.table import Cell, Table
from collaudo.ui.kit.task import Report, Task, TaskBar
from collaudo.ui.kit.widgets import GAP, button, card, column, label, plain_tip, row, splitter


class GradingPage(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.grades: Grades | None = None
        self._context = context
        self._folder: Path | None = None
        self._written_to = Path()
        self.task = Task(self)
        self.submissions = FileChooser(tr("The class's answers"), "submissions", "Zip (*.zip)", folders=True)
        self.out = FileChooser(tr("Where the marks go"), "marks", folders=True)
        self.junit, self.gradescope = QCheckBox("JUnit XML"), QCheckBox("Gradescope")
        self.semicolons = QCheckBox(tr("Semicolons in grades.csv"))
        self.semicolons.setChecked(self.locale().decimalPoint() == ",")
        self.semicolons.setToolTip(tr("For an Excel that writes decimals with a comma"))
        self.grade_button = button(tr("Grade"), self._grade, primary=True, shortcut="F5")
        self._folder_button = button(tr("Show the folder"), self._show_folder)
        self.bar = TaskBar(self.task)
        self.summary, self.problems = label(tr("Marks"), "heading"), label(role="warning", wrap=True)
        self.problems.hide()
        self.table = Table(
            tr("Marks"),
            [tr("Student"), tr("Score"), tr("File"), tr("Remark")],
            tr("Choose a folder or a zip of answers, also as Moodle or Canvas gives it, and press Grade."),
        )
        self.spread = Histogram(
            tr("Spread of scores"), tr("How many students reach each share of the marks.")
        )
        self.stumbles = Table(
            tr("Most often failed"),
            [tr("Students"), tr("Function"), tr("Line of the set"), tr("Input")],
            tr("The cases that most students fail."),
        )
        self.report = CodeEditor(tr("The student's report"), "text", read_only=True)
        self._panes = QTabWidget()
        self._panes.tabBar().setAccessibleName(tr("Failed cases or report"))
        self._panes.addTab(self.stumbles, tr("Most often failed"))
        self._panes.addTab(self.report, tr("The student's report"))
        self._lay_out()
        self.submissions.chosen.connect(self._suggest_out)
        self.out.chosen.connect(self._enable)
        self.task.running_changed.connect(self._enable)
        self.table.selected.connect(self._show_report)
        self._enable()

    def _lay_out(self) -> None:
        inputs = QGridLayout()
        inputs.addWidget(label(tr("Answers")), 0, 0)
        inputs.addWidget(self.submissions, 0, 1)
        inputs.addWidget(label(tr("Write to")), 0, 2)
        inputs.addWidget(self.out, 0, 3)
        actions = row(self.grade_button, self.junit, self.gradescope, self.semicolons, self.bar)
        spread = card(tr("Spread of scores, in percent"), self.spread)
        right = splitter("exams/overview", spread, self._panes, vertical=True, shares=(2, 3))
        marks = card(self.summary, column(self.problems, self.table), self._folder_button)
        layout = column(inputs, actions, splitter("exams/grading", marks, right))
        layout.setContentsMargins(0, GAP, 0, 0)
        self.setLayout(layout)

    def set_exam(self, exam_set: ExamSet) -> None:
        self._folder = Path(exam_set.folder)
        self._enable()

    def may_close(self) -> bool:
        return not self.task.running or ask(self, tr("Grading is not finished. Stop it?"), tr("Stop"))

    def _suggest_out(self, path: Path) -> None:
        self.out.show_path(path.with_name(f"{path.stem}-marks") if path.name else None)
        self._enable()

    def _enable(self) -> None:
        is_ready = bool(self._folder and self.submissions.path and self.out.path)
        self.grade_button.setEnabled(is_ready and not self.task.running)
        self._folder_button.setEnabled(self.grades is not None)

    def _grade(self) -> None:
        folder, submissions, out = self._folder, self.submissions.path, self.out.path
        assert folder and submissions and out
        formats = (self.junit.isChecked(), self.gradescope.isChecked(), self.semicolons.isChecked())

        def work(stop: threading.Event, report: Report) -> Grades:
            from collaudo.exam.grading.batch import Formats, grade

            return grade(folder, submissions, out, Formats(*formats), stop=stop, progress=report)

        self.bar.set_text(tr("Preparing the cases…"))
        self.task.start(work, lambda grades: self._show(grades, out), progress=self._advance)

    def _advance(self, done: int, total: int) -> None:
        self.bar.advance(done, total)
        self.bar.set_text(tr("{done} of {total} students", done=done, total=total))

    def _show(self, grades: Grades, out: Path) -> None:
        self.grades, self._written_to = grades, out
        rows, mean = grades.submissions, points_text(grades.mean)
        if grades.not_graded:
            total = len(rows) + grades.not_graded
            self.summary.setText(tr("Stopped after {done} of {total} students", done=len(rows), total=total))
        else:
            self.summary.setText(tr("Students: {count}. Mean score: {mean}", count=len(rows), mean=mean))
        problems = [located(each.file, each.line, each.message) for each in grades.set_problems]
        self.problems.setVisible(bool(problems))
        self.problems.setToolTip(plain_tip("\n".join(problems[:30])))
        first = "".join(problems[:1])
        self.problems.setText(
            tr(
                "Mistakes in the set, counted against nobody: {count}. {first}",
                count=len(problems),
                first=first,
            )
        )
        self.table.set_rows(map(_cells, rows), rows)
        self.spread.set_bars([(f"{10 * n}–{10 * n + 10}", count) for n, count in enumerate(grades.spread())])
        self.stumbles.set_rows(
            (
                each.students,
                each.function,
                each.line,
                Cell(each.input, role="code") if each.input else tr("Generated cases"),
            )
            for each in grades.most_failed
        )
        self.report.set_text("")
        self._panes.setCurrentWidget(self.stumbles)
        self._enable()

    def _show_report(self, row: Grade) -> None:
        try:
            self.report.set_text(read_text(self._written_to / row.report))
        except CollaudoError as error:
            self.report.set_text(str(error))
        self._panes.setCurrentWidget(self.report)

    def _show_folder(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(self._written_to))


def _cells(row: Grade) -> list[object]:
    score = Cell(f"{points_text(row.score)} / {points_text(row.max_score)}", sort=row.score)
    remark = Cell(row.error, role="error") if row.error else tr("Late") if row.late else ""
    return [Cell(row.student, tip=row.id), score, row.file, remark]
