"""The bar chart, line chart and histogram. Each also gives its figures to screen readers."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QHelpEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from collaudo.measure.results import Figure
from collaudo.ui.kit.layout import GAP
from collaudo.ui.kit.theme import colours
from collaudo.ui.kit.widgets import plain_tip

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_CENTRE = Qt.AlignmentFlag.AlignCenter


class _Chart(QWidget):
    def __init__(self, name: str, empty: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._empty = empty

    def minimumSizeHint(self) -> QSize:
        return QSize(160, 5 * self.fontMetrics().height())

    def sizeHint(self) -> QSize:
        return QSize(360, 10 * self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.accessibleDescription():
                self._draw(painter)
            else:
                painter.setPen(QColor(colours().muted))
                painter.drawText(self.rect(), _CENTRE | Qt.TextFlag.TextWordWrap, self._empty)

    def _draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def _describe(self, facts: Sequence[str]) -> None:
        self.setAccessibleDescription("; ".join(facts))
        self.updateGeometry()
        self.update()

    def _width_of(self, text: str) -> int:
        return self.fontMetrics().horizontalAdvance(text) + 2

    def _write(
        self, painter: QPainter, area: QRectF, text: str, align: Qt.AlignmentFlag, colour: str
    ) -> None:
        painter.setPen(QColor(colour))
        fitted = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, math.ceil(area.width()))
        painter.drawText(area, align | Qt.TextFlag.TextDontClip, fitted)


def _block(painter: QPainter, area: QRectF, colour: str) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(area, 3, 3)


class BarPair(NamedTuple):
    """One metric for two sides. A figure is None while it is not known."""

    label: str
    left: Figure | None
    right: Figure | None = None
    help: str = ""


def _figures(figure: Figure | None) -> str:
    return f"{figure.covered}/{figure.total}  {figure}" if figure and figure.total else str(figure or "–")


def _share(figure: Figure, row: BarPair) -> float:
    """A count that has no total is scaled against the other side's count."""
    total = figure.total or max(side.covered for side in (row.left, row.right) if side)
    return min(figure.covered / total, 1)


class PairedBars(_Chart):
    """A row for each metric, with one side's bar beside the other's. Without `right`, there is one side."""

    def __init__(self, name: str, left: str, right: str = "", empty: str = "") -> None:
        super().__init__(name, empty)
        self.rows: list[BarPair] = []
        self.set_sides(left, right)

    def set_sides(self, left: str, right: str = "") -> None:
        self._sides = [left, right] if right else [left]
        self.set_rows(self.rows)

    def set_rows(self, rows: Sequence[BarPair]) -> None:
        self.rows = list(rows)
        self._describe(
            [
                f"{row.label}, {side}: {_figures(figure)}"
                for row in rows
                for side, figure in zip(self._sides, (row.left, row.right), strict=False)
            ]
        )

    def minimumSizeHint(self) -> QSize:
        return QSize(300, (len(self.rows) + 1) * (self.fontMetrics().height() + 1))

    def sizeHint(self) -> QSize:
        return QSize(480, (len(self.rows) + 1) * (self.fontMetrics().height() + GAP))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            index = int(event.y() // self._row_height()) - 1
            text = self.rows[index].help if 0 <= index < len(self.rows) else ""
            QToolTip.showText(event.globalPos(), plain_tip(text), self)
            return True
        return super().event(event)

    def _row_height(self) -> float:
        return min(self.height() / (len(self.rows) + 1), 2.0 * self.fontMetrics().height())

    def _draw(self, painter: QPainter) -> None:
        theme, height = colours(), self._row_height()
        labels = min(
            max(self._width_of(row.label) for row in self.rows),
            self.width() * (0.6 - 0.12 * len(self._sides)),
        )
        numbers = max(self._width_of(_figures(side)) for row in self.rows for side in (row.left, row.right))
        width = (self.width() - labels) / len(self._sides)
        for index, row in enumerate(self.rows, 1):
            self._write(painter, QRectF(0, index * height, labels, height), row.label, _LEFT, theme.text)
        for side, (title, colour) in enumerate(zip(self._sides, (theme.accent, theme.robot), strict=False)):
            x = labels + side * width + 2 * GAP
            length = max(width - numbers - 3 * GAP, 0)
            _block(painter, QRectF(x, height / 2 - 5, 10, 10), colour)
            self._write(painter, QRectF(x + 16, 0, width - 32, height), title, _LEFT, theme.text)
            for index, row in enumerate(self.rows, 1):
                figure = (row.left, row.right)[side]
                thickness = min(12, height * 0.55)
                bar = QRectF(x, (index + 0.5) * height - thickness / 2, length, thickness)
                _block(painter, bar, theme.border)
                if figure and figure.covered:
                    bar.setWidth(length * _share(figure, row))
                    _block(painter, bar, colour)
                area = QRectF(x + length + GAP, index * height, numbers, height)
                self._write(painter, area, _figures(figure), _RIGHT, theme.text)


def _ticks(top: float, most: int, whole: bool = False) -> list[float]:
    """Round numbers from zero, the last of which is at least `top`."""
    rough = (top or 1) / max(most, 1)
    power = 10 ** math.floor(math.log10(rough))
    step = max(next(n * power for n in (1, 2, 5, 10) if n * power >= rough), 1 if whole else 0)
    return [n * step for n in range(math.ceil((top or 1) / step - 1e-9) + 1)]


class LineChart(_Chart):
    """A curve from zero upwards, and perhaps a dashed line to reach. `top` fixes the upper edge."""

    def __init__(
        self, name: str, *, x_unit: str = "", y_unit: str = "", top: float | None = None, empty: str = ""
    ) -> None:
        super().__init__(name, empty)
        self.points: list[tuple[float, float]] = []
        self._x_unit, self._y_unit, self._top = x_unit, y_unit, top
        self._target: tuple[float, str] | None = None

    def set_points(self, points: Sequence[tuple[float, float]]) -> None:
        self.points = list(points)
        self._describe([f"{x:g}{self._x_unit}: {y:g}{self._y_unit}" for x, y in self.points[-20:]])

    def set_target(self, y: float | None, label: str = "") -> None:
        self._target = None if y is None else (y, label)
        self.update()

    def _draw(self, painter: QPainter) -> None:
        theme, line = colours(), self.fontMetrics().height()
        xs, ys = zip(*self.points, strict=True)
        top = self._top or max(*ys, self._target[0] if self._target else 0)
        y_ticks = _ticks(top, min(5, self.height() // (2 * line) - 1), all(y == int(y) for y in ys))
        x_ticks = _ticks(max(xs), min(8, self.width() // 80), all(x == int(x) for x in xs))
        left = max(self._width_of(f"{tick:g}{self._y_unit}") for tick in y_ticks) + GAP
        plot = QRectF(left, line / 2, self.width() - left - 3 * GAP, self.height() - 1.5 * line - 4)

        def at(x: float, y: float) -> QPointF:
            return plot.bottomLeft() + QPointF(
                x / x_ticks[-1] * plot.width(), -y / y_ticks[-1] * plot.height()
            )

        for tick in y_ticks:
            painter.setPen(QColor(theme.border))
            painter.drawLine(at(0, tick), at(x_ticks[-1], tick))
            area = QRectF(0, at(0, tick).y() - line / 2, left - GAP, line)
            self._write(painter, area, f"{tick:g}{self._y_unit}", _RIGHT, theme.muted)
        for tick in x_ticks:
            area = QRectF(at(tick, 0).x() - 40, plot.bottom() + 4, 80, line)
            self._write(painter, area, f"{tick:g}{self._x_unit}", _CENTRE, theme.muted)
        self._draw_curve(painter, at)
        if self._target:
            start, end = at(0, self._target[0]), at(x_ticks[-1], self._target[0])
            painter.setPen(QPen(QColor(theme.robot), 2, Qt.PenStyle.DashLine))
            painter.drawLine(start, end)
            y = start.y() - line - 1 if start.y() > line else start.y() + 2
            self._write(
                painter, QRectF(left + GAP, y, plot.width(), line), self._target[1], _LEFT, theme.text
            )

    def _draw_curve(self, painter: QPainter, at: Callable[[float, float], QPointF]) -> None:
        curve = [at(x, y) for x, y in self.points]
        accent, wash = QColor(colours().accent), QColor(colours().accent)
        wash.setAlpha(36)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(wash)
        painter.drawPolygon(QPolygonF([at(self.points[0][0], 0), *curve, at(self.points[-1][0], 0)]))
        painter.setPen(QPen(accent, 2))
        painter.drawPolyline(QPolygonF(curve))
        painter.setBrush(accent)
        for point in curve if len(curve) <= 40 else curve[-1:]:
            painter.drawEllipse(point, 2.5, 2.5)


class Histogram(_Chart):
    """Upright bars, each with its count above and its label below."""

    def __init__(self, name: str, empty: str = "") -> None:
        super().__init__(name, empty)
        self.bars: list[tuple[str, float]] = []

    def set_bars(self, bars: Sequence[tuple[str, float]]) -> None:
        self.bars = list(bars)
        self._describe([f"{text}: {count:g}" for text, count in self.bars])

    def _draw(self, painter: QPainter) -> None:
        theme, line = colours(), self.fontMetrics().height()
        width, floor = self.width() / len(self.bars), self.height() - line - 4
        top = max(count for _, count in self.bars) or 1
        for index, (text, count) in enumerate(self.bars):
            x, height = index * width, (floor - line - 2) * count / top
            if count:
                _block(painter, QRectF(x + width * 0.12, floor - height, width * 0.76, height), theme.accent)
                area = QRectF(x, floor - height - line - 1, width, line)
                self._write(painter, area, f"{count:g}", _CENTRE, theme.text)
            self._write(painter, QRectF(x, floor + 4, width, line), text, _CENTRE, theme.muted)
        painter.setPen(QColor(theme.outline))
        painter.drawLine(QPointF(0, floor), QPointF(self.width(), floor))
