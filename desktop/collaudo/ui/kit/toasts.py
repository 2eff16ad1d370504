"""Short messages that appear over the window, interrupt nothing, and go by themselves."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QLabel, QWidget

from collaudo.ui.kit.layout import GAP, MARGIN
from collaudo.ui.kit.widgets import label

MOST_AT_ONCE = 2
"""More would cover the tab, so they wait their turn."""


class Toasts(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._queue: list[QLabel] = []
        window.installEventFilter(self)

    def texts(self) -> list[str]:
        return [toast.text() for toast in self._queue]

    def show(self, text: str, kind: str = "info") -> None:
        if text in self.texts():
            return
        toast = label(text, wrap=True)
        toast.setProperty("toast", kind)
        toast.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        toast.setParent(self._window)
        self._queue.append(toast)
        toast.hide()
        self._arrange()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._arrange()
        return False

    def _reveal(self, toast: QLabel) -> None:
        from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

        toast.show()
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(toast, toast.text()))
        QTimer.singleShot(min(3000 + 50 * len(toast.text()), 15_000), toast, lambda: self._remove(toast))

    def _remove(self, toast: QLabel) -> None:
        self._queue.remove(toast)
        toast.hide()
        toast.deleteLater()
        self._arrange()

    def _arrange(self) -> None:
        """From the top right corner, where the menu and the tabs leave room, downwards."""
        top = 3
        for toast in self._queue[:MOST_AT_ONCE]:
            if toast.isHidden():
                self._reveal(toast)
            one_line = toast.fontMetrics().horizontalAdvance(toast.text()) + 5 * GAP
            width = min(one_line, self._window.width() * 9 // 16)
            height = toast.heightForWidth(width)
            toast.setGeometry(self._window.width() - width - MARGIN, top, width, height)
            toast.raise_()
            top += height + 2
