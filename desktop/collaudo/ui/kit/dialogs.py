"""Message boxes, questions and file dialogs. Their text is never read as markup."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from collaudo.base.language import tr
from collaudo.ui.kit.memory import add_recent_file, recall, remember
from collaudo.ui.kit.widgets import plain_caption, set_role


def tell(parent: QWidget | None, text: str) -> None:
    choose(parent, text, [], cancel=tr("OK"))


def ask(parent: QWidget | None, text: str, yes: str = "", no: str = "", *, risky: bool = False) -> bool:
    """Name the action in `yes` ("Replace"). Escape means no, and so does Enter if the action is `risky`."""
    cancel = no or (tr("Cancel") if yes else tr("No"))
    return choose(parent, text, [yes or tr("Yes")], cancel=cancel, risky=risky) == 0


def choose(
    parent: QWidget | None, text: str, options: Sequence[str], *, cancel: str = "", risky: bool = False
) -> int | None:
    """The index of the option that was chosen, or None for Cancel and Escape.

    The first option is the default. If it is `risky`, as giving up or losing work is, Cancel is instead.
    """
    box = QMessageBox(parent, textFormat=Qt.TextFormat.PlainText)
    box.setWindowTitle("Collaudo")
    box.setText(text)
    box.setIcon(QMessageBox.Icon.Question if options else QMessageBox.Icon.Information)
    buttons = [box.addButton(plain_caption(option), QMessageBox.ButtonRole.AcceptRole) for option in options]
    leave = box.addButton(plain_caption(cancel or tr("Cancel")), QMessageBox.ButtonRole.RejectRole)
    box.setEscapeButton(leave)
    box.setDefaultButton(buttons[0] if buttons and not risky else leave)
    set_role(box.defaultButton(), "primary")
    box.exec()
    clicked = box.clickedButton()
    box.deleteLater()
    return next((index for index, each in enumerate(buttons) if each is clicked), None)


def pick_file(parent: QWidget, title: str, filter: str = "", key: str = "") -> Path | None:
    """`filter` is Qt's: "Python (*.py)". With a `key`, the file joins that list of recent files."""
    path = _picked(QFileDialog.getOpenFileName(parent, title, _last_folder(), filter)[0])
    if path and key:
        add_recent_file(key, path)
    return path


def pick_folder(parent: QWidget, title: str) -> Path | None:
    return _picked(QFileDialog.getExistingDirectory(parent, title, _last_folder()))


def pick_destination(parent: QWidget, title: str, suggestion: str | Path, filter: str = "") -> Path | None:
    """Where to save. `suggestion` is a name or a whole path; the user confirms before a file is replaced."""
    suggested = Path(_last_folder(), suggestion)
    dialog = QFileDialog(parent, title, str(suggested.parent), filter)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suggested.suffix)
    dialog.selectFile(suggested.name)
    name = dialog.selectedFiles()[0] if dialog.exec() else ""
    dialog.deleteLater()
    return _picked(name)


def python_files() -> str:
    return tr("Python files (*.py)")


def _last_folder() -> str:
    return recall("last_folder", str(Path.home()))


def _picked(name: str) -> Path | None:
    if not name:
        return None
    remember("last_folder", str(Path(name).parent))
    return Path(name)
