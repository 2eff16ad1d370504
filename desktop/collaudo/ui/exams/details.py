"""Why a function lost marks: its counterexamples, with the difference marked."""

from __future__ import annotations

import html
from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTextBrowser

from collaudo.base.language import tr
from collaudo.exam.reading.structure import located
from collaudo.exam.results import Counterexample, ExamResult, FunctionResult, Status
from collaudo.ui.kit.theme import code_font, colours, look

if TYPE_CHECKING:
    from PySide6.QtCore import QUrl

    from collaudo.exam.difference import Piece

_MOST_REMARKS = 3
_MOST_PRINTED_LINES = 12


class Caution(str):
    """A paragraph that casts doubt on the marks, and is therefore shown before everything else."""


class Details(QTextBrowser):
    line_clicked = Signal(int)
    step_clicked = Signal(int)
    """The position of a counterexample."""

    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self.setAccessibleName(tr("Counterexamples"))
        self._function: FunctionResult | None = None
        self._texts: Sequence[str] = ()
        self._can_step = False
        self.anchorClicked.connect(self._follow)
        look().changed.connect(self._draw)

    def show_text(self, *texts: str, function: FunctionResult | None = None, can_step: bool = False) -> None:
        """Shows the cautions, then a function's counterexamples if there is one, then the other texts."""
        self._texts, self._function, self._can_step = texts, function, can_step
        self._draw()

    def _follow(self, address: QUrl) -> None:
        (self.step_clicked if address.path() == "step" else self.line_clicked).emit(int(address.fragment()))

    def _draw(self) -> None:
        function = self._function
        cautions = [html.escape(text) for text in self._texts if isinstance(text, Caution)]
        others = [text for text in self._texts if not isinstance(text, Caution)]
        parts = [f"<p style='color: {colours().warning}'>{text}</p>" for text in cautions]
        if function:
            parts.append(f"<p><b>{html.escape(_summary(function))}</b></p>")
            parts += [_paragraph(function.remark)] if function.remark else []
            examples = enumerate(function.counterexamples)
            parts.append(
                "<hr>".join(_table(each, number if self._can_step else None) for number, each in examples)
            )
        self.setHtml("".join([*parts, *map(_paragraph, others)]))


def remarks(result: ExamResult | None) -> list[str]:
    """The set's problems, why the mark needs a look, and notes on the code outside the functions."""
    if not result:
        return []
    problems = [located(each.file, each.line, each.message) for each in result.set_problems[:_MOST_REMARKS]]
    notes = result.notes[:_MOST_REMARKS]
    return [
        *(Caution(tr("A mistake in the set, not in your answer: {text}", text=each)) for each in problems),
        *(Caution(reason) for reason in result.needs_a_look if result.functions),
        *(tr("Line {line}: {text}. This costs no marks.", line=each.line, text=each.text) for each in notes),
    ]


def _summary(function: FunctionResult) -> str:
    name, failed = function.name, function.failed
    if function.not_run and function.status is Status.FAILED:
        return tr(
            "{name} fails {failed} of {total} cases, and {count} more were not run.",
            name=name,
            failed=failed,
            total=function.total,
            count=function.not_run,
        )
    return {
        Status.OK: tr("{name} passes every case.", name=name),
        Status.OMITTED: tr("{name} is missing, or is still its stub.", name=name),
        Status.WRONG_TYPE: tr("{name} does not have the type that the exam asks for.", name=name),
        Status.FAILED: tr(
            "{name} fails {failed} of {total} cases.", name=name, failed=failed, total=function.total
        ),
    }[function.status]


def _paragraph(text: str) -> str:
    # A syntax error's caret must stay under its column.
    return f"<p>{_code([(text, False)])}</p>" if text.endswith("^") else f"<p>{html.escape(text)}</p>"


def _few_lines(text: str) -> str:
    lines, half = text.removesuffix("\n").split("\n"), _MOST_PRINTED_LINES // 2
    return "\n".join(lines if len(lines) <= _MOST_PRINTED_LINES else [*lines[:half], "…", *lines[-half:]])


def _code(pieces: Sequence[Piece], colour: str = "") -> str:
    marked = (
        f"<b style='background-color: {colour}'>{html.escape(text)}</b>" if differs else html.escape(text)
        for text, differs in pieces
    )
    style = f"font-family: '{code_font().family()}'; white-space: pre-wrap"
    return f'<span style="{style}">{"".join(marked)}</span>'


def _link(address: str, text: str) -> str:
    return f"<a href='{address}' style='color: {colours().accent}'>{html.escape(text)}</a>"


def _table(example: Counterexample, number: int | None) -> str:
    """With a `number`, it has a link to the stepper."""
    from collaudo.exam.difference import difference

    result, first = difference(example)
    rows = [
        (tr("Input"), _code([(example.input, False)])),
        (tr("Your result"), _code(result, colours().none_strong)),
    ]
    if example.expected:
        rows.append((tr("Expected"), _code(first, colours().full_strong)))
    rows += [(tr("or"), _code([(text, False)])) for text in example.expected[1:6]]
    if example.printed:
        rows.append((tr("It printed"), _code([(_few_lines(example.printed), False)])))
    if example.remark:
        rows.append(("", html.escape(example.remark)))
    links = [] if number is None else [_link(f"step#{number}", tr("Step through"))]
    if example.line:
        links.append(_link(f"#{example.line}", tr("Line {line} of your answer", line=example.line)))
    if links:
        rows.append(("", " · ".join(links)))
    cells = (
        f"<tr><td style='color: {colours().muted}; white-space: pre' align=right>{html.escape(name)}</td>"
        f"<td style='padding-left: 8px'>{content}</td></tr>"
        for name, content in rows
    )
    return f"<table>{''.join(cells)}</table>"
