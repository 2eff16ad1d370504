"""The wrapper around the Scintilla text widget. No other file calls Scintilla's own API.

Lines count from 1. Columns and positions are in UTF-8 bytes, as `ast`'s columns are.
"""

import textwrap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from lexilla import Language, create_lexer
from lexilla.pyside6_scintilla import set_lexer
from PySide6.QtCore import QEvent, QPoint, QRect, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QDragEnterEvent,
    QFocusEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QToolTip, QWidget
from pyside6_scintilla import Scintilla, ScintillaEdit

from collaudo.ui.kit.syntax import LEXERS
from collaudo.ui.kit.theme import code_font, colours, look
from collaudo.ui.kit.widgets import plain_tip

Span = tuple[int, int, int, int]
"""Line, column, end line, end column."""

INDENT = 4
SYMBOLS = {"full": "✓", "partial": "◐", "none": "✗"}

_DEFAULT, _NUMBER, _BRACE, _BAD_BRACE, _GUIDE = 32, 33, 34, 35, 37
_NUMBER_STYLES = {"full": 40, "partial": 41, "none": 42}
_NOTE = 43
_BACKGROUNDS = {"full": 0, "partial": 1, "none": 2}
_SYMBOL_MARKERS = {"full": 3, "partial": 4, "none": 5}
_HIGHLIGHT = 6
_ARROW, _RUNNING_LINE = 7, 8
_UNDERLINE, _PROVISIONAL = 8, 9
_NOTE_LINES = 12
_CTRL, _SHIFT = Scintilla.KeyMod.Ctrl << 16, Scintilla.KeyMod.Shift << 16


def _bgr(colour: str) -> int:
    rgb = QColor(colour)
    return rgb.blue() << 16 | rgb.green() << 8 | rgb.red()


def _utf8(text: str) -> bytes:
    return text.encode(errors="replace")


class TextPane(ScintillaEdit):
    edited = Signal()
    typed = Signal(str)
    menu_requested = Signal(QPoint)
    line_clicked = Signal(int)
    line_chosen = Signal(int)
    """By a double click."""
    erasing = Signal()
    """Backspace is about to take effect."""
    caret_moved = Signal()
    interrupted = Signal()
    """By Escape, by scrolling or by the loss of the focus: whatever floats over the text should go."""

    def __init__(self, name: str, language: str, *, coverage: bool = False) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.hover_texts: Mapping[int, str] = {}
        self._lexer = LEXERS[language]
        self._coverage = coverage
        self._note_columns = 0
        self._enter_accepts = True
        self._notes: dict[int, str] = {}
        self._set_up_text()
        self._set_up_margins()
        self._use_theme()
        look().changed.connect(self._use_theme)
        self.modified.connect(self._on_edit)
        self.charAdded.connect(self._on_character)
        self.updateUi.connect(self._on_update)

    # Text.

    def text(self) -> str:
        return self.text_between(0, self.length())

    def text_between(self, start: int, end: int) -> str:
        return bytes(self.get_text_range(start, end).data()).decode(errors="replace") if start < end else ""

    def load(self, text: str) -> None:
        """Start afresh with this text: no marks, and nothing to undo."""
        locked = self.readOnly()
        self.setReadOnly(False)
        self.clear_marks()
        self.clearAll()
        self.replace(0, 0, text.replace("\r\n", "\n").replace("\r", "\n"))
        self.emptyUndoBuffer()
        self.setUseTabs("\n\t" in text)  # Python refuses a mixture of tabs and spaces
        self.setReadOnly(locked)
        self.setScrollWidth(1)
        self.gotoPos(0)

    def replace(self, start: int, end: int, text: str) -> int:
        """Gives the position after the new text."""
        self.setTargetRange(start, end)
        return start + int(self.replaceTarget(len(_utf8(text)), _utf8(text).decode()))

    def character_at(self, position: int) -> str:
        """Empty at the end of the text. Only a character of ASCII is given as itself."""
        return chr(self.charAt(position) & 0xFF) if position < self.length() else ""

    def insert_provisional(self, position: int, character: str) -> None:
        """Inserts a closing bracket that the user has not typed, and may still type."""
        self.replace(position, position, character)
        self.setIndicatorCurrent(_PROVISIONAL)
        self.indicatorFillRange(position, 1)

    def is_provisional(self, position: int) -> bool:
        return bool(self.indicatorValueAt(_PROVISIONAL, position))

    def set_language(self, language: str) -> None:
        if self._lexer is not LEXERS[language]:
            self._lexer = LEXERS[language]
            self._use_lexer()
            self._use_theme()

    @contextmanager
    def one_undo_step(self) -> Iterator[None]:
        self.beginUndoAction()
        try:
            yield
        finally:
            self.endUndoAction()

    def lock(self, locked: bool) -> None:
        self.setReadOnly(locked)

    def is_locked(self) -> bool:
        return bool(self.readOnly())

    def end(self) -> int:
        return int(self.length())

    def line_count(self) -> int:
        return int(self.lineCount())

    def line_start(self, line: int) -> int:
        return int(self.positionFromLine(line - 1))

    def line_text(self, line: int) -> str:
        return self.text_between(self.line_start(line), self.lineEndPosition(line - 1))

    def line_at(self, position: int) -> int:
        return int(self.lineFromPosition(position)) + 1

    def search(self, text: str, start: int, end: int, match_case: bool) -> tuple[int, int] | None:
        """The first match from `start` towards `end`, which may lie before it."""
        self.setSearchFlags(Scintilla.FindOption.MatchCase if match_case else 0)
        self.setTargetRange(start, end)
        found = text and self.searchInTarget(len(_utf8(text)), text) >= 0
        return (self.targetStart(), self.targetEnd()) if found else None

    # The caret.

    def caret(self) -> int:
        return int(self.currentPos())

    def selection(self) -> tuple[int, int]:
        return self.selectionStart(), self.selectionEnd()

    def select(self, start: int, end: int) -> None:
        self.setSel(start, end)
        self.chooseCaretX()

    def go_to(self, line: int) -> None:
        self.gotoPos(self.lineIndentPosition(min(max(line, 1), self.lineCount()) - 1))
        self.verticalCentreCaret()

    def scroll_to_top(self, line: int) -> None:
        self.gotoLine(line - 1)
        self.setFirstVisibleLine(self.visibleFromDocLine(line - 1))

    def take_focus(self) -> None:
        QWidget.setFocus(self)

    def box_at(self, position: int) -> QRect:
        """Where on the pane a character begins, as high as its line."""
        return QRect(
            self.pointXFromPosition(position), self.pointYFromPosition(position), 1, self.textHeight(0)
        )

    def offer(self, typed: str, words: Sequence[str], *, was_asked: bool = True) -> None:
        """In a list that nobody asked for, Enter still begins a new line, until an arrow key is used."""
        self._enter_accepts = was_asked
        self.autoCShow(len(_utf8(typed)), " ".join(words))

    def is_offering(self) -> bool:
        return bool(self.autoCActive())

    def zoom_level(self) -> int:
        return int(self.send(Scintilla.Message.GetZoom))

    def set_zoom_level(self, points: int) -> None:
        self.setZoom(points)

    # Marks.

    def clear_marks(self) -> None:
        self.hover_texts = {}
        self.annotate({})
        self.underline([])
        self.markerDeleteAll(-1)
        self.marginTextClearAll()

    def paint_lines(self, states: Mapping[int, str]) -> None:
        for markers in _BACKGROUNDS, _SYMBOL_MARKERS:
            for marker in markers.values():
                self.markerDeleteAll(marker)
            for line, state in states.items():
                self.markerAdd(line - 1, markers[state])

    def paint_numbers(self, states: Mapping[int, str]) -> None:
        """Scintilla's own numbers cannot be coloured one by one, so with colours they are written as text."""
        self.setMarginTypeN(0, Scintilla.MarginType.RText if states else Scintilla.MarginType.Number)
        count = self.lineCount() if states else 0
        for line in range(1, count + 1):
            state = states.get(line, "")
            self.marginSetText(line - 1, f"{line} ")
            self.marginSetStyle(line - 1, _NUMBER_STYLES.get(state, _NUMBER))

    def highlight(self, lines: Iterable[int]) -> None:
        self.markerDeleteAll(_HIGHLIGHT)
        for line in lines:
            self.markerAdd(line - 1, _HIGHLIGHT)

    def point_at(self, line: int, *, is_wrong: bool = False) -> None:
        """Puts the stepper's arrow at this line. Scrolls only if the line is not well in view."""
        for marker in _ARROW, _RUNNING_LINE, _BACKGROUNDS["none"]:
            self.markerDeleteAll(marker)
        self.markerAdd(line - 1, _ARROW)
        self.markerAdd(line - 1, _BACKGROUNDS["none"] if is_wrong else _RUNNING_LINE)
        self.setEmptySelection(self.line_start(line))
        place, room = self.visibleFromDocLine(line - 1), self.linesOnScreen()
        below = 2 + self.annotationLines(line - 1)
        if not self.firstVisibleLine() < place < self.firstVisibleLine() + room - below:
            self.setFirstVisibleLine(max(0, place - max(0, room - below) // 2))

    def underline(self, spans: Iterable[Span]) -> None:
        self.setIndicatorCurrent(_UNDERLINE)
        self.indicatorClearRange(0, self.length())
        for line, column, end_line, end_column in spans:
            start = self.line_start(line) + column
            self.indicatorFillRange(start, self.line_start(end_line) + end_column - start)

    def annotate(self, notes: Mapping[int, str]) -> None:
        """Boxes of text under lines. They replace the earlier ones."""
        self.annotationClearAll()
        self._notes = {line: text for line, text in notes.items() if 1 <= line <= self.lineCount()}
        self._note_columns = self._columns() if self._notes else 0
        for line, text in self._notes.items():
            width = max(24, self._note_columns - self.lineIndentation(line - 1))
            rows = [row for part in text[:4000].splitlines() for row in textwrap.wrap(part, width)]
            shown = rows if len(rows) <= _NOTE_LINES else [*rows[: _NOTE_LINES - 1], "…"]
            self.annotationSetText(line - 1, _utf8("\n".join(shown)).decode())
            self.annotationSetStyle(line - 1, _NOTE)

    def reveal_note(self, line: int) -> None:
        """Scrolls just far enough to show the note under this line, and never the line out of sight."""
        place = self.visibleFromDocLine(line - 1)
        first = min(place, place + 1 + self.annotationLines(line - 1) - self.linesOnScreen())
        self.setFirstVisibleLine(max(first, self.firstVisibleLine()))

    def line_under(self, point: QPoint) -> int:
        return self.line_at(self.positionFromPoint(point.x(), point.y()))

    # Events.

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            text = self.hover_texts.get(self.line_under(event.pos()), "")
            QToolTip.showText(event.globalPos(), plain_tip(text[:2000]), self)
            return True
        return bool(super().viewportEvent(event))

    def event(self, event: QEvent) -> bool:
        # Scintilla keeps Tab for indenting, which is of no use in a text that cannot be edited.
        tab = isinstance(event, QKeyEvent) and event.key() in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab)
        if tab and self.readOnly():
            return QWidget.event(self, event)
        return bool(super().event(event))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._enter_accepts = True
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not self._enter_accepts:
            self.autoCCancel()
        elif key == Qt.Key.Key_Backspace and not self.readOnly():
            self.erasing.emit()
        elif key == Qt.Key.Key_Escape:
            self.interrupted.emit()
        super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.interrupted.emit()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        start, end = self.selection()
        if event.reason() == QContextMenuEvent.Reason.Mouse and start == end:
            self.gotoPos(self.positionFromPoint(event.x(), event.y()))
        self.menu_requested.emit(event.globalPos())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton:
            self.line_clicked.emit(self.line_under(event.position().toPoint()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        super().mouseDoubleClickEvent(event)
        self.line_chosen.emit(self.line_under(event.position().toPoint()))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls():
            event.ignore()  # a dropped file is the window's business
        else:
            super().dragEnterEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._notes and self._columns() != self._note_columns:
            self.annotate(self._notes)

    def _on_edit(self) -> None:
        self._notes = {}  # their lines may have moved
        self.edited.emit()

    def _on_character(self, code: int) -> None:
        self.typed.emit(chr(code))

    def _on_update(self, what: int) -> None:
        if what & (Scintilla.Update.Content | Scintilla.Update.Selection):
            self._match_brackets()
            self.caret_moved.emit()
        elif what & Scintilla.Update.VScroll:
            self.interrupted.emit()

    def _match_brackets(self) -> None:
        caret = self.caret()
        near = [at for at in (caret - 1, caret) if at >= 0 and self.charAt(at) & 0xFF in b"()[]{}"]
        if near and (partner := self.braceMatch(near[0], 0)) < 0:
            self.braceBadLight(near[0])
        else:
            self.braceHighlight(*((near[0], partner) if near else (-1, -1)))

    def _columns(self) -> int:
        room = self.viewport().width() - sum(self.marginWidthN(margin) for margin in range(3))
        return int(room * 20 // self.textWidth(_NOTE, "n" * 20)) - 3

    # Setting up.

    def _use_lexer(self) -> None:
        set_lexer(self, create_lexer(Language(self._lexer.name)))
        for index, words in enumerate(self._lexer.words):
            self.setKeyWords(index, words)
        self.setProperty("lexer.python.keywords2.no.sub.identifiers", "1")

    def _set_up_text(self) -> None:
        self._use_lexer()
        self.setModEventMask(Scintilla.ModificationFlags.InsertText | Scintilla.ModificationFlags.DeleteText)
        self.setEOLMode(Scintilla.EndOfLine.Lf)
        self.setUseTabs(False)
        self.setTabWidth(INDENT)
        self.setBackSpaceUnIndents(True)
        self.setIndentationGuides(Scintilla.IndentView.LookBoth)
        self.setExtraAscent(1)
        self.setExtraDescent(1)
        self.setScrollWidth(1)
        self.setScrollWidthTracking(True)
        self.annotationSetVisible(Scintilla.AnnotationVisible.Indented)
        self.indicSetStyle(_UNDERLINE, Scintilla.IndicatorStyle.SquigglePixmap)
        self.indicSetStyle(_PROVISIONAL, Scintilla.IndicatorStyle.Hidden)
        self.autoCSetOrder(Scintilla.Ordering.Custom)
        self.autoCSetIgnoreCase(True)
        self.autoCSetMaxHeight(8)
        self.assignCmdKey(ord("Z") | _CTRL | _SHIFT, Scintilla.Message.Redo)
        for letter in "LT":  # cutting and swapping lines, which beginners only ever do by accident
            self.clearCmdKey(ord(letter) | _CTRL)

    def _set_up_margins(self) -> None:
        margin, symbol = Scintilla.MarginType, Scintilla.MarkerSymbol
        self.setMarginTypeN(0, margin.Number)
        for state, marker in _SYMBOL_MARKERS.items():
            self.markerDefine(marker, symbol.Character + ord(SYMBOLS[state]))
            self.markerDefine(_BACKGROUNDS[state], symbol.Background)
        self.markerDefine(_HIGHLIGHT, symbol.FullRect)
        self.markerDefine(_ARROW, symbol.ShortArrow)
        self.markerDefine(_RUNNING_LINE, symbol.Background)
        self.setMarginMaskN(1, sum(1 << marker for marker in (*_SYMBOL_MARKERS.values(), _ARROW)))
        self.setMarginMaskN(2, 1 << _HIGHLIGHT)
        self.setMarginTypeN(1, margin.Back)
        self.setMarginTypeN(2, margin.Back)
        self.painted.connect(self._fit_margins)

    def _fit_margins(self) -> None:
        digits = "9" * max(2, len(str(self.lineCount())))
        numbers = self.textWidth(_NUMBER, f"{digits} " if self._coverage else digits) + 10
        for margin, width in enumerate([numbers, self.textHeight(0), 5 if self._coverage else 0]):
            if self.marginWidthN(margin) != width:
                self.setMarginWidthN(margin, width)

    def _use_theme(self) -> None:
        theme = colours()

        def style(number: int, fore: str, back: str = theme.surface) -> None:
            self.styleSetFore(number, _bgr(fore))
            self.styleSetBack(number, _bgr(back))

        self.styleSetFont(_DEFAULT, code_font().family())
        self.styleSetSizeFractional(_DEFAULT, round(code_font().pointSizeF() * 100))
        style(_DEFAULT, theme.text)
        self.styleClearAll()
        for colour, numbers in self._lexer.styles.items():
            for number in numbers:
                style(number, getattr(theme, colour))
        style(_NUMBER, theme.muted)
        style(_GUIDE, theme.border)
        style(_BRACE, theme.text, theme.selection)
        style(_BAD_BRACE, theme.error)
        self.styleSetBold(_BRACE, True)
        style(_NOTE, *((theme.text, theme.selection) if self._coverage else (theme.error, theme.window)))
        for state in SYMBOLS:
            # The line numbers show the other side, and are paler so that the line's own state speaks first.
            style(_NUMBER_STYLES[state], theme.muted, getattr(theme, state))
            self.markerSetBack(_BACKGROUNDS[state], _bgr(getattr(theme, state)))
            self.markerSetBack(_SYMBOL_MARKERS[state], _bgr(theme.surface))
        for state, colour in ("full", theme.success), ("partial", theme.warning), ("none", theme.error):
            self.markerSetFore(_SYMBOL_MARKERS[state], _bgr(colour))
        self.markerSetBack(_HIGHLIGHT, _bgr(theme.accent))
        self.markerSetFore(_ARROW, _bgr(theme.accent))
        self.markerSetBack(_ARROW, _bgr(theme.accent))
        self.markerSetBack(_RUNNING_LINE, _bgr(theme.selection))
        self.indicSetFore(_UNDERLINE, _bgr(theme.error))
        element = Scintilla.Element
        for part, colour, opacity in [
            (element.Caret, theme.text, 255),
            (element.CaretLineBack, theme.accent, 110 if self._coverage else 18),
            (element.SelectionBack, theme.accent, 70),
            (element.SelectionInactiveBack, theme.accent, 50),
        ]:
            self.setElementColour(part, opacity << 24 | _bgr(colour))
        self.setSelectionLayer(Scintilla.Layer.UnderText)
        self.setCaretLineLayer(Scintilla.Layer.UnderText)
        self.setCaretLineFrame(1 if self._coverage else 0)
