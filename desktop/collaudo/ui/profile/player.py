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

        if not name or name == context.profile:
            return True
        # At once, since Start may be pressed before the store has answered.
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

    def accept(self) -> None:
        remember(_ALONE, self.alone.isChecked())
        if self.player.commit():
            super().accept()


def has_open_timed_match(context: Context) -> bool:
    return bool(_deadlines(context))


def must_ask_who_plays(context: Context) -> bool:
    """Whether the work saved here may be somebody else's. No question holds up a match's running clock."""
    if any(deadline > time.time() for deadline in _deadlines(context)):
        return False
    own_profiles = 1 if recall(_ALONE, False) else 0
    return len(_profiles(context)) > own_profiles


def _deadlines(context: Context) -> list[float]:
    with suppress(CollaudoError):  # the first tab to use the store will meet the same fault, and show it
        return [match.deadline for match in context.store.open_matches(context.profile) if match.deadline]
    return []


def _profiles(context: Context) -> list[str]:
    with suppress(CollaudoError):  # the first tab to use the store will meet the same fault, and show it
        return context.store.profiles()
    return []
