"""The banner with the player's next goal and the button that starts it, in the lobby and the Profile."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QSizePolicy

from collaudo.base.language import tr
from collaudo.game.next_goal import NextGoal
from collaudo.store.records import Mode
from collaudo.ui.kit.layout import GAP, column, row
from collaudo.ui.kit.widgets import ElidedLabel, button, label
from collaudo.ui.profile.faces import Face


class GoalBanner(QFrame):
    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "banner")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.goal: NextGoal | None = None
        self._face = Face("random-1", 40)
        self.text = ElidedLabel(role="heading")
        self.button = button(tr("Continue"), self._choose, primary=True)
        self.button.setMinimumSize(130, 36)
        self.lessons = button(tr("Lessons"), tip=tr("Short lessons on how to find bugs"))
        self.lessons.setMinimumHeight(36)
        self.row = row(
            self._face,
            column(None, label(tr("Next goal"), "muted"), self.text, None, gap=0),
            self.lessons,
            self.button,
        )
        self.row.setContentsMargins(GAP, 4, GAP, 4)
        self.row.setStretch(1, 3)  # the goal gets most of the room, whatever is put beside it
        self.setLayout(self.row)

    def show_goal(self, goal: NextGoal | None) -> None:
        self.goal = goal
        self.text.setText(goal.text if goal else tr("Every star is yours. Add a class of your own!"))
        self.button.setVisible(goal is not None)
        self.button.setText(tr("First match") if goal and goal.mode is Mode.FIRST else tr("Continue"))
        self._face.set_robot(goal.robot.name if goal and goal.robot else "")

    def _choose(self) -> None:
        if self.goal:
            self.chosen.emit(self.goal)
