"""What happens on the match screen at GIOCA, TERMINA, the end of time, opening a file and closing."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QEventLoop, QObject, Qt, QTimer, Signal

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_source
from collaudo.base.language import tr
from collaudo.base.python_files import has_tests
from collaudo.game import rules, wording
from collaudo.game.library import starter_tests
from collaudo.game.match_session import Gioca, Judgement, MatchSession
from collaudo.game.progress_events import UntimedEvent
from collaudo.game.rules import MatchEnding
from collaudo.store.records import Mode
from collaudo.ui.context import Context
from collaudo.ui.kit.autosave import Autosave
from collaudo.ui.kit.dialogs import ask, choose, tell
from collaudo.ui.kit.task import BackgroundTask
from collaudo.ui.play.screen import Screen
from collaudo.ui.profile.saving import save_tests_as

TICK_MS = 250
WARNING_SECONDS = 60
CLOSING_WAIT_MS = 5000


class Referee(QObject):
    """Runs one session on its screen. Deleting the screen deletes the referee."""

    pressed = Signal()
    played = Signal(object)
    """A `Gioca`, once it is counted and painted."""
    judged = Signal(object)
    """Its `Judgement`, a moment later."""
    ended = Signal()

    def __init__(self, context: Context, session: MatchSession) -> None:
        super().__init__()
        self.context = context
        self.session = session
        self.running = BackgroundTask(self)
        self.judging = BackgroundTask(self)
        self._unjudged: Gioca | None = None
        self._ending = BackgroundTask(self)
        self._final_ending: MatchEnding | None = None
        self._requested_ending: MatchEnding | None = None
        self._open_dialogs = 0
        self._time_is_up = False
        self._seconds_at_last_tick = 0.0
        self._awards_announced = 0
        self.screen = screen = Screen(session.setup, session.work.tests, self.running)
        self.setParent(screen)
        self.autosave = Autosave(self, session.save_and_warm_up)
        self.autosave.fault_changed.connect(screen.show_fault)
        self.autosave.saved.connect(self._announce_awards)
        screen.editor.changed.connect(self._typed)
        screen.rescue.clicked.connect(self._save_tests_to_file)
        screen.header.gioca.clicked.connect(self._gioca)
        screen.header.termina.clicked.connect(self._termina)
        # Queued, so that they come after the result of the run, and after its colours are painted.
        self.running.running_changed.connect(self._judge_if_due, Qt.ConnectionType.QueuedConnection)
        for task in self.running, self.judging:
            task.running_changed.connect(self._end_if_due, Qt.ConnectionType.QueuedConnection)
        self._clock = QTimer(self, interval=TICK_MS)
        self._clock.timeout.connect(self._tick)
        self._show_standing()

    @property
    def is_open(self) -> bool:
        """Whether the player may still type and play."""
        return (
            rules.in_time(self.session.match, time.time()) and not self._time_is_up and not self._final_ending
        )

    def begin(self) -> None:
        self.screen.editor.setFocus()
        if self.session.work.best_tests:
            self._run(self.session.work.best_tests, self._restore)
        if self.session.match.deadline:
            self._clock.start()
            self._tick()

    def record(self, events: Iterable[UntimedEvent]) -> None:
        if not self._final_ending:
            self.session.record(events, time.time())
            self.autosave.now()

    def may_show_call(self) -> bool:
        """Asks before the first call of a game in which stars are at stake, since F7 is easily pressed."""
        match = self.session.match
        if match.hints or match.mode in (Mode.TRAINING, Mode.FIRST) or not self.is_open:
            return True
        question = tr("The next hint shows a ready-made call. After that, this game gives two stars at most.")
        with self._asking():
            return ask(self.screen, question, tr("Show the call"), tr("Keep thinking"), risky=True)

    def take_hint(self, call: str = "") -> None:
        if self.is_open:
            self.session.take_hint(call, time.time())
            self._show_standing()
            self.autosave.now()

    def load_tests(self, path: Path) -> None:
        """Puts a copy of the file's tests in the editor. Undo brings back what was there."""
        tests = read_source(path)
        if not has_tests(tests):
            advice = tr(
                "{name} has no tests. To train on it, first finish this game with TERMINA.", name=path.name
            )
            self.context.toast(advice, "warning")
        elif not self.is_open:
            self.context.toast(tr("Finish this game first, with TERMINA."), "warning")
        elif self._may_replace_tests(path, tests) and self.is_open:  # time may run out during the question
            self.screen.editor.replace_text(tests)

    def _may_replace_tests(self, path: Path, tests: str) -> bool:
        typed = self.screen.editor.text()
        if not typed.strip() or typed in (tests, starter_tests(self.session.setup.module)):
            return True
        with self._asking():
            return ask(
                self.screen,
                tr("Replace your tests with those in {name}?", name=path.name),
                tr("Replace"),
                risky=True,
            )

    def may_close(self) -> bool:
        """Closing the window closes the match, after asking if anything is at stake."""
        with self._asking():
            self._wait_for_stars()
            ending = self._final_ending or self._ending_on_close()
            if ending is None:
                return False
            try:
                self.session.end(ending, time.time(), penalty=self.context.settings.penalty)
            except CollaudoError as error:
                answer = choose(
                    self.screen, str(error), [tr("Save the tests as a file…"), tr("Close anyway")]
                )
                return answer == 1 or (answer == 0 and self._save_tests_to_file())
            self._final_ending = ending
        self._close_down()
        return True

    def _wait_for_stars(self) -> None:
        """Closing needs an answer at once, so here the wait is limited."""
        self._judge_if_due()
        if self._are_stars_pending() and self.judging.running:
            loop = QEventLoop()
            self.judging.running_changed.connect(loop.quit)
            QTimer.singleShot(CLOSING_WAIT_MS, loop, loop.quit)
            loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)

    def _ending_on_close(self) -> MatchEnding | None:
        if self.session.match.mode is not Mode.MATCH:
            return MatchEnding.CLOSE
        if not rules.has_matched(self.session.match) and not self._agrees_to_give_up():
            return None
        # Looked at again: a GIOCA may have come back while the question was on the screen.
        if not rules.has_matched(self.session.match):
            return MatchEnding.CLOSE
        if self._requested_ending is MatchEnding.TERMINA:  # it was waiting for the stars
            return MatchEnding.TERMINA
        question = tr("You have matched the robot. Only TERMINA gives you the point.")
        answer = choose(self.screen, question, ["TERMINA (+1 XP)", tr("Close without the point")])
        return None if answer is None else (MatchEnding.TERMINA, MatchEnding.CLOSE)[answer]

    @contextmanager
    def _asking(self) -> Iterator[None]:
        """Wraps a dialog, and puts off the end of the match until it closes: ending deletes its parent."""
        self._open_dialogs += 1
        try:
            yield
        finally:
            self._open_dialogs -= 1
            QTimer.singleShot(0, self, self._end_if_due)

    def _typed(self) -> None:
        self.session.edit(self.screen.editor.text())
        self.autosave.soon()

    def _announce_awards(self) -> None:
        if self._awards_announced != self.session.awards_saved:
            self._awards_announced = self.session.awards_saved
            self.context.store_changed.emit()

    def _save_tests_to_file(self) -> bool:
        with self._asking():
            return save_tests_as(
                self.screen, self.context, self.session.setup.module, self.session.work.tests
            )

    def _gioca(self) -> None:
        moment = time.time()
        if self.is_open:
            self.judging.cancel()
            self.pressed.emit()
            self._run(self.session.work.tests, lambda gioca: self._count(gioca, moment))

    def _run(self, tests: str, done: Callable[[Gioca], None]) -> None:
        session = self.session
        self.running.start(lambda stop, report: session.measure(tests, stop), done)

    def _restore(self, gioca: Gioca) -> None:
        self.session.best = self._unjudged = gioca
        self.screen.show_gioca(gioca)
        self.played.emit(gioca)

    def _count(self, gioca: Gioca, moment: float) -> None:
        badges = self.session.count(gioca, moment)
        self.screen.show_gioca(gioca)
        if not gioca.result.problem:
            self._unjudged = gioca
        self._show_standing()
        for kind in badges:
            name, meaning = tr(kind.rule.name), tr(kind.rule.earned)
            self.context.toast(tr("New badge: {name}! {meaning}", name=name, meaning=meaning), "success")
        self.autosave.now()
        self.played.emit(gioca)

    def _judge_if_due(self) -> None:
        """Judges the latest tests that could run. A new GIOCA goes first, and this starts again after it."""
        gioca, session = self._unjudged, self.session
        if gioca and not (self.running.running or self.judging.running or self._final_ending):
            self.judging.start(
                lambda stop, report: session.judge(gioca, stop), self._count_stars, self._not_judged
            )

    def _count_stars(self, judgement: Judgement) -> None:
        self._unjudged = None
        if self._final_ending:
            return
        self.session.count_stars(judgement, time.time())
        self._show_standing()
        self.autosave.now()
        self.judged.emit(judgement)

    def _not_judged(self, error: CollaudoError) -> None:
        self._unjudged = None
        self.context.toast(tr("The mutants could not be judged. {cause}", cause=error), "warning")

    def _are_stars_pending(self) -> bool:
        match = self.session.match
        return self._unjudged is not None and (rules.has_matched(match) or match.mode is Mode.HUNT)

    def _termina(self) -> None:
        self._requested_ending = MatchEnding.TERMINA
        self._end_if_due()

    def _end_if_due(self) -> None:
        """Acts on TERMINA and on the deadline, but not during a GIOCA, which may yet match the robot.

        Nor while its bugs are being counted, if that may give a star.
        """
        if not self._requested_ending or self.running.running or self._open_dialogs or self._final_ending:
            return
        if self._are_stars_pending():
            self._judge_if_due()
            self.screen.show_objective(tr("Counting the bugs that your tests catch…"))
            return
        match, due, self._requested_ending = self.session.match, self._requested_ending, None
        loses_nothing = rules.has_matched(match) or match.mode not in (Mode.MATCH, Mode.FIRST)
        if self._time_is_up and not loses_nothing:
            self._end(MatchEnding.TIME_UP)
        elif due is MatchEnding.TERMINA and (loses_nothing or self._agrees_to_give_up()):
            self._end(MatchEnding.TERMINA)

    def _agrees_to_give_up(self) -> bool:
        question = (
            tr("You have not matched the robot yet. Ending the match now costs you 1 XP.")
            if self.context.settings.penalty and self.session.match.mode is Mode.MATCH
            else tr("You have not matched the robot yet, so ending the match now earns nothing.")
        )
        with self._asking():
            return ask(self.screen, question, tr("End the match"), tr("Keep playing"), risky=True)

    def _tick(self) -> None:
        left = rules.seconds_left(self.session.match, time.time()) or 0
        self.screen.header.show_time(left)
        if 0 < left <= WARNING_SECONDS < self._seconds_at_last_tick:
            self.context.toast(tr("One minute left. A GIOCA pressed before the end still counts."), "warning")
        self._seconds_at_last_tick = left
        if not left:
            self._clock.stop()
            self._time_is_up, self._requested_ending = True, self._requested_ending or MatchEnding.TIME_UP
            self._show_standing()
            self._end_if_due()

    def _end(self, ending: MatchEnding) -> None:
        self._final_ending = ending
        session, now, penalty = self.session, time.time(), self.context.settings.penalty
        self._ending.run(
            lambda: session.end(ending, now, penalty=penalty), lambda _: self._close_down(), self._not_ended
        )
        self._show_standing()

    def _close_down(self) -> None:
        self._clock.stop()
        for task in self.screen.findChildren(BackgroundTask):
            task.cancel()
        self.ended.emit()

    def _not_ended(self, error: CollaudoError) -> None:
        self._final_ending = None
        self._show_standing()
        with self._asking():
            tell(self.screen, tr("{cause}\n\nThe match is still open: press TERMINA again.", cause=error))

    def _show_standing(self) -> None:
        session, header = self.session, self.screen.header
        header.show_standing(session.stars, rules.has_matched(session.match), session.badges)
        holds_call = session.judged is not None and session.judged.holds_shown_call
        self.screen.show_objective(
            wording.objective(session.match, session.stars, time.time(), holds_shown_call=holds_call)
        )
        header.gioca.setEnabled(self.is_open)
        header.termina.setEnabled(not self._final_ending)
        self.screen.editor.set_read_only(not self.is_open)
