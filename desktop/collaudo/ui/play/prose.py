"""Turning sentences with `code` in backticks into rich text, with all of it escaped."""

import html
import re
from collections.abc import Iterable
from os.path import commonprefix

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLabel, QSizePolicy, QWidget

from collaudo.base.language import tr
from collaudo.game.bugs import code_with
from collaudo.measure.results import Mutant
from collaudo.ui.kit.layout import GAP, column, row
from collaudo.ui.kit.theme import code_font, colours
from collaudo.ui.kit.widgets import label

UNBROKEN = 32
"""In a sentence, code up to this length is kept on one line."""


def code(text: str, space: str = "pre-wrap") -> str:
    style = f"white-space: {space}; font-family: '{code_font().family()}'"
    return f'<span style="{style}">{html.escape(text)}</span>'


def bug_in_full(bug: Mutant, source: str) -> str:
    """The right line above the one with the bug, with the words that differ marked in both."""
    before, after = (re.findall(r"\w+|[-+*/%<>=!]+|.", version) for version in code_with(bug, source))
    start = len(commonprefix([before, after]))
    end = len(commonprefix([before[start:][::-1], after[start:][::-1]]))
    rows = []
    for name, words, colour in (
        (tr("code"), before, colours().full_strong),
        (tr("bug"), after, colours().none_strong),
    ):
        stop = len(words) - end
        head, middle, tail = (
            code("".join(part)) for part in (words[:start], words[start:stop], words[stop:])
        )
        marked = f"{head}<span style='background: {colour}'>{middle}</span>{tail}"
        name = f"<td style='color: {colours().muted}; padding-right: 8px'>{prose(name)}</td>"
        rows.append(f"<tr>{name}<td>{marked if words else prose(tr('(removed)'))}</td></tr>")
    return f"<table cellspacing='0' cellpadding='1'>{''.join(rows)}</table>"


def strong(text: str) -> str:
    return f"<b>{prose(text)}</b>"


def paragraphs(parts: Iterable[str]) -> str:
    return "".join(f"<p style='margin: 0 0 6px 0'>{part}</p>" for part in parts)


def prose(text: str) -> str:
    parts = re.split(r"`([^`]+)`", text)
    return "".join(
        code(part, "nowrap" if len(part) <= UNBROKEN else "pre-wrap")
        if n % 2
        else html.escape(part).replace("\n", "<br>")
        for n, part in enumerate(parts)
    )


class Prose(QLabel):
    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.RichText, wordWrap=True)

    def say(self, text: str) -> None:
        self.setText(prose(text))


class Story(QFrame):
    """What the game has to say now: a sentence or two, perhaps under a heading and with a button."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "banner")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.title = label(role="heading", wrap=True)
        self.title.hide()
        self.text = Prose()
        self._top = row(self.title)
        self._top.setStretch(0, 1)
        layout = column(self._top, self.text, gap=2)
        layout.setContentsMargins(GAP, 5, GAP, 5)
        self.setLayout(layout)

    def add_button(self, action: QWidget) -> None:
        self._top.addWidget(action)

    def tell(self, title: str, text: str) -> None:
        self.title.setText(title)
        self.title.setVisible(bool(title))
        self.text.say(text)
