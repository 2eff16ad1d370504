"""Clicking and typing in the real window from code, for `collaudo selftest` and the project's tests."""

import gc
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import TracebackType
from typing import Any

from PySide6.QtCore import QEvent, QEventLoop, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QMessageBox, QWidget

from collaudo.ui.garbage import collect_on_this_thread
from collaudo.ui.kit.task import is_working, stop_all_work
from collaudo.ui.window import MainWindow

SMALL_SCREEN = 1366, 697
"""What is left of 1366x768 after a title bar and a task bar."""


class CheckFailed(AssertionError):
    pass


class Driver:
    """An exception in a slot, or a message box that nobody expects, fails the next step."""

    def __init__(self, folder: Path, screenshots: Path | None = None) -> None:
        self.folder = folder
        self.tab: Any = None
        self.messages: list[str] = []
        """The text of each message box so far."""
        self.on_screenshot: Callable[[str], object] = lambda name: None
        self._screenshots = screenshots
        self._answers: list[str] = []
        self._faults: list[BaseException] = []
        self._former_hook, sys.excepthook = sys.excepthook, self._note_fault
        self._watch = QTimer(interval=20)
        self._watch.timeout.connect(self._answer_box)
        self._watch.start()
        self._collecting = collect_on_this_thread(self._watch)
        self._open_window()

    def open(self, name: str) -> Any:
        self.tab = self.window.show_tab(name)
        self.settle()
        return self.tab

    def restart(self, *, crash: bool = False) -> None:
        """Close the window, as a user would or else without warning, and open another on the same data."""
        self.check(crash or self.window.close(), "the window closes")
        self._discard_window()
        self._open_window()

    def close(self) -> None:
        """End without asking anything."""
        try:
            self._discard_window()
        finally:
            self._watch.stop()
            self._collecting.stop()
            gc.unfreeze()
            gc.enable()
            sys.excepthook = self._former_hook
        self._raise_fault()

    def click(self, button: QAbstractButton) -> None:
        self.settle()
        self.check(button.isVisible() and button.isEnabled(), f"the button '{button.text()}' can be pressed")
        button.click()
        self.settle()

    def press(self, keys: str) -> None:
        self.settle()
        combination = QKeySequence(keys)[0]  # type: ignore[index]
        QTest.keyClick(self._focus(), combination.key(), combination.keyboardModifiers())
        self.settle()

    def type(self, text: str) -> None:
        for character in text:
            if character == "\n":
                QTest.keyClick(self._focus(), Qt.Key.Key_Return)
            else:
                QTest.keyClicks(self._focus(), character)
        self.settle()

    def wait_until(self, condition: Callable[[], object], what: str, seconds: float = 60) -> None:
        deadline = time.monotonic() + seconds
        self.settle()
        while not condition():
            self.check(time.monotonic() < deadline, f"{what} (waited {seconds:g} s)")
            # Unlike QTest.qWait, a loop of events lets Python's other threads run.
            loop = QEventLoop()
            QTimer.singleShot(5, loop.quit)
            loop.exec()
            self._raise_fault()

    def finish(self, what: str, seconds: float = 120) -> None:
        """Wait until all work has ended, and the window has heard of it."""
        self.wait_until(lambda: not is_working(), what, seconds)
        self.settle()

    def check(self, holds: object, what: str) -> None:
        self._raise_fault()
        if not holds:
            raise CheckFailed(f"expected: {what}")

    def settle(self) -> None:
        for _ in range(3):
            QApplication.processEvents()
        self._raise_fault()

    def screenshot(self, name: str, widget: QWidget | None = None) -> None:
        self.settle()
        self.on_screenshot(name)
        if self._screenshots:
            path = self._screenshots / f"{name}.png"
            self.check((widget or self.window).grab().save(str(path)), f"{path} can be written")

    @contextmanager
    def answering(self, button_text: str) -> Iterator[None]:
        """Press this button in the next message box, which must appear before the block has ended."""
        self._answers.append(button_text)
        waiting = len(self._answers)
        yield
        self.wait_until(lambda: len(self._answers) < waiting, f"a message box with '{button_text}'")

    def _open_window(self) -> None:
        self.window = MainWindow()
        self.context = self.window.context
        self.context.use_last_profile()
        self.window.resize(*SMALL_SCREEN)
        self.window.show()
        self._activate()

    def _discard_window(self) -> None:
        stop_all_work()
        self.window.hide()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def _activate(self) -> None:
        self.window.activateWindow()
        QTest.qWaitForWindowActive(self.window, 2000)

    def _focus(self) -> QWidget:
        if not QApplication.activeWindow():
            self._activate()
        return QApplication.focusWidget() or self.window

    def _answer_box(self) -> None:
        box = QApplication.activeModalWidget()
        if not isinstance(box, QMessageBox):
            return
        self.messages.append(box.text())
        buttons = {each.text().replace("&", ""): each for each in box.buttons()}
        if self._answers and self._answers[0] in buttons:
            buttons[self._answers.pop(0)].click()
        else:
            self._faults.append(CheckFailed(f"unexpected message: {box.text()} {list(buttons)}"))
            box.reject()

    def _note_fault(self, kind: object, error: BaseException, trace: TracebackType | None) -> None:
        self._faults.append(error)

    def _raise_fault(self) -> None:
        if self._faults:
            faults, self._faults = self._faults, []
            raise faults[0]
