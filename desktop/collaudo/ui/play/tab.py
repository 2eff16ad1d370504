"""The Play tab: it leads from the lobby to the match screen, to the debrief, and back."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QApplication

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.base.python_files import is_python_file, is_test_file
from collaudo.game.history import History
from collaudo.game.library import Library, load_library
from collaudo.game.match_options import MatchOptions
from collaudo.game.next_goal import NextGoal, next_goal
from collaudo.game.setup import Setup, class_setup, file_setup, training_setup
from collaudo.game.stars import Duel
from collaudo.store.records import Match, MatchOutcome, Mode, Work
from collaudo.ui.context import Context
from collaudo.ui.kit.memory import add_recent_file
from collaudo.ui.kit.task import Report
from collaudo.ui.play.lobby import Lobby
from collaudo.ui.profile.history_tab import HistoryTab

# Only the lobby is needed for the window to open.
if TYPE_CHECKING:
    from collaudo.game.match_session import MatchSession
    from collaudo.measure.results import Mutant
    from collaudo.ui.play.debrief import DebriefPage
    from collaudo.ui.play.referee import Referee

Opening = Callable[[threading.Event, Report], "MatchSession | None"]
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
        lobby.goal.chosen.connect(self.pursue)
        lobby.file_chosen.connect(self._train_on)
        self.lessons_button = lobby.goal.lessons
        self.lessons_button.clicked.connect(lambda: self.open_lessons(self.history))

    def activated(self) -> None:
        if self.referee:
            self.referee.screen.editor.setFocus()
        elif not self.lobby.isHidden():
            self.lobby.goal.button.setFocus()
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
        """This tab clears itself, since `play` may change the player on the way into a match."""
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

    def pursue(self, goal: NextGoal, minutes: float | None = None) -> None:
        """Starts the goal's game. A match begins with the tests that the player already has for its class."""
        if self._is_free():
            setup = partial(class_setup, goal.mode, goal.game_class, goal.robot)
            if goal.mode is Mode.MATCH:
                self._start(setup, minutes or self.lobby.minutes.currentData(), keep_tests=True)
            else:
                self._start(setup)

    def open_lessons(self, history: History | None = None) -> None:
        """Opens the first lesson that `history` does not have as done."""
        from collaudo.ui.lessons.page import LessonsPage, readable_lessons

        if self._is_free() and (lessons := readable_lessons(self.context.warn)):
            page = LessonsPage(self.context, lessons, history.lessons_done if history else set())
            page.back.clicked.connect(self._back_to_lobby)
            self.debrief = None
            self.turn_to(page)
            page.tests.setFocus()

    def welcome(self) -> None:
        """Takes a newcomer straight into the first match."""
        if goal := next_goal(load_library(), History(self.context.profile, [], [], [], [])):
            self.pursue(goal)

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
            from collaudo.game import opening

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
            from collaudo.game import opening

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
        *,
        keep_tests: bool = False,
        wanted: Sequence[Mutant] = (),
    ) -> None:
        """With `keep_tests`, the game begins with the latest tests on its class. `wanted` is for the hunt."""
        store, profile = self.context.store, self.context.profile

        def begin(stop: threading.Event, report: Report) -> MatchSession:
            from collaudo.game import opening

            made = setup(stop)
            first = opening.tests_so_far(store, profile, made) if keep_tests else tests
            return opening.start(store, profile, made, time.time(), minutes, first)

        self._open(begin, wanted=wanted)

    def _open(self, work: Opening, welcome: str = "", wanted: Sequence[Mutant] = ()) -> None:
        if not self.starting.running:
            show = partial(self._show_session, welcome, wanted)
            self.starting.start(work, show, progress=self._tell_of_closed, doing=tr("Opening the game…"))

    def _tell_of_closed(self, notice: str) -> None:
        self.context.toast(notice, "warning")
        self.context.store_changed.emit()

    def _show_session(self, welcome: str, wanted: Sequence[Mutant], session: MatchSession | None) -> None:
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
        if session.setup.mode is Mode.HUNT:
            HuntPanel(referee, wanted)
        else:
            Coach(referee)
        if welcome:
            self.context.toast(welcome)
        referee.ended.connect(lambda: self._show_debrief(session))
        self.turn_to(referee.screen)
        referee.begin()

    def _show_debrief(self, session: MatchSession) -> None:
        from collaudo.ui.play.debrief import DebriefPage

        self.referee = None
        self.debrief = page = DebriefPage(self.context, session)
        page.back.clicked.connect(self._back_to_lobby)
        page.onward.clicked.connect(lambda: self._go_on(session, page))
        page.lessons.clicked.connect(lambda: self.open_lessons(page.found.history if page.found else None))
        page.catch.clicked.connect(lambda: self._hunt_missed(session, page))
        self.turn_to(page)
        page.onward.setFocus()
        self.context.store_changed.emit()

    def _go_on(self, session: MatchSession, page: DebriefPage) -> None:
        from collaudo.game.debrief import goes_on

        match = session.match
        minutes = match.deadline and (match.deadline - match.opened) / 60
        if not goes_on(match):
            self._start(lambda stop: session.setup, minutes, session.work.tests)
        elif page.found and page.found.goal:
            self.pursue(page.found.goal, minutes)
        elif not page.reviewing.running:
            self._back_to_lobby()

    def _hunt_missed(self, session: MatchSession, page: DebriefPage) -> None:
        if (game_class := session.setup.game_class) and page.found:
            setup = partial(class_setup, Mode.HUNT, game_class, None)
            self._start(setup, tests=session.work.tests, wanted=page.found.bugs)

    def _back_to_lobby(self) -> None:
        self.debrief, self._resumed_for = None, ""
        self.turn_to(self.lobby)
        self.lobby.goal.button.setFocus()
        self.reload()
