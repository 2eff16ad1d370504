"""Who is playing: the box in which a profile is picked or a new one named, and the question at the start."""

import time
from contextlib import suppress
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QLabel, QLayout, QLineEdit

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.game.personas import USUAL_ROBOTS
from collaudo.store.names import MAX_NAME_LENGTH, name_key, tidy_name
from collaudo.ui.context import Context
from collaudo.ui.kit.layout import MARGIN, column, row
from collaudo.ui.kit.memory import recall, remember
from collaudo.ui.kit.task import in_background
from collaudo.ui.kit.widgets import button, label

if TYPE_CHECKING:
    from collaudo.ui.play.tab import PlayTab

_ALONE = "player/alone"


class _NameField(QLineEdit):
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """So that what is typed after a click replaces the name."""
        super().mouseReleaseEvent(event)
        if not self.isModified() and not self.hasSelectedText():
            self.selectAll()


class PlayerBox(QComboBox):
    """Shows the window's profile. `commit` makes the name in it the window's profile."""

    def __init__(self, context: Context) -> None:
        super().__init__(insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self._context = context
        self._is_committing = False
        self.field = _NameField(self, maxLength=MAX_NAME_LENGTH)
        self.setLineEdit(self.field)
        # Completing "Ann" to "Anna" would put one student into another's profile.
        self.setCompleter(None)  # type: ignore[arg-type]
        self.setAccessibleName(tr("Player"))
        self.setToolTip(tr("Choose your profile, or type a name to make a new one."))
        self.setMinimumWidth(220)
        context.profile_changed.connect(self.setEditText)
        self._list()

    def commit(self) -> bool:
        """Returns False if the name cannot be used, or if the current player cancels the switch."""
        if self._is_committing:  # A question on the way takes the focus, which commits again.
            return False
        self._is_committing = True
        try:
            return self._switch_to(self.currentText().strip())
        except CollaudoError as error:
            self._context.warn(error)
            return False
        finally:
            self._is_committing = False
            self.setEditText(self._context.profile)

    def _switch_to(self, name: str) -> bool:
        context = self._context

        def respell(spelling: str) -> None:
            if name_key(spelling) == name_key(context.profile):
                context.set_profile(spelling)

        if not name:
            return True
        # At once, since a game may start before the store has answered.
        if not context.set_profile(tidy_name(name)):
            return False
        in_background(context, lambda: context.store.use_profile(name), respell, context.warn)
        return True

    def showPopup(self) -> None:
        """A profile may have been imported, or made in another window."""
        self._list()
        super().showPopup()

    def _list(self) -> None:
        self.clear()
        if profiles := _profiles(self._context):
            self.addItems(list(dict.fromkeys([self._context.profile, *profiles])))


class PlayerDialog(QDialog):
    """Asks who is playing. Where nobody has yet, it asks only for a name, and leads into the first match."""

    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        self.setWindowTitle("Collaudo")
        self._context = context
        profiles = _profiles(context)
        self._starts_first_match = not profiles and "play" in context.settings.tabs
        self.player = PlayerBox(context)
        self.alone = QCheckBox(tr("This computer is mine alone: do not ask again"), self)
        self.alone.setChecked(recall(_ALONE, False))
        self.alone.setVisible(len(profiles) == 1)
        caption = tr("Play my first match") if self._starts_first_match else tr("Continue")
        self.go = button(caption, self.accept, primary=True)
        self.go.setDefault(True)
        self.player.editTextChanged.connect(lambda name: self.go.setEnabled(bool(name.strip())))
        self.setLayout(self._question() if profiles else self._welcome())
        self.player.setFocus()
        self.finished.connect(self.deleteLater)

    def _question(self) -> QLayout:
        self.player.field.selectAll()
        title = label(tr("Who is playing?"), "title")
        return column(
            title, _saved_under_name(), self.player, self.alone, row(None, self.go), margin=2 * MARGIN
        )

    def _welcome(self) -> QLayout:
        from collaudo.ui.profile.faces import Face

        self.player.setProperty("role", "plain")
        self.player.field.setPlaceholderText(tr("Your name"))
        self.go.setEnabled(False)
        self.go.setMinimumHeight(38)
        faces = row(None, *(Face(robot_id, 56) for robot_id in USUAL_ROBOTS), None, gap=MARGIN)
        words = [
            label(tr("Welcome to Collaudo"), "title"),
            label(tr("Write tests, catch bugs and beat the robots.")),
            _saved_under_name(),
        ]
        for each in words:
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        return column(faces, *words[:2], self.player, self.go, words[2], margin=3 * MARGIN, gap=MARGIN)

    def accept(self) -> None:
        remember(_ALONE, self.alone.isChecked())
        if not self.player.commit():
            return
        super().accept()
        if self._starts_first_match:
            cast("PlayTab", self._context.show_tab("play")).welcome()


def _saved_under_name() -> QLabel:
    return label(tr("Your points, tests and exam answers are saved under this name."), "muted")


def has_open_timed_match(context: Context) -> bool:
    return bool(_deadlines(context))


def must_ask_who_plays(context: Context) -> bool:
    """Whether nobody has played here yet, or the work may be somebody else's.

    No question holds up a match's running clock.
    """
    if any(deadline > time.time() for deadline in _deadlines(context)):
        return False
    own_profiles = 1 if recall(_ALONE, False) else 0
    with suppress(CollaudoError):  # the first tab to use the store will meet the same fault, and show it
        count = len(context.store.profiles())
        return count == 0 or count > own_profiles
    return False


def _deadlines(context: Context) -> list[float]:
    with suppress(CollaudoError):  # the first tab to use the store will meet the same fault, and show it
        return [match.deadline for match in context.store.open_matches(context.profile) if match.deadline]
    return []


def _profiles(context: Context) -> list[str]:
    with suppress(CollaudoError):  # the first tab to use the store will meet the same fault, and show it
        return context.store.profiles()
    return []
