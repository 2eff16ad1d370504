"""The Profile tab."""

from enum import IntEnum
from functools import cached_property

from PySide6.QtWidgets import QProgressBar, QTabWidget, QWidget

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.game import wording
from collaudo.game.achievements import Achievement, progress
from collaudo.game.charts import recent_percentages, xp_by_match
from collaudo.game.history import History, level_at, load_history
from collaudo.game.library import Library, load_library
from collaudo.store.records import BadgeKind, Match
from collaudo.ui.context import Context
from collaudo.ui.kit.charts import LineChart
from collaudo.ui.kit.task import Task
from collaudo.ui.kit.theme import look
from collaudo.ui.kit.widgets import (
    GAP,
    MARGIN,
    EmptyState,
    button,
    card,
    column,
    label,
    panel,
    plain_tip,
    row,
    splitter,
)
from collaudo.ui.play.tab import PlayTab
from collaudo.ui.profile.grid import Grid
from collaudo.ui.profile.medals import Medal
from collaudo.ui.profile.past import Past
from collaudo.ui.profile.trophies import Trophies
from collaudo.ui.tab import Tab


class Page(IntEnum):
    WINS = 0
    ACHIEVEMENTS = 1
    HISTORY = 2


def create(context: Context) -> Tab:
    return ProfileTab(context)


class ProfileTab(Tab):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.history: History | None = None
        self._progress: dict[Achievement, int] = {}
        self._titles: dict[str, str] = {}
        self._loading = Task(self)
        self.grid = Grid()
        self.grid.chosen.connect(self._offer)
        self.pages = QTabWidget()
        self.pages.setAccessibleName(tr("Profile"))
        self._slots = {page: column() for page in Page}
        for page, title in zip(Page, [tr("Wins and badges"), tr("Achievements"), tr("History")], strict=True):
            self._slots[page].setContentsMargins(0, GAP, 0, 0)
            self.pages.addTab(panel(self._slots[page]), title)
        self.pages.currentChanged.connect(self._fill_page)
        self.fault = EmptyState("", "", button(tr("Try again"), self.activated))
        self.fault.hide()
        content = column(self._header())
        content.addWidget(self.pages, 1)
        self._content = panel(content)
        self.setLayout(column(self._content, self.fault, margin=MARGIN))
        self._slots[Page.WINS].addWidget(self._overview())
        for signal in context.store_changed, context.profile_changed, look().changed:
            signal.connect(self._refresh)

    # Built when first shown, since building all three pages at once would stall the window.
    @cached_property
    def trophies(self) -> Trophies:
        trophies = Trophies()
        self._slots[Page.ACHIEVEMENTS].addWidget(trophies)
        return trophies

    @cached_property
    def past(self) -> Past:
        past = Past(self.context)
        past.reopened.connect(self._reopen)
        self._slots[Page.HISTORY].addWidget(past)
        return past

    def activated(self) -> None:
        context = self.context

        def load() -> tuple[Library, History, dict[Achievement, int]]:
            history = load_history(context.store, context.profile)
            return load_library(), history, progress(history)

        self._loading.start(lambda stop, report: load(), lambda loaded: self._show(*loaded), self._fail)

    def _header(self) -> QWidget:
        self._name = label(role="title", wrap=True)
        self.rank = label(role="heading")
        self.xp = label(role="muted")
        self._level_bar = QProgressBar(textVisible=False)
        self._level_bar.setAccessibleName(tr("Progress to the next level"))
        self._level_bar.setFixedHeight(8)
        self._level_bar.setMaximumWidth(300)
        layout = row(
            Medal("star", 56),
            self._name,
            column(None, self.rank, self._level_bar, self.xp, None, gap=3),
            None,
            gap=18,
        )
        self.counts = {}
        for icon, title, meaning in [
            ("trophy", tr("Robots beaten"), tr("Each robot of each class counts once.")),
            *(
                (kind.value, tr(wording.BADGE_NAMES[kind]), tr(wording.BADGE_MEANINGS[kind]))
                for kind in BadgeKind
            ),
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
        self._xp_chart = LineChart(
            tr("XP, match by match"), empty=tr("Win a match to earn your first point.")
        )
        self._coverage_chart = LineChart(
            tr("Instructions covered in your latest games"), y_unit="%", top=100, empty=nothing
        )
        self._mutation_chart = LineChart(
            tr("Weak mutation in your latest games"), y_unit="%", top=100, empty=nothing
        )
        charts = [
            card(c.accessibleName(), c) for c in (self._xp_chart, self._coverage_chart, self._mutation_chart)
        ]
        wins = card(
            tr("Classes and robots"), self.grid, label(tr("Double-click a robot to challenge it."), "muted")
        )
        return splitter("profile/overview", wins, column(*charts), shares=(5, 2))

    def _refresh(self) -> None:
        if self.isVisible():
            self.activated()

    def _show(self, library: Library, history: History, counts: dict[Achievement, int]) -> None:
        self.history = history
        level = level_at(history.xp)
        self._name.setText(history.name)
        self.rank.setText(wording.level_name(level))
        self.xp.setText(tr("{xp} XP · next level at {next} XP", xp=history.xp, next=level.next_xp))
        self._level_bar.setRange(0, level.next_xp - level.from_xp)
        self._level_bar.setValue(history.xp - level.from_xp)
        self.counts["trophy"].setText(str(len(history.beaten)))
        for kind in BadgeKind:
            self.counts[kind.value].setText(str(sum(badge.kind is kind for badge in history.badges)))
        self.counts["medal"].setText(
            f"{sum(count == each.goal for each, count in counts.items())}/{len(counts)}"
        )
        coverage, mutation = recent_percentages(history)
        self._xp_chart.set_points(xp_by_match(history))
        self._coverage_chart.set_points(coverage)
        self._mutation_chart.set_points(mutation)
        self.grid.show_history(library, history)
        self._progress = counts
        self._titles = {each.name: tr(each.title) for each in library.classes}
        self._fill_page()
        self.fault.hide()
        self._content.show()

    def _fill_page(self) -> None:
        if self.pages.currentIndex() == Page.ACHIEVEMENTS:
            self.trophies.show_progress(self._progress)
        elif self.pages.currentIndex() == Page.HISTORY and self.history:
            self.past.show_history(self.history, self._titles)

    def _fail(self, error: CollaudoError) -> None:
        self.fault.set_text(tr("Your profile cannot be shown"), str(error))
        self._content.hide()
        self.fault.show()

    def _offer(self, class_name: str, robot: str) -> None:
        if play := self._play_tab():
            play.offer((class_name, robot))

    def _reopen(self, match: Match, tests: str) -> None:
        if play := self._play_tab():
            play.train_again(match, tests)

    def _play_tab(self) -> PlayTab | None:
        tab = self.context.show_tab("play") if "play" in self.context.settings.tabs else None
        return tab if isinstance(tab, PlayTab) else None
