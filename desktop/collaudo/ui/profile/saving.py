"""Saving a game's tests as an ordinary pytest file."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from collaudo.base.errors import CollaudoError
from collaudo.base.files import write_file
from collaudo.base.language import tr
from collaudo.ui.context import Context
from collaudo.ui.kit.dialogs import pick_destination, python_files, tell


def save_tests_as(parent: QWidget, context: Context, module: Path, tests: str) -> bool:
    path = pick_destination(parent, tr("Save your tests"), f"test_{module.stem}.py", python_files())
    if path is None:
        return False
    try:
        write_file(path, tests)
    except CollaudoError as error:
        tell(parent, str(error))
        return False
    context.toast(tr("Saved as {path}.", path=path), "success")
    return True
