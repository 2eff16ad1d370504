"""Collecting garbage on the window's thread, instead of on whichever thread happens to allocate.

A widget must not be destroyed on another thread, and on Python 3.11 a collection that interrupts `ast.parse`
can make it fail while another thread parses too.
"""

import gc
import time

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication

from collaudo.ui.kit.task import is_working

_PULSE_MS = 250
_SLOW_SECONDS = 0.02
_MOST_NEW_OBJECTS = 30_000
"""Between two full collections. One cannot be interrupted, and 100,000 objects take a tenth of a second."""


def collect_on_this_thread(owner: QObject) -> QTimer:
    """Gives the pulse, which must be stopped before `owner` becomes garbage, or it would destroy itself.

    The pulse also lets Python notice a signal, which in an idle window it never would.
    """
    gc.disable()
    return _Collector(owner)


def _is_in_use() -> bool:
    window = QApplication.activeWindow()
    return window is not None and window.isVisible()


class _Collector(QTimer):
    """When a collection is slow, as with a large project's figures, it freezes the objects that are left.

    A frozen object is still freed when its last reference goes, but not if it is part of a cycle. So all are
    looked through again while the user is in another program, where the wait is not felt.
    """

    def __init__(self, owner: QObject) -> None:
        super().__init__(owner, interval=_PULSE_MS)
        self._has_frozen = False
        # Not `len(gc.get_objects())`, whose list would break a tuple that another thread is building.
        self._new_objects = 0
        self.timeout.connect(self._collect_what_is_due)
        self.start()

    def _collect_what_is_due(self) -> None:
        due = [count > threshold for count, threshold in zip(gc.get_count(), gc.get_threshold(), strict=True)]
        if due[0]:
            self._new_objects += gc.get_count()[0]
            if is_full := due[2] or self._new_objects > _MOST_NEW_OBJECTS:
                self._new_objects = 0
            began = time.thread_time()
            gc.collect(2 if is_full else 1 if due[1] else 0)
            if time.thread_time() - began > _SLOW_SECONDS:
                gc.freeze()
                self._has_frozen = True
        elif self._has_frozen and not _is_in_use() and not is_working():
            gc.unfreeze()
            gc.collect()
            gc.freeze()
            self._has_frozen = False
