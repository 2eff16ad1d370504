"""The read-only view of a module in coverage colours, and its list form for screen readers."""

from collections.abc import Iterable, Mapping

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSizePolicy

from collaudo.base.language import phrase, tr
from collaudo.measure.results import Colour, Line
from collaudo.ui.kit.code_frame import CodeFrame
from collaudo.ui.kit.layout import column, panel, row
from collaudo.ui.kit.scintilla import SYMBOLS, TextPane
from collaudo.ui.kit.table import Cell, TableView
from collaudo.ui.kit.widgets import button, label, plain_tip

# Each state's word, its meaning, and its colour in the list.
_STATES = {
    "full": (phrase("covered"), phrase("Everything on the line ran."), "success"),
    "partial": (phrase("partly"), phrase("Only part of the line ran."), "warning"),
    "none": (phrase("missed"), phrase("Nothing on the line ran."), "error"),
}


class CoverageView(CodeFrame):
    """Whole lines show one side's coverage, and line numbers another's. The labels name the two sides."""

    line_clicked = Signal(int)
    """A line's number, when it is chosen with the mouse, with Enter, or in the list."""

    def __init__(self, name: str, lines_label: str = "", numbers_label: str = "") -> None:
        super().__init__(TextPane(name, "python", coverage=True))
        self.lines: dict[int, str] = {}
        self.numbers: dict[int, str] = {}
        self.notes: dict[int, str] = {}
        self._shown: Mapping[int, Line] = {}
        self.pane.lock(True)
        self.pane.installEventFilter(self)
        self.pane.line_clicked.connect(self.line_clicked)
        self._two_sides = bool(numbers_label)
        sides = [lines_label or tr("Coverage")]
        if self._two_sides:
            sides.append(numbers_label)
        headers = [tr("Line"), *sides, tr("Code"), tr("Note")]
        self.list = TableView(tr("Coverage, line by line"), headers, tr("Nothing has been measured yet."))
        self.list.selected.connect(self._pick)
        self.list.hide()
        self.list_button = button(tr("List"), tip=tr("Show what the colours say as a list"), quiet=True)
        self.list_button.setCheckable(True)
        self.list_button.toggled.connect(self._show_list)
        self.add_command(tr("Show what the colours say as a list"), self.list_button.toggle, "Ctrl+L")
        key = label(_key(lines_label, numbers_label), "muted", wrap=True)
        key.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        legend = row(gap=4)
        for state, (word, meaning, _) in _STATES.items():
            chip = label(f"{SYMBOLS[state]} {tr(word)}", state)
            chip.setToolTip(plain_tip(tr(meaning)))
            legend.addWidget(chip, 0, Qt.AlignmentFlag.AlignVCenter)
        legend.addSpacing(4)
        legend.addWidget(key, 1)
        legend.addWidget(self.list_button)
        self._column.insertWidget(1, self.list, 1)
        self._column.setStretch(0, 1)
        self.legend = panel(column(legend, margin=4))
        self._column.addWidget(self.legend)

    def hasHeightForWidth(self) -> bool:
        """The legend wraps, for which Qt would never make the view lower than its preferred height."""
        return False

    def set_source(self, source: str) -> None:
        """Show another module, with no colours yet."""
        self.pane.load(source)
        self.lines, self.notes, self._shown = {}, {}, {}
        self.show_robot({})

    def show_coverage(self, lines: Mapping[int, Line]) -> None:
        """Colours whole lines. In a yellow line, the code that never ran is underlined and has a tooltip."""
        if lines == self._shown:
            return
        self._shown = lines
        partial = {number: line for number, line in lines.items() if line.colour is Colour.PARTIAL}
        self.pane.underline((n, start, n, end) for n, line in partial.items() for start, end in line.unrun)
        self.pane.hover_texts = {number: "\n".join(map(str, line.gaps)) for number, line in partial.items()}
        self.lines = _states(lines)
        self.pane.paint_lines(self.lines)
        self._fill_list()

    def show_robot(self, lines: Mapping[int, Line]) -> None:
        """Colour the line numbers."""
        self.numbers = _states(lines)
        self.pane.paint_numbers(self.numbers)
        self._fill_list()

    def annotate(self, notes: Mapping[int, str]) -> None:
        self.notes = dict(notes)
        self.pane.annotate(notes)
        self._fill_list()

    def highlight(self, lines: Iterable[int]) -> None:
        self.pane.highlight(lines)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_press = event.type() == QEvent.Type.KeyPress
        if is_press and isinstance(event, QKeyEvent) and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.line_clicked.emit(self.current_line())
            return True
        return False

    def _pick(self, line: int) -> None:
        self.go_to(line)
        self.line_clicked.emit(line)

    def _show_list(self, listed: bool) -> None:
        self.pane.setVisible(not listed)
        self.list.setVisible(listed)
        self._fill_list()
        self.setFocusProxy(self.list if listed else self.pane)
        self.setFocus()

    def _fill_list(self) -> None:
        if self.list_button.isChecked():
            self.list.set_items(sorted({*self.lines, *self.numbers, *self.notes}), self._facts)

    def _facts(self, line: int) -> list[object]:
        sides = [self.lines, self.numbers] if self._two_sides else [self.lines]
        notes = filter(None, [self.pane.hover_texts.get(line), self.notes.get(line)])
        code = Cell(self.pane.line_text(line).strip(), role="code")
        return [line, *(_cell(side.get(line)) for side in sides), code, "; ".join(notes).replace("\n", "; ")]


def _key(lines: str, numbers: str) -> str:
    if lines and numbers:
        return tr("Lines: {lines} · Line numbers: {numbers}", lines=lines, numbers=numbers)
    return tr("Line numbers show what {numbers} covers", numbers=numbers) if numbers else ""


def _states(lines: Mapping[int, Line]) -> dict[int, str]:
    return {number: line.colour.value for number, line in lines.items()}


def _cell(state: str | None) -> Cell | None:
    if state is None:
        return None
    word, _, role = _STATES[state]
    return Cell(f"{SYMBOLS[state]} {tr(word)}", sort=list(_STATES).index(state), role=role)
