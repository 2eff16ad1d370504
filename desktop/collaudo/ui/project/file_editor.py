"""The editor of one of a project's files: its unsaved edits, and what other programs do to the file."""

from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.measure.results import Colour, Line
from collaudo.ui.context import Context
from collaudo.ui.kit.editor import CodeEditor
from collaudo.ui.kit.layout import banner, column, row
from collaudo.ui.kit.widgets import button, label
from collaudo.ui.project.disk_file import DiskFile, stamp_of

_Answer = tuple[str, Callable[[], object]]


class _Question(QWidget):
    """Waits above the editor. A dialog would interrupt whoever is typing, in this program or another."""

    def __init__(self) -> None:
        super().__init__()
        self.text = label(wrap=True)
        self.buttons = button("", lambda: self._answer(0)), button("", lambda: self._answer(1))
        self._answers: tuple[_Answer, ...] = ()
        self.setLayout(column(banner(column(self.text, row(*self.buttons, None), gap=4))))
        self.hide()

    def ask(self, text: str, *answers: _Answer) -> None:
        self.text.setText(text)
        self._answers = answers
        for each, (caption, _) in zip(self.buttons, answers, strict=True):
            each.setText(caption)
        self.show()

    def _answer(self, number: int) -> None:
        self.hide()
        self._answers[number][1]()


class FileEditor(QWidget):
    """Edits are kept as a draft too, until they are saved or discarded, so a crash loses nothing."""

    edited = Signal()
    closed = Signal()
    """Its file is gone, and the user has let it go."""

    def __init__(self, context: Context, path: Path) -> None:
        """Raises `CollaudoError` if the file cannot be read."""
        self._stamp = self._next_stamp = stamp_of(path)
        self._file = DiskFile(path)
        super().__init__()
        self.path = path
        self._context = context
        self._draft = context.profile, f"project/{path}"
        self._is_in_conflict = False
        self.question = _Question()
        self.editor = CodeEditor(path.name, coverage=True)
        self.editor.set_text(self._file.text)
        self.editor.changed.connect(self._note_edit)
        self.setLayout(column(self.question, self.editor, gap=4))
        if (unsaved := context.drafts.read(self._draft)) and unsaved != self._file.text:
            self.question.ask(
                tr("{file} has changes that were never saved. Bring them back?", file=path.name),
                (tr("Bring them back"), lambda: self.editor.replace_text(unsaved)),
                (tr("Discard"), self.forget_edits),
            )

    @property
    def is_edited(self) -> bool:
        return self.editor.text() != self._file.text

    @property
    def saved_text(self) -> str:
        return self._file.text

    def save(self) -> bool:
        """False if another program has changed the file too. The user is then asked which version counts."""
        if not self.is_edited:
            return True
        if self._file.was_changed():
            self._ask_which_counts()
            return False
        self._write()
        return True

    def discard_edits(self) -> None:
        self.editor.replace_text(self._file.text)

    def forget_edits(self) -> None:
        self._context.drafts.keep(self._draft, "")

    def follow_disk(self) -> None:
        """Call it again and again. An editor may save in several steps, so the file must first be at rest."""
        stamp, before = stamp_of(self.path), self._next_stamp
        self._next_stamp = stamp
        if stamp == self._stamp or stamp != before:
            return
        self._stamp = stamp
        try:
            if not self._file.was_changed():
                return
            if self.is_edited or not stamp:
                self._ask_which_counts()
            else:
                self._reload()
        except CollaudoError as error:
            self._context.warn(error)

    def show_coverage(self, lines: Mapping[int, Line]) -> None:
        """Not while there are edits, since these are the figures of the file as it is saved."""
        if self.is_edited:
            return
        pane = self.editor.pane
        partial = {number: line for number, line in lines.items() if line.colour is Colour.PARTIAL}
        self.editor.show_problems({})
        pane.paint_lines({number: line.colour.value for number, line in lines.items()})
        pane.highlight([])
        pane.underline((n, start, n, end) for n, line in partial.items() for start, end in line.unrun)
        pane.hover_texts = {number: "\n".join(map(str, line.gaps)) for number, line in partial.items()}

    def _note_edit(self) -> None:
        self.editor.pane.underline([])
        self._context.drafts.keep(self._draft, self.editor.text() if self.is_edited else "")
        self.edited.emit()

    def _write(self) -> None:
        self._context.drafts.keep_now(self._draft, self.editor.text())
        self._file.write(self.editor.text())
        self.forget_edits()
        self._end_conflict()
        self.edited.emit()

    def _reload(self) -> None:
        """As an edit, so that Undo brings back what was here."""
        self._file.read()
        self._end_conflict()
        pane = self.editor.pane
        line, top = self.editor.current_line(), pane.firstVisibleLine()
        self.editor.replace_text(self._file.text)
        pane.go_to(min(line, pane.line_count()))
        pane.setFirstVisibleLine(top)

    def _end_conflict(self) -> None:
        """A question about a draft stays until it is answered."""
        if self._is_in_conflict:
            self.question.hide()
        self._is_in_conflict = False

    def _ask_which_counts(self) -> None:
        name, self._is_in_conflict = self.path.name, True
        if self.path.is_file():
            self.question.ask(
                tr("{file} was saved by another editor too. Which version counts?", file=name),
                (tr("The other editor's"), self._reload),
                (tr("The one here"), self._write),
            )
        else:
            self.question.ask(
                tr("{file} was removed or renamed by another program.", file=name),
                (tr("Save it again"), self._write),
                (tr("Close it"), self.closed.emit),
            )
