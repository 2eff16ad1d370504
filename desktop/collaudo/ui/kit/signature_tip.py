"""The label that shows a call's parameters above the line that is being typed."""

import html

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from collaudo.ui.kit.completion_worker import CallSignature
from collaudo.ui.kit.scintilla import TextPane
from collaudo.ui.kit.theme import code_font, colours


class SignatureTip(QLabel):
    """Scintilla's own tip cannot be shown together with the list of names, and would take the arrow keys."""

    def __init__(self, pane: TextPane) -> None:
        super().__init__(pane, textFormat=Qt.TextFormat.RichText)
        self._pane = pane
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def show_signature(self, signature: CallSignature, bracket: int) -> None:
        """`bracket` is the position of the call's opening bracket."""
        theme = colours()
        parameters = (
            f"<b style='color: {theme.accent}'>{html.escape(text)}</b>"
            if number == signature.current
            else html.escape(text)
            for number, text in enumerate(signature.parameters)
        )
        self.setText(f"{html.escape(signature.name)}({', '.join(parameters)})")
        self.setStyleSheet(
            f"background: {theme.window}; border: 1px solid {theme.outline}; border-radius: 4px;"
            f"padding: 1px 5px; font-family: '{code_font().family()}'"
        )
        pane = self._pane
        room = pane.viewport().width()
        self.setWordWrap(False)
        width = min(self.sizeHint().width(), room)
        self.setWordWrap(width == room)
        self.resize(width, self.heightForWidth(width) if width == room else self.sizeHint().height())
        left = pane.box_at(bracket).left() - self.fontMetrics().horizontalAdvance(signature.name) - 6
        line = pane.box_at(pane.caret())
        top = line.top() - self.height() - 1
        self.move(max(0, min(left, room - width)), top if top >= 0 else line.bottom() + 2)
        self.show()
