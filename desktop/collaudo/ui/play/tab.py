"""The Play tab: it leads from the lobby to the match screen, to the debrief, and back."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.game import opening
from collaudo.game.choice import Choice
from collaudo.game.history import Duel, History, load_history
from collaudo.game.ladder import next_duel
from collaudo.game.library import Library, load_library
from collaudo.game.setup import Setup, class_setup, file_setup, training_setup
from collaudo.game.sitting import Sitting
from collaudo.store.names import tidy_name
from collaudo.store.records import Match, Mode, Outcome, Work
from collaudo.ui.context import Context
from collaudo.ui.kit.memory import add_recent_file
from collaudo.ui.kit.task import Report, Task
from collaudo.ui.kit.widgets import EmptyState, button, column
from collaudo.ui.play.lobby import Lobby
from collaudo.ui.tab import Tab

# Only the lobby is needed for the window to open.
if TYPE_CHECKING:
    from collaudo.ui.play.debrief import DebriefPage
    from collaudo.ui.play.referee import Referee


class _Shelf(NamedTuple):
    library: Library
    history: History
    players: list[str]


def create(context: Context) -> Tab:
    return PlayTab(context)


class PlayTab(Tab):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.shelf: _Shelf | None = None
        self.referee: Referee | None = None
        self.debrief: DebriefPage | None = None
        self._may_resume = True
        self._seating = False
        self._loading = Task(self)
        self._naming = Task(self)
        self.starting = Task(self)
        self.lobby = Lobby(self.starting)
        self.lobby.chosen.connect(self._start_choice)
        self.lobby.file_chosen.connect(self._train_on)
        self.lobby.player_chosen.connect(self._change_player)
        self.lobby.add_class.connect(self._add_class)
        self.fault = EmptyState("", "", button(tr("Try again"), self._load))
        self.fault.hide()
        self._page: QWidget = self.lobby
        self._pages = column(self.lobby, self.fault)
        self.setLayout(self._pages)
        context.store_changed.connect(self._load)
        context.profile_changed.connect(self._load)

    def activated(self) -> None:
        if self.referee:
            self.referee.screen.editor.setFocus()
        else:
            self._load()

    def save(self) -> None:
        if self.referee:
            with suppress(CollaudoError):
                self.referee.sitting.save()

    def may_close(self) -> bool:
        return self.referee is None or self.referee.may_close()

    def open_file(self, path: Path) -> bool:
        if path.suffix.casefold() != ".py" or self.referee:
            return False
        self._train_on(path)
        return True

    def offer(self, duel: Duel) -> None:
        """Put a class and a robot up in the lobby."""
        if self._is_free():
            self._back_to_lobby()
            self.lobby.offer(duel)

    def train_again(self, match: Match, tests: str) -> None:
        if self._is_free():
            self._start(lambda stop: training_setup(match, load_library()), tests=tests)

    def play(self, profile: str, choice: Choice, tests: str | None) -> None:
        """Go straight into a match: the one that was cut short on this class and robot, or else a new one."""
        context = self.context
        context.set_profile(profile)

        def is_the_same(match: Match, work: Work) -> bool:
            duel = Mode.MATCH, choice.game_class.name, choice.robot and choice.robot.name
            return (match.mode, match.class_name, match.robot) == duel and (tests or "").strip() in work.tests

        def begin(stop: threading.Event, report: Report) -> Sitting:
            sitting, notices = self._resumed(profile, load_library(), stop, is_the_same)
            report(notices)
            if sitting:
                return sitting
            setup = class_setup(Mode.MATCH, choice.game_class, choice.robot, stop)
            return opening.start(context.store, profile, setup, time.time(), choice.minutes, tests)

        self._may_resume = False
        self.starting.start(begin, self._sit, progress=self._announce)

    def _is_free(self) -> bool:
        if self.referee:
            self.context.toast(tr("Finish this game first, with TERMINA."), "warning")
        return self.referee is None

    def _load(self) -> None:
        context = self.context

        def load(stop: threading.Event, report: Report) -> _Shelf:
            history = load_history(context.store, context.profile)
            return _Shelf(load_library(), history, context.store.profiles())

        if not self.referee:
            self._loading.start(load, self._show_shelf, self._fail)

    def _show_shelf(self, shelf: _Shelf) -> None:
        before, self.shelf = self.shelf, shelf
        if before and before.history.name != shelf.history.name:
            self._may_resume = True
        if self._page is self.fault:
            self._turn_to(self.lobby)
        if not self.lobby.isVisible():
            return
        self._fill_lobby()
        if self._may_resume and not self.starting.running and not self._seating:
            self._may_resume = False
            if any(match.outcome is Outcome.OPEN for match in shelf.history.matches):
                name, library = shelf.history.name, shelf.library
                self.starting.start(lambda stop, report: self._resumed(name, library, stop), self._take_up)

    def _fill_lobby(self) -> None:
        if shelf := self.shelf:
            self.lobby.show_library(shelf.library, shelf.history, shelf.players, self.context.settings)

    def _fail(self, error: CollaudoError) -> None:
        if self._page in (self.lobby, self.fault):
            self.fault.set_text(tr("Your saved games cannot be opened"), str(error))
            self._turn_to(self.fault)

    def _resumed(
        self, profile: str, library: Library, stop: threading.Event, wanted: opening.Wanted | None = None
    ) -> tuple[Sitting | None, list[str]]:
        penalty = self.context.settings.penalty
        return opening.resume(
            self.context.store, profile, library, time.time(), penalty=penalty, wanted=wanted, stop=stop
        )

    def _take_up(self, resumed: tuple[Sitting | None, list[str]]) -> None:
        sitting, notices = resumed
        self._announce(notices)
        if sitting:
            self._sit(sitting)
            self.context.toast(tr("Your game was cut short. Here it is, as you left it."))

    def _announce(self, notices: list[str]) -> None:
        for notice in notices:
            self.context.toast(notice, "warning")
        if notices:
            self.context.store_changed.emit()

    def _change_player(self, name: str) -> None:
        def warn(error: CollaudoError) -> None:
            self.context.toast(str(error), "error")

        store = self.context.store
        try:
            # At once, since Start may be pressed before the store has answered.
            self.context.set_profile(tidy_name(name))
        except CollaudoError as error:
            warn(error)
        else:
            self._naming.start(lambda stop, report: store.use_profile(name), self.context.set_profile, warn)

    def _add_class(self) -> None:
        from collaudo.ui.generator.add_class import AddClassDialog

        dialog = AddClassDialog(self)
        dialog.added.connect(lambda name: self.offer((name, "")))
        dialog.open()

    def _start_choice(self, choice: Choice) -> None:
        mode, game_class, robot, minutes = choice
        self._start(lambda stop: class_setup(mode, game_class, robot, stop), minutes)

    def _train_on(self, module: Path) -> None:
        add_recent_file("training", module)
        self._start(lambda stop: file_setup(module))

    def _start(
        self,
        setup: Callable[[threading.Event], Setup],
        minutes: float | None = None,
        tests: str | None = None,
    ) -> None:
        if not self.starting.running and not self._seating:
            store, profile = self.context.store, self.context.profile
            self.starting.start(
                lambda stop, report: opening.start(store, profile, setup(stop), time.time(), minutes, tests),
                self._sit,
            )

    def _sit(self, sitting: Sitting) -> None:
        """In two steps, so that the window keeps answering while the screen is built."""
        from collaudo.ui.play.referee import Referee

        self._seating = True
        referee = Referee(self.context, sitting)
        QTimer.singleShot(1, self, lambda: self._begin(referee))

    def _begin(self, referee: "Referee") -> None:
        from collaudo.ui.play.coach import Coach
        from collaudo.ui.play.guide import Guide
        from collaudo.ui.play.hunt import Hunt

        self.referee, self._seating = referee, False
        if referee.sitting.setup.mode is Mode.FIRST:
            Guide(referee)
        if referee.sitting.setup.mode is Mode.HUNT:
            Hunt(referee)
        else:
            Coach(referee)
        referee.ended.connect(self._show_debrief)
        self._turn_to(referee.screen)
        referee.screen.editor.setFocus()
        referee.begin()

    def _show_debrief(self) -> None:
        from collaudo.ui.play.debrief import DebriefPage

        assert self.referee
        page = DebriefPage(self.context, self.referee.sitting)
        page.back.clicked.connect(self._back_to_lobby)
        page.onward.clicked.connect(lambda: self._go_on(page.sitting))
        self.referee = None
        self._turn_to(page)
        self.debrief = page
        page.onward.setFocus()
        self.context.store_changed.emit()

    def _go_on(self, sitting: Sitting) -> None:
        match, setup = sitting.match, sitting.setup
        if match.outcome is not Outcome.WON:
            minutes = match.deadline and (match.deadline - match.opened) / 60
            self._start(lambda stop: setup, minutes)
        elif match.mode is Mode.LADDER:
            self._back_to_lobby()
            self.lobby.set_mode(Mode.LADDER)
        elif self.shelf:
            self.offer(
                next_duel(self.shelf.library, (match.class_name, match.robot), self.shelf.history.beaten)
            )

    def _back_to_lobby(self) -> None:
        self._turn_to(self.lobby)
        self._fill_lobby()
        self.lobby.classes.setFocus()
        self._may_resume = True
        self._load()

    def _turn_to(self, page: QWidget) -> None:
        """The lobby and the fault page stay; any other page is used once."""
        self.debrief = None
        previous, self._page = self._page, page
        if previous is not page:
            previous.hide()
            self._pages.addWidget(page)
            page.show()
            if previous not in (self.lobby, self.fault):
                previous.deleteLater()
