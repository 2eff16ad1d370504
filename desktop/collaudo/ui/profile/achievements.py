"""Every achievement as a tile, with how far it has come."""

from PySide6.QtWidgets import QFrame, QGridLayout, QProgressBar, QScrollArea, QSizePolicy

from collaudo.base.language import tr
from collaudo.game.achievements import ACHIEVEMENTS, Achievement
from collaudo.ui.kit.layout import GAP, column, panel, row
from collaudo.ui.kit.widgets import label, named, set_role
from collaudo.ui.profile.medals import Medal

COLUMNS = 4


class Tile(QFrame):
    def __init__(self, achievement: Achievement) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.medal = Medal(achievement.icon, 40, lit=False)
        self.count = label(role="muted")
        self._bar = named(QProgressBar(textVisible=False, maximum=achievement.goal), tr(achievement.title))
        self._bar.setFixedHeight(8)
        words = (
            label(tr(achievement.title), "heading", wrap=True),
            label(tr(achievement.description), "muted", wrap=True),
        )
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setLayout(row(self.medal, column(*words, None, row(self._bar, self.count), gap=1), margin=GAP))

    def show_count(self, count: int) -> None:
        done = count == self._bar.maximum()
        self.medal.set_lit(done)
        self._bar.setValue(count)
        self.count.setText(tr("Earned") if done else f"{count}/{self._bar.maximum()}")
        if done != (self.count.property("role") == "success"):
            set_role(self.count, "success" if done else "muted")


class Achievements(QScrollArea):
    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setAccessibleName(tr("Achievements"))
        self.tiles = {achievement: Tile(achievement) for achievement in ACHIEVEMENTS}
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(GAP)
        for place, tile in enumerate(self.tiles.values()):
            grid.addWidget(tile, *divmod(place, COLUMNS))
            grid.setColumnStretch(place % COLUMNS, 1)
        self.setWidget(panel(grid))

    def show_progress(self, progress: dict[Achievement, int]) -> None:
        for achievement, count in progress.items():
            self.tiles[achievement].show_count(count)
