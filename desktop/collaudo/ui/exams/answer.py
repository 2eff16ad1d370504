"""The answer in the editor: a draft that the store keeps, or a file that another editor may be saving too."""

import threading
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_bytes, source_text, write_file
from collaudo.base.language import tr
from collaudo.exam.answers import saved_like
from collaudo.exam.reading.folder import ExamSet, Role
from collaudo.ui.context import Context
from collaudo.ui.kit.dialogs import ask, choose
from collaudo.ui.kit.editor import CodeEditor
from collaudo.ui.kit.task import Task

_TYPING_MS = 400
_WATCH_MS = 100


class AnswerDocument(QObject):
    changed = Signal()
    """Another answer is in the editor, or this one has been edited or saved."""
    saved_elsewhere = Signal()

    def __init__(self, context: Context, editor: CodeEditor) -> None:
        super().__init__(editor)
        self.path: Path | None = None
        self.is_edited = False
        self._context = context
        self._editor = editor
        self._set: ExamSet | None = None
        self._draft = "", ""  # whose, and its name
        self._unstored: dict[tuple[str, str], str] = {}
        self._storing = threading.Lock()
        self._task = Task(self)
        self._content = b""
        self._stamp = self._next_stamp = (0, 0)
        self._typing = QTimer(self, singleShot=True, interval=_TYPING_MS)
        self._typing.timeout.connect(self._store_soon)
        self._watch = QTimer(self, interval=_WATCH_MS)
        self._watch.timeout.connect(self._look)
        editor.changed.connect(self._edited)

    def open_draft(self, exam_set: ExamSet) -> bool:
        """This profile's draft for the set, which begins as the set's stub."""
        if not self.may_leave():
            return False
        draft = self._context.profile, f"exam/{Path(exam_set.folder).name}/{exam_set.outline.name}"
        text = self._context.store.draft(*draft)
        self._set, self._draft = exam_set, draft
        self._show(None, exam_set.source(Role.STUB) if text is None else text)
        return True

    def start_again(self) -> None:
        assert self._set
        stub = self._set.source(Role.STUB)
        question = tr("Replace your draft with the stub? What you have written is lost.")
        if self._editor.text() == stub or ask(self._editor, question, tr("Replace")):
            self._show(None, stub)
            self._edited()

    def open_file(self, path: Path) -> bool:
        if not self.may_leave():
            return False
        self._load(path.absolute())
        return True

    def save_as(self, path: Path) -> None:
        self.keep()
        write_file(path, saved_like(self._content if self.path else b"", self._editor.text()))
        self._load(path.absolute())

    def save(self) -> bool:
        """False if another editor has saved the file meanwhile, and its version was taken instead."""
        if self.path and self.is_edited:
            if self.path.exists() and read_bytes(self.path) != self._content and self._takes_theirs():
                return False
            content = saved_like(self._content, self._editor.text())
            write_file(self.path.resolve(), content)
            self._content, self.is_edited = content, False
            self.changed.emit()
        return True

    def keep(self) -> None:
        """Stores the draft now."""
        with self._storing:
            for draft, text in list(self._unstored.items()):
                self._context.store.save_draft(*draft, text)
                if self._unstored[draft] is text:
                    del self._unstored[draft]

    def may_leave(self) -> bool:
        try:
            self.keep()
        except CollaudoError as error:
            if not ask(self._editor, tr("{cause} Go on, and lose the draft?", cause=error), tr("Go on")):
                return False
            self._unstored.clear()
        if not (self.path and self.is_edited):
            return True
        question = tr("{file} has changes that are not saved.", file=self.path.name)
        choice = choose(self._editor, question, [tr("Save"), tr("Discard")])
        return choice == 1 or (choice == 0 and self.save())

    def _show(self, path: Path | None, text: str) -> None:
        line = self._editor.current_line() if path and path == self.path else 1
        self.path, self.is_edited = path, False
        self._editor.set_read_only(False)
        self._editor.set_text(text)
        self._editor.go_to(line, focus=False)
        # The stub and the reference can be tried, but an edit would change the set itself.
        modules = (
            [Path(self._set.folder, each.file) for each in self._set.modules.values()] if self._set else []
        )
        self._editor.set_read_only(path is not None and path.resolve() in modules)
        (self._watch.start if path else self._watch.stop)()
        self.changed.emit()

    def _load(self, path: Path) -> None:
        stamp, content = _stamp(path), read_bytes(path)
        text = source_text(content, path.name)
        self._stamp, self._content = stamp, content
        self._show(path, text)

    def _edited(self) -> None:
        if self.path:
            self.is_edited = True
            self.changed.emit()
        else:
            self._unstored[self._draft] = self._editor.text()
            if not self._typing.isActive():
                self._typing.start()

    def _store_soon(self) -> None:
        self._task.start(lambda stop, report: self.keep(), lambda _: None, self._warn)

    def _warn(self, error: CollaudoError) -> None:
        self._context.toast(str(error), "error")

    def _look(self) -> None:
        assert self.path
        # An editor may empty the file before it writes it, so a change counts once it has stood for a moment.
        stamp, before = _stamp(self.path), self._next_stamp
        self._next_stamp = stamp
        if stamp == self._stamp or stamp != before or not any(stamp):
            return
        self._stamp = stamp
        try:
            if read_bytes(self.path) == self._content:
                return
            if self.is_edited:
                self._warn(CollaudoError(tr("{file} was saved by another editor too.", file=self.path.name)))
                return
            self._load(self.path)
        except CollaudoError as error:
            self._warn(error)
        else:
            self.saved_elsewhere.emit()

    def _takes_theirs(self) -> bool:
        assert self.path
        question = tr("{file} was saved by another editor too. Which version counts?", file=self.path.name)
        choice = choose(self._editor, question, [tr("The one here"), tr("The other editor's")])
        if choice == 1:
            self._load(self.path)
        return choice != 0


def _stamp(path: Path) -> tuple[int, int]:
    try:
        status = path.stat()
    except OSError:
        return 0, 0
    return status.st_mtime_ns, status.st_size
