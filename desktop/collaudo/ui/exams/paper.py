"""The tasks' text, which stays beside the editor whatever becomes of the stub's docstrings."""

import html
import re
from collections.abc import Mapping

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTextBrowser

from collaudo.base.language import tr
from collaudo.exam.paper import Paper, StubEntry
from collaudo.ui.kit.theme import code_font, colours, look


class PaperView(QTextBrowser):
    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self.setAccessibleName(tr("The tasks"))
        self.document().setDocumentMargin(10)
        self._paper = Paper([], [], [])
        self._readings: Mapping[str, str] = {}
        self._anchors: dict[str, str] = {}
        """For each name that a student writes or a result shows, the place that explains it."""
        self._anchor = ""
        look().changed.connect(self._draw)

    def show_paper(self, paper: Paper, readings: Mapping[str, str]) -> None:
        """`readings` are files of the set to show in full, by name."""
        self._paper, self._readings, self._anchor = paper, readings, ""
        self._draw()

    def turn_to(self, name: str) -> None:
        """Scrolls to the text on this function or question, unless that was the last one asked for."""
        if (anchor := self._anchors.get(name, self._anchor)) != self._anchor:
            self._anchor = anchor
            self.scrollToAnchor(anchor)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._anchor and event.size().width() != event.oldSize().width():
            self.scrollToAnchor(self._anchor)  # the text has been wrapped anew

    def _draw(self) -> None:
        self._anchors = {}
        parts = [_prose(text, f"color: {colours().muted}") for text in self._paper.introduction]
        for number, (task, entries) in enumerate(self._paper.tasks):
            title = tr("Task {name}", name=task.name) + (f": {task.title}" if task.title else "")
            anchor = f"task-{number}"
            self._anchors |= dict.fromkeys((question.name for question in task.functions), anchor)
            parts += [_heading(title, anchor), *map(_prose, task.notes)]
            if not entries:
                parts.append(_code("\n".join(question.name for question in task.functions)))
            for position, entry in enumerate(entries):
                # The first is shown with the task's notes above it.
                self._anchors[entry.name] = entry.name if position else anchor
                parts.append(_entry(entry))
        if self._paper.others:
            self._anchors |= {entry.name: entry.name for entry in self._paper.others}
            parts += [_heading(tr("Also in the stub")), *map(_entry, self._paper.others)]
        for name, text in self._readings.items():
            parts += [_heading(name), _code(text)]
        self.setHtml("".join(parts))


def _heading(text: str, anchor: str = "") -> str:
    return f"<h3 style='margin: 14px 0 2px 0'><a name='{anchor}'>{html.escape(text)}</a></h3>"


def _entry(entry: StubEntry, indent: int = 0) -> str:
    style = (
        f"margin: 10px 0 2px {indent}px; font-family: '{code_font().family()}'; color: {colours().definition}"
    )
    anchor = "" if indent else entry.name
    heading = f'<p style="{style}"><a name="{anchor}">{html.escape(entry.heading)}</a></p>'
    methods = (_entry(method, indent + 12) for method in entry.methods)
    return "".join([heading, _prose(entry.docstring, f"margin-left: {indent}px"), *methods])


def _prose(text: str, style: str = "") -> str:
    """Paragraphs are wrapped to the pane, but for examples, which are indented or begin with `>>>`."""
    parts = []
    for paragraph in filter(str.strip, re.split(r"\n\s*\n", text)):
        if re.search(r"^(\s|>>>)", paragraph, re.MULTILINE):
            parts.append(_code(paragraph))
        else:
            font = f"<span style=\"font-family: '{code_font().family()}'\">"
            marked = re.sub(r"`([^`]+)`", rf"{font}\1</span>", html.escape(paragraph))
            parts.append(f"<p style='margin-top: 2px; margin-bottom: 4px; {style}'>{marked}</p>")
    return "".join(parts)


def _code(text: str) -> str:
    style = f"margin: 2px 0; font-family: '{code_font().family()}'; white-space: pre-wrap"
    return f'<p style="{style}">{html.escape(text.strip(chr(10)))}</p>'
