"""Who is playing: the box in which a profile is picked or a new one named, and the question at the start."""

import time
from contextlib import suppress

from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QLineEdit

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.store.names import MAX_NAME_LENGTH, name_key, tidy_name
from collaudo.ui.context import Context
from collaudo.ui.kit.layout import MARGIN, column, row
from collaudo.ui.kit.memory import recall, remember
from collaudo.ui.kit.task import in_background
from collaudo.ui.kit.widgets import button, label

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
        self.field = _NameField(self, maxLength=MAX_NAME_LENGTH)
        self.setLineEdit(self.field)
        # Completing "Ann" to "Anna" would put one student into another's profile.
        self.setCompleter(None)  # type: ignore[arg-type]
        self.setAccessibleName(tr("Player"))
        self.setToolTip(tr("Choose your profile, or type a name to make a new one."))
        self.setMinimumWidth(220)
        context.profile_changed.connect(self.setEditText)
        self._list()

    def commit(self) -> None:
        context, name = self._context, self.currentText().strip()

        def respell(spelling: str) -> None:
            if name_key(spelling) == name_key(context.profile):
                context.set_profile(spelling)

        try:
            if name and name != context.profile:
                # At once, since Start may be pressed before the store has answered.
                context.set_profile(tidy_name(name))
                in_background(context, lambda: context.store.use_profile(name), respell, context.warn)
        except CollaudoError as error:
            context.warn(error)
        self.setEditText(context.profile)

    def showPopup(self) -> None:
        """A profile may have been imported, or made in another window."""
        self._list()
        super().showPopup()

    def _list(self) -> None:
        self.clear()
        self.addItems(list(dict.fromkeys([self._context.profile, *_profiles(self._context)])))


class PlayerDialog(QDialog):
    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        self.setWindowTitle("Collaudo")
        self.player = PlayerBox(context)
        self.alone = QCheckBox(tr("This computer is mine alone: do not ask again"))
        self.alone.setChecked(recall(_ALONE, False))
        self.go = button(tr("Continue"), self.accept, primary=True)
        self.go.setDefault(True)
        advice = label(tr("Your points, tests and exam answers are saved under this name."), "muted")
        title = label(tr("Who is playing?"), "title")
        self.setLayout(column(title, advice, self.player, self.alone, row(None, self.go), margin=2 * MARGIN))
        self.alone.setVisible(len(_profiles(context)) < 2)
        self.player.field.selectAll()
        self.player.editTextChanged.connect(lambda name: self.go.setEnabled(bool(name.strip())))
        self.finished.connect(self.deleteLater)
        # The Play tab then takes up a game of this player's that was cut short.
        self.finished.connect(context.store_changed)

    def accept(self) -> None:
        remember(_ALONE, self.alone.isChecked())
        self.player.commit()
        super().accept()


def ask_who_plays(context: Context) -> None:
    PlayerDialog(context).open()


def greet(context: Context) -> None:
    """Asks who is playing if the work saved here may be somebody else's, unless a clock is running."""
    with suppress(CollaudoError):
        running = any(
            (match.deadline or 0) > time.time() for match in context.store.open_matches(context.profile)
        )
        if len(_profiles(context)) > (1 if recall(_ALONE, False) else 0) and not running:
            ask_who_plays(context)


def _profiles(context: Context) -> list[str]:
    with suppress(CollaudoError):  # the first tab to use the store will meet the same fault, and show it
        return context.store.profiles()
    return []
