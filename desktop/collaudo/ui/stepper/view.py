"""One step of a recording: the line, the variables, the call stack and the output, and the ways to move."""

from collections.abc import Callable
from os.path import basename

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QKeySequence, QShortcut, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QPushButton, QSizePolicy, QSlider, QWidget

from collaudo.base.language import tr
from collaudo.stepping.recording import RecordedRun, StepKind
from collaudo.stepping.timeline import StackEntry, Timeline, Variable
from collaudo.ui.kit.editor import CodeEditor
from collaudo.ui.kit.layout import card, column, row, splitter
from collaudo.ui.kit.table import Cell, TableView
from collaudo.ui.kit.theme import code_font, look
from collaudo.ui.kit.widgets import ElidedLabel, button, label, named, plain_tip, set_role
from collaudo.ui.stepper.variables import VariableTree

_LONGEST_OUTPUT = 20_000

Move = Callable[[], int | None]
"""Gives the step that a button leads to, if there is one."""


class StepperView(QWidget):
    timeline: Timeline

    def __init__(self) -> None:
        super().__init__()
        self.step = 0
        self._file = ""
        self._stack: list[StackEntry] = []
        self._moves: dict[QPushButton, Move] = {}
        self.sentence, self.place, self.gap = (
            label(role="heading"),
            label(role="muted"),
            label(role="warning"),
        )
        self.sentence.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._file_name = ElidedLabel(role="heading")
        self.code = CodeEditor(tr("The code that runs"), read_only=True)
        self.variables = VariableTree()
        self.stack = TableView(tr("Call stack"), [tr("Call stack"), tr("Line")])
        self.stack.setSortingEnabled(False)
        self.output = named(QPlainTextEdit(readOnly=True), tr("Output so far"))
        self.output.setPlaceholderText(tr("Nothing is printed yet."))
        self.output.document().setDefaultFont(code_font())
        self.slider = named(QSlider(Qt.Orientation.Horizontal), tr("Step"))
        self._lay_out()
        self.slider.valueChanged.connect(self.go_to)
        self.stack.selected.connect(lambda position: self._show_call(self._stack[position]))
        self.variables.chosen.connect(self._go_to_change, Qt.ConnectionType.QueuedConnection)
        self.code.pane.line_chosen.connect(self._go_to_line)
        look().changed.connect(self._show_step)

    def show_recording(self, recording: RecordedRun, step: int | None = None) -> None:
        self.timeline, self._file = Timeline(recording), ""
        with QSignalBlocker(self.slider):
            self.slider.setRange(0, self.timeline.last)
        self.failure_button.setVisible(recording.failure is not None)
        self.breakpoint_button.setVisible(bool(recording.breakpoints))
        self.go_to(self.timeline.opening if step is None else step)
        (self.back_button if self.back_button.isEnabled() else self.forward_button).setFocus()

    def go_to(self, step: int | None) -> None:
        if step is not None:
            self.step = step
            self._show_step()

    def _lay_out(self) -> None:
        first = named(self._button("|◀", lambda: 0, "Home", tr("The first step")), tr("The first step"))
        self.back_button = self._button(
            "◀ " + tr("Back"), lambda: self._beside(-1), "Left", tr("One step back")
        )
        self.forward_button = self._button(
            tr("Forward") + " ▶", lambda: self._beside(1), "Right", tr("One step on")
        )
        last = named(
            self._button("▶|", lambda: self.timeline.last, "End", tr("The last step")), tr("The last step")
        )
        back_over = self._button(
            tr("Back over"),
            lambda: self.timeline.over(self.step, -1),
            "Shift+Left",
            tr("Back, without going into calls"),
        )
        over = self._button(
            tr("Step over"),
            lambda: self.timeline.over(self.step, 1),
            "Shift+Right",
            tr("On, without going into calls"),
        )
        out = self._button(
            tr("Step out"), lambda: self.timeline.out(self.step), "Shift+Up", tr("On, to the caller")
        )
        self.failure_button = self._button(
            tr("Failure"),
            lambda: self.timeline.recording.failure,
            "F10",
            tr("The step at which it went wrong"),
        )
        self.breakpoint_button = self._button(
            "breakpoint()", self._next_breakpoint, "F9", tr("The next breakpoint")
        )
        for main in self.back_button, self.forward_button:
            set_role(main, "primary")
        buttons = row(first, self.back_button, self.forward_button, last, None, back_over, over, out, None)
        buttons.addWidget(self.breakpoint_button)
        buttons.addWidget(self.failure_button)
        advice = label(tr("Double-click a line to go to it"), "muted")
        heading_of_output = label(tr("Output so far"), "muted")
        heading_of_output.setContentsMargins(4, 5, 0, 2)
        below = splitter(
            "stepper/below", self.stack, column(heading_of_output, self.output, gap=2), shares=(3, 2)
        )
        right = splitter("stepper/right", self.variables, below, vertical=True, shares=(3, 2))
        panes = splitter("stepper/panes", card(self._file_name, self.code, advice), right)
        heading = row(self.gap, self.place)
        heading.insertWidget(0, self.sentence, 1)
        self.setLayout(column(heading, panes, self.slider, buttons))

    def _button(self, text: str, move: Move, keys: str, tip: str) -> QPushButton:
        """Unlike a usual button's key, this one repeats while it is held down."""
        sequence = QKeySequence(keys)
        tip = f"{tip} ({sequence.toString(QKeySequence.SequenceFormat.NativeText)})"
        widget = button(text, lambda: self.go_to(move()), tip=tip)
        QShortcut(sequence, widget, widget.click)
        self._moves[widget] = move
        return widget

    def _beside(self, direction: int) -> int | None:
        return step if 0 <= (step := self.step + direction) <= self.timeline.last else None

    def _next_breakpoint(self) -> int | None:
        steps = self.timeline.recording.breakpoints
        return next((step for step in steps if step > self.step), steps[0] if steps else None)

    def _go_to_line(self, line: int) -> None:
        step = self.timeline.at_line(self.step, self._file, line)
        if step is None:
            self.gap.setText(tr("No recorded step is at line {line}.", line=line))
        self.go_to(step)

    def _go_to_change(self, variable: Variable) -> None:
        self.go_to(self.timeline.last_change(self.step, variable))

    def _show_step(self) -> None:
        if not hasattr(self, "timeline"):
            return
        timeline, step = self.timeline, self.step
        sentence = timeline.sentence(step)
        self.sentence.setText(sentence.partition("\n")[0])
        self.sentence.setToolTip(plain_tip(sentence))
        total = timeline.number(timeline.last)
        self.place.setText(tr("Step {number} of {total}", number=timeline.number(step), total=total))
        self.gap.setText(self._gap_text())
        with QSignalBlocker(self.slider):
            self.slider.setValue(step)
        for widget, move in self._moves.items():
            is_possible = move() not in (None, step)
            if widget.hasFocus() and not is_possible:
                self.slider.setFocus()
            widget.setEnabled(is_possible)
        self._stack = stack = timeline.stack(step)
        self.stack.set_items(range(len(stack)), lambda position: self._stack_cells(stack[position]))
        self.stack.select(0)
        if (output := timeline.output(step)[-_LONGEST_OUTPUT:]) != self.output.toPlainText():
            self.output.setPlainText(output)
            self.output.moveCursor(QTextCursor.MoveOperation.End)

    def _gap_text(self) -> str:
        left_out = self.timeline.steps[self.step].left_out
        if left_out is None:
            return tr("The steps before this one were not kept.")
        if left_out:
            return tr("{count} steps before this one were not kept.", count=left_out)
        if self.step == self.timeline.last and not self.timeline.recording.has_end:
            return tr("The steps after this one were not kept.")
        return ""

    def _show_call(self, entry: StackEntry) -> None:
        """Shows the code and the variables of one call of the stack."""
        timeline, pane = self.timeline, self.code.pane
        if entry.call.file != self._file:
            self._file = entry.call.file
            self._file_name.setText(basename(self._file))
            self.code.set_text(timeline.recording.sources.get(self._file, ""))
        is_running = entry is self._stack[0]
        has_failed = is_running and self.step == timeline.recording.failure
        is_raising = is_running and timeline.steps[self.step].kind is StepKind.RAISE
        pane.annotate({entry.line: timeline.verdict()} if has_failed else {})
        pane.point_at(entry.line, is_wrong=has_failed or is_raising)
        self.variables.show_step(timeline, self.step, entry)

    def _stack_cells(self, entry: StackEntry) -> list[object]:
        text = self.timeline.call_text(entry.number)
        return [Cell(text, role="code", tip=f"{text}\n{basename(entry.call.file)}"), entry.line]
