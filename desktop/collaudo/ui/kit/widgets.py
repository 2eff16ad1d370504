"""Labels and buttons with the common look. Text given to them is never read as markup."""

import html
from collections.abc import Callable, Mapping
from typing import TypeVar

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QKeySequence, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import (
    QLabel,
    QMenu,
    QPushButton,
    QWidget,
)

_LONGEST_LINE = 110

Widget = TypeVar("Widget", bound=QWidget)


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    """Roles: title, heading, muted, code, error, warning, success; and the chips full, partial and none."""
    widget = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    widget.setText(text)
    widget.setProperty("role", role)
    if role in ("code", "error"):
        widget.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return widget


def set_role(widget: QWidget, role: str) -> None:
    widget.setProperty("role", role)
    widget.setStyleSheet(widget.styleSheet())  # which makes Qt look at the property again


class ElidedLabel(QLabel):
    """One line for a name of any length. Without room, it ends in "…" and has the whole as its tooltip."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__(text, textFormat=Qt.TextFormat.PlainText)
        self.setProperty("role", role)

    def shown_text(self) -> str:
        if self.sizeHint().width() <= self.width():
            return self.text()
        return self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), self.shown_text())

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip:
            self.setToolTip("" if self.shown_text() == self.text() else plain_tip(self.text()))
        return super().event(event)


class Message(QLabel):
    """A line that says how something went, in a colour. It takes no room while it has nothing to say."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.hide()

    def say(self, text: str, role: str = "", lines: int = 4) -> None:
        """What is too long to show is in the tooltip."""
        start = "\n".join(text[: lines * _LONGEST_LINE].split("\n")[:lines])
        self.setText(text if start == text else f"{start} …")
        self.setToolTip("" if start == text else plain_tip(text[:3000]))
        set_role(self, role)
        self.setHidden(not text)

    def fail(self, error: Exception) -> None:
        self.say(str(error), "error")


def named(widget: Widget, name: str) -> Widget:
    """Gives the widget the name that a screen reader speaks, and returns it."""
    widget.setAccessibleName(name)
    return widget


def plain_tip(text: str) -> str:
    """`text` as a tooltip, which Qt would otherwise read as HTML if it looked like it."""
    return f"<p style='white-space: pre-wrap'>{html.escape(text)}</p>" if text else ""


def plain_caption(text: str) -> str:
    """`text` for a button, menu or tab, where Qt would otherwise swallow an ampersand."""
    return text.replace("&", "&&")


def button(
    text: str,
    slot: Callable[[], object] | None = None,
    *,
    primary: bool = False,
    quiet: bool = False,
    shortcut: str = "",
    tip: str = "",
) -> QPushButton:
    """The shortcut works while the button is visible and enabled, and is named in its tooltip."""
    widget = QPushButton(plain_caption(text))
    widget.setAutoDefault(True)  # Enter presses it while it has the focus
    widget.setProperty("role", "primary" if primary else "quiet" if quiet else "")
    if slot:
        widget.clicked.connect(lambda: slot())
    widget.setAccessibleDescription(tip)
    if shortcut:
        # A button's own shortcut plays an animation first, which costs a tenth of a second.
        keys = QKeySequence(shortcut)
        QShortcut(keys, widget, widget.click, autoRepeat=False)
        tip = f"{tip or text} ({keys.toString(QKeySequence.SequenceFormat.NativeText)})"
    widget.setToolTip(plain_tip(tip))
    return widget


def run_button(text: str, slot: Callable[[], object], tip: str = "") -> QPushButton:
    """A page's main button, which is F5 everywhere."""
    return button(f"{text}  F5", slot, primary=True, shortcut="F5", tip=tip or text)


def menu_button(text: str, entries: Mapping[str, Callable[[], object]]) -> QPushButton:
    widget = button(text)
    widget.setMenu(menu := QMenu(widget))
    for title, slot in entries.items():
        menu.addAction(plain_caption(title), slot)
    return widget
