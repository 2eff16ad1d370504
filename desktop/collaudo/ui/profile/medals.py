"""The round emblems of badges, achievements and modes."""

from functools import cache

from PySide6.QtCore import QEasingCurve, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from collaudo.base.folders import shipped
from collaudo.store.records import BadgeKind
from collaudo.ui.kit.theme import colours

# The name of one of the theme's colours, where it is not the accent.
_COLOURS = {
    "tick": "success",
    "trophy": "success",
    **{kind.value: kind.rule.colour for kind in BadgeKind},
}


@cache
def _glyph(icon: str, colour: str) -> QSvgRenderer:
    drawing = (shipped("resources") / "badges" / f"{icon}.svg").read_bytes()
    return QSvgRenderer(drawing.replace(b"currentColor", colour.encode()))


def _paint(painter: QPainter, area: QRectF, icon: str, lit: bool) -> None:
    """Filled once earned and hollow before, so that the difference is not one of colour alone."""
    theme = colours()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen if lit else QPen(QColor(theme.border), 1.5))
    painter.setBrush(QColor(getattr(theme, _COLOURS.get(icon, "accent"))) if lit else Qt.BrushStyle.NoBrush)
    painter.drawEllipse(area.adjusted(1, 1, -1, -1))
    inset = area.width() * 0.21
    _glyph(icon, theme.surface if lit else theme.disabled).render(
        painter, area.adjusted(inset, inset, -inset, -inset)
    )


def bounce(widget: QWidget, first_scale: float) -> QVariantAnimation:
    """A scale that bounces up to 1, and repaints the widget on the way."""
    growth = QVariantAnimation(widget)
    growth.setStartValue(first_scale)
    growth.setEndValue(1.0)
    growth.setDuration(700)
    growth.setEasingCurve(QEasingCurve.Type.OutBounce)
    growth.valueChanged.connect(lambda: widget.update())
    return growth


class Medal(QWidget):
    def __init__(self, icon: str, size: int, *, lit: bool = True) -> None:
        super().__init__()
        self.icon = icon
        self.lit = lit
        self.setFixedSize(size, size)
        self._growth = bounce(self, 0.7)

    def set_lit(self, lit: bool) -> None:
        if lit and not self.lit and self.isVisible():
            self._growth.start()
        self.lit = lit
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        growing = self._growth.state() == QVariantAnimation.State.Running
        inset = self.width() * (1 - self._growth.currentValue()) / 2 if growing else 0
        with QPainter(self) as painter:
            _paint(painter, QRectF(self.rect()).adjusted(inset, inset, -inset, -inset), self.icon, self.lit)
