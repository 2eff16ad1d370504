"""The Profile tab's table of classes and robots, with the wins and badges against each."""

from functools import cache

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from collaudo.base.language import tr
from collaudo.game.history import History
from collaudo.game.library import Library
from collaudo.game.wording import prizes
from collaudo.ui.kit.widgets import plain_tip
from collaudo.ui.profile.medals import duel_medals, medal_icon

MEDAL = 22
SCREENFUL = 25
_DUEL = Qt.ItemDataRole.UserRole


class WinsGrid(QTreeWidget):
    chosen = Signal(str, str)
    """A class and a robot, on Enter or a double click."""

    def __init__(self) -> None:
        super().__init__()
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setHeaderHidden(True)
        self.setAccessibleName(tr("Classes and robots"))
        self.setSelectionBehavior(QTreeWidget.SelectionBehavior.SelectItems)
        self.setIconSize(QSize(3 * MEDAL, MEDAL))
        self.itemActivated.connect(self._choose)

    def show_history(self, library: Library, history: History) -> None:
        self.clear()
        self.setColumnCount(1 + max((len(each.robots) for each in library.classes), default=0))
        self._history, self._waiting = history, list(library.classes)
        self._add_rows()

    def _add_rows(self) -> None:
        """A screenful at a time, so that a large library does not stall the window."""
        icon = cache(lambda won, badges: medal_icon(duel_medals(won, badges), MEDAL))
        classes, self._waiting = self._waiting[:SCREENFUL], self._waiting[SCREENFUL:]
        for game_class in classes:
            item = QTreeWidgetItem([tr(game_class.title), *(robot.name for robot in game_class.robots)])
            for place, robot in enumerate(game_class.robots, 1):
                duel, history = (game_class.name, robot.name), self._history
                item.setIcon(place, icon(duel in history.beaten, frozenset(history.badges_of.get(duel, ()))))
                item.setData(place, _DUEL, duel)
                won = prizes(history, duel) or tr("Not beaten yet")
                item.setData(place, Qt.ItemDataRole.AccessibleDescriptionRole, won)
                item.setToolTip(place, plain_tip(won))
            self.addTopLevelItem(item)
        if self._waiting:
            QTimer.singleShot(1, self, self._add_rows)
        if classes:
            self.header().resizeSections(QHeaderView.ResizeMode.ResizeToContents)

    def _choose(self, item: QTreeWidgetItem, place: int) -> None:
        if duel := item.data(place, _DUEL):
            self.chosen.emit(*duel)
