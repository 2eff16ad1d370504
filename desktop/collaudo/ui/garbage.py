"""Collecting garbage on the window's thread, instead of on whichever thread happens to allocate.

A widget must not be destroyed on another thread, and on Python 3.11 a collection that interrupts `ast.parse`
can make it fail while another thread parses too.
"""

import gc

from PySide6.QtCore import QObject, QTimer

_PULSE_MS = 250


def collect_on_this_thread(owner: QObject) -> QTimer:
    """Gives the pulse, which must be stopped before `owner` becomes garbage, or it would destroy itself.

    The pulse also lets Python notice a signal, which in an idle window it never would.
    """
    gc.disable()
    pulse = QTimer(owner, interval=_PULSE_MS)
    pulse.timeout.connect(_collect_what_is_due)
    pulse.start()
    return pulse


def _collect_what_is_due() -> None:
    due = [count > threshold for count, threshold in zip(gc.get_count(), gc.get_threshold(), strict=True)]
    if due[0]:
        gc.collect(2 if due[2] else 1 if due[1] else 0)
