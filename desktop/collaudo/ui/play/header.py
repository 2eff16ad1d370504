"""The strip above the match: who plays what, the stars, the badges, the clock and the two buttons."""

import math
from collections.abc import Collection

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from collaudo.base.language import tr
from collaudo.game import wording
from collaudo.game.setup import Setup
from collaudo.game.stars import MOST_STARS
from collaudo.store.records import BadgeKind, Mode
from collaudo.ui.kit.layout import row
from collaudo.ui.kit.widgets import ElidedLabel, button, label, plain_tip, set_role
from collaudo.ui.profile.faces import Face
from collaudo.ui.profile.medals import Medal
from collaudo.ui.profile.star_row import StarRow


class Header(QWidget):
    def __init__(self, setup: Setup) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        emblem = Face(setup.robot.name, 32) if setup.robot else Medal(wording.MODES[setup.mode].icon, 32)
        self.title = ElidedLabel(setup.heading, "heading")
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.stars = StarRow(28)
        self.stars.setToolTip(plain_tip(_stars_explained()))
        self.hunt_stars = label(role="heading")
        self.hunt_stars.setToolTip(plain_tip(_stars_explained()))
        self.medals = {
            kind: Medal(kind.value, 32, lit=False) for kind in BadgeKind if setup.mode is Mode.MATCH
        }
        self._most_stars = MOST_STARS * len(setup.game_class.robots) if setup.game_class else 0
        self.clock = label(role="title")
        self.clock.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.clock.setToolTip(plain_tip(tr("Time left")))
        self.clock.setMinimumWidth(5 * self.fontMetrics().height() if setup.mode is Mode.MATCH else 0)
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
        standing: list[QWidget] = [self.stars] if setup.robot else []
        if setup.mode is Mode.HUNT:
            standing = [StarRow(28, 1, places=1), self.hunt_stars]
        layout = row(
            emblem, self.title, *standing, *self.medals.values(), self.clock, self.gioca, self.termina
        )
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def show_standing(self, stars: int, matched: bool, badges: Collection[BadgeKind]) -> None:
        self.stars.set_count(stars)
        self.hunt_stars.setText(f"{stars}/{self._most_stars}")
        if matched and self.termina.property("role") != "done":  # and stays so, since the best GIOCA counts
            set_role(self.termina, "done")
        for kind, medal in self.medals.items():
            medal.set_lit(kind in badges)
            name, earned, goal = tr(kind.rule.name), tr(kind.rule.earned), tr(kind.rule.goal)
            medal.setAccessibleName(f"{name}: {earned if kind in badges else goal}")
            medal.setToolTip(plain_tip(medal.accessibleName()))

    def show_time(self, seconds_left: float) -> None:
        self.clock.setText(wording.minutes_and_seconds(math.ceil(seconds_left)))


def _stars_explained() -> str:
    return "\n".join(f"{'★' * count} {tr(text)}" for count, text in enumerate(wording.STAR_CONDITIONS, 1))
