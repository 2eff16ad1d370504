"""The stepper's own window, which waits for a recording and then shows it."""

import threading
from collections.abc import Callable

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QWidget

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.stepping.recording import RecordedRun
from collaudo.ui.kit.layout import MARGIN, Pane, column
from collaudo.ui.kit.task import BackgroundTask
from collaudo.ui.stepper.view import StepperView

_SHARE_OF_WINDOW = 0.92


class StepperWindow(QDialog):
    """It is not modal, so that the code can be mended while its run is in view. Escape closes it."""

    def __init__(self, owner: QWidget) -> None:
        # Under the owner itself, it would be disabled whenever that is.
        super().__init__(owner.window())
        owner.destroyed.connect(self.deleteLater)
        self.task = BackgroundTask(owner)  # which may say what Python to use
        self.view = StepperView()
        self.pane = Pane(self.view)
        self.setLayout(column(self.pane, margin=MARGIN))
        self.resize(owner.window().size() * _SHARE_OF_WINDOW)
        QShortcut(QKeySequence("Escape"), self, self.reject)  # also while the code has the focus
        self.finished.connect(self.task.cancel)

    def record(self, title: str, record: Callable[[threading.Event], RecordedRun]) -> None:
        self.pane.show_notice(tr("Recording the run…"), "")
        self.task.start(
            lambda stop, report: record(stop), lambda done: self.show_recording(title, done), self._fail
        )
        self._come_forward(title)

    def show_recording(self, title: str, recording: RecordedRun, step: int | None = None) -> None:
        self.pane.show_content()
        self._come_forward(title)
        self.view.show_recording(recording, step)

    def _come_forward(self, title: str) -> None:
        self.setWindowTitle(tr("Step through {name}", name=title.partition("\n")[0][:80]))
        self.show()
        self.raise_()
        self.activateWindow()

    def _fail(self, error: CollaudoError) -> None:
        self.pane.show_notice(tr("This run cannot be stepped through"), str(error)[:2000])
