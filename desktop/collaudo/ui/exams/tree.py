"""A set's tasks and functions, filled in as they finish."""

from collections.abc import Iterable

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from collaudo.base.language import tr
from collaudo.exam.outline import Task
from collaudo.exam.results import FunctionResult, Status, points_text
from collaudo.ui.kit.layout import MARGIN
from collaudo.ui.kit.theme import colours, look
from collaudo.ui.kit.widgets import plain_tip


class ResultTree(QTreeWidget):
    """Functions are numbered through the whole set."""

    chosen = Signal(int)
    visited = Signal(str)
    """The name of a function that was clicked, or on which Enter was pressed."""

    def __init__(self) -> None:
        super().__init__()
        self.functions: list[QTreeWidgetItem] = []
        self.results: dict[int, FunctionResult] = {}
        self._running: int | None = None
        self._has_error = False
        self.setUniformRowHeights(True)
        self.setRootIsDecorated(False)
        self.setItemsExpandable(False)
        self.setIndentation(MARGIN)
        self.setAllColumnsShowFocus(True)
        self.setAccessibleName(tr("Tasks and functions"))
        self.setHeaderLabels([tr("Question"), tr("Result"), tr("Points")])
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        # Columns that followed their contents would measure every row again at each result.
        for column, widest in (
            (1, tr("✗ {passed} of {total} pass", passed=10, total=100)),
            (2, "00.00 / 00.0"),
        ):
            self.setColumnWidth(column, self.fontMetrics().horizontalAdvance(widest) + MARGIN)
        for signal in self.currentItemChanged, self.itemClicked:
            signal.connect(self._announce)
        for signal in self.itemClicked, self.itemActivated:
            signal.connect(lambda item: self.visited.emit(item.text(0)))
        look().changed.connect(self._draw_all)

    def set_tasks(self, tasks: Iterable[tuple[Task, Iterable[tuple[str, float]]]]) -> None:
        """Each with the names and points of its functions."""
        self.functions, self.results, self._running = [], {}, None
        self._has_error = False
        self.clear()
        for task, functions in tasks:
            title = tr("Task {name}", name=task.name) + (f": {task.title}" if task.title else "")
            parent = QTreeWidgetItem(self, [title])
            parent.setFirstColumnSpanned(True)
            parent.setToolTip(0, plain_tip("\n".join(task.notes)))
            for name, points in functions:
                self.functions.append(QTreeWidgetItem(parent, [name, "", points_text(points)]))
        self.expandAll()

    def show_result(self, number: int, result: FunctionResult | None) -> None:
        """Without a result, the function is running."""
        self._running = number
        if result:
            self.results[number] = result
            self.functions[number].setText(2, f"{points_text(result.score)} / {points_text(result.points)}")
        self._draw(number)

    def end_run(self, *, has_error: bool) -> None:
        """After an error in the whole answer, such as in its syntax, nobody knows what it defines."""
        self._running, self._has_error = None, has_error
        self._draw_all()

    def _draw(self, number: int) -> None:
        waiting = tr("Running…") if number == self._running else "", "accent"
        text, role = _verdict(self.results[number], self._has_error) if number in self.results else waiting
        self.functions[number].setText(1, text)
        self.functions[number].setForeground(1, QColor(getattr(colours(), role)))

    def _draw_all(self) -> None:
        for number in range(len(self.functions)):
            self._draw(number)

    def _announce(self, item: QTreeWidgetItem | None) -> None:
        if item and item.parent() and item in self.functions:
            self.chosen.emit(self.functions.index(item))


def _verdict(result: FunctionResult, has_error: bool) -> tuple[str, str]:
    if has_error and result.status is Status.OMITTED:
        return tr("Not run"), "muted"
    counts = {"passed": result.passed, "total": result.total}
    return {
        Status.OK: (tr("✓ {passed} of {total} pass", **counts), "success"),
        Status.FAILED: (tr("✗ {passed} of {total} pass", **counts), "error"),
        Status.WRONG_TYPE: (tr("✗ Wrong type"), "error"),
        Status.OMITTED: (tr("Not found"), "error") if result.remark else (tr("Not written"), "muted"),
    }[result.status]
