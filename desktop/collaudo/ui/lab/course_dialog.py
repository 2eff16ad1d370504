"""The dialog in which a teacher ticks what goes into a course file."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLineEdit, QListWidget, QListWidgetItem

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.base.sorting import natural_key
from collaudo.exam.library import known_sets
from collaudo.game.library import GameClass, load_library
from collaudo.lab.class_contents import has_own_files, is_shipped
from collaudo.lab.course_contents import list_course, pack, solutions_warning
from collaudo.lab.course_file import MAX_TITLE, write_course
from collaudo.lab.file_roles import ListedFile
from collaudo.lab.names import COURSE_SUFFIX, file_name
from collaudo.lab.replacing import FileInTheWay
from collaudo.ui.context import Context
from collaudo.ui.kit.dialogs import ask, pick_destination, pick_folder
from collaudo.ui.kit.layout import MARGIN, card, column, row
from collaudo.ui.kit.memory import recall, remember
from collaudo.ui.kit.task import BackgroundTask
from collaudo.ui.kit.widgets import Message, button, label, named, plain_tip
from collaudo.ui.lab.course_files_view import CourseFilesView
from collaudo.ui.lab.file_filters import course_filter


class ContentsList(QListWidget):
    """A list of classes or sets, each with a tick."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._values: list[Any] = []

    def add(self, text: str, value: object, tip: Path, *, ticked: bool = False) -> None:
        if value not in self._values:
            self._values.append(value)
            QListWidgetItem(text, self).setToolTip(plain_tip(str(tip)))
        state = Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked
        self.item(self._values.index(value)).setCheckState(state)

    def ticked(self) -> list[Any]:
        return [v for n, v in enumerate(self._values) if self.item(n).checkState() == Qt.CheckState.Checked]


class CourseDialog(QDialog):
    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        self._context = context
        self.setWindowTitle(tr("Make a course file"))
        self.resize(860, 640)
        self.task = BackgroundTask(self)
        self.listing = BackgroundTask(self)
        self.title = named(QLineEdit(recall("course_title", ""), maxLength=MAX_TITLE), tr("Title"))
        self.title.setPlaceholderText(tr("A later file with the same title replaces this one"))
        self.classes = ContentsList(tr("Your classes and robots"))
        self.sets = ContentsList(tr("Your exam sets"))
        self.files = CourseFilesView()
        self.error = Message()
        self.save_button = button(tr("Save…"), self._choose_destination, primary=True)
        self.save_button.setDefault(True)
        self._no_classes = label(
            tr("You have added none yet. Add a class in the Play tab."), "muted", wrap=True
        )
        self._no_classes.hide()
        lists = row()
        lists.addWidget(card(tr("Your classes and robots"), column(self._no_classes, self.classes)), 1)
        lists.addWidget(
            card(tr("Your exam sets"), self.sets, button(tr("Add a folder…"), self._choose_set)), 1
        )
        advice = tr(
            "Tick what your students should get. They open the file, or drop it on their window. "
            "They have the classes and sets that come with Collaudo already."
        )
        layout = column(label(advice, "muted", wrap=True), row(label(tr("Title")), self.title), margin=MARGIN)
        layout.addLayout(lists, 2)
        layout.addWidget(card(tr("Files in the course"), self.files), 3)
        layout.addWidget(self.error)
        layout.addLayout(row(None, button(tr("Cancel"), self.reject), self.save_button))
        self.setLayout(layout)
        self.task.running_changed.connect(self._enable)
        self.listing.running_changed.connect(self._enable)
        self.title.textChanged.connect(self._enable)
        self.classes.itemChanged.connect(self._list_files)
        self.sets.itemChanged.connect(self._list_files)
        self.task.run(_own_material, self._offer, self.error.fail)

    def add_set(self, folder: Path) -> None:
        self.sets.add(folder.name, folder, folder, ticked=True)

    def save_as(self, path: Path, *, force: bool = False) -> None:
        """Saves the files that the list shows. Without `force`, it asks before it replaces another file."""
        warning = solutions_warning(self.files.files)
        if not warning or ask(self, warning, tr("Save anyway"), risky=True):
            self._write(path, force=force)

    def _write(self, path: Path, *, force: bool) -> None:
        title, files = self.title.text(), list(self.files.files)

        def failed(error: CollaudoError) -> None:
            if not isinstance(error, FileInTheWay):
                self.error.fail(error)
            elif ask(self, str(error), tr("Replace"), risky=True):
                self._write(path, force=True)

        self.error.say("")
        self.task.run(lambda: write_course(pack(title, files), path, force=force), self._saved, failed)

    def _list_files(self) -> None:
        classes, sets = self.classes.ticked(), self.sets.ticked()
        self.error.say("")
        self.files.show_files([])
        self.listing.run(lambda: list_course(classes, sets), self._show_files, self.error.fail)

    def _show_files(self, files: list[ListedFile]) -> None:
        self.files.show_files(files)
        self._enable()

    def _offer(self, material: tuple[list[GameClass], list[Path]]) -> None:
        classes, sets = material
        for game_class in classes:
            name = game_class.name
            text = tr("{name} (only your robots)", name=name) if is_shipped(game_class.folder) else name
            self.classes.add(text, game_class, game_class.folder)
        for folder in sets:
            self.sets.add(folder.name, folder, folder)
        self._no_classes.setVisible(not classes)

    def _choose_set(self) -> None:
        if folder := pick_folder(self, tr("The folder of an exam set or a lesson")):
            self.add_set(folder)

    def _choose_destination(self) -> None:
        name = file_name(self.title.text()) + COURSE_SUFFIX
        if path := pick_destination(self, tr("Save the course file"), name, course_filter()):
            # The file dialog has asked about replacing `path`, but not about `path` with an ending added.
            self.save_as(path, force=path.suffix.lower() == COURSE_SUFFIX)

    def _saved(self, path: Path) -> None:
        remember("course_title", self.title.text())
        self._context.toast(tr("The course file is saved as {path}", path=path), "success")
        self.accept()

    def _enable(self) -> None:
        is_ready = bool(self.title.text().strip() and self.files.files)
        self.save_button.setEnabled(is_ready and not (self.task.running or self.listing.running))


def _own_material() -> tuple[list[GameClass], list[Path]]:
    classes = [game_class for game_class in load_library().classes if has_own_files(game_class)]
    classes.sort(key=lambda game_class: natural_key(game_class.name))
    return classes, [folder for folder in known_sets() if not is_shipped(folder)]
