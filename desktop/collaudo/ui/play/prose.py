"""Turning sentences with `code` in backticks into rich text, with all of it escaped."""

import html
import re
from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from collaudo.ui.kit.layout import column
from collaudo.ui.kit.theme import code_font
from collaudo.ui.kit.widgets import label

UNBROKEN = 32
"""In a sentence, code up to this length is kept on one line."""


def code(text: str, space: str = "pre-wrap") -> str:
    style = f"white-space: {space}; font-family: '{code_font().family()}'"
    return f'<span style="{style}">{html.escape(text)}</span>'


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


class Story(QWidget):
    """What a mode has to say now: a heading and a sentence or two."""

    def __init__(self) -> None:
        super().__init__()
        self.title = label(role="heading")
        self.text = Prose()
        self.setLayout(column(self.title, self.text, gap=2))

    def tell(self, title: str, text: str) -> None:
        self.title.setText(title)
        self.text.say(text)
