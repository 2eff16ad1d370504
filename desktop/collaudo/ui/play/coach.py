"""The "Lines to reach" and "Bugs to catch" pages of the match screen, refreshed after each GIOCA."""

import threading
from collections import Counter

from PySide6.QtCore import QObject, Qt

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.game.coaching import HintTarget, Survival, bug_notes, bugs_left, gaps_left
from collaudo.game.match_session import Judgement
from collaudo.game.mutants import Catchable
from collaudo.game.standings import robot_bugs
from collaudo.measure.results import Figure, Mutant, Mutation
from collaudo.ui.kit.table import Cell
from collaudo.ui.kit.task import BackgroundTask, Report
from collaudo.ui.play.hints import HintPage, add_hint_button
from collaudo.ui.play.race import BUGS
from collaudo.ui.play.referee import Referee

_ROLES = {Survival.UNNOTICED: "error", Survival.UNREACHED: "warning", Survival.EQUIVALENT: "muted"}


class Coach(QObject):
    def __init__(self, referee: Referee) -> None:
        super().__init__(referee)
        self.mutation: Mutation | None = None
        self._robot_caught: int | None = None
        self._referee = referee
        self._screen = screen = referee.screen
        self._catchable = Catchable(referee.session.setup)
        self.searching = BackgroundTask(self)
        self.judging_robots = BackgroundTask(self)
        self.lines = HintPage(
            referee,
            tr("Lines to reach"),
            [tr("Line"), tr("What is missing")],
            tr("After GIOCA, the red and yellow lines are listed here."),
            tr("Each row is something that none of your passing tests did."),
        )
        self.bugs = HintPage(
            referee,
            tr("Bugs to catch"),
            [tr("Line"), tr("Bugs"), tr("Code")],
            tr("After GIOCA, the lines with bugs that your tests let through are listed here."),
            tr("A bug, or mutant, is one small change to the code. A test catches it by failing on it."),
        )
        for page in self.lines, self.bugs:
            screen.pages.addTab(page, page.table.accessibleName())
        add_hint_button(referee, self._hint)
        screen.view.line_clicked.connect(self._select_line)
        referee.pressed.connect(self.searching.cancel)
        # Queued, so that the colours are painted first.
        referee.played.connect(self._list_gaps, Qt.ConnectionType.QueuedConnection)
        referee.judged.connect(self._judged)
        self.judging_robots.start(
            self._judge_robots, lambda _: self._list_bugs(), self._failed, self._show_robot
        )

    def _judge_robots(self, stop: threading.Event, report: Report) -> None:
        setup = self._referee.session.setup
        if setup.game_class and setup.robot:
            report(robot_bugs(setup.game_class, setup.robot, stop).figure.covered)
        self._catchable.ask_robots(stop)

    def _show_robot(self, caught: int) -> None:
        self._robot_caught = caught
        self._list_bugs()

    def _list_gaps(self) -> None:
        """Of the GIOCA that the screen shows: the one before, if the latest tests could not run."""
        if gioca := self._screen.shown:
            gaps = gaps_left(gioca.result)
            self.lines.table.empty_text = tr("None is left: your tests reach everything.")
            self.lines.show_targets(gaps)
            count = len({gap.line for gap in gaps})
            self._screen.set_page_title(self.lines, tr("Lines to reach: {count}", count=count))

    def _judged(self, judgement: Judgement) -> None:
        self.mutation = mutation = judgement.bugs
        self._catchable.follow(judgement.gioca.source, mutation)
        self._list_bugs()
        self.searching.start(
            lambda stop, report: self._catchable.search(mutation, stop),
            lambda _: self._list_bugs(),
            self._failed,
        )

    def _list_bugs(self) -> None:
        catchable, screen = self._catchable, self._screen
        if self._robot_caught is not None:
            total = max(self._robot_caught, len(catchable.known))
            screen.add_figures({}, {BUGS: Figure(self._robot_caught, total)})
        if self.mutation is None:
            return
        # Of a file without robots too little is known to leave any bug out.
        game_class = self._referee.session.setup.game_class
        known = catchable.known if game_class and game_class.robots else None
        left = bugs_left(self.mutation, catchable.equivalent, known)
        counts = Counter(bug.line for bug, reason in left.items() if reason is not Survival.EQUIVALENT)
        caught = self.mutation.figure.covered
        screen.add_figures({BUGS: Figure(caught, caught + counts.total())}, {})
        first_bugs: dict[int, Mutant] = {}
        for bug in left:
            if bug.line in counts:
                first_bugs.setdefault(bug.line, bug)
        code = screen.source.split("\n")

        def cells(target: HintTarget) -> list[object]:
            count, role = counts[target.line], _ROLES[left[first_bugs[target.line]]]
            return [
                target.line,
                Cell(str(count), count, role),
                Cell(code[target.line - 1].strip(), role="code"),
            ]

        self.bugs.table.empty_text = tr("None is left: your tests catch every bug.")
        self.bugs.show_targets([HintTarget(*each) for each in first_bugs.items()], cells)
        screen.set_page_title(self.bugs, tr("Bugs to catch: {count}", count=counts.total()))
        screen.show_notes(bug_notes(left, screen.source))

    def _failed(self, error: CollaudoError) -> None:
        self._referee.context.toast(tr("The mutants could not be judged. {cause}", cause=error), "warning")

    def _select_line(self, line: int) -> None:
        painted = self._screen.shown.result.lines.get(line) if self._screen.shown else None
        gaps = painted.gaps if painted else ()
        # The page in front is kept if it has something on this line.
        for page in sorted((self.lines, self.bugs), key=lambda page: not page.isVisible()):
            # A statement of several lines is listed under its first.
            if target := next((each for each in page.listed if each.line == line or each.aim in gaps), None):
                page.turn_to(target)
                self._screen.pages.setCurrentWidget(page)
                return

    def _hint(self) -> None:
        page = self._screen.pages.currentWidget()
        if not (isinstance(page, HintPage) and page.listed):
            # Once the robot is matched, it is bugs that earn more.
            wants_bugs = self._referee.session.stars or not self.lines.listed
            page = self.bugs if self.bugs.listed and wants_bugs else self.lines
        page.next_hint()
