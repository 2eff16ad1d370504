"""Showing a handout to a student, and the button and the dialog that offer handouts."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QDialog, QMenu, QPlainTextEdit, QPushButton, QWidget

from collaudo.base.files import read_text
from collaudo.base.language import tr
from collaudo.exam.handouts import handouts_in, is_pdf
from collaudo.ui.kit.dialogs import tell
from collaudo.ui.kit.layout import MARGIN, column, row
from collaudo.ui.kit.table import TableView
from collaudo.ui.kit.task import BackgroundTask, in_background
from collaudo.ui.kit.widgets import button, named, plain_caption


class HandoutsButton(QPushButton):
    """Hidden while its folder has no handouts."""

    def __init__(self) -> None:
        super().__init__(tr("Handouts"))
        self._task = BackgroundTask(self)
        self.setMenu(QMenu(self))
        self.hide()

    def show_folder(self, folder: Path) -> None:
        self._task.run(lambda: handouts_in(folder), self._offer)

    def _offer(self, handouts: list[Path]) -> None:
        self.menu().clear()
        for handout in handouts:
            self.menu().addAction(plain_caption(handout.name), partial(open_handout, self.window(), handout))
        self.setVisible(bool(handouts))


class HandoutsDialog(QDialog):
    """Lists the handouts of all the courses on this PC."""

    def __init__(self, parent: QWidget, handouts: list[Path]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Handouts"))
        self.resize(640, 380)
        self.table = TableView(tr("Handouts"), [tr("Course"), tr("Set or class"), tr("File")])
        self.table.set_items(handouts, lambda file: [file.parents[2].name, file.parent.name, file.name])
        self.table.select(handouts[0])
        self.table.chosen.connect(self._open)
        open_button = button(tr("Open"), lambda: self._open(self.table.current_key()), primary=True)
        buttons = row(None, button(tr("Close"), self.reject), open_button)
        self.setLayout(column(self.table, buttons, margin=MARGIN))
        self._window = parent
        self.finished.connect(self.deleteLater)

    def _open(self, handout: Path) -> None:
        self.accept()
        open_handout(self._window, handout)


def open_handout(parent: QWidget, handout: Path) -> None:
    """A PDF opens in the system's reader, and a README in a window of ours, as plain text."""
    from PySide6.QtCore import QUrl
    from PySide6.QtGui import QDesktopServices

    if not is_pdf(handout):
        in_background(parent, lambda: read_text(handout), partial(_show_text, parent, handout))
    elif not QDesktopServices.openUrl(QUrl.fromLocalFile(str(handout))):
        tell(parent, tr("No program on this PC opens PDF files. The handout is {path}", path=handout))


def _show_text(parent: QWidget, handout: Path, text: str) -> None:
    dialog = QDialog(parent)
    dialog.setWindowTitle(f"{handout.parent.name}/{handout.name}")
    dialog.resize(720, 540)
    view = named(QPlainTextEdit(readOnly=True), handout.name)
    view.setPlainText(text)
    dialog.setLayout(column(view, row(None, button(tr("Close"), dialog.reject)), margin=MARGIN))
    dialog.finished.connect(dialog.deleteLater)
    dialog.show()
