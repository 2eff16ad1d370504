"""The layout of the page after a game. What it says comes from `game/debrief.py`."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTextBrowser, QWidget

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.game import debrief, wording
from collaudo.game.coaching import HintTarget
from collaudo.game.match_session import MatchSession
from collaudo.game.personas import persona
from collaudo.game.stars import MOST_STARS
from collaudo.store.records import BadgeKind, Mode
from collaudo.ui.context import Context
from collaudo.ui.kit.charts import LineChart
from collaudo.ui.kit.coverage_view import CoverageView
from collaudo.ui.kit.editor import CodeEditor
from collaudo.ui.kit.layout import GAP, MARGIN, card, column, page_layout, panel, row, splitter, tabs
from collaudo.ui.kit.table import TableView
from collaudo.ui.kit.task import BackgroundTask
from collaudo.ui.kit.widgets import ElidedLabel, button, label, named, plain_caption, plain_tip
from collaudo.ui.play.hint_ladder import gap_cells
from collaudo.ui.play.prose import bug_in_full, paragraphs, prose, strong
from collaudo.ui.profile.faces import Face
from collaudo.ui.profile.medals import Medal
from collaudo.ui.profile.meter import ProgressMeter
from collaudo.ui.profile.saving import save_tests_as
from collaudo.ui.profile.star_row import StarRow

HIGH_LINES = 36
"""The least height of the page, in lines of text, at which the curve is shown and the text is larger."""


class DebriefPage(QWidget):
    def __init__(self, context: Context, session: MatchSession) -> None:
        super().__init__()
        self.found: debrief.Debrief | None = None
        self._session = session
        match, setup = session.match, session.setup
        self._robots = [robot.name for robot in setup.game_class.robots] if setup.game_class else []
        self._rival, count = debrief.best_duel(match, self._robots)
        self.stars = StarRow(44, count)
        self.back = button(tr("Choose another game"), shortcut="Escape")
        self.onward = button(debrief.onward_caption(match, None), primary=True)
        self.catch = button(tr("Catch these now"))
        self.catch.hide()
        self.lessons = button(tr("Take a lesson"), tip=tr("Short lessons on how to find bugs"), quiet=True)
        save = button(
            tr("Save the tests as a file…"),
            lambda: save_tests_as(self, context, setup.module, session.work.tests),
        )
        self.pages = tabs(tr("Debrief"), {tr("Summary"): self._summary(), tr("Coverage"): self._coverage()})
        layout = column(self._top(), self.pages, row(save, None, self.back, self.onward), margin=MARGIN)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.reviewing = BackgroundTask(self)
        self.reviewing.start(lambda stop, report: debrief.debrief(session, stop), self._show, self._fail)

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_high = self.height() >= HIGH_LINES * self.fontMetrics().height()
        self._curve_card.setVisible(is_high)
        font = self.font()
        font.setPointSizeF(font.pointSizeF() * (1.15 if is_high else 1))
        for text in self.bugs, self.advice:
            text.document().setDefaultFont(font)

    def _top(self) -> QWidget:
        session, match = self._session, self._session.match
        self.verdict = label(debrief.verdict(session), "title")
        heading = session.setup.heading
        if self._rival and not match.robot:
            heading += " · " + tr("vs {robot}", robot=persona(self._rival).name)
        about = ElidedLabel(f"{heading} · {debrief.summary(match)}", "muted")
        emblem = Face(self._rival, 48) if self._rival else Medal(wording.MODES[match.mode].icon, 48)
        self.badges = {kind: _badge(kind) for kind in session.new_badges}
        top = row(emblem, column(self.verdict, about, gap=0), *self.badges.values(), gap=14)
        top.setStretch(1, 1)
        if match.mode is not Mode.TRAINING:
            top.insertWidget(1, self.stars)
        return panel(top)

    def _summary(self) -> QWidget:
        match = self._session.match
        standing = column(gap=3)
        for number, text in enumerate(
            debrief.star_conditions(match) if match.mode is not Mode.TRAINING else []
        ):
            star = StarRow(20, int(number < self.stars.count), places=1)
            standing.addLayout(row(star, label(text, wrap=True)))
        standing.addSpacing(4)
        self.class_stars, self.level = ProgressMeter(), ProgressMeter()
        standing.addLayout(row(*([self.class_stars] if self._robots else []), self.level, gap=2 * GAP))

        points, unit = debrief.coverage_curve(match, self._session.work)
        title, empty = tr("Your coverage over time"), tr("You did not press GIOCA.")
        self.curve = LineChart(title, x_unit=f" {unit}", y_unit="%", top=100, empty=empty)
        self.curve.set_points(points)
        if match.robot:
            self.curve.set_target(wording.percent(match, match.robot_instructions), persona(match.robot).name)
        self._curve_card = card(title, self.curve)
        self._curve_card.hide()

        self.bugs = _text(tr("Bugs that your tests missed"))
        self.advice = _text(tr("What to try next"))
        left = column(card(tr("Stars and progress"), standing))
        left.addWidget(card(self.advice.accessibleName(), self.advice, self.lessons), 1)
        right = column(card(self.bugs.accessibleName(), self.bugs, self.catch))
        right.setStretch(0, 3)
        right.addWidget(self._curve_card, 2)
        return panel(page_layout(splitter("play/summary", left, right, shares=(1, 1))))

    def _coverage(self) -> QWidget:
        setup = self._session.setup
        self.view = CoverageView(
            setup.module.name, lines_label=tr("you"), numbers_label=tr("the robot") if setup.robot else ""
        )
        title = tr("What the robot reached and you did not") if setup.robot else tr("What is left to reach")
        self.missed = TableView(title, [tr("Line"), tr("In your tests")], tr("Nothing!"))
        self.missed.selected.connect(self._point_at)
        return panel(page_layout(splitter("play/missed", card(title, self.missed), self.view, shares=(4, 5))))

    def _show(self, found: debrief.Debrief) -> None:
        self.found, setup = found, self._session.setup
        self.onward.setText(plain_caption(debrief.onward_caption(self._session.match, found.goal)))
        self.level.show_level(found.history)
        won, most = found.history.stars_on(setup.name), MOST_STARS * len(self._robots)
        self.class_stars.show_progress(tr("Stars on this class"), f"{won}/{most}", won, most)
        self._show_bugs(found)
        told = [f"• {each}" for each in found.advice] or [tr("Nothing to put right. Take on a harder class!")]
        self.advice.setHtml(paragraphs(map(prose, told)))

        self.missed.set_items(found.missed, gap_cells)
        self.view.set_source(found.best.source)
        self.view.show_coverage(found.best.result.lines)
        if setup.robot_result:
            self.view.show_robot(setup.robot_result.lines)
        self.view.show_definition()
        self._add_tests(tr("Your tests"), self._session.work.tests)
        if found.robot_tests:
            self._add_tests(tr("The robot's tests"), found.robot_tests)

    def _show_bugs(self, found: debrief.Debrief) -> None:
        parts: list[str] = []
        for bug in found.bugs:
            place = tr("In `{function}`, line {line}", function=bug.function, line=bug.line)
            margin = GAP if parts else 0
            parts += [
                f"<p style='margin: {margin}px 0 2px 0'>{strong(place)}</p>",
                bug_in_full(bug, found.best.source),
            ]
        if self._robots:
            none = tr("None: your tests catch every bug that any robot of this class catches.")
        else:
            none = tr("This file has no robots, so its bugs are listed only while you train.")
        self.bugs.setHtml("".join(parts) or prose(none))
        self.catch.setVisible(bool(found.bugs))

    def _fail(self, error: CollaudoError) -> None:
        self.advice.setPlainText(str(error))
        self._add_tests(tr("Your tests"), self._session.work.tests)

    def _add_tests(self, title: str, tests: str) -> None:
        editor = CodeEditor(title, read_only=True)
        editor.set_text(tests)
        self.pages.addTab(panel(page_layout(editor)), title)

    def _point_at(self, target: HintTarget) -> None:
        self.view.highlight([target.line])
        self.view.go_to(target.line)


def _text(name: str) -> QTextBrowser:
    text = named(QTextBrowser(openLinks=False), name)
    text.setProperty("role", "bare")
    text.setMinimumHeight(2 * text.fontMetrics().height())
    text.document().setDocumentMargin(0)
    return text


def _badge(kind: BadgeKind) -> QWidget:
    words = column(None, label(tr("New badge"), "muted"), label(tr(kind.rule.name), "heading"), None, gap=0)
    widget = panel(row(Medal(kind.value, 40), words))
    widget.setToolTip(plain_tip(tr(kind.rule.earned)))
    return widget
