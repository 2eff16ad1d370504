"""Saving a sitting as it changes, and saying so for as long as that fails."""

from PySide6.QtCore import QObject, QTimer, Signal

from collaudo.base.errors import CollaudoError
from collaudo.game.sitting import Sitting
from collaudo.ui.kit.task import Task

TYPING_MS = 200
RETRY_MS = 2000


class Autosave(QObject):
    fault_changed = Signal(str)
    """Why the last save failed, or nothing once one succeeds."""
    awards_saved = Signal()

    def __init__(self, parent: QObject, sitting: Sitting) -> None:
        super().__init__(parent)
        self._sitting = sitting
        self._awards = sitting.awards_saved
        self._task = Task(self)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.now)

    def soon(self) -> None:
        """Further changes do not put the save off, so steady typing is saved too."""
        if not self._timer.isActive():
            self._timer.start(TYPING_MS)

    def now(self) -> None:
        if not self._task.running and not self._sitting.is_saved:
            self._task.start(lambda stop, report: self._work(), lambda _: self._saved(), self._failed)

    def _work(self) -> None:
        self._sitting.save()
        self._sitting.warm_up()

    def _saved(self) -> None:
        self.fault_changed.emit("")
        if self._awards != self._sitting.awards_saved:
            self._awards = self._sitting.awards_saved
            self.awards_saved.emit()
        self.now()

    def _failed(self, error: CollaudoError) -> None:
        self.fault_changed.emit(str(error))
        self._timer.start(RETRY_MS)
