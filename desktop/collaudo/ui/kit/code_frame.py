"""The base class of the editor and the coverage view: a text pane, find, zoom and a context menu."""

import re
from collections.abc import Callable
from functools import cached_property, partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QFrame, QMenu, QSizePolicy

from collaudo.base.language import tr
from collaudo.ui.kit.find_bar import FindBar
from collaudo.ui.kit.layout import column
from collaudo.ui.kit.memory import recall, remember
from collaudo.ui.kit.scintilla import TextPane


class CodeFrame(QFrame):
    def __init__(self, pane: TextPane) -> None:
        super().__init__()
        self.setProperty("role", "editor")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(pane.accessibleName())
        self.pane = pane
        self._column = column(pane, margin=1, gap=0)
        self.setLayout(self._column)
        self.setFocusProxy(pane)
        self._commands: list[tuple[QAction, bool]] = []
        pane.setFrameShape(QFrame.Shape.NoFrame)
        pane.set_zoom_level(recall("zoom", 0))
        pane.menu_requested.connect(self._show_menu)
        self.add_command(tr("Find"), lambda: self.find_bar.open(), "Ctrl+F")
        self.add_command(tr("Find next"), lambda: self.find_bar.find_next(), "F3")
        self.add_command(tr("Larger text"), partial(self._zoom, 1), "Ctrl++", "Ctrl+=")
        self.add_command(tr("Smaller text"), partial(self._zoom, -1), "Ctrl+-")
        self.add_command(tr("Normal size"), partial(self._zoom, 0), "Ctrl+0")

    @cached_property
    def find_bar(self) -> FindBar:
        """Made when it is first wanted, since it costs more to make than the editor."""
        self._column.insertWidget(1, bar := FindBar(self.pane))
        return bar

    def text(self) -> str:
        return self.pane.text()

    def current_line(self) -> int:
        return self.pane.line_at(self.pane.caret())

    def go_to(self, line: int, *, focus: bool = False) -> None:
        self.pane.go_to(line)
        if focus:
            self.pane.take_focus()

    def scroll_to_top(self, line: int) -> None:
        self.pane.scroll_to_top(line)

    def show_definition(self, name: str = "") -> None:
        """Scroll to the function or class of this name, or else past the module's header to its first."""
        text, word = self.text(), rf"{re.escape(name)}\b" if name else ""
        if found := re.search(rf"^(async +)?(def|class) +{word}", text, re.MULTILINE):
            self.scroll_to_top(text.count("\n", 0, found.start()) + 1)

    def add_command(self, title: str, slot: Callable[[], object], *keys: str, edits: bool = False) -> QAction:
        """An entry in the right-click menu, whose keys work while the focus is here."""
        action = QAction(title, self)
        action.setShortcuts([QKeySequence(each) for each in keys])
        action.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        action.triggered.connect(lambda: edits and self.pane.is_locked() or slot())
        self.addAction(action)
        self._commands.append((action, edits))
        return action

    def _zoom(self, step: int) -> None:
        level = min(max(self.pane.zoom_level() + step, -4), 20) if step else 0
        self.pane.set_zoom_level(level)
        remember("zoom", level)

    def _show_menu(self, point: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for title, keys, slot, possible in [
            (tr("Undo"), "Ctrl+Z", self.pane.undo, self.pane.canUndo()),
            (tr("Redo"), "Ctrl+Y", self.pane.redo, self.pane.canRedo()),
            (tr("Cut"), "Ctrl+X", self.pane.cut, not self.pane.is_locked()),
            (tr("Copy"), "Ctrl+C", self.pane.copy, True),
            (tr("Paste"), "Ctrl+V", self.pane.paste, not self.pane.is_locked()),
        ]:
            if possible:
                menu.addAction(f"{title}\t{keys}", slot)
        menu.addSeparator()
        menu.addActions([action for action, edits in self._commands if not (edits and self.pane.is_locked())])
        menu.popup(point)
