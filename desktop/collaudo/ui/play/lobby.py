"""The lobby, Play's first page: the next goal, or a choice of mode, class, robot and time limit."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QComboBox, QWidget

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_source
from collaudo.base.language import tr
from collaudo.game import wording
from collaudo.game.history import History
from collaudo.game.library import Library
from collaudo.game.match_options import USUAL_MINUTES, MatchOptions, Offer, nearest_limit, offers
from collaudo.game.next_goal import next_goal
from collaudo.game.stars import MOST_STARS, Duel
from collaudo.store.records import Mode
from collaudo.ui.context import Context
from collaudo.ui.kit.dialogs import ask, pick_file, python_files
from collaudo.ui.kit.layout import MARGIN, card, column, panel, row, splitter
from collaudo.ui.kit.memory import recall, recent_files, remember
from collaudo.ui.kit.table import Cell, TableView
from collaudo.ui.kit.task import BackgroundTask, TaskBar, in_background
from collaudo.ui.kit.widgets import ElidedLabel, Message, button, label, named
from collaudo.ui.lab.handouts import HandoutsButton
from collaudo.ui.play.modes import ModeTile
from collaudo.ui.play.robots import RobotPicker
from collaudo.ui.profile.goal_banner import GoalBanner

if TYPE_CHECKING:
    from collaudo.ui.kit.coverage_view import CoverageView


_SHARES, _NARROW_SHARES = (26, 44, 30), (35, 25, 40)
_WIDE_LETTERS, _HIGH_LINES = 150, 32
"""The least room, in text, at which the class's code and the longer explanations are shown."""


class Lobby(QWidget):
    chosen = Signal(object)
    file_chosen = Signal(Path)

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.starting = BackgroundTask(self)
        self._context = context
        self._library = Library((), {})
        self._history = History("", [], [], [], [])
        self._offers: dict[str, Offer] = {}
        self._wanted = ""  # a class to select, as soon as it is listed
        self.goal = GoalBanner()
        self._level = label(role="muted")
        self.mode = next((mode for mode in Mode if mode == recall("play/mode", "")), Mode.MATCH)
        self.mode_buttons = {mode: ModeTile(mode) for mode in wording.MODES}
        for mode, tile in self.mode_buttons.items():
            tile.clicked.connect(lambda _=False, mode=mode: self.set_mode(mode))

        self.classes = TableView(tr("Classes"), [])
        self.classes.selected.connect(self._show_class)
        self.classes.chosen.connect(self._start)
        self._classes_title = label(role="heading")
        self._problems = Message()
        self.add_button = button(tr("Add a class…"), self._add_class, quiet=True)
        self.remove_button = button(tr("Remove…"), self._remove_class, quiet=True)
        self.remove_button.hide()

        self._title = ElidedLabel(role="heading")
        self.handouts = HandoutsButton()
        self._description = label(wrap=True)
        self._class_column = column(self._description, None)

        self._mode_title = label(role="heading")
        self._about = label(wrap=True)
        self.file_button = button(tr("Train on a file of your own…"), self._pick_file)
        self.recent = TableView(
            tr("Recent files"), [tr("Recent files")], tr("You can also drop a Python file on this window.")
        )
        self.recent.chosen.connect(self.file_chosen)
        self.robots = RobotPicker()
        self.robots.measured.connect(lambda result: self.preview.show_robot(result.lines))
        self.robots.table.chosen.connect(self._start)
        self.minutes = named(QComboBox(), tr("Time limit"))
        for limit in context.settings.minutes:
            self.minutes.addItem(tr("{count} min", count=limit), limit)
        usual = nearest_limit(recall("play/minutes", USUAL_MINUTES), context.settings)
        self.minutes.setCurrentIndex(self.minutes.findData(usual))
        self._time = panel(row(label(tr("Time limit")), self.minutes))
        self.start_button = button(tr("Start"), self._start, shortcut="F5")
        self.start_button.setMinimumWidth(90)
        go = column(self._about, self.file_button)
        go.addWidget(self.recent, 100)
        go.addWidget(self.robots, 100)
        go.addStretch(1)
        go.addLayout(row(self._time, None, self.start_button))

        self.goal.row.insertWidget(2, TaskBar(self.starting, keeps_space=False), 2)
        self.goal.row.insertWidget(3, self._level)
        self.tiles = row(*self.mode_buttons.values())
        """The ways to play, side by side."""
        self._is_narrow = False
        self._body = body = splitter(
            "play/lobby",
            card(self._classes_title, column(self.classes, self._problems), self.add_button),
            card(self._title, self._class_column, self.handouts, self.remove_button),
            card(self._mode_title, go),
            shares=_SHARES,
        )
        layout = column(self.goal, self.tiles, body, margin=MARGIN)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self.set_mode(self.mode)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """On a small screen, the lists keep their room and what only explains gives way."""
        metrics = self.fontMetrics()
        self.robots.about.setVisible(self.height() >= _HIGH_LINES * metrics.height())
        is_narrow = self.width() < _WIDE_LETTERS * metrics.averageCharWidth()
        if is_narrow != self._is_narrow:
            self._is_narrow = is_narrow
            self.preview.setVisible(not is_narrow)
            self._level.setVisible(not is_narrow)
            self._body.setSizes([100 * share for share in (_NARROW_SHARES if is_narrow else _SHARES)])

    @cached_property
    def preview(self) -> "CoverageView":
        """Made when the first class is shown, so that the window opens sooner."""
        from collaudo.ui.kit.coverage_view import CoverageView

        view = CoverageView(tr("Source of the class"), numbers_label=tr("the robot"))
        self._class_column.insertWidget(1, view, 1000)
        return view

    def show_library(self, library: Library, history: History) -> None:
        self._library, self._history = library, history
        self._problems.say("\n".join(library.problems.values()), "warning")
        stars = sum(history.stars.values())
        self._level.setText(
            f"{wording.level_name(history.level)} · {history.xp} XP · ★ {stars}  " if stars else ""
        )
        self.goal.show_goal(next_goal(library, history))
        self.set_mode(self.mode)

    def offer(self, duel: Duel) -> None:
        self._wanted = duel[0]
        self.robots.prefer(*duel)
        self.set_mode(Mode.MATCH)

    def set_mode(self, mode: Mode) -> None:
        last = self.classes.current_key() if self.mode is mode else None
        self.mode = mode
        self.mode_buttons[mode].setChecked(True)
        self._mode_title.setText(tr(wording.MODES[mode].name))
        self._about.setText(tr(wording.MODES[mode].full))
        self.add_button.setVisible(mode not in (Mode.LADDER, Mode.FIRST))
        self._time.setVisible(mode is Mode.MATCH)
        self.file_button.setVisible(mode is Mode.TRAINING)
        self.recent.setVisible(mode is Mode.TRAINING)
        self.recent.set_items(recent_files("training"), lambda path: [Cell(path.name, tip=str(path))])
        self.robots.setVisible(mode not in (Mode.TRAINING, Mode.HUNT))
        self.start_button.setEnabled(False)
        self._offers = {each.game_class.name: each for each in offers(mode, self._library, self._history)}
        if mode is Mode.LADDER:
            self._list_rungs()
        else:
            self._list_classes(last or recall("play/class", ""))

    def _list_classes(self, last: str) -> None:
        self._classes_title.setText(tr("Class"))
        tally = tr("Bugs caught") if self.mode is Mode.HUNT else tr("Stars")
        self.classes.set_headers([tr("Class"), tr("Difficulty"), tally])
        self.classes.set_items(self._offers, self._class_cells)
        if self._wanted in self._offers:
            last, self._wanted = self._wanted, ""
        self.classes.select(last if last in self._offers else next(iter(self._offers), None))

    def _class_cells(self, name: str) -> list[object]:
        game_class = self._offers[name].game_class
        if self.mode is Mode.HUNT:
            count = self._history.bugs_caught[name]
            tally = Cell(str(count or ""), count, "success")
        else:
            count, most = self._history.stars_on(name), MOST_STARS * len(game_class.robots)
            tally = Cell(f"★ {count}/{most}" if count else "", count, "warning")
        return [tr(game_class.title), Cell(game_class.difficulty.label, game_class.difficulty.rank), tally]

    def _list_rungs(self) -> None:
        names, climbed = list(self._offers), self._history.climbed

        def cells(name: str) -> list[object]:
            if name in climbed:
                state = Cell(f"✓ {tr('climbed')}", role="success")
            elif self._offers[name].playable:
                state = Cell(f"► {tr('next')}", role="accent")
            else:
                state = Cell(tr("locked"), role="muted")
            return [names.index(name) + 1, tr(self._offers[name].game_class.title), state]

        count = len(climbed.intersection(names))
        self._classes_title.setText(tr("Rungs climbed: {count} of {all}", count=count, all=len(names)))
        self.classes.set_headers([tr("Rung"), tr("Class"), ""])
        self.classes.set_items(names, cells)
        self.classes.select(next((name for name in reversed(names) if self._offers[name].playable), None))

    def _show_class(self, name: str) -> None:
        game_class, robots, playable = self._offers[name]
        self._title.setText(f"{tr(game_class.title)} · {game_class.difficulty.label}")
        self._description.setText(tr(game_class.description))
        self.handouts.show_folder(game_class.folder)
        self.remove_button.setVisible(game_class.is_added)
        try:
            self.preview.set_source(read_source(game_class.path))
        except CollaudoError as error:
            self.preview.set_source("")
            self._description.setText(str(error))
        self.preview.legend.setVisible(bool(robots))
        self.robots.show_robots(game_class, robots, self._history)
        self.start_button.setEnabled(playable)

    def _start(self) -> None:
        if not self.start_button.isEnabled():
            return
        game_class = self._offers[self.classes.current_key()].game_class
        minutes = self.minutes.currentData() if self.mode is Mode.MATCH else None
        robot = self.robots.table.current_key()
        remember("play/mode", Mode.MATCH if self.mode is Mode.FIRST else self.mode)
        remember("play/class", game_class.name)
        if robot and minutes:
            remember("play/minutes", minutes)
            self.robots.prefer(game_class.name, robot.name)
        self.chosen.emit(MatchOptions(self.mode, game_class, robot, minutes))

    def _add_class(self) -> None:
        from collaudo.ui.generator.add_class import AddClassDialog

        dialog = AddClassDialog(self)
        dialog.added.connect(lambda name: self.offer((name, "")))
        dialog.added.connect(self._context.store_changed)
        dialog.open()

    def _remove_class(self) -> None:
        from collaudo.game.adding import remove_class

        name = self.classes.current_key()
        question = tr(
            "Remove the class {name} and its robots? Games played on it stay in the profiles.", name=name
        )
        if ask(self, question, tr("Remove"), risky=True):
            in_background(self, lambda: remove_class(name), lambda _: self._context.store_changed.emit())

    def _pick_file(self) -> None:
        if path := pick_file(self, tr("Choose a Python file to test"), python_files()):
            self.file_chosen.emit(path)
