"""The strip above the match: who plays what, the objective, the badges, the clock and the two buttons."""

import math
from collections.abc import Collection

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from collaudo.base.language import tr
from collaudo.game import wording
from collaudo.game.setup import Setup
from collaudo.store.records import BadgeKind, Mode
from collaudo.ui.kit.layout import column, row
from collaudo.ui.kit.widgets import button, label, plain_tip, set_role
from collaudo.ui.profile.medals import Medal


class Header(QWidget):
    def __init__(self, setup: Setup) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self._emblem = Medal(wording.MODES[setup.mode].icon, 42)
        self.title = label(setup.heading, "heading")
        self.objective = label(role="muted", wrap=True)
        self.medals = {
            kind: Medal(kind.value, 42, lit=False) for kind in BadgeKind if setup.mode is Mode.MATCH
        }
        self.clock = label(role="title")
        self.clock.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.clock.setToolTip(plain_tip(tr("Time left")))
        self.clock.setMinimumWidth(6 * self.fontMetrics().height() if setup.mode is Mode.MATCH else 0)
        # The two names are the game's own, in every language.
        self.gioca = button(
            f"GIOCA · {tr('run')}   F5",
            primary=True,
            shortcut="F5",
            tip=tr("Run your tests, measure them and earn badges"),
        )
        self.termina = button(
            f"TERMINA · {tr('finish')}   F8",
            shortcut="F8",
            tip=tr("End the match, and take the point if you have matched the robot")
            if setup.mode is Mode.MATCH
            else tr("Finish, and see how it went"),
        )
        layout = row(self._emblem, *self.medals.values(), self.clock, self.gioca, self.termina)
        layout.insertLayout(1, column(self.title, self.objective, gap=0), 1)
        self.setLayout(layout)

    def show_standing(self, objective: str, matched: bool, badges: Collection[BadgeKind]) -> None:
        self.objective.setText(objective)
        if matched:  # and stays so, since the best GIOCA counts
            self._emblem.set_icon("trophy")
            set_role(self.objective, "success")
            set_role(self.termina, "primary")
        for kind, medal in self.medals.items():
            medal.set_lit(kind in badges)
            name, earned, goal = tr(kind.rule.name), tr(kind.rule.earned), tr(kind.rule.goal)
            medal.setAccessibleName(f"{name}: {earned if kind in badges else goal}")
            medal.setToolTip(plain_tip(medal.accessibleName()))

    def show_time(self, seconds_left: float) -> None:
        self.clock.setText(wording.minutes_and_seconds(math.ceil(seconds_left)))
