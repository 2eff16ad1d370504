"""The editor of a set's files, one at a time, which saves as the teacher types."""

import keyword
from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QComboBox, QStackedWidget

from collaudo.base.errors import CollaudoError
from collaudo.base.files import plain_text, read_bytes, write_file
from collaudo.base.language import tr
from collaudo.exam.answers import saved_like
from collaudo.exam.kinds.table import KIND_OF_WORD, SETTING_OF_WORD
from collaudo.exam.outline import SetProblem
from collaudo.exam.reading.structure import KEYWORDS
from collaudo.ui.kit.dialogs import choose
from collaudo.ui.kit.editor import CodeEditor
from collaudo.ui.kit.widgets import named

_PAUSE_MS = 1000  # a little longer than the editor's own, after which it removes outdated marks
_LANGUAGES = {".dsl": "set", ".py": "python", ".sql": "sql"}


class SetFileEditor(QStackedWidget):
    edited = Signal()
    saved = Signal()
    failed = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.name = ""  # of the open file, within the set
        self._folder = Path()
        self._on_disk = b""
        self._is_edited = False
        self._problems: list[SetProblem] = []
        self._editors: dict[str, CodeEditor] = {}
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self.save)
        self.files = named(QComboBox(minimumContentsLength=14), tr("The set's files"))
        self.files.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.files.activated.connect(lambda: self.open(self.files.currentText()))
        self.editor = self._editor_for("test.dsl")

    def show_set(self, folder: Path, names: list[str]) -> None:
        """The same file stays open if it is the same set."""
        name = self.name if folder == self._folder and self.name in names else "".join(names[:1])
        self._folder, self._problems, self._is_edited = folder, [], False
        self.files.clear()
        self.files.addItems(names)
        self._load(name)

    def open(self, name: str, line: int = 0) -> None:
        if name != self.name and self.files.findText(name) >= 0 and self.save():
            self._load(name)
        self.files.setCurrentText(self.name)
        if line and name == self.name:
            self.editor.go_to(line, focus=True)

    def show_problems(self, problems: Iterable[SetProblem]) -> None:
        self._problems = list(problems)
        lines: dict[int, list[str]] = {}
        for problem in self._problems:
            if problem.file == self.name:
                lines.setdefault(problem.line, []).append(problem.message)
        self.editor.show_problems({line: "\n".join(messages) for line, messages in lines.items()})

    def reload(self) -> bool:
        """Takes up what another editor has saved. Returns whether there was anything."""
        if self._is_edited or not self.name or self._read() == self._on_disk:
            return False
        self._load(self.name)
        return True

    def save(self) -> bool:
        """False if there are edits that could not be saved."""
        self._pause.stop()
        if not self._is_edited:
            return True
        if self._read() not in (self._on_disk, b""):
            question = tr("{file} was saved by another editor too. Which version counts?", file=self.name)
            choice = choose(self, question, [tr("The one here"), tr("The other editor's")], risky=True)
            if choice is None:
                return False
            if choice == 1:
                self._load(self.name)
                self.saved.emit()
                return True
        try:
            content = saved_like(self._on_disk, self.editor.text())
            write_file(self._folder / self.name, content)
        except CollaudoError as error:
            self.failed.emit(error)
            return False
        self._on_disk, self._is_edited = content, False
        self.saved.emit()
        return True

    def discard(self) -> None:
        self._load(self.name)

    def _read(self) -> bytes:
        try:
            return read_bytes(self._folder / self.name)
        except CollaudoError:
            return b""

    def _load(self, name: str) -> None:
        line = self.editor.current_line() if name == self.name else 1
        self.name, self._is_edited, self.editor = name, False, self._editor_for(name)
        self.files.setCurrentText(name)
        self.setCurrentWidget(self.editor)
        try:
            self._on_disk = read_bytes(self._folder / name)
            text, is_readable = plain_text(self._on_disk, name), True
        except CollaudoError as error:
            text, is_readable = str(error), False
        self.editor.set_text(text)
        self.editor.set_read_only(not is_readable)
        self.editor.go_to(line)
        self.show_problems(self._problems)

    def _editor_for(self, name: str) -> CodeEditor:
        language = _LANGUAGES.get(Path(name).suffix.lower(), "text")
        if language not in self._editors:
            self._editors[language] = editor = CodeEditor(tr("The set's file"), language)
            if language == "set":
                editor.pane.setKeyWords(
                    0, " ".join([*KEYWORDS, *KIND_OF_WORD, *SETTING_OF_WORD, *keyword.kwlist])
                )
            editor.changed.connect(self._note_edit)
            self.addWidget(editor)
        return self._editors[language]

    def _note_edit(self) -> None:
        self._is_edited = True
        self._pause.start()
        self.edited.emit()
