"""The Play tab: it leads from the lobby to the match screen, to the debrief, and back."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QApplication

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.base.python_files import is_python_file, is_test_file
from collaudo.game import opening
from collaudo.game.history import Duel, History
from collaudo.game.library import Library
from collaudo.game.match_options import MatchOptions
from collaudo.game.match_session import MatchSession
from collaudo.game.setup import Setup, class_setup, file_setup, training_setup
from collaudo.store.records import Match, MatchOutcome, Mode, Work
from collaudo.ui.context import Context
from collaudo.ui.kit.memory import add_recent_file
from collaudo.ui.kit.task import Report
from collaudo.ui.play.lobby import Lobby
from collaudo.ui.profile.history_tab import HistoryTab

# Only the lobby is needed for the window to open.
if TYPE_CHECKING:
    from collaudo.ui.play.debrief import DebriefPage
    from collaudo.ui.play.referee import Referee

Opening = Callable[[threading.Event, Report], MatchSession | None]
"""Starts or resumes a game on a task's thread, and reports each older match that it had to close."""


class PlayTab(HistoryTab):
    def __init__(self, context: Context) -> None:
        lobby = Lobby(context)
        super().__init__(context, lobby)
        self.lobby = lobby
        self.starting = lobby.starting
        self.referee: Referee | None = None
        self.debrief: DebriefPage | None = None
        self._resumed_for = ""
        lobby.chosen.connect(self._start_choice)
        lobby.file_chosen.connect(self._train_on)

    def activated(self) -> None:
        if self.referee:
            self.referee.screen.editor.setFocus()
        self.reload()

    def save(self) -> None:
        if self.referee:
            with suppress(CollaudoError):
                self.referee.session.save()

    def may_close(self) -> bool:
        return self.referee is None or self.referee.may_close()

    def open_file(self, path: Path) -> bool:
        """In a game, a Python file holds the player's tests. Outside one, it is a module to train on."""
        if not is_python_file(path):
            return False
        if self.referee:
            self.referee.load_tests(path)
        else:
            self._train_on(path)
        return True

    def forget_player(self) -> bool:
        """This tab clears itself, since a switch can come from its own lobby, on the way to Start."""
        self.starting.cancel()
        self.history = None
        self.lobby.show_library(self.library, History(self.context.profile, [], [], [], []))
        self._back_to_lobby()
        return True

    def show_history(self, library: Library, history: History) -> None:
        self.lobby.show_library(library, history)
        self._resume(history)

    def offer(self, duel: Duel) -> None:
        """Selects a class and a robot in the lobby."""
        if self._is_free():
            self._back_to_lobby()
            self.lobby.offer(duel)

    def train_again(self, match: Match, tests: str) -> None:
        if self._is_free():
            self._start(lambda stop: training_setup(match), tests=tests)

    def play(self, profile: str, choice: MatchOptions, tests: str | None) -> None:
        """Go straight into a match: the one that was cut short on this class and robot, or else a new one."""
        self.context.set_profile(profile)
        store, penalty = self.context.store, self.context.settings.penalty

        def is_the_same(match: Match, work: Work) -> bool:
            duel = Mode.MATCH, choice.game_class.name, choice.robot and choice.robot.name
            return (match.mode, match.class_name, match.robot) == duel and (tests or "").strip() in work.tests

        def begin(stop: threading.Event, report: Report) -> MatchSession:
            if session := opening.resume(store, profile, time.time(), stop, report, penalty, is_the_same):
                return session
            setup = class_setup(Mode.MATCH, choice.game_class, choice.robot, stop)
            return opening.start(store, profile, setup, time.time(), choice.minutes, tests)

        self._resumed_for = profile
        self._open(begin)

    def _is_free(self) -> bool:
        if self.referee:
            self.context.toast(tr("Finish this game first, with TERMINA."), "warning")
        return self.referee is None

    def _resume(self, history: History) -> None:
        """Reopens a game that was cut short: once for each visit to the lobby, and not under a dialog."""
        if self._resumed_for == history.name or QApplication.activeModalWidget():
            return
        self._resumed_for = history.name
        store, penalty = self.context.store, self.context.settings.penalty
        if any(match.outcome is MatchOutcome.OPEN for match in history.matches):
            self._open(
                lambda stop, report: opening.resume(store, history.name, time.time(), stop, report, penalty),
                tr("Your game was cut short. Here it is, as you left it."),
            )

    def _start_choice(self, choice: MatchOptions) -> None:
        mode, game_class, robot, minutes = choice
        self._start(lambda stop: class_setup(mode, game_class, robot, stop), minutes)

    def _train_on(self, module: Path) -> None:
        if module.is_file() and is_test_file(module):
            advice = tr(
                "{name} holds tests. Start a game on the code that they test, then open it again.",
                name=module.name,
            )
            self.context.toast(advice, "warning")
            return
        add_recent_file("training", module)
        self._start(lambda stop: file_setup(module))

    def _start(
        self,
        setup: Callable[[threading.Event], Setup],
        minutes: float | None = None,
        tests: str | None = None,
    ) -> None:
        store, profile = self.context.store, self.context.profile
        self._open(
            lambda stop, report: opening.start(store, profile, setup(stop), time.time(), minutes, tests)
        )

    def _open(self, work: Opening, welcome: str = "") -> None:
        if not self.starting.running:
            show = partial(self._show_session, welcome)
            self.starting.start(work, show, progress=self._tell_of_closed, doing=tr("Opening the game…"))

    def _tell_of_closed(self, notice: str) -> None:
        self.context.toast(notice, "warning")
        self.context.store_changed.emit()

    def _show_session(self, welcome: str, session: MatchSession | None) -> None:
        from collaudo.ui.play.coach import Coach
        from collaudo.ui.play.guide import Guide
        from collaudo.ui.play.hunt import HuntPanel
        from collaudo.ui.play.referee import Referee

        if session is None:
            return
        self.referee = referee = Referee(self.context, session)
        self.debrief = None
        if session.setup.mode is Mode.FIRST:
            Guide(referee)
        (HuntPanel if session.setup.mode is Mode.HUNT else Coach)(referee)
        if welcome:
            self.context.toast(welcome)
        referee.ended.connect(lambda: self._show_debrief(session))
        self.turn_to(referee.screen)
        referee.begin()

    def _show_debrief(self, session: MatchSession) -> None:
        from collaudo.ui.play.debrief import DebriefPage

        self.referee, self.debrief = None, DebriefPage(self.context, session)
        self.debrief.back.clicked.connect(self._back_to_lobby)
        self.debrief.onward.clicked.connect(lambda: self._go_on(session))
        self.turn_to(self.debrief)
        self.debrief.onward.setFocus()
        self.context.store_changed.emit()

    def _go_on(self, session: MatchSession) -> None:
        match = session.match
        if match.outcome is not MatchOutcome.WON:
            self._start(lambda stop: session.setup, match.deadline and (match.deadline - match.opened) / 60)
        elif match.mode is Mode.LADDER:
            self._back_to_lobby()
            self.lobby.set_mode(Mode.LADDER)
        else:
            self._back_to_lobby()
            self.lobby.offer_after((match.class_name, match.robot))

    def _back_to_lobby(self) -> None:
        self.debrief, self._resumed_for = None, ""
        self.turn_to(self.lobby)
        self.lobby.classes.setFocus()
        self.reload()
