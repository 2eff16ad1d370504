"""An open mark book: edits count at once, can be undone, and are saved off the window's thread."""

import threading
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from collaudo.exam.grading.book.contents import BookContents
from collaudo.exam.grading.book.importing import open_book
from collaudo.exam.grading.book.mark_book import MarkBook
from collaudo.exam.grading.book.publishing import publish
from collaudo.exam.grading.book.recording import changes_in
from collaudo.exam.grading.book.records import REMOVED, WHOLE_CLASS, BookEdit
from collaudo.exam.grading.grades import Grade, MarkChange
from collaudo.ui.kit.autosave import Autosave
from collaudo.ui.kit.task import BackgroundTask

_FILES_MS = 2000  # grades.csv is written after this pause in the marking, and not after each mark
_MOST_AT_ONCE = 100  # rows whose marks are added up on the window's own thread


class LoadedBook(NamedTuple):
    book: MarkBook
    contents: BookContents
    grades: dict[str, Grade]  # by the row's key, in order of name
    changes: list[MarkChange]


def load_book(folder: Path) -> LoadedBook:
    book = open_book(folder)
    contents = book.contents()
    return LoadedBook(book, contents, _grades_of(contents), list(changes_in(contents)))


def _grades_of(contents: BookContents) -> dict[str, Grade]:
    return {row.key: contents.grade(row) for row in contents.students()}


class BookSession(QObject):
    marks_changed = Signal()
    class_changed = Signal()
    """Rows have come or gone, or cases were dropped or restored. `marks_changed` follows."""
    trouble = Signal(str)
    """What could not be saved or written, or nothing once it could."""

    def __init__(self, parent: QObject, loaded: LoadedBook) -> None:
        super().__init__(parent)
        self.book, self.contents, self.grades, self.changes = loaded
        self._undoing: list[BookEdit] = []
        self._redoing: list[BookEdit] = []
        self._unsaved: list[BookEdit] = []
        self._unwritten: list[BookEdit] = []  # saved in the book, but not yet in grades.csv and the reports
        self._saving, self._writing = threading.Lock(), threading.Lock()
        self._is_class_changed = False
        self._adding_up, self._files = BackgroundTask(self), BackgroundTask(self)
        self._autosave = Autosave(self, self.save_edits)
        self._autosave.fault_changed.connect(self.trouble)
        self._pause = QTimer(self, singleShot=True, interval=_FILES_MS)
        self._pause.timeout.connect(self._write_files)
        self._autosave.saved.connect(self._pause.start)

    @property
    def can_undo(self) -> bool:
        return bool(self._undoing)

    def make(self, edit: BookEdit) -> None:
        if any(self.contents.decision(*subject) != decision for subject, decision in edit.items()):
            self._redoing = []
            self._apply(edit, self._undoing)

    def undo(self) -> list[str]:
        """Returns the keys of the rows that it concerns."""
        return self._apply(self._undoing.pop(), self._redoing) if self._undoing else []

    def redo(self) -> list[str]:
        return self._apply(self._redoing.pop(), self._undoing) if self._redoing else []

    def write_missing_files(self) -> None:
        """Those that were locked the last time, or that a run which was killed never came to."""
        self._files.run(
            lambda: self._published(None), self._report, lambda error: self.trouble.emit(str(error))
        )

    def save_edits(self) -> None:
        """Any thread may call it. What cannot be saved waits for the next call."""
        with self._saving:
            if edits := self._unsaved[:]:
                self.book.save(edit=_merged(edits))
                del self._unsaved[: len(edits)]
                self._unwritten += edits

    def save_all(self) -> list[str]:
        """The edits, and then the files that they change. Returns what must be said."""
        self.save_edits()
        edits = self._unwritten[:]
        notes = self._published(_merged(edits)) if edits else []
        with self._saving:
            self._unwritten = [
                each for each in self._unwritten if notes or all(each is not done for done in edits)
            ]
        return notes

    def wait_for_files(self) -> None:
        with self._writing:
            pass

    def _published(self, edit: BookEdit | None) -> list[str]:
        with self._writing:
            return publish(self.book, edit)

    def _write_files(self) -> None:
        self._files.run(self.save_all, self._report, lambda error: self.trouble.emit(str(error)))

    def _report(self, notes: list[str]) -> None:
        self.trouble.emit("\n".join(notes))

    def _apply(self, edit: BookEdit, history: list[BookEdit]) -> list[str]:
        history.append(self.contents.apply(edit))
        self._unsaved.append(edit)
        self._autosave.now()
        self._pause.stop()
        keys = list(dict.fromkeys(subject.row for subject in edit if subject.row != WHOLE_CLASS))
        self._is_class_changed |= any(each.row == WHOLE_CLASS or each.about == REMOVED for each in edit)
        if self._is_class_changed or len(keys) > _MOST_AT_ONCE or self._adding_up.running:
            self._adding_up.run(lambda: _grades_of(self.contents), self._use_grades)
        else:
            self.grades.update({key: self.contents.grade(self.contents.rows[key]) for key in keys})
            self.marks_changed.emit()
        return keys

    def _use_grades(self, grades: dict[str, Grade]) -> None:
        self.grades = grades
        if self._is_class_changed:
            self._is_class_changed = False
            self.class_changed.emit()
        self.marks_changed.emit()


def _merged(edits: Iterable[BookEdit]) -> BookEdit:
    return {subject: decision for edit in edits for subject, decision in edit.items()}
