"""Beside the class: one student's answer and report, and the fields for marks and a comment."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QSizePolicy, QWidget

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.exam.grading.book import deciding
from collaudo.exam.grading.book.contents import BookContents, MarkedPart
from collaudo.exam.grading.book.mark_book import MarkBook
from collaudo.exam.grading.book.records import TOTAL, BookRow
from collaudo.exam.grading.book.reports import whole_report
from collaudo.exam.grading.grades import Grade
from collaudo.exam.results import points_text
from collaudo.ui.exams.book.answer_view import AnswerView, CaseFocus
from collaudo.ui.exams.book.fields import MarkFields
from collaudo.ui.exams.book.session import BookSession
from collaudo.ui.kit.editor import CodeEditor
from collaudo.ui.kit.layout import column, panel, row, tabs
from collaudo.ui.kit.task import BackgroundTask
from collaudo.ui.kit.widgets import Message, button, label, named


class StudentPane(QWidget):
    step_wanted = Signal(int)
    """1 for the next student, and -1 for the one before."""

    def __init__(self) -> None:
        super().__init__()
        self.key = ""
        self._session: BookSession | None = None
        self._book: MarkBook | None = None
        self._part_key = TOTAL  # that the fields show
        self._reading = BackgroundTask(self)
        self.heading, self.score, self.remark = label(role="heading"), label(role="heading"), Message()
        self.heading.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.answer = AnswerView()
        self.report = CodeEditor(tr("The student's report"), "text", read_only=True)
        self.pages = tabs(tr("Answer or report"), {tr("Answer"): self.answer, tr("Report"): self.report})
        self.pages.setCornerWidget(panel(row(self.answer.files, self.answer.step_button, gap=4)))
        self.pages.currentChanged.connect(self._read_report)
        self.parts = named(QComboBox(minimumContentsLength=14), tr("What to mark by hand"))
        self.parts.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.parts.activated.connect(self._choose_part)
        self.fields = MarkFields(tr("Comment to the student"))
        self.fields.setToolTip(tr("Enter saves, and goes on to the next student"))
        self.fields.entered.connect(lambda: self.step(1))
        self.fields.left.connect(self.commit)
        self.accept_button = button(
            tr("Looks right"),
            self._accept,
            quiet=True,
            shortcut="Ctrl+Return",
            tip=tr("Let the mark stand, and go on"),
        )
        self.remove_button = button(
            tr("Remove"), self._remove, quiet=True, tip=tr("This row is no student's")
        )
        self._marking = panel(row(self.parts, self.fields, gap=4))
        top = row(self.score, self.accept_button, self.remove_button)
        top.insertWidget(0, self.heading, 1)
        layout = column(top, self.remark, self._marking, gap=4)
        layout.insertWidget(2, self.pages, 1)
        self.setLayout(layout)

    def use(self, book: MarkBook, session: BookSession | None) -> None:
        """Without a session the class is being graded, and nothing can be changed."""
        self.key, self._book, self._session = "", book, session
        for widget in self._marking, self.accept_button, self.remove_button:
            widget.setEnabled(session is not None)
        self.parts.clear()
        self.fields.show_mark(None, "")
        if session:
            session.marks_changed.connect(self._refresh)
            for part in session.contents.parts.values():
                self.parts.addItem(part.name, part.key)
            by_hand = [function.key for function in session.contents.functions if function.by_hand]
            if self._part_key == TOTAL or self._part_key not in session.contents.parts:
                self._part_key = [*by_hand, TOTAL][0]

    def show_student(self, grade: Grade, about: CaseFocus | None = None) -> None:
        assert self._book
        if not self.commit():
            self.fields.show_mark(None, "")  # it was no number, and the teacher has moved on
        self.key = grade.key
        self.answer.show_answer(
            self._book, grade.key, self._session.contents.set.folder if self._session else "", about
        )
        self._show_grade(grade)

    def commit(self) -> bool:
        """Saves what was typed. False if that is no mark."""
        if not (self._session and self.key and self.fields.is_modified):
            return True
        contents, fields = self._session.contents, self.fields
        student, part = contents.rows[self.key], contents.parts[self._part_key]
        typed, comment = fields.points.text().strip(), fields.comment.text()
        try:
            if fields.points.isModified():
                edit = deciding.giving(
                    student, part, deciding.points_from(typed, part) if typed else None, comment
                )
            else:
                edit = deciding.adding(contents, [student], part, None, comment)
        except CollaudoError as error:
            self.remark.fail(error)
            return False
        for field in fields.points, fields.comment:
            field.setModified(False)
        self._session.make(edit)
        return True

    def step(self, step: int) -> None:
        """Saves what was typed, and is ready for the next student's mark."""
        if self.commit():
            self.step_wanted.emit(step)
        self.fields.begin()

    def _accept(self) -> None:
        assert self._session
        if self.commit():
            try:
                self._session.make(
                    deciding.accepting(self._session.contents, self._session.contents.rows[self.key])
                )
            except CollaudoError as error:
                self.remark.fail(error)
            else:
                self.step(1)

    def _remove(self) -> None:
        assert self._session
        edit = deciding.removing(self._session.contents.rows[self.key])
        self.step_wanted.emit(1)
        self._session.make(edit)

    def _choose_part(self) -> None:
        chosen = self.parts.currentData()
        if self.commit():
            self._part_key = chosen
            self._refresh()
        self.parts.setCurrentIndex(self.parts.findData(self._part_key))

    def _refresh(self) -> None:
        if self._session and self.key in self._session.grades:
            self._show_grade(self._session.grades[self.key])

    def _show_grade(self, grade: Grade) -> None:
        self.heading.setText(f"{grade.student} ({grade.id})" if grade.id else grade.student)
        self.score.setText(f"{points_text(grade.score)} / {points_text(grade.max_score)}")
        self.remark.say(grade.error or "", "error", lines=2)
        if self._session:
            contents = self._session.contents
            self._show_marks(contents, contents.rows[grade.key], grade)
        self._read_report()

    def _show_marks(self, contents: BookContents, student: BookRow, grade: Grade) -> None:
        marks = contents.hand_marks(student.key)
        scores = dict(zip((function.key for function in contents.functions), grade.scores, strict=True))
        for number, part in enumerate(contents.parts.values()):
            score = grade.score if part.key == TOTAL else sum(scores[key] for key in part.functions)
            mark = marks.get(part.key)
            self.parts.setItemText(
                number, _caption(part, mark.points if mark and mark.points is not None else score, bool(mark))
            )
        self.parts.setCurrentIndex(self.parts.findData(self._part_key))
        mark = marks.get(self._part_key)
        if not self.fields.is_modified:
            self.fields.show_mark(mark.points if mark else None, mark.comment if mark else "")
        wider = deciding.overruling(contents, student, contents.parts[self._part_key])
        if wider and not grade.error:
            name = tr("Total") if wider.name == TOTAL else wider.name
            self.remark.say(
                tr("The mark by hand for {name} counts in place of this one.", name=name), "warning"
            )

    def _read_report(self) -> None:
        book, key, session = self._book, self.key, self._session
        if book and key and self.pages.currentWidget() is self.report:

            def report() -> str:
                body = book.reports([key]).get(key, "")
                return whole_report(session.contents, session.contents.rows[key], body) if session else body

            self._reading.run(report, self.report.set_text, self.remark.fail)


def _caption(part: MarkedPart, score: float, is_by_hand: bool) -> str:
    name = tr("Total") if part.key == TOTAL else part.name
    caption = f"{name}: {points_text(score)} / {points_text(part.points)}"
    return f"✎ {caption}" if is_by_hand else caption
