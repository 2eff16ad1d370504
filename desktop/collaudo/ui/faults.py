"""Handling an unexpected exception: saving the work, telling the user, and showing the error log."""

import traceback
from types import TracebackType

from PySide6.QtWidgets import QApplication, QDialog, QPlainTextEdit, QWidget

from collaudo.base.error_log import log, log_file, read_log
from collaudo.base.errors import CollaudoError, Stopped
from collaudo.base.language import tr
from collaudo.ui.kit.dialogs import tell
from collaudo.ui.kit.layout import MARGIN, column, row
from collaudo.ui.kit.theme import code_font
from collaudo.ui.kit.widgets import button, label
from collaudo.ui.window_base import WindowBase


class FaultHandler:
    """For `sys.excepthook`, which receives whatever a slot raises."""

    def __init__(self, window: WindowBase) -> None:
        self._window = window
        self._seen: set[tuple[object, ...]] = set()

    def __call__(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if isinstance(error, CollaudoError):
            tell(self._window, str(error))
        elif not isinstance(error, Stopped):
            self._handle_bug(error)

    def _handle_bug(self, error: BaseException) -> None:
        faults = self._window.save_work()
        if faults:
            text = tr("Something went wrong, and your work could not be saved. Copy it to a safe place.")
        else:
            text = tr("Something went wrong. Your work is saved, and the details are under Help, Error log.")
        # A fault in painting or in a timer comes back at once, and a box each time would lock the user out.
        place = type(error), *(line for _, line in traceback.walk_tb(error.__traceback__))
        if place in self._seen:
            self._window.toasts.show(text, "error")
            return
        self._seen.add(place)
        for each in *faults, error:
            log(each)
        tell(self._window, text)


def show_log(parent: QWidget) -> None:
    entries = read_log()
    if not entries:
        tell(parent, tr("No error has been logged."))
        return
    dialog = QDialog(parent)
    dialog.setWindowTitle(tr("Error log"))
    dialog.resize(parent.size() * 0.75)
    text = QPlainTextEdit(entries, readOnly=True)
    text.setFont(code_font())
    text.setAccessibleName(tr("Error log"))
    copy = button(tr("Copy"), lambda: QApplication.clipboard().setText(entries))
    buttons = row(None, copy, button(tr("Close"), dialog.accept, primary=True))
    dialog.setLayout(column(label(str(log_file()), "code", wrap=True), text, buttons, margin=MARGIN))
    dialog.exec()
    dialog.deleteLater()
