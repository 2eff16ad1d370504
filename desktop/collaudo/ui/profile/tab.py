"""The Profile tab's layout: the level and counts at the top, and its four pages."""

from enum import IntEnum
from functools import cached_property
from typing import TYPE_CHECKING, cast

from PySide6.QtWidgets import QSizePolicy, QWidget

from collaudo.base.language import tr
from collaudo.game.achievements import ACHIEVEMENTS, Achievement, progress
from collaudo.game.history import History
from collaudo.game.lessons.lesson import lesson_folders
from collaudo.game.library import Library
from collaudo.game.next_goal import NextGoal, next_goal
from collaudo.game.stars import MOST_STARS
from collaudo.store.records import Match
from collaudo.ui.context import Context
from collaudo.ui.kit.charts import LineChart
from collaudo.ui.kit.layout import MARGIN, card, column, page_layout, panel, row, tabs
from collaudo.ui.kit.widgets import ElidedLabel, label
from collaudo.ui.profile.achievements import Achievements
from collaudo.ui.profile.class_cards import ClassTiles
from collaudo.ui.profile.goal_banner import GoalBanner
from collaudo.ui.profile.history_tab import HistoryTab
from collaudo.ui.profile.medals import Medal
from collaudo.ui.profile.meter import ProgressMeter
from collaudo.ui.profile.star_row import StarRow

if TYPE_CHECKING:
    from collaudo.ui.play.tab import PlayTab
    from collaudo.ui.profile.games import Games


class Section(IntEnum):
    CLASSES = 0
    ACHIEVEMENTS = 1
    HISTORY = 2
    CHARTS = 3


class ProfileTab(HistoryTab):
    def __init__(self, context: Context) -> None:
        content = column(margin=MARGIN)
        super().__init__(context, panel(content))
        self.classes = ClassTiles()
        self.classes.chosen.connect(self._offer)
        self.goal = GoalBanner()
        self.goal.chosen.connect(self._pursue)
        self.goal.lessons.clicked.connect(self._open_lessons)
        self._slots = {page: page_layout() for page in Section}
        titles = tr("Classes"), tr("Achievements"), tr("History"), tr("Charts")
        self.pages = tabs(tr("Profile"), {titles[page]: panel(self._slots[page]) for page in Section})
        self.pages.currentChanged.connect(self._fill_page)
        content.addWidget(self._header())
        content.addWidget(self.pages, 1)
        self._slots[Section.CLASSES].addWidget(self.goal)
        self._slots[Section.CLASSES].addWidget(self.classes, 1)

    # Built when first shown, since building all the pages at once would stall the window.
    @cached_property
    def achievements(self) -> Achievements:
        achievements = Achievements()
        self._slots[Section.ACHIEVEMENTS].addWidget(achievements)
        return achievements

    @cached_property
    def games(self) -> "Games":
        from collaudo.ui.profile.games import Games

        games = Games(self.context)
        games.reopened.connect(self._reopen)
        self._slots[Section.HISTORY].addWidget(games)
        return games

    @cached_property
    def charts(self) -> list[LineChart]:
        nothing = tr("Play a game to see your progress here.")
        charts = [
            LineChart(tr("XP, match by match"), empty=tr("Win a match to earn your first point.")),
            LineChart(tr("Instructions covered in your latest games"), y_unit="%", top=100, empty=nothing),
            LineChart(tr("Weak mutation in your latest games"), y_unit="%", top=100, empty=nothing),
        ]
        xp, *others = (card(chart.accessibleName(), chart) for chart in charts)
        self._slots[Section.CHARTS].addLayout(column(xp, row(*others)))
        return charts

    def _header(self) -> QWidget:
        self._name = ElidedLabel(role="title")
        self._name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.level = ProgressMeter()
        layout = row(self._name, self.level, gap=18)
        layout.setStretch(0, 1)
        self.counts = {}
        for key, emblem, title in [
            ("stars", StarRow(34, 1, places=1), tr("Stars")),
            ("badges", Medal("outcovered", 34), tr("Badges")),
            ("lessons", Medal("cap", 34), tr("Lessons done")),
            ("achievements", Medal("medal", 34), tr("Achievements")),
        ]:
            self.counts[key] = label(role="heading")
            layout.addLayout(row(emblem, column(None, self.counts[key], label(title, "muted"), None, gap=0)))
        return panel(layout)

    def summarise(self, history: History) -> dict[Achievement, int]:
        return progress(history)

    def show_history(self, library: Library, history: History) -> None:
        self._name.setText(history.name)
        self.level.show_level(history)
        most_stars = MOST_STARS * sum(len(each.robots) for each in library.classes)
        self.counts["stars"].setText(f"{sum(history.stars.values())}/{most_stars}")
        self.counts["badges"].setText(str(len(history.badges)))
        lessons = {folder.name for folder in lesson_folders()}
        self.counts["lessons"].setText(f"{len(lessons & history.lessons_done)}/{len(lessons)}")
        earned = sum(count == each.goal for each, count in self.summary.items())
        self.counts["achievements"].setText(f"{earned}/{len(ACHIEVEMENTS)}")
        self.goal.show_goal(next_goal(library, history))
        self.goal.setVisible("play" in self.context.settings.tabs)
        self.classes.show_history(library, history)
        self._fill_page()

    def _fill_page(self) -> None:
        if self.history and self.pages.currentIndex() == Section.ACHIEVEMENTS:
            self.achievements.show_progress(self.summary)
        elif self.history and self.pages.currentIndex() == Section.HISTORY:
            self.games.show_history(
                self.history, {each.name: tr(each.title) for each in self.library.classes}
            )
        elif self.history and self.pages.currentIndex() == Section.CHARTS:
            curves = self.history.xp_curve, *self.history.recent_percentages
            for chart, points in zip(self.charts, curves, strict=True):
                chart.set_points(points)

    def _pursue(self, goal: NextGoal) -> None:
        if play := self._play_tab():
            play.pursue(goal)

    def _open_lessons(self) -> None:
        if play := self._play_tab():
            play.open_lessons(self.history)

    def _offer(self, class_name: str, robot: str) -> None:
        if play := self._play_tab():
            play.offer((class_name, robot))

    def _reopen(self, match: Match, tests: str) -> None:
        if play := self._play_tab():
            play.train_again(match, tests)

    def _play_tab(self) -> "PlayTab | None":
        if "play" not in self.context.settings.tabs:
            return None
        return cast("PlayTab", self.context.show_tab("play"))
