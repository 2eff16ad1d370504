"""An optional clock, for practising against the exam's time."""

import math
import time

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QComboBox, QWidget

from collaudo.base.language import tr
from collaudo.ui.kit.layout import row
from collaudo.ui.kit.widgets import label, named, set_role

MINUTES = 15, 30, 45, 60, 90, 120, 180, 240

_WARNING_SECONDS = 300


class ExamTimer(QWidget):
    ran_out = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.choice = named(QComboBox(), tr("Exam timer"))
        self.choice.addItem(tr("No timer"), 0)
        for minutes in MINUTES:
            self.choice.addItem(tr("{minutes} minutes", minutes=minutes), minutes)
        self.choice.activated.connect(lambda: self.start(60 * self.choice.currentData()))
        self.clock = label(role="heading")
        self._end = 0.0
        self._ticks = QTimer(self, interval=200)
        self._ticks.timeout.connect(self._tick)
        self.setLayout(row(self.clock, self.choice))

    def start(self, seconds: float) -> None:
        if not seconds:
            self.stop()
            return
        self._end = time.monotonic() + seconds
        self._ticks.start()
        self._tick()

    def stop(self) -> None:
        self._ticks.stop()
        self.choice.setCurrentIndex(0)
        self.clock.clear()

    def _tick(self) -> None:
        left = math.ceil(self._end - time.monotonic())
        role = "heading" if left > _WARNING_SECONDS else "warning"
        if role != self.clock.property("role"):
            set_role(self.clock, role)
        if left > 0:
            self.clock.setText(f"{left // 3600}:{left // 60 % 60:02}:{left % 60:02}".removeprefix("0:"))
            return
        self.stop()
        self.clock.setText(tr("Time is up"))
        self.ran_out.emit()
