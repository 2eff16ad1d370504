"""The chart and table of a student's earlier attempts at one set."""

import time

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from collaudo.base.language import tr
from collaudo.exam.results import points_text
from collaudo.store.records import ExamReport
from collaudo.ui.kit.charts import LineChart
from collaudo.ui.kit.layout import GAP, row
from collaudo.ui.kit.table import Cell, TableView


class Attempts(QWidget):
    chosen = Signal(object)
    """The text of an attempt's report."""

    def __init__(self) -> None:
        super().__init__()
        empty = tr("Each run adds a point here.")
        self.chart = LineChart(tr("Score at each attempt"), y_unit="%", top=100, empty=empty)
        self.table = TableView(tr("Attempts"), [tr("When"), tr("Score")], tr("No attempts yet."))
        self.table.setToolTip(tr("Double-click an attempt to read its report."))
        self.table.chosen.connect(lambda report: self.chosen.emit(report.text))
        layout = row(margin=GAP // 2)
        layout.addWidget(self.chart, 2)
        layout.addWidget(self.table, 3)
        self.setLayout(layout)

    def set_reports(self, reports: list[ExamReport]) -> None:
        shares = (round(100 * report.score / (report.max_score or 1)) for report in reports)
        self.chart.set_points(list(enumerate(shares, 1)))
        self.table.set_items(reversed(reports), _cells)


def _cells(report: ExamReport) -> list[Cell]:
    return [
        Cell(time.strftime("%Y-%m-%d %H:%M", time.localtime(report.time)), sort=report.time),
        Cell(f"{points_text(report.score)} / {points_text(report.max_score)}", sort=report.score),
    ]
