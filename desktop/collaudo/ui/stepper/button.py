"""The button that records a run and opens the stepper on it."""

from __future__ import annotations

import threading
from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QPushButton

from collaudo.base.language import tr
from collaudo.ui.kit.task import warm_soon
from collaudo.ui.kit.widgets import plain_tip

if TYPE_CHECKING:
    from collaudo.stepping.recording import RecordedRun
    from collaudo.ui.stepper.window import StepperWindow

    Record = Callable[[threading.Event], RecordedRun]
    """Is called on another thread, with the event that asks it to stop."""


def warm_up_recording() -> None:
    from collaudo.stepping.runs import warm_up

    warm_up()


class StepButton(QPushButton):
    """It is disabled until it has a run to `offer`. F10 presses it.

    button.offer(verdict.name, lambda stop: record_test(module, tests, verdict.name, stop=stop))
    """

    def __init__(
        self,
        warm_up: Callable[[], object] | None = warm_up_recording,
        *,
        quiet: bool = True,
        key: str = "F10",
    ) -> None:
        super().__init__(tr("Step through"))
        self.stepper: StepperWindow | None = None
        self._offered: tuple[str, Record] | None = None
        self._warm_up: Callable[[], object] | None = warm_up
        self.setProperty("role", "quiet" if quiet else "")
        tip = tr("Watch it run, line by line")
        self.setToolTip(plain_tip(f"{tip} ({key})" if key else tip))
        self.setAutoDefault(True)
        self.setEnabled(False)
        QShortcut(QKeySequence(key), self, self.click, autoRepeat=False)
        self.clicked.connect(self._open_offered)

    def offer(self, title: str, record: Record) -> None:
        self._offered = title, record
        self.setEnabled(True)
        if self._warm_up:
            warm_soon(self, self._warm_up)
            self._warm_up = None

    def withdraw(self) -> None:
        self._offered = None
        self.setEnabled(False)

    def open(self, title: str, record: Record) -> None:
        """Opens the stepper at once, as for a link or a double click. It replaces an earlier run."""
        self._made_stepper().record(title, record)

    def show_recording(self, title: str, recording: RecordedRun, step: int) -> None:
        self._made_stepper().show_recording(title, recording, step)

    def _made_stepper(self) -> StepperWindow:
        from collaudo.ui.stepper.window import StepperWindow

        self.stepper = self.stepper or StepperWindow(self)
        return self.stepper

    def _open_offered(self) -> None:
        if self._offered:
            self.open(*self._offered)
