"""Running long work on a thread, with a progress bar and Stop."""

import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication, QProgressBar, QSizePolicy, QSpinBox, QWidget
from shiboken6 import isValid

from collaudo.base.errors import CollaudoError, Stopped
from collaudo.base.language import tr
from collaudo.ui.kit.dialogs import tell
from collaudo.ui.kit.layout import row
from collaudo.ui.kit.memory import recall, remember
from collaudo.ui.kit.widgets import button, label, named

Result = TypeVar("Result")
Report = Callable[..., None]
Failed = Callable[[CollaudoError], object]

_working: dict[threading.Thread, threading.Event] = {}


class _Dispatcher(QObject):
    """Carries calls to the window's thread. It outlives every task, so a thread can always reach it."""

    posted = Signal(object)

    def call(self, function: Callable[[], None]) -> None:
        function()


_dispatcher = _Dispatcher()
_dispatcher.posted.connect(_dispatcher.call, Qt.ConnectionType.QueuedConnection)


def _ignore(result: object) -> None:
    pass


def _show(error: CollaudoError) -> None:
    tell(QApplication.activeWindow(), str(error))


def _python_of(owner: QObject | None) -> AbstractContextManager[None]:
    """Work runs on the `Interpreter` that the nearest widget around its task has as its property "python"."""
    while owner is not None:
        if python := owner.property("python"):
            from collaudo.sandbox.environments import using_python

            return using_python(python)
        owner = owner.parent()
    return nullcontext()


class BackgroundTask(QObject):
    """Runs one piece of work at a time. Every callback and signal arrives on the window's thread."""

    running_changed = Signal(bool)
    stopped = Signal()
    """The work gave up after `stop()`. Work that returns what it has so far goes to `done` instead."""
    advanced = Signal(float, float, str)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._current: threading.Event | None = None

    @property
    def running(self) -> bool:
        return self._current is not None

    def run(
        self, work: Callable[[], Result], done: Callable[[Result], object] = _ignore, failed: Failed = _show
    ) -> None:
        """`start`, for work that has no progress and cannot be stopped."""
        self.start(lambda stop, report: work(), done, failed)

    def start(
        self,
        work: Callable[[threading.Event, Report], Result],
        done: Callable[[Result], object] = _ignore,
        failed: Failed = _show,
        progress: Callable[..., object] | None = None,
        *,
        doing: str = "",
    ) -> None:
        """Call `work(stop, report)` on a thread. `report(...)` calls `progress(...)`, or else `advance(...)`.

        Earlier work is stopped, and its result dropped. `doing` is what a `TaskBar` says at first.
        """
        self.stop()
        stop = self._current = threading.Event()
        python = _python_of(self)

        def is_wanted() -> bool:
            if not isValid(self):
                stop.set()
            return isValid(self) and stop is self._current

        def report(*values: Any) -> None:
            _dispatcher.posted.emit(lambda: is_wanted() and (progress or self.advance)(*values))

        def run() -> None:
            try:
                with python:
                    _dispatcher.posted.emit(partial(end, done, work(stop, report)))
            except BaseException as error:
                _dispatcher.posted.emit(partial(end, fail, error))

        def end(ending: Callable[[Any], object], outcome: object) -> None:
            del _working[thread]
            if is_wanted():
                self._current = None
                self.running_changed.emit(False)
                ending(outcome)

        def fail(error: BaseException) -> None:
            if isinstance(error, Stopped):
                self.stopped.emit()
            elif isinstance(error, CollaudoError):
                failed(error)
            else:
                raise error

        thread = threading.Thread(target=run, daemon=True)
        _working[thread] = stop
        self.running_changed.emit(True)
        self.advance(0, 0, doing)
        thread.start()

    def advance(self, done: float, total: float, doing: str = "") -> None:
        """Move the `TaskBar`. Without a `total` it only shows life, and without `doing` its words stay."""
        self.advanced.emit(done, total, doing)

    def stop(self) -> None:
        """Ask the work to end."""
        if self._current:
            self._current.set()

    def cancel(self) -> None:
        """Stop the work, and drop whatever it still has to say."""
        if self._current:
            self._current.set()
            self._current = None
            self.running_changed.emit(False)


def in_background(
    owner: QObject,
    work: Callable[[], Result],
    done: Callable[[Result], object] = _ignore,
    failed: Failed = _show,
) -> None:
    """Runs `work` in a `BackgroundTask` of its own, so that no later work cancels it."""
    task = BackgroundTask(owner)
    task.running_changed.connect(lambda running: None if running else task.deleteLater())
    task.run(work, done, failed)


def warm_soon(owner: QObject, warm_up: Callable[[], object]) -> None:
    """Calls `warm_up` on a thread, once the screen is drawn. Errors are ignored: real work reports them."""
    QTimer.singleShot(200, owner, lambda: in_background(owner, warm_up, failed=_ignore))


def is_working() -> bool:
    return bool(_working)


def stop_all_work(seconds: float = 5) -> None:
    """Stop every task, and give their threads a moment to end their children and tidy up."""
    working = dict(_working)
    for stop in working.values():
        stop.set()
    deadline = time.monotonic() + seconds
    for thread in working:
        thread.join(max(0, deadline - time.monotonic()))


class TaskBar(QWidget):
    """A task's progress and its Stop button. It shows itself only while the task runs."""

    def __init__(self, task: BackgroundTask, *, keeps_space: bool = True) -> None:
        super().__init__()
        self._task = task
        self._text = label(role="muted")
        self._text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._text.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName(tr("Progress"))
        self._bar.setFixedHeight(8)
        self._bar.setMinimumWidth(50)
        self.stop_button = button(tr("Stop"), self._stop, shortcut="Shift+F5")
        layout = row()
        layout.addWidget(self._text, 3)
        layout.addWidget(self._bar, 2)
        layout.addWidget(self.stop_button)
        self.setLayout(layout)
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        policy.setRetainSizeWhenHidden(keeps_space)
        self.setSizePolicy(policy)
        task.running_changed.connect(self._follow)
        task.advanced.connect(self._advance)
        if not task.running:
            self.hide()

    def _advance(self, done: float, total: float, doing: str) -> None:
        if doing and self.stop_button.isEnabled():
            self._text.setText(doing)
        self._bar.setRange(0, 1000 if total else 0)
        self._bar.setValue(round(1000 * min(done / total, 1)) if total else 0)

    def _stop(self) -> None:
        self.stop_button.setEnabled(False)
        self._text.setText(tr("Stopping…"))
        self._task.stop()

    def _follow(self, running: bool) -> None:
        self.stop_button.setEnabled(running)
        if not running:
            self._text.clear()
        self.setVisible(running)


class SearchTime(QWidget):
    """How many seconds a search may take. The choice is remembered under `key`."""

    def __init__(self, key: str, default: int) -> None:
        super().__init__()
        self.box = named(QSpinBox(minimum=1, maximum=600, suffix=" s"), tr("Time to search"))
        self.box.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.box.setValue(recall(key, default))
        self._key = key
        self.setLayout(row(label(tr("Time to search")), self.box))

    def take(self) -> int:
        remember(self._key, self.box.value())
        return self.box.value()
