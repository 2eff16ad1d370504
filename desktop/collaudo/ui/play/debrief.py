"""The layout of the page after a game. What it says comes from `game/debrief.py`."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.game import wording
from collaudo.game.coaching import HintTarget
from collaudo.game.debrief import Debrief, coverage_curve, debrief, onward_caption, summary, verdict
from collaudo.game.match_session import MatchSession
from collaudo.store.records import BadgeKind, MatchOutcome, Mode
from collaudo.ui.context import Context
from collaudo.ui.kit.charts import LineChart
from collaudo.ui.kit.coverage_view import CoverageView
from collaudo.ui.kit.editor import CodeEditor
from collaudo.ui.kit.layout import MARGIN, card, column, panel, row, splitter, tabs
from collaudo.ui.kit.table import TableView
from collaudo.ui.kit.task import BackgroundTask
from collaudo.ui.kit.widgets import button, label, plain_tip
from collaudo.ui.play.hints import gap_cells
from collaudo.ui.play.prose import Prose
from collaudo.ui.profile.medals import Medal
from collaudo.ui.profile.saving import save_tests_as


class DebriefPage(QWidget):
    def __init__(self, context: Context, session: MatchSession) -> None:
        super().__init__()
        self._session = session
        match, setup = session.match, session.setup
        won = match.outcome is MatchOutcome.WON
        self.verdict = label(verdict(session), "title")
        self.back = button(tr("Choose another game"), primary=not won, shortcut="Escape")
        self.onward = button(onward_caption(match), primary=won)
        save = button(
            tr("Save the tests as a file…"),
            lambda: save_tests_as(self, context, setup.module, session.work.tests),
        )
        top = row(
            Medal("trophy" if won else wording.MODES[match.mode].icon, 56, lit=won or not setup.robot),
            column(self.verdict, label(f"{setup.heading} · {summary(match)}", "muted", wrap=True), gap=0),
            *(_badge(kind) for kind in sorted(session.badges) if match.mode is Mode.MATCH),
            gap=14,
        )
        top.setStretch(1, 1)

        points, unit = coverage_curve(match, session.work)
        self.curve = LineChart(
            tr("Your coverage over time"),
            x_unit=f" {unit}",
            y_unit="%",
            top=100,
            empty=tr("You did not press GIOCA."),
        )
        self.curve.set_points(points)
        self.curve.set_target(
            wording.percent(match, match.robot_instructions) if match.robot else None, match.robot
        )
        self.advice = Prose()
        self.view = CoverageView(
            setup.module.name, lines_label=tr("you"), numbers_label=tr("the robot") if setup.robot else ""
        )
        missed = tr("What the robot reached and you did not") if setup.robot else tr("What is left to reach")
        self.missed = TableView(missed, [tr("Line"), tr("In your tests")], tr("Nothing!"))
        self.missed.selected.connect(self._point_at)
        self.code = tabs(tr("Code"), {setup.module.name: self.view})
        left = column(card(self.curve.accessibleName(), self.curve), card(missed, self.missed))
        body = splitter("play/debrief", left, card("", self.code))
        advice = card(tr("What to try next"), self.advice)
        advice.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        layout = column(top, advice, row(save, None, self.back, self.onward), margin=MARGIN)
        layout.insertWidget(1, body, 1)
        self.setLayout(layout)
        self.reviewing = BackgroundTask(self)
        self.reviewing.start(lambda stop, report: debrief(session, stop), self._show, self._fail)

    def _show(self, found: Debrief) -> None:
        self.missed.set_items(found.missed, gap_cells)
        self.advice.say("\n".join(f"• {each}" for each in found.advice))
        self.view.set_source(found.best.source)
        self.view.show_coverage(found.best.result.lines)
        if robot := self._session.setup.robot_result:
            self.view.show_robot(robot.lines)
        self.view.show_definition()
        if found.missed:
            self.missed.select(found.missed[0])
        self._add_tests(tr("Your tests"), self._session.work.tests)
        if found.robot_tests:
            self._add_tests(tr("The robot's tests"), found.robot_tests)

    def _fail(self, error: CollaudoError) -> None:
        self.advice.say(str(error))
        self._add_tests(tr("Your tests"), self._session.work.tests)

    def _add_tests(self, title: str, tests: str) -> None:
        editor = CodeEditor(title, read_only=True)
        editor.set_text(tests)
        self.code.addTab(editor, title)

    def _point_at(self, target: HintTarget) -> None:
        self.code.setCurrentIndex(0)
        self.view.highlight([target.line])
        self.view.go_to(target.line)


def _badge(kind: BadgeKind) -> QWidget:
    widget = panel(row(Medal(kind.value, 44), label(tr(kind.rule.name), "heading")))
    widget.setToolTip(plain_tip(tr(kind.rule.earned)))
    return widget
