"""The answer's editor: loading and saving a draft or a file, and noticing another editor's saves."""

from itertools import chain
from pathlib import Path

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_bytes, source_text, write_file
from collaudo.base.language import tr
from collaudo.exam.kinds.interface import Starter
from collaudo.exam.reading.folder import ExamSet
from collaudo.ui.context import Context
from collaudo.ui.kit.dialogs import ask, choose, pick_destination, pick_file, python_files
from collaudo.ui.kit.editor import CodeEditor
from collaudo.ui.kit.layout import card, column, row
from collaudo.ui.kit.syntax import language_of
from collaudo.ui.kit.widgets import button, label, plain_tip

_WATCH_MS = 100
_LEAST_TITLE_WIDTH = 60


class AnswerFile(QWidget):
    """Edits to a file are kept as a draft too, until they are saved or discarded."""

    replaced = Signal()
    """Another answer is in the editor."""
    file_loaded = Signal()
    """It was opened, or another editor has saved it."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.path: Path | None = None
        self.starter = Starter("answer.py", "")
        self._is_locked = False
        self._set_files: set[Path] = set()
        self._context = context
        self._set: ExamSet | None = None
        self._draft = "", ""
        self._is_edited = False
        self._content = b""
        self._stamp = self._next_stamp = (0, 0)
        self._watch = QTimer(self, interval=_WATCH_MS)
        self._watch.timeout.connect(self._reload_if_changed)
        self.editor = CodeEditor(tr("Your answer"))
        self.editor.changed.connect(self._edited)
        self._title = label(role="heading")
        self._title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._open_button = button(tr("Open an answer…"), self._browse, quiet=True)
        self.save_button = button(
            tr("Save as…"), self._save, quiet=True, shortcut="Ctrl+S", tip=tr("Save the answer")
        )
        self.stub_button = button(tr("Start from the stub"), self._to_stub, quiet=True)
        heading = row(self._open_button, self.save_button, self.stub_button, gap=4)
        heading.insertWidget(0, self._title, 1)
        self.setLayout(column(card("", column(heading, self.editor))))

    @property
    def is_file_of_set(self) -> bool:
        return self.path is not None and self.path.resolve() in self._set_files

    def set_locked(self, is_locked: bool) -> None:
        """A locked answer stays as it is: it can be saved, but not edited or replaced."""
        self._is_locked = is_locked
        self.editor.set_read_only(is_locked or self.is_file_of_set)
        self._open_button.setEnabled(not is_locked)
        self.stub_button.setEnabled(not is_locked)
        self._show_title()

    def open_draft(self, exam_set: ExamSet) -> None:
        """This profile's draft for the set, which begins as the set's stub."""
        from collaudo.exam.set_plan import files_of_kinds, starter_of

        self._set, self.starter = exam_set, starter_of(exam_set)
        modules = (Path(exam_set.folder, each.file) for each in exam_set.modules.values())
        self._set_files = {*modules, *chain(*files_of_kinds(exam_set))}
        stub = self.starter.text
        self._draft = self._context.profile, f"exam/{Path(exam_set.folder).name}/{exam_set.outline.name}"
        self._show(None, self._context.drafts.read(self._draft) or stub)
        readings = {name.removesuffix(".py"): text for name, text in self.starter.readings.items()}
        self.editor.set_modules({"stub": stub, **readings})
        self.replaced.emit()

    def open_file(self, path: Path) -> None:
        if self._is_locked:
            self._context.toast(tr("Time is up, so the answer cannot be changed."), "warning")
            return
        if not self.may_leave():
            return
        self._load(path.absolute())
        unsaved = self._context.drafts.read(self._draft)
        if unsaved and unsaved != self.editor.text() and not self.editor.is_read_only():
            question = tr("{file} has changes that were never saved. Bring them back?", file=path.name)
            choice = choose(self, question, [tr("Bring them back"), tr("Discard")], cancel=tr("Not now"))
            if choice == 0:
                self.editor.replace_text(unsaved)
            elif choice == 1:
                self._forget_edits()
        self.replaced.emit()
        if not self._is_edited:  # a run would save the changes before the student has seen them
            self.file_loaded.emit()

    def save(self) -> bool:
        """Saves edits to the file. Returns False if another editor saved it too, and the user kept that."""
        if not (self.path and self._is_edited):
            return True
        if self.path.exists() and read_bytes(self.path) != self._content:
            question = tr(
                "{file} was saved by another editor too. Which version counts?", file=self.path.name
            )
            choice = choose(self, question, [tr("The one here"), tr("The other editor's")])
            if choice == 1:
                self._forget_edits()
                self._load(self.path)
                self.file_loaded.emit()
            if choice != 0:
                return False
        self._context.drafts.keep_now(self._draft, self.editor.text())
        self._write(self.path)
        self._forget_edits()
        return True

    def may_leave(self) -> bool:
        if not (self.path and self._is_edited):
            return True
        question = tr("{file} has changes that are not saved.", file=self.path.name)
        choice = choose(self, question, [tr("Save"), tr("Discard")])
        if choice == 1:
            self._forget_edits()
            self._show(self.path, source_text(self._content, self.path.name))
        return choice == 1 or (choice == 0 and self.save())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        room = self.width() - self.minimumSizeHint().width()
        self._title.setVisible(room >= _LEAST_TITLE_WIDTH)

    def _filter(self) -> str:
        suffix = Path(self.starter.file).suffix
        return python_files() if suffix == ".py" else f"*{suffix}"

    def _browse(self) -> None:
        if path := pick_file(self, tr("Open an answer"), self._filter(), "answers"):
            self.open_file(path)

    def _save(self) -> None:
        if self.path:
            self.save()
        elif path := pick_destination(self, tr("Save the answer"), self.starter.file, self._filter()):
            self._write(path)
            self._load(path.absolute())

    def _to_stub(self) -> None:
        assert self._set
        stub = self.starter.text
        question = tr("Replace your draft with the stub? What you have written is lost.")
        if self.path:
            if self.may_leave():
                self.open_draft(self._set)
        elif self.editor.text() != stub and ask(self, question, tr("Replace"), risky=True):
            self.editor.replace_text(stub)
            self.replaced.emit()

    def _load(self, path: Path) -> None:
        stamp, content = _stamp(path), read_bytes(path)
        text = source_text(content, path.name)
        self._stamp, self._content = stamp, content
        self._draft = self._context.profile, f"answer:{path}"
        self._show(path, text)

    def _write(self, path: Path) -> None:
        from collaudo.exam.answers import saved_like

        content = saved_like(self._content if self.path else b"", self.editor.text())
        write_file(path.resolve(), content)
        self._content = content

    def _show(self, path: Path | None, text: str) -> None:
        line = self.editor.current_line() if path and path == self.path else 1
        self.path, self._is_edited = path, False
        self.editor.set_language(language_of(path.name if path else self.starter.file))
        self.editor.set_text(text)
        self.editor.go_to(line)
        # The stub and the reference can be tried, but an edit would change the set itself.
        self.editor.set_read_only(self._is_locked or self.is_file_of_set)
        (self._watch.start if path else self._watch.stop)()
        tip = tr("It is run each time another editor saves it.") if path else tr("It is saved as you type.")
        self._title.setToolTip(plain_tip(f"{path}\n{tip}" if path else tip))
        self.save_button.setText(tr("Save") if path else tr("Save as…"))
        self.stub_button.setText(tr("Back to the draft") if path else tr("Start from the stub"))
        self._show_title()

    def _show_title(self) -> None:
        if self._is_locked:
            self._title.setText(tr("Locked: time is up"))
        elif self.path is None:
            self._title.setText(tr("Your draft"))
        else:
            self._title.setText(f"{self.path.name} •" if self._is_edited else self.path.name)

    def _edited(self) -> None:
        self._context.drafts.keep(self._draft, self.editor.text())
        self._is_edited = True
        self._show_title()

    def _forget_edits(self) -> None:
        self._context.drafts.keep(self._draft, "")
        self._is_edited = False
        self._show_title()

    def _reload_if_changed(self) -> None:
        assert self.path
        # An editor may empty the file before it writes it, so a change counts once it has stood for a moment.
        stamp, before = _stamp(self.path), self._next_stamp
        self._next_stamp = stamp
        if self._is_locked or stamp == self._stamp or stamp != before or not any(stamp):
            return
        self._stamp = stamp
        try:
            if read_bytes(self.path) == self._content:
                return
            if self._is_edited:
                raise CollaudoError(tr("{file} was saved by another editor too.", file=self.path.name))
            self._load(self.path)
        except CollaudoError as error:
            self._context.warn(error)
        else:
            self.file_loaded.emit()


def _stamp(path: Path) -> tuple[int, int]:
    try:
        status = path.stat()
    except OSError:
        return 0, 0
    return status.st_mtime_ns, status.st_size
