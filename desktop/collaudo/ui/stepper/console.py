"""The console: what a running file prints, and a line on which to answer `input()` or type Python."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from collaudo.base.language import tr
from collaudo.stepping.console_messages import Awaited, ConsoleNews, ProgramFile
from collaudo.ui.kit.layout import column, row
from collaudo.ui.kit.task import BackgroundTask
from collaudo.ui.kit.theme import code_font, colours
from collaudo.ui.kit.widgets import button, label, named
from collaudo.ui.stepper.button import StepButton

if TYPE_CHECKING:
    from collaudo.stepping.console import ConsoleProcess

_MOST_LINES = 2_000
_LONGEST_LINE = 2_000
_PROMPTS = {Awaited.STATEMENT: ">>> ", Awaited.MORE_LINES: "... "}


class _TypingLine(QLineEdit):
    """Up and Down bring back earlier lines."""

    def __init__(self) -> None:
        super().__init__()
        self._history: list[str] = []
        self._position = 0

    def take(self) -> str:
        text = self.text()
        if text.strip() and [text] != self._history[-1:]:
            self._history.append(text)
        self._position = len(self._history)
        self.clear()
        return text

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            step = -1 if event.key() == Qt.Key.Key_Up else 1
            self._position = min(max(self._position + step, 0), len(self._history))
            self.setText([*self._history, ""][self._position])
        else:
            super().keyPressEvent(event)
            if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
                event.accept()  # A dialog would press its default button too.


class Console(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.task = BackgroundTask(self)
        self.awaited = Awaited.NOTHING
        self._name = ""
        self._processes: list[ConsoleProcess] = []
        """The running one, if there is one. The list outlives the widget, so that it can then be closed."""
        self.transcript = named(QPlainTextEdit(readOnly=True), tr("Console"))
        self.transcript.setPlaceholderText(
            tr("Run the file to see what it prints, and then try its functions here.")
        )
        self.transcript.document().setDefaultFont(code_font())
        self.transcript.setMaximumBlockCount(_MOST_LINES)
        self.transcript.setMinimumHeight(2 * self.fontMetrics().height())
        self.prompt = label(role="code")
        self.line = named(_TypingLine(), tr("Line to send to the program"))
        self.line.setFont(code_font())
        self.step_button = StepButton(warm_up=None, key="")
        self.stop_button = button(tr("Stop"), self.stop, quiet=True)
        buttons = row(None, self.step_button, self.stop_button, gap=4)
        self.setLayout(column(self.transcript, row(self.prompt, self.line, gap=2), buttons, gap=4))
        self.line.returnPressed.connect(self._send_line)
        end_of_input = QShortcut(QKeySequence("Ctrl+D"), self.line, self._end_input)
        end_of_input.setContext(Qt.ShortcutContext.WidgetShortcut)
        processes = self._processes
        self.destroyed.connect(lambda: _close_all(processes))
        self._await(Awaited.NOTHING)

    def run(self, program: ProgramFile, hidden: Sequence[Path] = ()) -> None:
        from collaudo.stepping.console import ConsoleProcess

        self.clear()
        self._name = program.name
        self._processes.append(ConsoleProcess(program, hidden))
        self._take_turn("")
        self.line.setFocus()

    def stop(self) -> None:
        if self._processes:
            self._end(tr("Stopped"))

    def clear(self) -> None:
        self._end("")
        self.transcript.clear()
        self.step_button.withdraw()

    def _end(self, why: object) -> None:
        self.task.cancel()
        _close_all(self._processes)
        self._await(Awaited.NOTHING)
        if why:
            self._begin_line()
            self._write(f"{why}\n", colours().error)

    def _take_turn(self, typed: str) -> None:
        process = self._processes[0]
        self._await(Awaited.NOTHING)
        self.task.start(
            lambda stop, tell: process.take_turn(typed, stop, tell), self._show, self._end, self._show
        )

    def _send_line(self) -> None:
        if self.awaited is not Awaited.NOTHING:
            typed = f"{self.line.take()}\n"
            self._write(_PROMPTS.get(self.awaited, "") + typed, colours().accent)
            self._take_turn(typed)

    def _end_input(self) -> None:
        if self.awaited is Awaited.INPUT:
            self._take_turn("")

    def _show(self, news: ConsoleNews) -> None:
        for text, is_error in news.printed:
            self._write(text, colours().error if is_error else "")
        if news.awaited is Awaited.STATEMENT:
            self._begin_line()
        self._await(news.awaited)
        if recording := news.recording:
            self.step_button.offer(self._name, lambda stop: recording)
            if news.breakpoint is not None:
                self.step_button.show_recording(self._name, recording, news.breakpoint)

    def _await(self, awaited: Awaited) -> None:
        self.awaited = awaited
        self.prompt.setText(_PROMPTS.get(awaited, "").strip())
        hints = {
            Awaited.NOTHING: tr("Running…") if self._processes else "",
            Awaited.INPUT: tr("Type your answer, then Enter"),
            Awaited.STATEMENT: tr("Type Python, then Enter"),
            Awaited.MORE_LINES: tr("An empty line ends it"),
        }
        self.line.setPlaceholderText(hints[awaited])
        self.line.setEnabled(bool(self._processes))
        self.stop_button.setEnabled(bool(self._processes))

    def _begin_line(self) -> None:
        if self.transcript.document().lastBlock().text():
            self._write("\n", "")

    def _write(self, text: str, colour: str) -> None:
        from PySide6.QtGui import QTextCharFormat, QTextCursor

        style = QTextCharFormat()
        if colour:
            style.setForeground(QColor(colour))
        # Qt lays a line out again at each addition, so one without end would bring the window to a halt.
        if self.transcript.document().lastBlock().length() > _LONGEST_LINE:
            text = f"\n{text}"
        cursor = QTextCursor(self.transcript.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        cursor.insertText("\n".join(text.split("\n")[-_MOST_LINES:]), style)
        self.transcript.setTextCursor(cursor)


def _close_all(processes: list[ConsoleProcess]) -> None:
    while processes:
        processes.pop().close()
