"""A thin bar of progress, under its name and its figure."""

from PySide6.QtWidgets import QProgressBar, QSizePolicy, QWidget

from collaudo.base.language import tr
from collaudo.game import wording
from collaudo.game.history import History
from collaudo.ui.kit.layout import column
from collaudo.ui.kit.widgets import label


class ProgressMeter(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.name = label(role="heading")
        self.figure = label(role="muted")
        self._bar = QProgressBar(textVisible=False)
        self._bar.setFixedHeight(8)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setLayout(column(self.name, self._bar, self.figure, gap=2))

    def show_progress(self, name: str, figure: str, done: int, total: int) -> None:
        self.name.setText(name)
        self.figure.setText(figure)
        self._bar.setAccessibleName(name)
        self._bar.setRange(0, max(total, 1))
        self._bar.setValue(min(done, total))

    def show_level(self, history: History) -> None:
        level = history.level
        figure = tr("{xp} XP · next level at {next} XP", xp=history.xp, next=level.next_xp)
        self.show_progress(
            wording.level_name(level), figure, history.xp - level.from_xp, level.next_xp - level.from_xp
        )
