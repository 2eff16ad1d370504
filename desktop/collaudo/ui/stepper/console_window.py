"""A window of its own for running any Python file in the console."""

import os
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from collaudo.base.files import read_source
from collaudo.base.language import tr
from collaudo.stepping.console_messages import ProgramFile
from collaudo.ui.kit.dialogs import pick_file, python_files
from collaudo.ui.kit.layout import MARGIN, column, row
from collaudo.ui.kit.widgets import label, run_button
from collaudo.ui.stepper.console import Console

_SHARE_OF_WINDOW = 0.7


class ConsoleWindow(QDialog):
    def __init__(self, parent: QWidget, path: Path, hidden: Sequence[Path] = ()) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(path.name)
        self._path, self._hidden = path.resolve(), hidden
        self.console = Console()
        advice = label(
            tr("It runs in a copy of its folder, so your files are not changed."), "muted", wrap=True
        )
        heading = row(run_button(tr("Run again"), self.run))
        heading.addWidget(advice, 1)
        self.setLayout(column(heading, self.console, margin=MARGIN))
        self.resize(parent.window().size() * _SHARE_OF_WINDOW)

    def run(self) -> None:
        """Reads the file afresh, since it may have been edited."""
        program = ProgramFile(self._path.name, read_source(self._path), os.fsencode(self._path.parent))
        self.console.run(program, self._hidden)
        self.show()


def choose_and_run(parent: QWidget) -> None:
    if path := pick_file(parent, tr("Run a Python file"), python_files()):
        ConsoleWindow(parent, path).run()
