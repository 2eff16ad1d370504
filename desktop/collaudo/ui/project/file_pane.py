"""One side of the Project tab: a list of files to choose from, and an editor for each that is open."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.ui.context import Context
from collaudo.ui.kit.files import PathBox
from collaudo.ui.kit.layout import Pane, card, column, row
from collaudo.ui.kit.widgets import label
from collaudo.ui.project.file_editor import FileEditor

_MOST_OPEN = 12


class FilePane(QWidget):
    shown = Signal()
    """Another file is in front."""
    edited = Signal()

    def __init__(self, context: Context, title: str, empty: tuple[str, str], *actions: QWidget) -> None:
        super().__init__()
        self.path: Path | None = None
        self.editors: dict[Path, FileEditor] = {}
        """The one that was used last comes last."""
        self._context, self._empty = context, empty
        self._folder = Path()
        self._files: list[Path] = []
        self._marked: set[Path] = set()
        self.box = PathBox(title, 8, "")
        self.box.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.box.chosen.connect(self.open)
        self._stack = QStackedWidget()
        self._pane = Pane(self._stack)
        heading = row(label(title, "heading"), self.box, *actions, gap=6)
        self.setLayout(column(card("", column(heading, self._pane, gap=4))))

    @property
    def current(self) -> FileEditor | None:
        return self.editors.get(self.path) if self.path else None

    @property
    def unsaved(self) -> list[FileEditor]:
        return [each for each in self.editors.values() if each.is_edited]

    def set_files(self, folder: Path, files: Iterable[Path], first: Path | None = None) -> None:
        """A file that is open stays in the list, even if it is no longer among them."""
        self._folder, self._files = folder, list(files)
        self._list()
        if not self.path:
            self.open(first or next(iter(self._files), None))

    def open(self, path: Path | None, line: int | None = None) -> None:
        is_other, self.path = path != self.path, path
        if not path:
            self._pane.show_notice(*self._empty)
        elif editor := self._editor_of(path):
            self._stack.setCurrentWidget(editor)
            self._pane.show_content()
            if line:
                editor.editor.go_to(line)
        self._list()
        if is_other:
            self.shown.emit()

    def close_all(self) -> None:
        for path in list(self.editors):
            self._close(path)
        self.path = None

    def _editor_of(self, path: Path) -> FileEditor | None:
        editor = self.editors.pop(path, None)
        if not editor:
            try:
                editor = FileEditor(self._context, path)
            except CollaudoError as error:
                self._pane.show_notice(tr("This file cannot be opened"), str(error))
                return None
            editor.edited.connect(self._note_edit)
            editor.closed.connect(partial(self._let_go, editor))
            self._stack.addWidget(editor)
            for old in list(self.editors.values())[:-_MOST_OPEN]:
                if not old.is_edited:
                    self._close(old.path)
        self.editors[path] = editor
        return editor

    def _close(self, path: Path) -> None:
        editor = self.editors.pop(path)
        self._stack.removeWidget(editor)
        editor.deleteLater()

    def _let_go(self, editor: FileEditor) -> None:
        editor.forget_edits()
        self._close(editor.path)
        self._files = [path for path in self._files if path != editor.path]
        self.open(next(iter(self._files), None))
        self.edited.emit()

    def _note_edit(self) -> None:
        if self._marked != {each.path for each in self.unsaved}:
            self._list()
        self.edited.emit()

    def _list(self) -> None:
        self._marked = {each.path for each in self.unsaved}
        titles = {}
        for path in *self._files, *self.editors:
            name = short_name(path, self._folder)
            titles[path] = f"● {name}" if path in self._marked else name
        self.box.show_paths(titles, self.path)


def short_name(path: Path, folder: Path) -> str:
    return (path.relative_to(folder) if path.is_relative_to(folder) else path).as_posix()
