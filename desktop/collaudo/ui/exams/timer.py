"""An optional clock, for practising against the exam's time. It runs on while Collaudo is closed."""

import math
import time

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QComboBox, QWidget

from collaudo.base.language import tr
from collaudo.ui.kit.dialogs import ask
from collaudo.ui.kit.layout import row
from collaudo.ui.kit.memory import recall, remember
from collaudo.ui.kit.widgets import button, label, named, set_role

MINUTES = 15, 30, 45, 60, 90, 120, 180, 240

_WARNING_SECONDS = 300


class ExamTimer(QWidget):
    ran_out = Signal()
    """Once for each time that was set, even if it ended while Collaudo was closed."""
    locked_changed = Signal(bool)

    def __init__(self) -> None:
        super().__init__()
        self.is_up = False
        self.choice = named(QComboBox(), tr("Exam timer"))
        self.choice.addItem(tr("No timer"), 0)
        for minutes in MINUTES:
            self.choice.addItem(tr("{minutes} minutes", minutes=minutes), minutes)
        self.choice.activated.connect(lambda: self.start(60 * self.choice.currentData()))
        self.clock = label(role="heading")
        self.end_button = button("", self._end_by_hand, quiet=True)
        self._key = ""
        self._end = 0.0
        """By the wall clock. Zero while no time is set."""
        self._ticks = QTimer(self, interval=200)
        self._ticks.timeout.connect(self._tick)
        self.setLayout(row(self.clock, self.choice, self.end_button))
        self._show()

    def resume(self, player: str, exam: str) -> None:
        """Each player has a timer for each set."""
        self._key = f"exams/timer/{f'{player}/{exam}'.encode().hex()}"
        self._end, self.is_up = recall(f"{self._key}/end", 0.0), recall(f"{self._key}/is_up", False)
        self._show()

    def start(self, seconds: float) -> None:
        """Zero takes the timer away."""
        self._set(time.time() + seconds if seconds else 0.0, is_up=False)

    def _set(self, end: float, is_up: bool) -> None:
        self._end, self.is_up = end, is_up
        remember(f"{self._key}/end", end)
        remember(f"{self._key}/is_up", is_up)
        self._show()

    def _end_by_hand(self) -> None:
        if self.is_up or ask(
            self, tr("Stop the timer? The time that is left is lost."), tr("Stop"), risky=True
        ):
            self.start(0)

    def _show(self) -> None:
        self.choice.setCurrentIndex(0)
        self.choice.setHidden(bool(self._end))
        self.end_button.setHidden(not self._end)
        self.end_button.setText(tr("Unlock") if self.is_up else tr("Stop the timer"))
        self.clock.setText(tr("Time is up") if self.is_up else "")
        set_role(self.clock, "error")
        self.locked_changed.emit(self.is_up)
        self._ticks.stop()
        if self._end and not self.is_up:
            self._ticks.start()
            self._tick()

    def _tick(self) -> None:
        left = math.ceil(self._end - time.time())
        if left <= 0:
            self._set(self._end, is_up=True)
            self.ran_out.emit()
            return
        role = "heading" if left > _WARNING_SECONDS else "warning"
        if role != self.clock.property("role"):
            set_role(self.clock, role)
        self.clock.setText(f"{left // 3600}:{left // 60 % 60:02}:{left % 60:02}".removeprefix("0:"))
