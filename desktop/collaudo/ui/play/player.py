"""The box in which a player picks their profile, or types the name of a new one."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QComboBox, QLineEdit

from collaudo.base.language import tr
from collaudo.store.names import MAX_NAME_LENGTH


class _NameField(QLineEdit):
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """So that what is typed after a click replaces the name."""
        super().mouseReleaseEvent(event)
        if not self.isModified() and not self.hasSelectedText():
            self.selectAll()


class PlayerBox(QComboBox):
    named = Signal(str)

    def __init__(self) -> None:
        super().__init__(insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self._name = ""
        self._field = _NameField(maxLength=MAX_NAME_LENGTH)
        self.setLineEdit(self._field)
        # Completing "Ann" to "Anna" would put one student into another's profile.
        self.setCompleter(None)  # type: ignore[arg-type]
        self.setAccessibleName(tr("Player"))
        self.setToolTip(tr("Choose your profile, or type a name to make a new one."))
        self.setMinimumWidth(220)
        self.activated.connect(self.commit)
        self._field.editingFinished.connect(self.commit)

    def show_players(self, name: str, players: list[str]) -> None:
        typed, names = self.currentText(), list(dict.fromkeys([name, *players]))
        is_typing = typed.casefold() not in ("", self._name.casefold(), name.casefold())
        self._name = name
        self.clear()
        self.addItems(names)
        self.setEditText(typed if is_typing else name)
        if self.hasFocus() and not is_typing:
            self._field.selectAll()

    def commit(self) -> None:
        if (name := self.currentText().strip()) not in ("", self._name):
            self.named.emit(name)
