"""Choosing a game: player, mode, class, robot and time limit, all on one page."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_source
from collaudo.base.language import tr
from collaudo.base.settings import Settings
from collaudo.game import wording
from collaudo.game.choice import USUAL_MINUTES, Choice, nearest_limit
from collaudo.game.guide import GUIDED_CLASS, GUIDED_ROBOT
from collaudo.game.history import Duel, History, level_at
from collaudo.game.ladder import next_rung, rungs
from collaudo.game.library import GameClass, Library, Robot
from collaudo.store.records import Mode
from collaudo.ui.kit.coverage_view import CoverageView
from collaudo.ui.kit.dialogs import pick_file
from collaudo.ui.kit.memory import recall, recent_files, remember
from collaudo.ui.kit.table import Cell, Table
from collaudo.ui.kit.task import Task, TaskBar
from collaudo.ui.kit.widgets import MARGIN, button, card, column, label, panel, row, splitter
from collaudo.ui.play.figures import colours_of
from collaudo.ui.play.modes import MODES, ModeTile
from collaudo.ui.play.player import PlayerBox
from collaudo.ui.play.robots import RobotPicker


class Lobby(QWidget):
    chosen = Signal(object)
    file_chosen = Signal(Path)
    player_chosen = Signal(str)
    add_class = Signal()

    def __init__(self, starting: Task) -> None:
        super().__init__()
        self._library = Library((), {})
        self._history = History("", [], [], [], [])
        self._locked: set[str] = set()
        self._offered = ""  # a class to select, as soon as it is listed
        self.mode = next((mode for mode in Mode if mode == recall("play/mode", "")), Mode.MATCH)
        self.mode_buttons = {mode: ModeTile(mode) for mode in MODES}
        for mode, tile in self.mode_buttons.items():
            tile.clicked.connect(lambda _=False, mode=mode: self.set_mode(mode))

        self.classes = Table(tr("Classes"), [])
        self.classes.selected.connect(self._show_class)
        self.classes.chosen.connect(self._start)
        self._classes_title = label(role="heading")
        self._problems = label(role="warning", wrap=True)
        self.add_button = button(tr("Add a class…"), self.add_class.emit)
        self.add_button.setProperty("role", "quiet")
        self.file_button = button(tr("Train on a file of your own…"), self._pick_file)

        self._title = label(role="heading")
        self._description = label(wrap=True)
        self.preview = CoverageView(tr("Source of the class"), numbers_label=tr("the robot"))

        self._about = label(wrap=True)
        self.robots = RobotPicker()
        self.robots.measured.connect(lambda result: self.preview.paint_numbers(colours_of(result)))
        self.robots.table.chosen.connect(self._start)
        self.minutes = QComboBox()
        self.minutes.setAccessibleName(tr("Time limit"))
        self._time = panel(row(label(tr("Time limit")), self.minutes))
        self.start_button = button(tr("Start"), self._start, primary=True, shortcut="F5")
        self.start_button.setMinimumSize(130, 36)
        self._mode_title = label(role="heading")

        self.recent = Table(
            tr("Recent files"), [tr("Recent files")], tr("You can also drop a Python file on this window.")
        )
        self.recent.chosen.connect(self.file_chosen)
        go = column(self._about, self.file_button)
        go.addWidget(self.recent, 100)
        go.addWidget(self.robots, 100)
        go.addStretch(1)
        go.addLayout(row(self._time, None, self.start_button))
        body = splitter(
            "play/lobby",
            card(self._classes_title, column(self.classes, self._problems), self.add_button),
            card(self._title, column(self._description, self.preview)),
            card(self._mode_title, go),
            shares=(24, 47, 29),
        )
        self.setLayout(
            column(self._player_row(starting), row(*self.mode_buttons.values()), body, margin=MARGIN)
        )
        self.set_mode(self.mode)

    def show_library(
        self, library: Library, history: History, players: list[str], settings: Settings
    ) -> None:
        self._library, self._history = library, history
        self._problems.setText("\n".join(list(library.problems.values())[:2]))
        self._problems.setVisible(bool(library.problems))
        self._level.setText(f"{wording.level_name(level_at(history.xp))} · {history.xp} XP")
        self.player.show_players(history.name, players)
        wanted = self.minutes.currentData() or recall("play/minutes", USUAL_MINUTES)
        self.minutes.clear()
        for limit in settings.minutes:
            self.minutes.addItem(tr("{count} min", count=limit), limit)
        self.minutes.setCurrentIndex(self.minutes.findData(nearest_limit(wanted, settings)))
        self.set_mode(self.mode)

    def offer(self, duel: Duel) -> None:
        self._offered = duel[0]
        self.robots.prefer(*duel)
        self.set_mode(Mode.MATCH)

    def set_mode(self, mode: Mode) -> None:
        selected = self.classes.current_key() if self.mode is mode else None
        self.mode = mode
        self.mode_buttons[mode].setChecked(True)
        self._mode_title.setText(tr(wording.MODE_NAMES[mode]))
        self._about.setText(tr(MODES[mode][1]))
        self.add_button.setVisible(mode not in (Mode.LADDER, Mode.FIRST))
        self._time.setVisible(mode is Mode.MATCH)
        self.file_button.setVisible(mode is Mode.TRAINING)
        self.recent.setVisible(mode is Mode.TRAINING)
        paths = recent_files("training")
        self.recent.set_rows([[Cell(path.name, tip=str(path))] for path in paths], paths)
        self.robots.setVisible(mode not in (Mode.TRAINING, Mode.HUNT))
        self.start_button.setEnabled(False)
        self._locked = set()
        if mode is Mode.LADDER:
            self._list_rungs()
        else:
            self._list_classes(selected or recall("play/class", ""))

    def _player_row(self, starting: Task) -> QWidget:
        self.player = PlayerBox()
        self.player.named.connect(self.player_chosen)
        self._level = label(role="muted")
        return panel(row(label(tr("Player"), "heading"), self.player, self._level, None, TaskBar(starting)))

    def _list_classes(self, wanted: str) -> None:
        classes = [
            each for each in self._library.classes if self.mode is not Mode.FIRST or each.name == GUIDED_CLASS
        ]
        self._classes_title.setText(tr("Class"))
        self.classes.set_headers(
            [tr("Class"), tr("Difficulty"), tr("Bugs caught") if self.mode is Mode.HUNT else tr("Beaten")]
        )
        names = [each.name for each in classes]
        self.classes.set_rows(
            [
                [tr(each.title), Cell(each.difficulty.label, n), self._tally(each)]
                for n, each in enumerate(classes)
            ],
            names,
        )
        if self._offered in names:
            wanted, self._offered = self._offered, ""
        if names:
            self.classes.select(wanted if wanted in names else names[0])

    def _tally(self, game_class: GameClass) -> Cell:
        if self.mode is Mode.HUNT:
            count = self._history.bugs_caught(game_class.name)
            return Cell(str(count or ""), count, "success")
        count = sum((game_class.name, robot.name) in self._history.beaten for robot in game_class.robots)
        return Cell(f"{count}/{len(game_class.robots)}", count, "success" if count else "muted")

    def _list_rungs(self) -> None:
        ladder = rungs(self._library)
        climbed = [rung.game_class.name in self._history.climbed for rung in ladder]
        highest = next_rung(ladder, self._history.climbed)
        self._locked = {rung.game_class.name for rung in ladder[highest + 1 :]}
        self._classes_title.setText(
            tr("Rungs climbed: {count} of {all}", count=sum(climbed), all=len(ladder))
        )
        self.classes.set_headers([tr("Rung"), tr("Class"), ""])
        done, ahead = Cell(f"✓ {tr('climbed')}", role="success"), Cell(f"► {tr('next')}", role="accent")
        states = [done if is_climbed else ahead for is_climbed in climbed[: highest + 1]]
        states += [Cell(tr("locked"), role="muted")] * len(self._locked)
        self.classes.set_rows(
            [[n + 1, tr(rung.game_class.title), states[n]] for n, rung in enumerate(ladder)],
            [rung.game_class.name for rung in ladder],
        )
        if ladder:
            self.classes.select(ladder[min(highest, len(ladder) - 1)].game_class.name)

    def _show_class(self, name: str) -> None:
        game_class = self._library.find(name)
        robots = self._robots_for(game_class)
        self._title.setText(f"{tr(game_class.title)} · {game_class.difficulty.label}")
        self._description.setText(tr(game_class.description))
        try:
            self.preview.set_source(read_source(game_class.path))
        except CollaudoError as error:
            self.preview.set_source("")
            self._description.setText(str(error))
        self.robots.show_robots(game_class, robots, self._history)
        self.start_button.setEnabled(name not in self._locked and (bool(robots) or self.robots.isHidden()))

    def _robots_for(self, game_class: GameClass) -> list[Robot]:
        if self.mode is Mode.LADDER:
            return [rung.robot for rung in rungs(self._library) if rung.game_class == game_class]
        if self.mode is Mode.FIRST:
            return list(game_class.robots[: GUIDED_ROBOT + 1][-1:])
        return list(game_class.robots) if self.mode is Mode.MATCH else []

    def _start(self) -> None:
        if not self.start_button.isEnabled():
            return
        self.player.commit()
        game_class = self._library.find(self.classes.current_key())
        minutes = self.minutes.currentData() if self.mode is Mode.MATCH else None
        robot = self.robots.current()
        remember("play/mode", Mode.MATCH if self.mode is Mode.FIRST else self.mode)
        remember("play/class", game_class.name)
        if robot and minutes:
            remember("play/minutes", minutes)
            self.robots.remember(game_class.name, robot.name)
        self.chosen.emit(Choice(self.mode, game_class, robot, minutes))

    def _pick_file(self) -> None:
        if path := pick_file(self, tr("Choose a Python file to test"), "Python (*.py)"):
            self.file_chosen.emit(path)
