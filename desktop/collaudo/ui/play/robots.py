"""The lobby's list of robots, with their faces, their coverage and the player's stars against each."""

import threading
from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QWidget

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.game import wording
from collaudo.game.history import History
from collaudo.game.library import GameClass, Robot
from collaudo.game.personas import full_name
from collaudo.game.standings import robot_result
from collaudo.game.stars import MOST_STARS, Duel
from collaudo.measure.results import Measurement
from collaudo.ui.kit.layout import column
from collaudo.ui.kit.memory import recall, remember
from collaudo.ui.kit.table import Cell, TableView
from collaudo.ui.kit.task import BackgroundTask, Report
from collaudo.ui.kit.widgets import label
from collaudo.ui.profile.faces import face_icon
from collaudo.ui.profile.star_row import paint_star

FACE, STAR = 30, 18


class _WithFace(QStyledItemDelegate):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.robot_ids: dict[str, str] = {}
        """By the text of the cell."""

    def initStyleOption(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        super().initStyleOption(option, index)
        option.features |= QStyleOptionViewItem.ViewItemFeature.HasDecoration
        option.icon = face_icon(self.robot_ids.get(option.text, ""))
        option.decorationSize = QSize(FACE, FACE)


class _AsStars(QStyledItemDelegate):
    """Draws a text such as ★★☆ in gold."""

    def displayText(self, value: object, locale: object) -> str:
        return ""

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(MOST_STARS * STAR, STAR)

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        super().paint(painter, option, index)
        painter.save()
        left, top = option.rect.left() + 4, option.rect.center().y() - STAR / 2
        for place, sign in enumerate(index.data() or ""):
            paint_star(painter, QRectF(left + place * STAR, top, STAR, STAR), sign == "★")
        painter.restore()


class RobotPicker(QWidget):
    measured = Signal(object)
    """The figures of the selected robot, once they are known."""

    def __init__(self) -> None:
        super().__init__()
        self._preferred_anew = False
        self._results: dict[Robot, Measurement | CollaudoError] = {}
        self._stars: dict[Robot, Cell] = {}
        self.measuring = BackgroundTask(self)
        self.table = TableView(
            tr("Robots"), [tr("Robot"), tr("Covers"), tr("Stars")], tr("This class has no robots.")
        )
        self.table.selected.connect(self._show_robot)
        self.about = label(role="muted", wrap=True)
        self._faces = _WithFace(self)
        self.table.setItemDelegateForColumn(0, self._faces)
        self.table.setItemDelegateForColumn(2, _AsStars(self))
        self.setLayout(column(self.table, self.about))

    def prefer(self, class_name: str, robot: str) -> None:
        """When this class's robots are next shown, in this run or a later one, select this one."""
        remember(f"play/robot/{class_name}", robot)
        self._preferred_anew = True

    def show_robots(self, game_class: GameClass, robots: Sequence[Robot], history: History) -> None:
        selected = None if self._preferred_anew else self.table.current_key()
        last, self._preferred_anew = recall(f"play/robot/{game_class.name}", ""), False
        self._stars = {robot: _stars(history, (game_class.name, robot.name)) for robot in robots}
        self._faces.robot_ids = {full_name(robot.name): robot.name for robot in robots}
        likely = sorted(
            robots, key=lambda r: (r != selected, r.name != last, (game_class.name, r.name) in history.beaten)
        )
        self._list(likely[0] if likely else None)

        def measure(stop: threading.Event, report: Report) -> None:
            for robot in likely:
                try:
                    report(robot, robot_result(game_class, robot, stop))
                except CollaudoError as error:
                    report(robot, error)

        self.measuring.start(measure, progress=self._take)

    def _take(self, robot: Robot, result: Measurement | CollaudoError) -> None:
        if result != self._results.get(robot):
            self._results[robot] = result
            self._list(self.table.current_key())

    def _list(self, selected: Robot | None) -> None:
        self.table.set_items(self._stars, self._cells)
        self.table.select(selected)

    def _cells(self, robot: Robot) -> list[object]:
        return [full_name(robot.name), self._coverage(robot), self._stars[robot]]

    def _coverage(self, robot: Robot) -> Cell:
        result = self._results.get(robot)
        if isinstance(result, Measurement):
            return Cell(str(result.metrics["instruction"]), result.metrics["instruction"].covered)
        return Cell("✗", -1, "error", str(result)) if result else Cell("…", -1)

    def _show_robot(self, robot: Robot) -> None:
        result = self._results.get(robot)
        self.about.setText(str(result) if isinstance(result, CollaudoError) else tr(robot.description))
        if isinstance(result, Measurement):
            self.measured.emit(result)


def _stars(history: History, duel: Duel) -> Cell:
    count, tip = history.stars.get(duel, 0), wording.prizes(history, duel) or tr("Not beaten yet")
    return Cell(wording.star_text(count), count, tip=tip)
