"""A read-only table that sorts by any column, and says what to do while it is empty."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QStandardItem,
    QStandardItemModel,
)
from PySide6.QtWidgets import QApplication, QTreeView

from collaudo.ui.kit.theme import code_font, colours, look
from collaudo.ui.kit.widgets import MARGIN, plain_tip

_SORT, _ROW, _ROLE = (Qt.ItemDataRole.UserRole + n for n in range(3))
_NARROWEST_CUT = 120


@dataclass(frozen=True)
class Cell:
    """A value with more to it than its text. Roles: success, warning, error, muted, accent, code."""

    text: str
    sort: float | str | None = None
    role: str = ""
    tip: str = ""


class Table(QTreeView):
    """Rows keep the order in which they were given until a heading is clicked."""

    selected = Signal(object)
    """A row's key, when it is clicked or reached with the keyboard."""
    chosen = Signal(object)
    """A row's key, on Enter or a double click."""

    def __init__(self, name: str, headers: Sequence[str], empty: str = "") -> None:
        super().__init__(rootIsDecorated=False, uniformRowHeights=True, allColumnsShowFocus=True)
        self.setAccessibleName(name)
        self.setEditTriggers(QTreeView.EditTrigger.NoEditTriggers)
        self._empty = empty
        self._keys: list[Any] = []
        self._model = QStandardItemModel(self)
        self._model.setSortRole(_SORT)
        self.setModel(self._model)
        self.set_headers(headers)
        self.header().setResizeContentsPrecision(60)
        self.header().setStretchLastSection(False)
        self.setSortingEnabled(True)
        self.selectionModel().currentRowChanged.connect(self._announce)
        self.doubleClicked.connect(lambda index: self.chosen.emit(self._key_at(index)))
        look().changed.connect(self._recolour)

    def set_headers(self, headers: Sequence[str]) -> None:
        self._model.setColumnCount(len(headers))
        self._model.setHorizontalHeaderLabels(list(headers))
        self.header().setSortIndicator(-1, Qt.SortOrder.AscendingOrder)

    def set_rows(self, rows: Iterable[Sequence[object]], keys: Iterable[object] | None = None) -> None:
        """Cells are text, numbers, None or `Cell`s. A row's key is its index unless `keys` are given."""
        rows = list(rows)
        self.selectionModel().clear()
        self._model.setRowCount(0)
        self._keys = list(range(len(rows)) if keys is None else keys)
        for number, values in enumerate(rows):
            items = [_item(value) for value in values]
            items[0].setData(number, _ROW)
            self._model.appendRow(items)
        if self.header().sortIndicatorSection() >= 0:
            self._model.sort(self.header().sortIndicatorSection(), self.header().sortIndicatorOrder())
        self._fit_columns()

    def texts(self) -> list[list[str]]:
        """What is shown, from top to bottom."""
        columns = range(self._model.columnCount())
        return [[self._model.index(r, c).data() or "" for c in columns] for r in range(len(self._keys))]

    def current_key(self) -> Any:
        return self._key_at(self.currentIndex()) if self.currentIndex().isValid() else None

    def select(self, key: object) -> None:
        """Make the row with this key current, if there is one; `selected` is emitted."""
        for number in range(len(self._keys)):
            index = self._model.index(number, 0)
            if self._key_at(index) == key:
                self.setCurrentIndex(index)
                return

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        again = index.isValid() and index.row() == self.currentIndex().row()
        super().mousePressEvent(event)
        if again:
            self._announce(self.currentIndex())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        current = self.currentIndex()
        if current.isValid() and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.chosen.emit(self._key_at(current))
        elif current.isValid() and event.matches(QKeySequence.StandardKey.Copy):
            QApplication.clipboard().setText("\t".join(self.texts()[current.row()]))
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._keys:
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(colours().muted))
                area = self.viewport().rect().adjusted(MARGIN, 0, -MARGIN, 0)
                painter.drawText(area, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self._empty)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._fit_columns()

    def _fit_columns(self) -> None:
        """Each column gets what it needs, and the widest give way first if that is too much."""
        columns = range(self._model.columnCount())
        needs = [max(self.sizeHintForColumn(c) + MARGIN, self._heading_width(c)) for c in columns]
        room, limit = self.viewport().width(), max(needs, default=0)
        while limit > _NARROWEST_CUT and sum(min(need, limit) for need in needs) > room:
            limit -= max(4, limit // 50)
        widths = [min(need, limit) for need in needs]
        for index, width in enumerate(widths):
            self.setColumnWidth(index, width + (max(0, room - sum(widths)) if index == columns[-1] else 0))

    def _heading_width(self, column: int) -> int:
        heading = self._model.headerData(column, Qt.Orientation.Horizontal)
        return 0 if self.isHeaderHidden() else self.fontMetrics().horizontalAdvance(str(heading)) + 2 * MARGIN

    def _key_at(self, index: QModelIndex) -> Any:
        return self._keys[index.siblingAtColumn(0).data(_ROW)]

    def _announce(self, index: QModelIndex) -> None:
        if index.isValid():
            self.selected.emit(self._key_at(index))

    def _recolour(self) -> None:
        for r in range(self._model.rowCount()):
            for c in range(self._model.columnCount()):
                if (item := self._model.item(r, c)) and (role := item.data(_ROLE)):
                    item.setForeground(QColor(getattr(colours(), role)))


def _item(value: object) -> QStandardItem:
    if isinstance(value, Cell):
        cell = value
    elif isinstance(value, int | float):
        cell = Cell(f"{value:g}" if isinstance(value, float) else str(value), sort=value)
    else:
        cell = Cell("" if value is None else str(value))
    first_line, more, _ = cell.text.partition("\n")
    item = QStandardItem(f"{first_line} …" if more else first_line)
    sort = cell.text if cell.sort is None else cell.sort
    if sort != "":
        item.setData(sort.casefold() if isinstance(sort, str) else float(sort), _SORT)
    if cell.tip or more or len(cell.text) > 14:
        item.setToolTip(plain_tip((cell.tip or cell.text)[:2000]))
    if cell.role == "code":
        item.setFont(code_font())
    elif cell.role:
        item.setData(cell.role, _ROLE)
        item.setForeground(QColor(getattr(colours(), cell.role)))
    return item
