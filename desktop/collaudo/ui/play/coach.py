"""Coaching beside the results: the lines left to reach, and the mutants, judged after each GIOCA."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QCheckBox

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.game import mutants
from collaudo.game.coaching import change, gaps_left, mutants_left, survivor_notes
from collaudo.game.feats import deeds_of_mutation
from collaudo.game.sitting import Gioca
from collaudo.measure.results import Fate, Mutant, Mutation
from collaudo.store.records import Mode
from collaudo.ui.kit.table import Cell
from collaudo.ui.kit.task import Task
from collaudo.ui.play.referee import Referee
from collaudo.ui.play.targets import MOST_LISTED, Targets, hint_button

STRONG = "strong_mutation"


class Coach(QObject):
    def __init__(self, referee: Referee) -> None:
        super().__init__(referee)
        self.mutation: Mutation | None = None
        self._referee = referee
        self._screen = screen = referee.screen
        self._twins = mutants.Twins(referee.sitting.setup)
        self.judging = Task(self)
        self.judging_robot = Task(self)
        self.lines = Targets(
            referee,
            tr("Lines to reach"),
            [tr("Line"), tr("What is missing")],
            tr("After GIOCA, the red and yellow lines are listed here."),
            tr("Each row is something that none of your passing tests did."),
        )
        self.mutants = Targets(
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
            page.line_chosen.connect(screen.point_at)
        self.shown = QCheckBox(tr("Show mutants"))
        self.shown.setChecked(referee.sitting.setup.mode is not Mode.FIRST)
        self.shown.toggled.connect(self._annotate)
        screen.code_tools.addWidget(self.shown)
        if referee.context.settings.hints:
            screen.code_tools.addWidget(hint_button(self._hint))
        screen.view.line_clicked.connect(self._select_line)
        referee.pressed.connect(self._give_way)
        # Queued, so that the colours are painted first.
        referee.played.connect(self._follow, Qt.ConnectionType.QueuedConnection)
        self._judge_robot()

    def _judge_robot(self) -> None:
        setup = self._referee.sitting.setup
        game_class, robot = setup.game_class, setup.robot
        if game_class and robot:
            self.judging_robot.start(
                lambda stop, report: mutants.robot_mutation(game_class, robot, stop),
                lambda mutation: self._screen.add_figures({}, {STRONG: mutation.figure}),
                self._failed,
            )

    def _give_way(self) -> None:
        self.judging.cancel()
        self._screen.set_page_title(self.mutants, tr("Mutants"))

    def _follow(self, gioca: Gioca) -> None:
        gaps = gaps_left(gioca.result)
        listed = gaps[:MOST_LISTED]
        self.lines.show_targets(listed, [[line, str(gap)] for line, gap in listed])
        self._screen.set_page_title(
            self.lines, tr("Lines to reach: {count}", count=len({gap.line for gap in gaps}))
        )
        self._screen.set_page_title(self.mutants, tr("Mutants: judging…"))
        setup = self._referee.sitting.setup
        self.judging.start(
            lambda stop, report: mutants.judge(setup, gioca.tests, gioca.result, stop),
            lambda mutation: self._judged(gioca, mutation),
            self._failed,
        )

    def _judged(self, gioca: Gioca, mutation: Mutation) -> None:
        self.mutation = mutation
        self._twins.follow(gioca.source, mutation)
        self._screen.add_figures({STRONG: mutation.figure}, {})
        self._referee.record(deeds_of_mutation(self._referee.sitting.setup.name, mutation))
        self._list_mutants()
        self.judging.start(
            lambda stop, report: self._twins.search(mutation, stop),
            lambda _: self._list_mutants(),
            self._failed,
        )

    def _list_mutants(self) -> None:
        assert self.mutation
        twins = self._twins.found
        survivors = mutants_left(self.mutation, Fate.SURVIVED)
        alive = [target for target in survivors if target.aim not in twins]
        unreached = mutants_left(self.mutation, Fate.NOT_COVERED)
        groups = [
            (alive, Cell(tr("survives"), 0, "error")),
            (unreached, Cell(tr("no test reaches it"), 1, "warning")),
            (
                [target for target in survivors if target.aim in twins],
                Cell(tr("probably equivalent"), 2, "muted"),
            ),
        ]
        listed = [(target, cell) for targets, cell in groups for target in targets][:MOST_LISTED]
        self.mutants.show_targets(
            [target for target, _ in listed],
            [
                [line, cell, Cell(change(aim), role="code")]
                for (line, aim), cell in listed
                if isinstance(aim, Mutant)
            ],
        )
        self._screen.set_page_title(
            self.mutants, tr("Mutants to kill: {count}", count=len(alive + unreached))
        )
        self._annotate()

    def _annotate(self) -> None:
        shown = self.mutation if self.shown.isChecked() else None
        self._screen.show_notes(survivor_notes(shown, self._twins.found) if shown else {})

    def _failed(self, error: CollaudoError) -> None:
        self._screen.set_page_title(self.mutants, tr("Mutants"))
        self._referee.context.toast(tr("The mutants could not be judged. {cause}", cause=error), "warning")

    def _select_line(self, line: int) -> None:
        for page in self.lines, self.mutants:
            if target := next((target for target in page.listed if target.line == line), None):
                page.turn_to(target)
                self._screen.pages.setCurrentWidget(page)
                return

    def _hint(self) -> None:
        page = self._screen.pages.currentWidget()
        if not (isinstance(page, Targets) and page.listed):
            page = self.mutants if self.mutants.listed and not self.lines.listed else self.lines
        self._screen.pages.setCurrentWidget(page)
        page.next_hint()
