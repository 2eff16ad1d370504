"""Choosing a robot, with its figures and what has been won against it."""

import threading

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.game import wording
from collaudo.game.history import History
from collaudo.game.library import GameClass, Robot
from collaudo.game.standings import robot_result
from collaudo.measure.results import Measurement
from collaudo.ui.kit.charts import PairedBars
from collaudo.ui.kit.memory import recall, remember
from collaudo.ui.kit.table import Cell, Table
from collaudo.ui.kit.task import Report, Task
from collaudo.ui.kit.widgets import column, label
from collaudo.ui.play.figures import pairs


class RobotPicker(QWidget):
    measured = Signal(object)
    """The figures of the selected robot, once they are known."""

    def __init__(self) -> None:
        super().__init__()
        self._robots: list[Robot] = []
        self._results: dict[Robot, Measurement | CollaudoError] = {}
        self._prizes: dict[Robot, str] = {}
        self.measuring = Task(self)
        self.table = Table(
            tr("Robots"), [tr("Robot"), tr("Covers"), tr("Your record")], tr("This class has no robots.")
        )
        self.table.selected.connect(self._show_robot)
        self._about = label(role="muted", wrap=True)
        self.bars = PairedBars(tr("The robot's figures"), "", empty=tr("Measuring the robot…"))
        self.setLayout(column(self.table, self._about, self.bars))

    def current(self) -> Robot | None:
        robot: Robot | None = self.table.current_key()
        return robot

    def remember(self, class_name: str, robot: str) -> None:
        remember(f"play/robot/{class_name}", robot)

    def prefer(self, class_name: str, robot: str) -> None:
        """When the robots are next shown, select this one rather than the one that is selected now."""
        self.remember(class_name, robot)
        self._robots = []

    def show_robots(self, game_class: GameClass, robots: list[Robot], history: History) -> None:
        wanted = self.current() if robots == self._robots else None
        self._robots = robots
        self._prizes = {robot: wording.prizes(history, (game_class.name, robot.name)) for robot in robots}
        last = recall(f"play/robot/{game_class.name}", "")
        likely = sorted(
            robots, key=lambda r: (r != wanted, r.name != last, (game_class.name, r.name) in history.beaten)
        )
        self._list(likely[0] if likely else None)

        def measure(stop: threading.Event, report: Report) -> None:
            for robot in likely:
                try:
                    report(robot, robot_result(game_class, robot, stop))
                except CollaudoError as error:
                    report(robot, error)

        self.measuring.start(measure, lambda _: None, progress=self._take)

    def _take(self, robot: Robot, result: Measurement | CollaudoError) -> None:
        if result != self._results.get(robot):
            self._results[robot] = result
            self._list(self.current())

    def _list(self, selected: Robot | None) -> None:
        self.table.set_rows(
            [[robot.name, self._coverage(robot), self._record(robot)] for robot in self._robots],
            self._robots,
        )
        self.table.select(selected)

    def _record(self, robot: Robot) -> Cell:
        prizes = self._prizes[robot]
        return (
            Cell(prizes, role="success", tip=prizes) if prizes else Cell(tr("Not beaten yet"), role="muted")
        )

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
