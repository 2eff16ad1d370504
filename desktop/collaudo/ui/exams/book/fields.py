"""The two fields in which points and a comment are typed."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QWidget

from collaudo.base.language import tr
from collaudo.exam.grading.book.deciding import MAX_COMMENT
from collaudo.ui.kit.layout import row
from collaudo.ui.kit.widgets import named


class _Field(QLineEdit):
    def event(self, event: QEvent) -> bool:
        """Until something is typed here, the keys for Undo and Redo are the mark book's."""
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.ShortcutOverride
            and not self.isModified()
        ):
            keys = QKeySequence.StandardKey
            if event.matches(keys.Undo) or event.matches(keys.Redo) or event.key() == Qt.Key.Key_Y:
                return False
        return super().event(event)


class MarkFields(QWidget):
    entered = Signal()
    left = Signal()
    """The focus has left a field."""

    def __init__(self, comment_hint: str) -> None:
        super().__init__()
        self.points = named(_Field(placeholderText=tr("Points")), tr("Points"))
        self.points.setFixedWidth(self.fontMetrics().horizontalAdvance(f"{tr('Points')}0000"))
        self.comment = named(_Field(placeholderText=comment_hint, maxLength=MAX_COMMENT), comment_hint)
        for field in self.points, self.comment:
            field.returnPressed.connect(self.entered)
            field.editingFinished.connect(self.left)
        self.setLayout(row(self.points, self.comment, gap=4))
        self.setFocusProxy(self.points)

    @property
    def is_modified(self) -> bool:
        return self.points.isModified() or self.comment.isModified()

    def show_mark(self, points: float | None, comment: str) -> None:
        for field, text in (self.points, "" if points is None else f"{points:g}"), (self.comment, comment):
            if field.text() != text:
                field.setText(text)
            field.setModified(False)

    def begin(self) -> None:
        self.points.setFocus()
        self.points.selectAll()
