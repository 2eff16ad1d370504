"""Drawing stars: filled once earned and hollow before."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from collaudo.base.language import tr
from collaudo.game.stars import MOST_STARS
from collaudo.ui.kit.theme import colours
from collaudo.ui.profile.medals import bounce

_GOLD, _GOLD_EDGE = "#f7b916", "#c98a00"


def paint_star(painter: QPainter, area: QRectF, lit: bool) -> None:
    corners = []
    for step in range(10):
        radius, angle = area.width() * (0.22 if step % 2 else 0.46), step * math.pi / 5
        corners.append(area.center() + QPointF(math.sin(angle), 0.08 - math.cos(angle)) * radius)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    pen = QPen(QColor(_GOLD_EDGE if lit else colours().outline), max(1.0, area.width() / 22))
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    painter.setBrush(QColor(_GOLD) if lit else Qt.BrushStyle.NoBrush)
    painter.drawPolygon(QPolygonF(corners))


class StarRow(QWidget):
    def __init__(self, size: int, count: int = 0, *, places: int = MOST_STARS) -> None:
        super().__init__()
        self.count = self._settled = 0
        self._places = places
        self.setFixedSize(size * places, size)
        self._growth = bounce(self, 0.3)
        self.set_count(count)

    def set_count(self, count: int) -> None:
        """A new star bounces in."""
        if count > self.count and self.isVisible() and not self._is_growing():
            self._settled = self.count
            self._growth.start()
        self.count = count
        self.setAccessibleName(tr("Stars: {count} of {all}", count=count, all=self._places))
        self.update()

    def _is_growing(self) -> bool:
        return self._growth.state() == QVariantAnimation.State.Running

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self.height()
        with QPainter(self) as painter:
            for place in range(self._places):
                is_new = self._is_growing() and self._settled <= place < self.count
                inset = size * (1 - self._growth.currentValue()) / 2 if is_new else 0
                area = QRectF(place * size, 0, size, size).adjusted(inset, inset, -inset, -inset)
                paint_star(painter, area, place < self.count)
