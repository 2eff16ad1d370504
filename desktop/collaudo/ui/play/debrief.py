"""The page after a sitting: the outcome, the curve, what was missed and what to try next."""

import math
import threading
from typing import NamedTuple

from PySide6.QtWidgets import QSizePolicy, QTabWidget, QWidget

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_source
from collaudo.base.language import tr
from collaudo.game import wording
from collaudo.game.conditions import first_function
from collaudo.game.debrief import Debrief, coverage_curve, debrief
from collaudo.game.sitting import Gioca, Sitting
from collaudo.store.records import BadgeKind, Match, Mode, Outcome
from collaudo.ui.context import Context
from collaudo.ui.kit.charts import LineChart
from collaudo.ui.kit.coverage_view import CoverageView
from collaudo.ui.kit.editor import CodeEditor
from collaudo.ui.kit.table import Table
from collaudo.ui.kit.task import Task
from collaudo.ui.kit.widgets import MARGIN, button, card, column, label, panel, plain_tip, row, splitter
from collaudo.ui.play.figures import colours_of, paint
from collaudo.ui.play.prose import Prose
from collaudo.ui.profile.medals import MODE_ICONS, Medal
from collaudo.ui.profile.saving import save_tests_as


class _Review(NamedTuple):
    best: Gioca
    debrief: Debrief
    robot_tests: str


class DebriefPage(QWidget):
    def __init__(self, context: Context, sitting: Sitting) -> None:
        super().__init__()
        self.sitting = sitting
        match, setup = sitting.match, sitting.setup
        won = match.outcome is Outcome.WON
        self.verdict = label(_verdict(match), "title")
        self.back = button(tr("Choose another game"), primary=not won, shortcut="Escape")
        self.onward = button(_onward(match), primary=won)
        save = button(
            tr("Save the tests as a file…"),
            lambda: save_tests_as(self, context, setup.module, sitting.work.tests),
        )
        top = row(
            Medal("trophy" if won else MODE_ICONS[match.mode], 56, lit=won or not setup.robot),
            column(self.verdict, label(f"{setup.heading} · {_summary(match)}", "muted", wrap=True), gap=0),
            *(_badge(kind) for kind in sorted(sitting.badges) if match.mode is Mode.MATCH),
            gap=14,
        )
        top.setStretch(1, 1)

        curve = coverage_curve(match, sitting.work)
        self.curve = LineChart(
            tr("Your coverage over time"),
            x_unit=f" {curve.time_unit}",
            y_unit="%",
            top=100,
            empty=tr("You did not press GIOCA."),
        )
        self.curve.set_points(curve.points)
        self.curve.set_target(curve.robot_percent, match.robot)
        self.advice = Prose()
        self.view = CoverageView(
            setup.module.name, lines_label=tr("you"), numbers_label=tr("the robot") if setup.robot else ""
        )
        self.view.set_source(setup.source)
        missed = tr("What the robot reached and you did not") if setup.robot else tr("What is left to reach")
        self.missed = Table(missed, [tr("Line"), tr("In your tests")], tr("Nothing!"))
        self.missed.selected.connect(self._point_at)
        self.code = QTabWidget()
        self.code.setAccessibleName(tr("Code"))
        self.code.addTab(self.view, setup.module.name)
        self._add_tests(tr("Your tests"), sitting.work.tests)
        left = column(card(self.curve.accessibleName(), self.curve), card(missed, self.missed))
        body = splitter("play/debrief", left, card("", self.code))
        advice = card(tr("What to try next"), self.advice)
        advice.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        layout = column(top, advice, row(save, None, self.back, self.onward), margin=MARGIN)
        layout.insertWidget(1, body, 1)
        self.setLayout(layout)
        self.reviewing = Task(self)
        self.reviewing.start(lambda stop, report: _review(sitting, stop), self._show, self._fail)

    def _show(self, review: _Review) -> None:
        setup, (missed, advice) = self.sitting.setup, review.debrief
        self.missed.set_rows([[line, str(aim)] for line, aim in missed], [target.line for target in missed])
        self.advice.say("\n".join(f"• {each}" for each in advice))
        self.view.set_source(review.best.source)
        paint(self.view, review.best.result)
        if setup.robot_result:
            self.view.paint_numbers(colours_of(setup.robot_result))
        self.view.scroll_to_top(first_function(review.best.source))
        if missed:
            self.missed.select(missed[0].line)
        if review.robot_tests:
            self._add_tests(tr("The robot's tests"), review.robot_tests)

    def _fail(self, error: CollaudoError) -> None:
        self.advice.say(str(error))

    def _add_tests(self, title: str, tests: str) -> None:
        editor = CodeEditor(title, read_only=True)
        editor.set_text(tests)
        self.code.addTab(editor, title)

    def _point_at(self, line: int) -> None:
        self.code.setCurrentIndex(0)
        self.view.highlight([line])
        self.view.go_to(line)


def _review(sitting: Sitting, stop: threading.Event) -> _Review:
    match, setup = sitting.match, sitting.setup
    best = sitting.best or sitting.measure(sitting.work.best_tests, stop)
    robot_tests = read_source(setup.robot.path) if setup.robot and match.outcome is Outcome.WON else ""
    return _Review(best, debrief(match, best.result, setup.robot_result), robot_tests)


def _badge(kind: BadgeKind) -> QWidget:
    widget = panel(row(Medal(kind.value, 44), label(tr(wording.BADGE_NAMES[kind]), "heading")))
    widget.setToolTip(plain_tip(tr(wording.BADGE_MEANINGS[kind])))
    return widget


def _verdict(match: Match) -> str:
    words = {Outcome.WON: tr("You won!"), Outcome.EXPIRED: tr("Time ran out")}.get(
        match.outcome, tr("Not this time") if match.robot else tr("Well practised")
    )
    return f"{words}  {match.xp:+} XP" if match.xp else words


def _summary(match: Match) -> str:
    player, robot = wording.coverages(match)
    parts = [
        tr("you {player}, the robot {robot}", player=player, robot=robot)
        if robot
        else tr("{player} covered", player=player),
        tr(
            "time: {time}",
            time=wording.minutes_and_seconds(
                max(0, min(match.ended or 0, match.deadline or math.inf) - match.opened)
            ),
        ),
    ]
    if match.hints:
        parts.append(tr("calls from hints: {count}", count=match.hints))
    return " · ".join(parts)


def _onward(match: Match) -> str:
    if match.outcome is not Outcome.WON:
        return tr("Try again") if match.robot else tr("Carry on")
    return {Mode.LADDER: tr("Next rung"), Mode.FIRST: tr("Play a real match")}.get(
        match.mode, tr("Next robot")
    )
