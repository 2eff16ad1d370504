"""The five ways to play, each as a tile to press."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy

from collaudo.base.language import tr
from collaudo.game.wording import MODES
from collaudo.store.records import Mode
from collaudo.ui.kit.layout import GAP, column, row
from collaudo.ui.kit.widgets import label, plain_tip
from collaudo.ui.profile.medals import Medal

_EMBLEM, _MARGIN = 32, 6
_BRIEF_LETTERS = 22


class ModeTile(QPushButton):
    def __init__(self, mode: Mode) -> None:
        super().__init__()
        icon, name, brief, full = MODES[mode]
        self.setProperty("role", "tile")
        self.setAutoDefault(True)  # so that Enter presses it
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setAccessibleName(tr(name))
        self.setAccessibleDescription(tr(full))
        self.setToolTip(plain_tip(tr(full)))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._name, self._brief = label(tr(name), "heading", wrap=True), label(tr(brief), "muted")
        for each in self._name, self._brief:
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setLayout(row(Medal(icon, _EMBLEM), column(self._name, self._brief, gap=0), margin=_MARGIN))

    def sizeHint(self) -> QSize:
        return QSize(4 * _EMBLEM, round(2.4 * self.fontMetrics().height()) + 2 * _MARGIN)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A narrow tile shows only its name, on two lines if need be."""
        room = self.width() - _EMBLEM - GAP - 2 * _MARGIN
        self._brief.setVisible(room >= _BRIEF_LETTERS * self.fontMetrics().averageCharWidth())
