"""The box in which a player picks their profile, or types the name of a new one."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QComboBox, QLineEdit

from collaudo.base.language import tr
from collaudo.store.names import MAX_NAME_LENGTH


class PlayerBox(QComboBox):
    named = Signal(str)

    def __init__(self) -> None:
        super().__init__(insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self._name = ""
        self._field = QLineEdit(maxLength=MAX_NAME_LENGTH)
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
        if names != [self.itemText(n) for n in range(self.count())]:
            self.clear()
            self.addItems(names)
        if not is_typing:
            typed = name
        if typed != self.currentText():
            self.setEditText(typed)

    def commit(self) -> None:
        if (name := self.currentText().strip()) not in ("", self._name):
            self.named.emit(name)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """So that typing replaces the name. Later, since the click would undo the selection."""
        super().focusInEvent(event)
        QTimer.singleShot(0, self._field, self._field.selectAll)
