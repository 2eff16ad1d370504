"""The lobby's list of robots, with their figures and the player's record against each."""

import threading
from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.game import wording
from collaudo.game.history import History
from collaudo.game.library import GameClass, Robot
from collaudo.game.standings import robot_result
from collaudo.measure.results import Measurement
from collaudo.ui.kit.charts import PairedBars
from collaudo.ui.kit.layout import column
from collaudo.ui.kit.memory import recall, remember
from collaudo.ui.kit.table import Cell, TableView
from collaudo.ui.kit.task import BackgroundTask, Report
from collaudo.ui.kit.widgets import label
from collaudo.ui.play.figures import pairs

LOW_WINDOW = 600


class RobotPicker(QWidget):
    measured = Signal(object)
    """The figures of the selected robot, once they are known."""

    def __init__(self) -> None:
        super().__init__()
        self._preferred_anew = False
        self._results: dict[Robot, Measurement | CollaudoError] = {}
        self._prizes: dict[Robot, str] = {}
        self.measuring = BackgroundTask(self)
        self.table = TableView(
            tr("Robots"), [tr("Robot"), tr("Covers"), tr("Your record")], tr("This class has no robots.")
        )
        self.table.selected.connect(self._show_robot)
        self._about = label(role="muted", wrap=True)
        self.bars = PairedBars(tr("The robot's figures"), "", empty=tr("Measuring the robot…"))
        self.setLayout(column(self.table, self._about, self.bars))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """On a low screen, the bars would push Start out of sight."""
        self.bars.setVisible(self.window().height() > LOW_WINDOW)

    def prefer(self, class_name: str, robot: str) -> None:
        """When this class's robots are next shown, in this run or a later one, select this one."""
        remember(f"play/robot/{class_name}", robot)
        self._preferred_anew = True

    def show_robots(self, game_class: GameClass, robots: Sequence[Robot], history: History) -> None:
        selected = None if self._preferred_anew else self.table.current_key()
        last, self._preferred_anew = recall(f"play/robot/{game_class.name}", ""), False
        self._prizes = {robot: wording.prizes(history, (game_class.name, robot.name)) for robot in robots}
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
        self.table.set_items(self._prizes, self._cells)
        self.table.select(selected)

    def _cells(self, robot: Robot) -> list[object]:
        won = self._prizes[robot]
        record = Cell(won, role="success", tip=won) if won else Cell(tr("Not beaten yet"), role="muted")
        return [robot.name, self._coverage(robot), record]

    def _coverage(self, robot: Robot) -> Cell:
        result = self._results.get(robot)
        if isinstance(result, Measurement):
            return Cell(str(result.metrics["instruction"]), result.metrics["instruction"].covered)
        return Cell("✗", -1, "error", str(result)) if result else Cell("…", -1)

    def _show_robot(self, robot: Robot) -> None:
        result = self._results.get(robot)
        self._about.setText(str(result) if isinstance(result, CollaudoError) else tr(robot.description))
        self.bars.set_sides(robot.name)
        self.bars.set_rows(pairs(result.metrics if isinstance(result, Measurement) else {}, {}, strong=False))
        if isinstance(result, Measurement):
            self.measured.emit(result)
