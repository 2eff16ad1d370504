"""The stepper's tree of variables, in which what has just changed stands out."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor, QFont, QResizeEvent
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

from collaudo.base.language import tr
from collaudo.stepping.timeline import StackEntry, Timeline, Trail, Variable
from collaudo.ui.kit.theme import code_font, colours
from collaudo.ui.kit.widgets import plain_tip

_NAME, _VALUE, _BEFORE = range(3)


class VariableTree(QTreeWidget):
    """What the user has opened or closed stays so from step to step."""

    chosen = Signal(object)
    """A `Variable`, on a double click or Enter."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Variables"))
        self.setHeaderLabels([tr("Variable"), tr("Value"), tr("Before")])
        self.setUniformRowHeights(True)
        self.setAllColumnsShowFocus(True)
        self.setExpandsOnDoubleClick(False)
        self.setIndentation(14)
        self._opened: set[Trail] = {("self",)}
        self._variables: list[Variable] = []
        self._place: tuple[Timeline, int, int] | None = None
        self.itemExpanded.connect(self._open)
        self.itemCollapsed.connect(self._close)
        self.itemActivated.connect(self._choose)

    def show_step(self, timeline: Timeline, step: int, entry: StackEntry) -> None:
        self._place = timeline, step, entry.number
        position = self.verticalScrollBar().value()
        self.clear()
        self._variables = []
        self._fill(self.invisibleRootItem(), entry.call.variables, ())
        if entry.call.globals != entry.call.variables and timeline.variables(
            step, entry.number, entry.call.globals
        ):
            heading = QTreeWidgetItem(self, [tr("Global variables")])
            heading.setFirstColumnSpanned(True)
            heading.setForeground(_NAME, QColor(colours().muted))
            self._fill(self.invisibleRootItem(), entry.call.globals, ())
        self.doItemsLayout()
        self.verticalScrollBar().setValue(position)

    def texts(self) -> dict[str, str]:
        """The value of each row that has been filled in, by a name such as `self.items.[0]`."""
        return {".".join(variable.trail): variable.text for variable in self._variables}

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.setColumnWidth(_NAME, event.size().width() * 27 // 100)
        self.setColumnWidth(_VALUE, event.size().width() * 48 // 100)
        self.setColumnWidth(_BEFORE, event.size().width() * 20 // 100)

    def _fill(self, parent: QTreeWidgetItem, scope: int, trail: Trail) -> None:
        assert self._place
        timeline, step, call = self._place
        for variable in timeline.variables(step, call, scope, trail):
            item = self._add_row(parent, variable)
            if variable.has_parts and variable.trail in self._opened:
                self._fill(item, scope, variable.trail)
                with QSignalBlocker(self):
                    item.setExpanded(True)

    def _add_row(self, parent: QTreeWidgetItem, variable: Variable) -> QTreeWidgetItem:
        text = variable.text
        if variable.same_as:
            text = tr("the same object as {name}: {value}", name=variable.same_as, value=text)
        item = QTreeWidgetItem(parent, [variable.trail[-1], text, variable.before])
        item.setData(_NAME, Qt.ItemDataRole.UserRole, len(self._variables))
        self._variables.append(variable)
        if variable.has_parts:
            item.setChildIndicatorPolicy(QTreeWidgetItem.ChildIndicatorPolicy.ShowIndicator)
        item.setForeground(_BEFORE, QColor(colours().muted))
        advice = tr("Double-click to go back to the line that changed it.")
        for column in _NAME, _VALUE, _BEFORE:
            font = QFont(code_font())
            font.setBold(variable.is_changed and column != _BEFORE)
            item.setFont(column, font)
            item.setToolTip(column, plain_tip(f"{item.text(column)}\n{advice}".strip()))
            if variable.is_changed:
                item.setBackground(column, QColor(colours().partial))
        return item

    def _variable(self, item: QTreeWidgetItem) -> Variable | None:
        position = item.data(_NAME, Qt.ItemDataRole.UserRole)
        return None if position is None else self._variables[position]

    def _open(self, item: QTreeWidgetItem) -> None:
        if variable := self._variable(item):
            self._opened.add(variable.trail)
            if not item.childCount():
                self._fill(item, variable.scope, variable.trail)

    def _close(self, item: QTreeWidgetItem) -> None:
        if variable := self._variable(item):
            self._opened.discard(variable.trail)

    def _choose(self, item: QTreeWidgetItem) -> None:
        if variable := self._variable(item):
            self.chosen.emit(variable)
