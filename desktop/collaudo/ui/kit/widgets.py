"""Labels, buttons and layouts with the common look. Text given to them is never read as markup."""

import html
from collections.abc import Callable, Mapping
from typing import TypeVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QSizePolicy,
    QSpinBox,
    QSplitter,
    QStackedWidget,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from collaudo.base.language import tr
from collaudo.ui.kit.memory import recall, remember

GAP = 8
MARGIN = 12

_LONGEST_LINE = 110

Item = QWidget | QLayout | None
"""What a row or a column holds. `None` is a space that stretches."""

Box = TypeVar("Box", bound=QBoxLayout)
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
    widget.style().unpolish(widget)
    widget.style().polish(widget)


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
    """With the name by which a screen reader calls it."""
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


class SearchTime(QWidget):
    """How many seconds a search may take. The choice is remembered under `key`."""

    def __init__(self, key: str, default: int) -> None:
        super().__init__()
        self.box = named(QSpinBox(minimum=1, maximum=600, suffix=" s"), tr("Time to search"))
        self.box.setValue(recall(key, default))
        self._key = key
        self.setLayout(row(label(tr("Time to search")), self.box))

    def take(self) -> int:
        remember(self._key, self.box.value())
        return self.box.value()


def tabs(name: str, pages: Mapping[str, QWidget]) -> QTabWidget:
    """Pages by their titles."""
    widget = QTabWidget()
    widget.tabBar().setAccessibleName(name)
    for title, page in pages.items():
        widget.addTab(page, plain_caption(title))
    return widget


def row(*items: Item, margin: int = 0, gap: int = GAP) -> QHBoxLayout:
    return _filled(QHBoxLayout(), items, margin, gap)


def column(*items: Item, margin: int = 0, gap: int = GAP) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items, margin, gap)


def page_layout(*items: Item) -> QVBoxLayout:
    """The column of a page that lies under a row of tabs."""
    layout = column(*items)
    layout.setContentsMargins(0, GAP, 0, 0)
    return layout


def _filled(layout: Box, items: tuple[Item, ...], margin: int, gap: int) -> Box:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(gap)
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    return layout


def panel(content: QWidget | QLayout) -> QWidget:
    """A layout as a widget, for the places that take only widgets."""
    if isinstance(content, QWidget):
        return content
    widget = QWidget()
    widget.setLayout(content)
    return widget


def card(title: str | QWidget, content: QWidget | QLayout, *actions: QWidget) -> QFrame:
    """A framed panel under a heading, with `actions` at the heading's right."""
    frame = QFrame()
    frame.setProperty("role", "card")
    layout = column(margin=GAP, gap=6)
    if title or actions:
        layout.addLayout(row(label(title, "heading") if isinstance(title, str) else title, None, *actions))
    layout.addWidget(panel(content), 1)
    frame.setLayout(layout)
    return frame


def banner(*items: Item) -> QFrame:
    """A strip that stands out: a step of a guide, or something that waits for an answer."""
    frame = QFrame()
    frame.setProperty("role", "banner")
    frame.setLayout(row(*items, margin=GAP))
    frame.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
    return frame


def splitter(
    key: str, *parts: QWidget | QLayout, vertical: bool = False, shares: tuple[int, ...] = ()
) -> QSplitter:
    """Panes that start in the proportions of `shares` (equal by default), and then as the user left them."""
    key = f"splitter/{key}"
    widget = QSplitter(childrenCollapsible=False, handleWidth=GAP)
    at_rest = QTimer(widget, singleShot=True, interval=300)
    at_rest.timeout.connect(lambda: remember(key, widget.sizes()))
    widget.splitterMoved.connect(lambda: at_rest.start())
    widget.setOrientation(Qt.Orientation.Vertical if vertical else Qt.Orientation.Horizontal)
    widget.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
    for part in parts:
        widget.addWidget(panel(part))
    shares = shares or (1,) * len(parts)
    widget.setSizes(recall(key, [share * 10_000 // sum(shares) for share in shares]))
    return widget


class EmptyState(QWidget):
    """What a pane shows before it has anything: what belongs here, and what to do to get it."""

    def __init__(self, title: str, advice: str, *buttons: QWidget) -> None:
        super().__init__()
        self._title = label(title, "heading", wrap=True)
        self._advice = label(advice, "muted", wrap=True)
        for text in self._title, self._advice:
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(
            column(None, self._title, self._advice, row(None, *buttons, None), None, margin=MARGIN)
        )

    def set_text(self, title: str, advice: str) -> None:
        self._title.setText(title)
        self._advice.setText(advice)


class Pane(QStackedWidget):
    """Its content, or an `EmptyState` in its place."""

    def __init__(self, content: QWidget | QLayout, *buttons: QWidget) -> None:
        super().__init__()
        self.notice = EmptyState("", "", *buttons)
        self.addWidget(self.notice)
        self.addWidget(panel(content))

    def show_notice(self, title: str, advice: str) -> None:
        self.notice.set_text(title, advice)
        self.setCurrentIndex(0)

    def show_content(self) -> None:
        self.setCurrentIndex(1)
