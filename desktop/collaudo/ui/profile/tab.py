"""The Profile tab's layout: the level and counts at the top, the charts, and its three pages."""

from enum import IntEnum
from functools import cached_property

from PySide6.QtWidgets import QProgressBar, QWidget

from collaudo.base.language import tr
from collaudo.game import wording
from collaudo.game.achievements import ACHIEVEMENTS, progress, unlocked
from collaudo.game.history import History
from collaudo.game.library import Library
from collaudo.store.records import BadgeKind, Match
from collaudo.ui.context import Context
from collaudo.ui.kit.charts import LineChart
from collaudo.ui.kit.layout import MARGIN, card, column, page_layout, panel, row, splitter, tabs
from collaudo.ui.kit.theme import look
from collaudo.ui.kit.widgets import label, named, plain_tip
from collaudo.ui.play.tab import PlayTab
from collaudo.ui.profile.achievements import Achievements
from collaudo.ui.profile.games import Games
from collaudo.ui.profile.grid import WinsGrid
from collaudo.ui.profile.history_tab import HistoryTab
from collaudo.ui.profile.medals import Medal


class Section(IntEnum):
    WINS = 0
    ACHIEVEMENTS = 1
    HISTORY = 2


class ProfileTab(HistoryTab):
    def __init__(self, context: Context) -> None:
        content = column(margin=MARGIN)
        super().__init__(context, panel(content))
        self.grid = WinsGrid()
        self.grid.chosen.connect(self._offer)
        self._slots = {page: page_layout() for page in Section}
        titles = tr("Wins and badges"), tr("Achievements"), tr("History")
        self.pages = tabs(tr("Profile"), {titles[page]: panel(self._slots[page]) for page in Section})
        self.pages.currentChanged.connect(self._fill_page)
        content.addWidget(self._header())
        content.addWidget(self.pages, 1)
        self._slots[Section.WINS].addWidget(self._overview())
        look().changed.connect(self.reload)

    # Built when first shown, since building all three pages at once would stall the window.
    @cached_property
    def achievements(self) -> Achievements:
        achievements = Achievements()
        self._slots[Section.ACHIEVEMENTS].addWidget(achievements)
        return achievements

    @cached_property
    def games(self) -> Games:
        games = Games(self.context)
        games.reopened.connect(self._reopen)
        self._slots[Section.HISTORY].addWidget(games)
        return games

    def _header(self) -> QWidget:
        self._name = label(role="title", wrap=True)
        self.rank = label(role="heading")
        self.xp = label(role="muted")
        self._level_bar = named(QProgressBar(textVisible=False), tr("Progress to the next level"))
        self._level_bar.setFixedHeight(8)
        self._level_bar.setMaximumWidth(300)
        level = column(None, self.rank, self._level_bar, self.xp, None, gap=3)
        layout = row(Medal("star", 56), self._name, level, None, gap=18)
        self.counts = {}
        for icon, title, meaning in [
            ("trophy", tr("Robots beaten"), tr("Each robot of each class counts once.")),
            *((kind.value, tr(kind.rule.name), tr(kind.rule.earned)) for kind in BadgeKind),
            ("medal", tr("Achievements"), tr("Rewards for good testing, in any mode.")),
        ]:
            self.counts[icon] = label(role="title")
            figure = panel(
                row(Medal(icon, 40), column(self.counts[icon], label(title, "muted", wrap=True), gap=0))
            )
            figure.setToolTip(plain_tip(meaning))
            layout.addWidget(figure)
        return card("", layout)

    def _overview(self) -> QWidget:
        nothing = tr("Play a game to see your progress here.")
        self._charts = [
            LineChart(tr("XP, match by match"), empty=tr("Win a match to earn your first point.")),
            LineChart(tr("Instructions covered in your latest games"), y_unit="%", top=100, empty=nothing),
            LineChart(tr("Weak mutation in your latest games"), y_unit="%", top=100, empty=nothing),
        ]
        charts = [card(chart.accessibleName(), chart) for chart in self._charts]
        wins = card(
            tr("Classes and robots"), self.grid, label(tr("Double-click a robot to challenge it."), "muted")
        )
        return splitter("profile/overview", wins, column(*charts), shares=(5, 2))

    def show_history(self, library: Library, history: History) -> None:
        level = history.level
        self._name.setText(history.name)
        self.rank.setText(wording.level_name(level))
        self.xp.setText(tr("{xp} XP · next level at {next} XP", xp=history.xp, next=level.next_xp))
        self._level_bar.setRange(0, level.next_xp - level.from_xp)
        self._level_bar.setValue(history.xp - level.from_xp)
        self.counts["trophy"].setText(str(len(history.beaten)))
        for kind in BadgeKind:
            self.counts[kind.value].setText(str(sum(badge.kind is kind for badge in history.badges)))
        self.counts["medal"].setText(f"{len(unlocked(history))}/{len(ACHIEVEMENTS)}")
        for chart, points in zip(self._charts, (history.xp_curve, *history.recent_percentages), strict=True):
            chart.set_points(points)
        self.grid.show_history(library, history)
        self._fill_page()

    def _fill_page(self) -> None:
        if self.history and self.pages.currentIndex() == Section.ACHIEVEMENTS:
            self.achievements.show_progress(progress(self.history))
        elif self.history and self.pages.currentIndex() == Section.HISTORY:
            self.games.show_history(
                self.history, {each.name: tr(each.title) for each in self.library.classes}
            )

    def _offer(self, class_name: str, robot: str) -> None:
        if play := self._play_tab():
            play.offer((class_name, robot))

    def _reopen(self, match: Match, tests: str) -> None:
        if play := self._play_tab():
            play.train_again(match, tests)

    def _play_tab(self) -> PlayTab | None:
        tab = self.context.show_tab("play") if "play" in self.context.settings.tabs else None
        return tab if isinstance(tab, PlayTab) else None
