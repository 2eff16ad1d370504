"""Rows, columns, cards and panes, with the common spacing."""

from collections.abc import Mapping
from typing import TypeVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QSizePolicy,
    QSplitter,
    QStackedWidget,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from collaudo.ui.kit.memory import recall, remember
from collaudo.ui.kit.widgets import label, plain_caption

GAP = 8
MARGIN = 12

Item = QWidget | QLayout | None
"""What a row or a column holds. `None` is a space that stretches."""

Box = TypeVar("Box", bound=QBoxLayout)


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


def use_own_viewport(area: QAbstractScrollArea) -> None:
    """When Python first meets a plain QWidget that Qt made, PySide loads every class of widget to find out
    which one it is. A viewport made here spares the window's start that."""
    area.setViewport(QWidget())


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
