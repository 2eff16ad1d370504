"""Answers that are alike: the list of groups, and two of a group side by side."""

from functools import partial

from PySide6.QtWidgets import QComboBox, QWidget
from pyside6_scintilla import Scintilla

from collaudo.base.language import tr
from collaudo.exam.grading.book.mark_book import MarkBook
from collaudo.exam.grading.returning.matching import called
from collaudo.exam.grading.similarity import SimilarAnswers, shared_code, similar_answers
from collaudo.ui.exams.book.session import BookSession
from collaudo.ui.kit.editor import CodeEditor
from collaudo.ui.kit.layout import column, row
from collaudo.ui.kit.table import TableView
from collaudo.ui.kit.task import BackgroundTask
from collaudo.ui.kit.widgets import Message, label, named

_MOST_NAMED = 20


class AlikePage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._searched: BookSession | None = None
        self._task = BackgroundTask(self)
        self.message = Message()
        self.groups = TableView(tr("Alike"), [tr("Students"), tr("Lines"), tr("Names")])
        advice = tr(
            "These are the same but for names, comments and layout. That proves nothing: short code is "
            "often alike by chance."
        )
        self.setLayout(column(label(advice, "muted", wrap=True), self.message, self.groups, gap=4))

    def forget(self) -> None:
        self._searched = None
        self._task.cancel()
        self.groups.set_rows([])
        self.message.say("")

    def search(self, session: BookSession) -> None:
        """Only when the page is looked at, since it reads every answer."""
        if session is not self._searched:
            self._searched = session
            self.message.say(tr("Comparing the answers…"), "muted")
            self._task.start(
                lambda stop, _: similar_answers(session.book, session.contents, stop),
                self._show,
                self.message.fail,
            )

    def _show(self, groups: list[SimilarAnswers]) -> None:
        self.message.say("" if groups else tr("No two answers are alike."), "muted")
        self.groups.set_items(groups, _cells)
        if groups and self.isVisible():
            self.groups.select(groups[0])


def _cells(group: SimilarAnswers) -> list[object]:
    return [len(group.rows), group.lines, ", ".join(each.student for each in group.rows[:_MOST_NAMED])]


class _Side(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self._shown: tuple[MarkBook, SimilarAnswers] | None = None
        self._reading = BackgroundTask(self)
        self.students = named(QComboBox(minimumContentsLength=8), name)
        self.students.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.students.activated.connect(self._read)
        self.code = CodeEditor(name, read_only=True)
        self.code.pane.setWrapMode(Scintilla.Wrap.Word)
        self.setLayout(column(self.students, self.code, gap=4))

    def show_member(self, book: MarkBook, group: SimilarAnswers, number: int) -> None:
        self._shown = book, group
        self.students.clear()
        self.students.addItems([called(each.student, each.id) for each in group.rows])
        self.students.setCurrentIndex(number)
        self._read(number)

    def _read(self, number: int) -> None:
        assert self._shown
        self._reading.run(partial(_code_of, *self._shown, number), self.code.set_text)


def _code_of(book: MarkBook, group: SimilarAnswers, number: int) -> str:
    return shared_code(book.files(group.rows[number].key), group)


class SideBySide(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.sides = _Side(tr("One answer")), _Side(tr("Another answer"))
        note = label(tr("The stub, and what most of the class wrote, are left out."), "muted", wrap=True)
        self.setLayout(column(row(*self.sides), note, gap=4))

    def show_group(self, book: MarkBook, group: SimilarAnswers) -> None:
        for number, side in enumerate(self.sides):
            side.show_member(book, group, number)
