"""Each class with its robots, and what has been won against each."""

from functools import cache

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

from collaudo.base.language import tr
from collaudo.game.history import History
from collaudo.game.library import Library
from collaudo.game.wording import prizes
from collaudo.ui.kit.widgets import plain_tip
from collaudo.ui.profile.medals import duel_medals, medal_icon

MEDAL = 22
_DUEL = Qt.ItemDataRole.UserRole


class Grid(QTreeWidget):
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
        icon = cache(lambda won, badges: medal_icon(duel_medals(won, badges), MEDAL))
        self.clear()
        self.setColumnCount(1 + max((len(each.robots) for each in library.classes), default=0))
        for game_class in library.classes:
            item = QTreeWidgetItem(self, [tr(game_class.title), *(robot.name for robot in game_class.robots)])
            for place, robot in enumerate(game_class.robots, 1):
                duel = game_class.name, robot.name
                item.setIcon(place, icon(duel in history.beaten, frozenset(history.badges_of.get(duel, ()))))
                item.setData(place, _DUEL, duel)
                won = prizes(history, duel) or tr("Not beaten yet")
                item.setData(place, Qt.ItemDataRole.AccessibleDescriptionRole, won)
                item.setToolTip(place, plain_tip(won))
        for place in range(self.columnCount()):
            self.resizeColumnToContents(place)

    def _choose(self, item: QTreeWidgetItem, place: int) -> None:
        if duel := item.data(place, _DUEL):
            self.chosen.emit(*duel)
