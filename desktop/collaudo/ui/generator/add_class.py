"""The dialog in which a teacher makes a class of their own playable."""

import threading
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QDialog, QFormLayout, QLineEdit, QWidget

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.game.adding import MAX_NAME, NameTaken, add_class, suggested_name
from collaudo.game.library import Difficulty, GameClass
from collaudo.ui.kit.dialogs import ask, python_files
from collaudo.ui.kit.files import FileChooser
from collaudo.ui.kit.layout import MARGIN, column, panel, row
from collaudo.ui.kit.task import BackgroundTask, Report, TaskBar
from collaudo.ui.kit.widgets import Message, button, label, named


class AddClassDialog(QDialog):
    added = Signal(str)
    """The name of the class, which now has its robots."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Add a class"))
        self.setMinimumWidth(560)
        self.task = BackgroundTask(self)
        self.file = FileChooser(tr("Python file"), "add-class", python_files())
        self.name = QLineEdit(maxLength=MAX_NAME)
        self.difficulty = QComboBox()
        self.difficulty.addItem(tr("Let Collaudo judge"), "")
        for difficulty in Difficulty:
            self.difficulty.addItem(difficulty.label, difficulty.value)
        self.description = QLineEdit(maxLength=200, placeholderText=tr("Taken from its docstring"))
        self.error = Message()
        self.add_button = button(tr("Add and build robots"), self._add, primary=True)
        self.add_button.setDefault(True)

        form = QFormLayout()
        form.setContentsMargins(0, 0, 0, 0)
        fields: dict[str, QWidget] = {
            tr("Python file"): self.file,
            tr("Name"): self.name,
            tr("Difficulty"): self.difficulty,
            tr("Description"): self.description,
        }
        for title, field in fields.items():
            form.addRow(title, named(field, title))
        self._form = panel(form)
        advice = tr(
            "Collaudo keeps a copy of the file and of the files that it imports, and writes tests for it "
            "that become its robots. This takes about ten seconds."
        )
        buttons = row(None, button(tr("Cancel"), self.reject), self.add_button)
        parts = label(advice, "muted", wrap=True), self._form, self.error, None, TaskBar(self.task), buttons
        self.setLayout(column(*parts, margin=MARGIN))
        self.file.chosen.connect(self._take_file)
        self.task.running_changed.connect(self._refresh)
        self.rejected.connect(self.task.cancel)
        self._refresh()

    def _take_file(self, path: Path) -> None:
        self.name.setPlaceholderText(suggested_name(path))
        self.error.say("")
        self._refresh()

    def _refresh(self) -> None:
        self._form.setEnabled(not self.task.running)
        self.add_button.setEnabled(self.file.path is not None and not self.task.running)

    def _add(self, replace: bool = False) -> None:
        module, name, description = self.file.path, self.name.text().strip(), self.description.text()
        chosen = self.difficulty.currentData()
        assert module is not None

        def work(stop: threading.Event, report: Report) -> GameClass:
            return add_class(
                module,
                name=name,
                difficulty=Difficulty(chosen) if chosen else None,
                description=description,
                replace=replace,
                stop=stop,
                progress=report,
            )

        self.error.say("")
        self.task.start(work, self._finish, self._fail, doing=tr("Building robots…"))

    def _finish(self, game_class: GameClass) -> None:
        self.accept()
        self.added.emit(game_class.name)

    def _fail(self, error: CollaudoError) -> None:
        self.error.fail(error)
        if isinstance(error, NameTaken) and ask(
            self, str(error), tr("Replace it"), tr("Choose another name"), risky=True
        ):
            self._add(replace=True)
