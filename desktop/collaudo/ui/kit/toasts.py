"""Short messages that appear over the window, interrupt nothing, and go by themselves."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QLabel, QWidget

from collaudo.ui.kit.widgets import GAP, MARGIN, label

MOST_AT_ONCE = 4


class Toasts(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._shown: list[QLabel] = []
        window.installEventFilter(self)

    def texts(self) -> list[str]:
        return [toast.text() for toast in self._shown]

    def show(self, text: str, kind: str = "info") -> None:
        if text in self.texts():
            return
        toast = label(text, wrap=True)
        toast.setProperty("toast", kind)
        toast.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        toast.setParent(self._window)
        self._shown.append(toast)
        if len(self._shown) > MOST_AT_ONCE:
            self._remove(self._shown[0])
        toast.show()
        self._arrange()
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(toast, text))
        QTimer.singleShot(min(4000 + 50 * len(text), 15_000), toast, lambda: self._remove(toast))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._arrange()
        return False

    def _remove(self, toast: QLabel) -> None:
        if toast in self._shown:
            self._shown.remove(toast)
            toast.hide()
            toast.deleteLater()
            self._arrange()

    def _arrange(self) -> None:
        """From the top right corner, where the menu and the tabs leave room, downwards."""
        top = 3
        for toast in self._shown:
            one_line = toast.fontMetrics().horizontalAdvance(toast.text()) + 7 * GAP
            width = min(one_line, self._window.width() * 9 // 16)
            height = toast.heightForWidth(width)
            toast.setGeometry(self._window.width() - width - MARGIN, top, width, height)
            toast.raise_()
            top += height + 2
