"""The class as a whole: the spread of its scores, what the last grading changed, and the files left over."""

from PySide6.QtWidgets import QWidget

from collaudo.base.language import tr
from collaudo.exam.grading.grades import MarkChange, spread
from collaudo.exam.grading.returning.matching import called
from collaudo.exam.results import points_text
from collaudo.ui.exams.book.session import BookSession
from collaudo.ui.kit.charts import Histogram
from collaudo.ui.kit.layout import card, column, splitter, tabs
from collaudo.ui.kit.table import Cell, TableView


class ClassOverview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.spread = Histogram(
            tr("Spread of scores"), tr("How many students reach each share of the marks.")
        )
        self.changes = TableView(
            tr("Changed"),
            [tr("Student"), tr("Before"), tr("Now"), tr("Change"), tr("Remark")],
            tr("The marks that grading again has changed."),
        )
        self.left_over = TableView(
            tr("Left over"), [tr("File"), tr("Remark")], tr("The files that belong to no student's row.")
        )
        self.lists = tabs(
            tr("Changed or left over"), {tr("Changed"): self.changes, tr("Left over"): self.left_over}
        )
        chart = card(tr("Spread of scores, in percent"), self.spread)
        self.setLayout(column(splitter("exams/overview", chart, self.lists, vertical=True, shares=(2, 3))))

    def show_book(self, session: BookSession | None) -> None:
        left_over = session.contents.run.left_over if session else {}
        self.changes.set_items(session.changes if session else [], _change_cells)
        self.left_over.set_rows(left_over.items())
        has_changes = bool(session and session.changes)
        self.lists.setCurrentWidget(self.left_over if left_over and not has_changes else self.changes)
        self.show_spread(session)

    def show_spread(self, session: BookSession | None) -> None:
        counts = spread(session.grades.values()) if session else []
        self.spread.set_bars([(f"{10 * tenth}+", count) for tenth, count in enumerate(counts)])


def _change_cells(change: MarkChange) -> list[object]:
    difference = change.after - change.before
    role = "error" if difference < 0 else "success"
    return [
        called(change.student, change.id),
        Cell(points_text(change.before), change.before),
        Cell(points_text(change.after), change.after),
        Cell(f"{round(difference, 2):+g}", difference, role),
        tr("A new answer") if change.new_answer else "",
    ]
