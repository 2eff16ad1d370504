"""Saving work as it is typed: soon, off the window's thread, and again and again if that fails."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from collaudo.base.errors import CollaudoError
from collaudo.ui.kit.task import BackgroundTask

TYPING_MS = 200
RETRY_MS = 2000


class Autosave(QObject):
    fault_changed = Signal(str)
    """Why saving fails, or nothing once it works again."""
    saved = Signal()

    def __init__(self, parent: QObject, save: Callable[[], object]) -> None:
        super().__init__(parent)
        self._save = save
        self._fault = ""
        self._again = False
        self._task = BackgroundTask(self)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.now)

    def soon(self) -> None:
        """Further changes do not put the save off, so steady typing is saved too."""
        if not self._timer.isActive():
            self._timer.start(TYPING_MS)

    def now(self) -> None:
        self._again = self._task.running
        if not self._again:
            self._task.run(self._save, self._succeeded, self._failed)

    def _succeeded(self, result: object) -> None:
        self._tell("")
        self.saved.emit()
        if self._again:
            self.now()

    def _failed(self, error: CollaudoError) -> None:
        self._tell(str(error))
        self._timer.start(RETRY_MS)

    def _tell(self, fault: str) -> None:
        if fault != self._fault:
            self._fault = fault
            self.fault_changed.emit(fault)
