"""Find and replace, in a strip under the text."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QWidget

from collaudo.base.language import tr
from collaudo.ui.kit.layout import panel, row
from collaudo.ui.kit.scintilla import TextPane
from collaudo.ui.kit.widgets import button, label, named


class FindBar(QWidget):
    def __init__(self, pane: TextPane) -> None:
        super().__init__()
        self._pane = pane
        self.wanted = named(QLineEdit(placeholderText=tr("Find")), tr("Find"))
        self.replacement = named(QLineEdit(placeholderText=tr("Replace with")), tr("Replace with"))
        self._match_case = named(QCheckBox("Aa"), tr("Match capital letters"))
        self._match_case.setToolTip(tr("Match capital letters"))
        self.status = label(role="muted")
        finding = row(self._match_case, gap=4)
        for sign, name, slot in [
            ("↑", tr("Find previous"), self.find_previous),
            ("↓", tr("Find next"), self.find_next),
            ("✕", tr("Close"), self._leave),
        ]:
            finding.addWidget(named(button(sign, slot, quiet=True, tip=name), name))
        self._replacing = panel(
            row(button(tr("Replace"), self.replace_one), button(tr("Replace all"), self.replace_all), gap=4)
        )
        grid = QGridLayout(self)
        grid.setContentsMargins(6, 4, 6, 4)
        grid.setSpacing(4)
        grid.addWidget(self.wanted, 0, 0)
        grid.addWidget(self.status, 0, 1)
        grid.addLayout(finding, 0, 2)
        grid.addWidget(self.replacement, 1, 0, 1, 2)
        grid.addWidget(self._replacing, 1, 2)
        self.setTabOrder(self.wanted, self.replacement)
        self.wanted.textEdited.connect(lambda: self._find_from(pane.selection()[0]))
        self.hide()

    def open(self, *, replace: bool = False) -> None:
        selected = self._pane.text_between(*self._pane.selection())
        if selected and "\n" not in selected:
            self.wanted.setText(selected)
        for part in self.replacement, self._replacing:
            part.setVisible(replace and not self._pane.is_locked())
        self.status.clear()
        self.show()
        self.wanted.selectAll()
        self.wanted.setFocus()

    def find_next(self) -> None:
        self._find_from(self._pane.selection()[1])

    def find_previous(self) -> None:
        self._show(self._search(self._pane.selection()[0], 0) or self._search(self._pane.end(), 0))

    def replace_one(self) -> None:
        start, end = self._pane.selection()
        if self._search(start, end) == (start, end) and not self._pane.is_locked():
            end = self._pane.replace(start, end, self.replacement.text())
            self._pane.select(end, end)
        self.find_next()

    def replace_all(self) -> None:
        count = position = 0
        with self._pane.one_undo_step():
            while not self._pane.is_locked() and (found := self._search(position, self._pane.end())):
                position = self._pane.replace(*found, self.replacement.text())
                count += 1
        self.status.setText(tr("Replaced: {count}", count=count))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._leave()
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif self.replacement.hasFocus():
            self.replace_one()
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.find_previous()
        else:
            self.find_next()

    def _search(self, start: int, end: int) -> tuple[int, int] | None:
        return self._pane.search(self.wanted.text(), start, end, self._match_case.isChecked())

    def _find_from(self, position: int) -> None:
        self._show(self._search(position, self._pane.end()) or self._search(0, self._pane.end()))

    def _show(self, found: tuple[int, int] | None) -> None:
        self.status.setText(tr("Not found") if self.wanted.text() and not found else "")
        if found:
            self._pane.select(*found)

    def _leave(self) -> None:
        self.hide()
        self._pane.take_focus()
