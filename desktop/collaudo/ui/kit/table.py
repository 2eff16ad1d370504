"""A read-only table that sorts by any column, and says what to do while it is empty."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from PySide6.QtCore import QModelIndex, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
    QStandardItemModel,
)
from PySide6.QtWidgets import QApplication, QTreeView

from collaudo.base.sorting import natural_key
from collaudo.ui.kit.layout import MARGIN, use_own_viewport
from collaudo.ui.kit.theme import code_font, colours, look
from collaudo.ui.kit.widgets import plain_tip

Key = TypeVar("Key")

_NARROWEST_CUT = 120
_MEASURED_ROWS = 40
_LONGEST_SHOWN = 300


@dataclass(frozen=True)
class Cell:
    """Text with a sort value, colour or tooltip. Roles: success, warning, error, muted, accent, code."""

    text: str
    sort: float | str | None = None
    role: str = ""
    tip: str = ""


class _Model(QStandardItemModel):
    """Holds the rows that have been in view. A model that asked Python for each cell as it is painted
    would wait each time for any thread that is working."""

    sort_wanted = Signal()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self.sort_wanted.emit()


class TableView(QTreeView):
    """Rows keep their given order until a heading is clicked. Cells are made only for rows in view."""

    selected = Signal(object)
    """A row's key, when it is clicked or reached with the keyboard."""
    chosen = Signal(object)
    """A row's key, on Enter or a double click."""

    def __init__(self, name: str, headers: Sequence[str], empty: str = "") -> None:
        super().__init__(rootIsDecorated=False, uniformRowHeights=True, allColumnsShowFocus=True)
        use_own_viewport(self)
        self.setAccessibleName(name)
        self.setEditTriggers(QTreeView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QTreeView.ScrollMode.ScrollPerItem)
        self.empty_text = empty
        self._keys: list[Any] = []
        self._values: Callable[[int], Sequence[object]] = lambda place: ()
        self._order: list[int] = []
        """For each row from the top, its place in `_keys`."""
        self._filled: set[int] = set()
        self._model = _Model(self)
        self.setModel(self._model)
        self.set_headers(headers)
        self.header().setResizeContentsPrecision(_MEASURED_ROWS)
        self.header().setStretchLastSection(False)
        self.setSortingEnabled(True)
        self._model.sort_wanted.connect(self._arrange)
        self.verticalScrollBar().valueChanged.connect(self._fill)
        self.selectionModel().currentRowChanged.connect(self._announce)
        self.doubleClicked.connect(lambda index: self.chosen.emit(self._key_at(index)))
        look().changed.connect(self._arrange)

    def set_headers(self, headers: Sequence[str]) -> None:
        """Replaces the columns, and removes all rows."""
        self.set_rows([])
        self._model.setColumnCount(len(headers))
        self._model.setHorizontalHeaderLabels(list(headers))
        self.header().setSortIndicator(-1, Qt.SortOrder.AscendingOrder)

    def set_items(self, keys: Iterable[Key], cells: Callable[[Key], Sequence[object]]) -> None:
        """A row for each key. Its cells are text, numbers, None or `Cell`s, and are asked for when needed."""
        self._start(list(keys), lambda place: cells(self._keys[place]))

    def add_items(self, keys: Iterable[object]) -> None:
        """Appends rows to those of `set_items`, keeping the selection and the scroll position."""
        self._keys += keys
        self._arrange()
        self._fit_columns()

    def set_rows(self, rows: Iterable[Sequence[object]], keys: Iterable[object] | None = None) -> None:
        """`set_items`, for cells that are at hand. A row's key is its index unless `keys` are given."""
        rows = list(rows)
        self._start(list(range(len(rows)) if keys is None else keys), rows.__getitem__)

    def texts(self) -> list[list[str]]:
        """What is shown, from top to bottom."""
        return [[_shortened(cell.text) for cell in self._cells(place)] for place in self._order]

    def column_needs(self) -> list[int]:
        columns = range(self._model.columnCount())
        return [max(self.sizeHintForColumn(each) + MARGIN, self._heading_width(each)) for each in columns]

    def current_key(self) -> Any:
        return self._key_at(self.currentIndex()) if self.currentIndex().isValid() else None

    def select(self, key: object) -> None:
        """Make the row with this key current, if there is one; `selected` is emitted."""
        if key in self._keys:
            self.setCurrentIndex(self._model.index(self._order.index(self._keys.index(key)), 0))

    def minimumSizeHint(self) -> QSize:
        return QSize(super().minimumSizeHint().width(), 3 * self.fontMetrics().height())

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
            QApplication.clipboard().setText(
                "\t".join(cell.text for cell in self._cells(self._order[current.row()]))
            )
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._keys:
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(colours().muted))
                area = self.viewport().rect().adjusted(MARGIN, 0, -MARGIN, 0)
                painter.drawText(
                    area, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self.empty_text
                )

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fill()
        if event.size().width() != event.oldSize().width():
            self._fit_columns()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._fit_columns()

    def _start(self, keys: list[Any], values: Callable[[int], Sequence[object]]) -> None:
        self.selectionModel().clear()
        self._keys, self._values, self._order = keys, values, []
        self._model.setRowCount(0)
        self._arrange()
        self._fit_columns()

    def _cells(self, place: int) -> list[Cell]:
        return [_cell(value) for value in self._values(place)]

    def _arrange(self) -> None:
        """Put the rows in the order that the headings ask for. The selection follows its row."""
        row = self.currentIndex().row()
        current = self._order[row] if row >= 0 else None
        self._order = list(range(len(self._keys)))
        if (column := self.header().sortIndicatorSection()) >= 0:
            self._order.sort(
                key=lambda place: _rank(_cell(self._values(place)[column])),
                reverse=self.header().sortIndicatorOrder() == Qt.SortOrder.DescendingOrder,
            )
        self._model.setRowCount(len(self._order))
        self._filled.clear()
        self._fill()
        if current is not None and self._order[row] != current:
            with QSignalBlocker(self):
                self.setCurrentIndex(self._model.index(self._order.index(current), 0))

    def _fill(self) -> None:
        first = self.verticalScrollBar().value()
        count = max(_MEASURED_ROWS, self.height() // self.fontMetrics().height())
        for row in set(range(first, min(first + count, len(self._order)))) - self._filled:
            self._filled.add(row)
            for column, cell in enumerate(self._cells(self._order[row])):
                self._model.setItemData(self._model.index(row, column), _data(cell))

    def _fit_columns(self) -> None:
        """Each column gets what it needs, and the widest give way first if that is too much."""
        needs = self.column_needs() if self.isVisible() else []
        available, limit = self.viewport().width(), max(needs, default=0)
        while limit > _NARROWEST_CUT and sum(min(need, limit) for need in needs) > available:
            limit -= max(4, limit // 50)
        widths = [min(need, limit) for need in needs]
        for index, width in enumerate(widths):
            self.setColumnWidth(
                index, width + (max(0, available - sum(widths)) if index == len(widths) - 1 else 0)
            )

    def _heading_width(self, column: int) -> int:
        heading = self._model.headerData(column, Qt.Orientation.Horizontal)
        return 0 if self.isHeaderHidden() else self.fontMetrics().horizontalAdvance(str(heading)) + 2 * MARGIN

    def _key_at(self, index: QModelIndex) -> Any:
        return self._keys[self._order[index.row()]]

    def _announce(self, index: QModelIndex) -> None:
        if index.isValid():
            self.selected.emit(self._key_at(index))


def _cell(value: object) -> Cell:
    if isinstance(value, Cell):
        return value
    if isinstance(value, int | float):
        return Cell(f"{value:g}" if isinstance(value, float) else str(value), sort=value)
    return Cell("" if value is None else str(value))


def _rank(cell: Cell) -> tuple[int, object]:
    """The sort key: numbers come first, then text, then empty cells."""
    value = cell.text if cell.sort is None else cell.sort
    return (1 if value else 2, natural_key(value)) if isinstance(value, str) else (0, value)


def _shortened(text: str) -> str:
    start = text[:_LONGEST_SHOWN].partition("\n")[0]
    return text if start == text else f"{start} …"


def _data(cell: Cell) -> dict[int, object]:
    """Not a QStandardItem: PySide never frees its side of one that has been replaced."""
    has_more = cell.tip or "\n" in cell.text or len(cell.text) > 14
    is_code, role = cell.role == "code", Qt.ItemDataRole
    return {
        role.DisplayRole: _shortened(cell.text),
        role.ToolTipRole: plain_tip((cell.tip or cell.text)[:2000]) if has_more else None,
        role.FontRole: code_font() if is_code else None,
        role.ForegroundRole: QColor(getattr(colours(), cell.role)) if cell.role and not is_code else None,
    }
