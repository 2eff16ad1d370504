"""A set's tasks and functions, filled in as they finish."""

from collections.abc import Iterable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from collaudo.base.language import tr
from collaudo.exam.outline import Task
from collaudo.exam.results import FunctionResult, Status, points_text
from collaudo.ui.kit.theme import colours, look
from collaudo.ui.kit.widgets import MARGIN, plain_tip

_ROLE = Qt.ItemDataRole.UserRole


class ResultTree(QTreeWidget):
    chosen = Signal(int)
    """The number of a function among all the set's."""
    visited = Signal(str)
    """The name of a function that was clicked, or on which Enter was pressed."""

    def __init__(self) -> None:
        super().__init__()
        self.setUniformRowHeights(True)
        self.setAllColumnsShowFocus(True)
        self.setAccessibleName(tr("Tasks and functions"))
        self.setHeaderLabels([tr("Function"), tr("Result"), tr("Points")])
        self.header().setStretchLastSection(False)
        # Columns that followed their contents would measure every row again at each result.
        self.setColumnWidth(
            1,
            self.fontMetrics().horizontalAdvance(tr("✗ {passed} of {total} pass", passed=100, total=100))
            + 2 * MARGIN,
        )
        self.setColumnWidth(2, self.fontMetrics().horizontalAdvance("00.00 / 00") + MARGIN)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.functions: list[QTreeWidgetItem] = []
        self.currentItemChanged.connect(self._announce)
        self.itemClicked.connect(self._announce)
        for signal in self.itemClicked, self.itemActivated:
            signal.connect(lambda item: self.visited.emit(item.text(0)))
        look().changed.connect(self._recolour)

    def set_tasks(self, tasks: Iterable[tuple[Task, Iterable[tuple[str, float]]]]) -> None:
        """Each with the names and points of its functions."""
        self.functions = []
        self.clear()
        for task, functions in tasks:
            title = tr("Task {name}", name=task.name) + (f": {task.title}" if task.title else "")
            parent = QTreeWidgetItem(self, [title])
            parent.setFirstColumnSpanned(True)
            parent.setToolTip(0, plain_tip("\n".join(task.notes)))
            for name, points in functions:
                self.functions.append(QTreeWidgetItem(parent, [name, "", points_text(points)]))
                self.functions[-1].setData(0, _ROLE, task.notes)
        self.expandAll()

    def notes_on(self, number: int) -> list[str]:
        notes: list[str] = self.functions[number].data(0, _ROLE)
        return notes

    def show_running(self, number: int) -> None:
        self._say(number, tr("Running…"), "accent")

    def show_result(self, number: int, result: FunctionResult) -> None:
        counts = {"passed": result.passed, "total": result.total}
        text, role = {
            Status.OK: (tr("✓ {passed} of {total} pass", **counts), "success"),
            Status.FAILED: (tr("✗ {passed} of {total} pass", **counts), "error"),
            Status.WRONG_TYPE: (tr("✗ Wrong type"), "error"),
            Status.OMITTED: (tr("Not found"), "error") if result.remark else (tr("Not written"), "muted"),
        }[result.status]
        self._say(number, text, role)
        self.functions[number].setText(2, f"{points_text(result.score)} / {points_text(result.points)}")

    def end_run(self) -> None:
        for number, item in enumerate(self.functions):
            if item.data(1, _ROLE) == "accent":
                self._say(number, "", "muted")

    def _say(self, number: int, text: str, role: str) -> None:
        item = self.functions[number]
        item.setText(1, text)
        item.setData(1, _ROLE, role)
        item.setForeground(1, QColor(getattr(colours(), role)))

    def _recolour(self) -> None:
        for number, item in enumerate(self.functions):
            if role := item.data(1, _ROLE):
                self._say(number, item.text(1), role)

    def _announce(self, item: QTreeWidgetItem | None) -> None:
        if item and item.parent() and item in self.functions:
            self.chosen.emit(self.functions.index(item))
