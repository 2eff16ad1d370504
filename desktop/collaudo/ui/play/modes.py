"""The five ways to play, each as a tile to press."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QPushButton, QSizePolicy

from collaudo.base.language import phrase, tr
from collaudo.game.wording import MODE_NAMES
from collaudo.store.records import Mode
from collaudo.ui.kit.widgets import GAP, column, label, plain_tip, row
from collaudo.ui.profile.medals import MODE_ICONS, Medal

# What each offers, in a few words and in full.
MODES = {
    Mode.MATCH: (
        phrase("Beat a robot, earn XP"),
        phrase("Cover as many instructions as the robot's tests before the time runs out."),
    ),
    Mode.FIRST: (
        phrase("New to tests? Start here"),
        phrase(
            "Five guided minutes, from your very first test to a win. "
            "Nothing can go wrong, and no clock runs."
        ),
    ),
    Mode.TRAINING: (
        phrase("No timer, no robot"),
        phrase(
            "Practise on any class, or on a file of your own. Hints are free, and your tests "
            "wait for you next time."
        ),
    ),
    Mode.LADDER: (
        phrase("Harder at every rung"),
        phrase("Match each rung's robot to reach the next. No clock runs, and your place is saved."),
    ),
    Mode.HUNT: (
        phrase("Catch hidden bugs"),
        phrase(
            "One bug at a time is hidden in a copy of the class. "
            "Write a test that passes on the class and fails on the bug."
        ),
    ),
}


class ModeTile(QPushButton):
    def __init__(self, mode: Mode) -> None:
        super().__init__()
        name, (brief, full) = tr(MODE_NAMES[mode]), MODES[mode]
        self.setProperty("role", "tile")
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setAccessibleName(name)
        self.setAccessibleDescription(tr(full))
        self.setToolTip(plain_tip(tr(full)))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        words = label(name, "heading"), label(tr(brief), "muted")
        for each in words:
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._row = row(Medal(MODE_ICONS[mode], 36), column(*words, gap=0), margin=GAP)
        self.setLayout(self._row)

    def sizeHint(self) -> QSize:
        return self._row.sizeHint()
