"""The five ways to play, each as a tile to press."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QPushButton, QSizePolicy

from collaudo.base.language import tr
from collaudo.game.wording import MODES
from collaudo.store.records import Mode
from collaudo.ui.kit.layout import GAP, column, row
from collaudo.ui.kit.widgets import label, plain_tip
from collaudo.ui.profile.medals import Medal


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
        words = label(tr(name), "heading"), label(tr(brief), "muted")
        for each in words:
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._row = row(Medal(icon, 32), column(*words, gap=0), margin=GAP - 2)
        self.setLayout(self._row)

    def sizeHint(self) -> QSize:
        return self._row.sizeHint()
