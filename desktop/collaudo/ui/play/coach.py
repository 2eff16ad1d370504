"""The "Lines to reach" and "Mutants" pages of the match screen, refreshed after each GIOCA."""

import threading

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QCheckBox

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.game import mutants
from collaudo.game.coaching import HintTarget, Survival, change, gaps_left, mutants_left, survivor_notes
from collaudo.game.match_session import Gioca
from collaudo.game.progress_events import UntimedEvent, events_of_mutation
from collaudo.game.standings import robot_mutation
from collaudo.measure.results import Mutant, Mutation
from collaudo.store.records import Mode
from collaudo.ui.kit.table import Cell
from collaudo.ui.kit.task import BackgroundTask, Report
from collaudo.ui.play.hints import HintPage, add_hint_button
from collaudo.ui.play.referee import Referee

STRONG = "strong_mutation"
_ROLES = {Survival.UNNOTICED: "error", Survival.UNREACHED: "warning", Survival.EQUIVALENT: "muted"}


class Coach(QObject):
    def __init__(self, referee: Referee) -> None:
        super().__init__(referee)
        self.mutation: Mutation | None = None
        self._left: dict[Mutant, Survival] = {}
        self._referee = referee
        self._screen = screen = referee.screen
        self._equivalents = mutants.Equivalents(referee.session.setup)
        self.judging = BackgroundTask(self)
        self.judging_robot = BackgroundTask(self)
        self.lines = HintPage(
            referee,
            tr("Lines to reach"),
            [tr("Line"), tr("What is missing")],
            tr("After GIOCA, the red and yellow lines are listed here."),
            tr("Each row is something that none of your passing tests did."),
        )
        self.mutants = HintPage(
            referee,
            tr("Mutants"),
            [tr("Line"), tr("Mutant"), tr("Change")],
            tr("After GIOCA, the mutants that your tests let through are listed here."),
            tr(
                "A mutant is the code with one small bug put in. A test kills it by failing on it. "
                "One that survives shows what your tests do not check."
            ),
        )
        for page in self.lines, self.mutants:
            screen.pages.addTab(page, page.table.accessibleName())
        self.shown = QCheckBox(tr("Show mutants"))
        self.shown.setChecked(referee.session.setup.mode is not Mode.FIRST)
        self.shown.toggled.connect(self._annotate)
        screen.code_tools.addWidget(self.shown)
        add_hint_button(referee, self._hint)
        screen.view.line_clicked.connect(self._select_line)
        referee.pressed.connect(self._cancel_judging)
        # Queued, so that the colours are painted first.
        referee.played.connect(self._follow, Qt.ConnectionType.QueuedConnection)
        self._judge_robot()

    def _judge_robot(self) -> None:
        setup = self._referee.session.setup
        game_class, robot = setup.game_class, setup.robot
        if game_class and robot:
            self.judging_robot.start(
                lambda stop, report: robot_mutation(game_class, robot, stop),
                lambda mutation: self._screen.add_figures({}, {STRONG: mutation.figure}),
                self._failed,
            )

    def _cancel_judging(self) -> None:
        self.judging.cancel()
        self._screen.set_page_title(self.mutants, tr("Mutants"))

    def _follow(self) -> None:
        """Coaches on the GIOCA that the screen shows: the one before, if the latest tests could not run."""
        if (gioca := self._screen.shown) is None:
            return
        gaps = gaps_left(gioca.result)
        self.lines.show_targets(gaps)
        self._screen.set_page_title(
            self.lines, tr("Lines to reach: {count}", count=len({gap.line for gap in gaps}))
        )
        self._screen.set_page_title(self.mutants, tr("Mutants: judging…"))
        setup = self._referee.session.setup

        def judge(stop: threading.Event, report: Report) -> tuple[Mutation, list[UntimedEvent]]:
            mutation = mutants.judge(setup, gioca.tests, gioca.result, stop)
            return mutation, list(events_of_mutation(setup.name, mutation))

        self.judging.start(judge, lambda judged: self._judged(gioca, *judged), self._failed)

    def _judged(self, gioca: Gioca, mutation: Mutation, events: list[UntimedEvent]) -> None:
        self.mutation = mutation
        self._equivalents.follow(gioca.source, mutation)
        self._screen.add_figures({STRONG: mutation.figure}, {})
        self._referee.record(events)
        self._list_mutants()
        self.judging.start(
            lambda stop, report: self._equivalents.search(mutation, stop),
            lambda _: self._list_mutants(),
            self._failed,
        )

    def _list_mutants(self) -> None:
        assert self.mutation
        self._left = left = mutants_left(self.mutation, self._equivalents.found)

        def cells(target: HintTarget) -> list[object]:
            assert isinstance(target.aim, Mutant)
            kind = left[target.aim]
            return [target.line, Cell(kind.label, kind, _ROLES[kind]), Cell(change(target.aim), role="code")]

        self.mutants.show_targets([HintTarget(mutant.line, mutant) for mutant in left], cells)
        count = sum(kind is not Survival.EQUIVALENT for kind in left.values())
        self._screen.set_page_title(self.mutants, tr("Mutants to kill: {count}", count=count))
        self._annotate()

    def _annotate(self) -> None:
        self._screen.show_notes(survivor_notes(self._left) if self.shown.isChecked() else {})

    def _failed(self, error: CollaudoError) -> None:
        self._screen.set_page_title(self.mutants, tr("Mutants"))
        self._referee.context.toast(tr("The mutants could not be judged. {cause}", cause=error), "warning")

    def _select_line(self, line: int) -> None:
        painted = self._screen.shown.result.lines.get(line) if self._screen.shown else None
        gaps = painted.gaps if painted else ()
        for page in self.lines, self.mutants:
            # A statement of several lines is listed under its first.
            if target := next((each for each in page.listed if each.line == line or each.aim in gaps), None):
                page.turn_to(target)
                self._screen.pages.setCurrentWidget(page)
                return

    def _hint(self) -> None:
        page = self._screen.pages.currentWidget()
        if not (isinstance(page, HintPage) and page.listed):
            page = self.mutants if self.mutants.listed and not self.lines.listed else self.lines
        page.next_hint()
