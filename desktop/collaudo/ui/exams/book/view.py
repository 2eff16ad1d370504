"""The mark book's two halves: lists of the class on the left, and what is chosen in them on the right."""

from functools import partial
from pathlib import Path

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from collaudo.base.language import phrase, tr
from collaudo.exam.grading.book.mark_book import MarkBook
from collaudo.exam.grading.grades import FailedCase, Grade, namesakes
from collaudo.exam.grading.mistakes import MistakeGroup, failed_cases, mistake_groups
from collaudo.exam.grading.similarity import SimilarAnswers
from collaudo.exam.results import points_text
from collaudo.ui.exams.book.alike import AlikePage, SideBySide
from collaudo.ui.exams.book.groups import CasesPage, GroupsPage, MistakesPage
from collaudo.ui.exams.book.overview import ClassOverview
from collaudo.ui.exams.book.session import BookSession
from collaudo.ui.exams.book.student import StudentPane
from collaudo.ui.exams.book.students import StudentTable
from collaudo.ui.kit.layout import column, panel, row, splitter, tabs
from collaudo.ui.kit.task import BackgroundTask
from collaudo.ui.kit.widgets import Message, button, label


class BookView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.session: BookSession | None = None
        self._arrived: dict[str, Grade] = {}  # while the class is being graded
        self._suspects = 0
        self._grouping = BackgroundTask(self)
        self.summary = label(tr("Marks"), "heading")
        self.summary.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.problems, self.outcome = Message(), Message()
        advice = tr("Choose a folder or a zip of answers, also from a learning platform, and press Grade.")
        self.table = StudentTable(tr("Marks"), advice)
        self.mistakes, self.cases, self.alike = MistakesPage(), CasesPage(), AlikePage()
        pages = {tr("Students"): self.table, tr("Mistakes"): self.mistakes, tr("Cases"): self.cases}
        self.lists = tabs(tr("Ways to see the class"), {**pages, tr("Alike"): self.alike})
        self.overview, self.student, self.side_by_side = ClassOverview(), StudentPane(), SideBySide()
        self.details = QStackedWidget()
        for widget in self.overview, self.student, self.side_by_side:
            self.details.addWidget(widget)
        self.overview_button = button(
            tr("Overview"), lambda: self.details.setCurrentWidget(self.overview), quiet=True
        )
        heading = row(self.overview_button)
        heading.insertWidget(0, self.summary, 1)
        left = column(heading, self.problems, self.outcome, gap=4)
        left.addWidget(self.lists, 1)
        self.setLayout(column(splitter("exams/book", panel(left), self.details, shares=(4, 5))))

        self._walked = self.table  # the list in which the student on the right was chosen
        for table in self._student_tables:
            table.selected.connect(partial(self._show_student, table))
            table.chosen.connect(partial(self._show_student, table))
            table.chosen.connect(self.student.fields.begin)
        self.student.step_wanted.connect(lambda step: self._walked.step(step))
        for keys, step in ("Ctrl+Down", 1), ("Ctrl+Up", -1):
            QShortcut(QKeySequence(keys), self, partial(self.student.step, step))
        self.alike.groups.selected.connect(self._show_alike)
        self.lists.currentChanged.connect(self._enter_list)

    @property
    def _student_tables(self) -> list[StudentTable]:
        return [self.table, self.mistakes.members, self.cases.members]

    def clear(self, folder: Path | None = None) -> None:
        """With a folder, rows are about to arrive in its book."""
        self.session = self.mistakes.session = self.cases.session = None
        self._arrived, self._suspects = {}, 0
        self._grouping.cancel()
        self.student.use(MarkBook(folder or Path()), None)
        self.summary.setText(tr("Marks"))
        self.problems.say("")
        self.outcome.say("")
        self.table.show_students([], self._arrived.get)
        self._show_groups(([], []))
        self.alike.forget()
        self.overview.show_book(None)
        self.details.setCurrentWidget(self.overview)

    def add_arrivals(self, grades: list[Grade]) -> None:
        self._arrived.update({grade.key: grade for grade in grades})
        self.table.add_items(grade.key for grade in grades)

    def show_book(self, session: BookSession) -> None:
        self.session = self.mistakes.session = self.cases.session = session
        chosen = self.table.current_key()
        self.student.use(session.book, session)
        session.class_changed.connect(self._show_class)
        session.marks_changed.connect(self._show_marks)
        self.overview.show_book(session)
        self._list_students(chosen)
        self._group()
        self._show_summary()
        self._enter_list()

    def reveal(self, keys: list[str]) -> None:
        """After an undo: the student that it was about."""
        if len(keys) == 1 and self.details.currentWidget() is not self.side_by_side:
            self._walked.select(keys[0])

    def _list_students(self, chosen: str | None) -> None:
        session = self.session
        assert session
        keys = sorted(session.grades, key=lambda key: not session.grades[key].error)
        self.table.show_students(
            keys, lambda key: session.grades.get(key), namesakes(session.grades.values())
        )
        if self.lists.currentWidget() is self.table:
            self.table.select(chosen)
        if self.session and self.student.key not in session.grades:
            self.details.setCurrentWidget(self.overview)

    def _show_class(self) -> None:
        self._list_students(self.table.current_key())
        self.alike.forget()
        self._group()
        self._enter_list()

    def _group(self) -> None:
        assert self.session
        contents = self.session.contents
        self._grouping.run(lambda: (mistake_groups(contents), failed_cases(contents)), self._show_groups)

    def _show_groups(self, found: tuple[list[MistakeGroup], list[FailedCase]]) -> None:
        self.mistakes.show_groups(found[0])
        self.cases.show_cases(found[1])
        self._suspects = sum(case.suspect for case in found[1])
        self._show_summary()

    def _show_marks(self) -> None:
        for table in self._student_tables:
            table.refresh()
        self.overview.show_spread(self.session)
        self._show_summary()

    def _show_summary(self) -> None:
        if not (session := self.session):
            return
        grades, run = session.grades.values(), session.contents.run
        mean = points_text(sum(grade.score for grade in grades) / max(len(grades), 1))
        self.summary.setText(tr("Students: {count}. Mean score: {mean}", count=len(grades), mean=mean))
        counts = [
            (sum(bool(grade.error) for grade in grades), phrase("Rows that need a look: {count}.")),
            (self._suspects, phrase("Suspect cases: {count}.")),
            (len(session.changes), phrase("Marks or answers that have changed: {count}.")),
            (len(run.left_over), phrase("Files left over, in nobody's row: {count}.")),
        ]
        findings = [tr(sentence, count=count) for count, sentence in counts if count]
        if not run.is_finished:
            findings.insert(0, tr("The last grading was not finished. Grade again."))
        layout = [tr("Layout: {layout}.", layout=run.layout.caption)] if run.layout else []
        self.outcome.say(" ".join([*layout, *findings]), "warning" if findings else "muted")

    def _enter_list(self) -> None:
        page = self.lists.currentWidget()
        self._walked = page.members if isinstance(page, GroupsPage) else self.table
        if self.session and self.lists.currentWidget() is self.alike:
            self.alike.search(self.session)

    def _show_student(self, table: StudentTable, key: str) -> None:
        if grade := (self.session.grades if self.session else self._arrived).get(key):
            self._walked = table
            page = self.lists.currentWidget()
            self.student.show_student(grade, page.about if isinstance(page, GroupsPage) else None)
            self.details.setCurrentWidget(self.student)

    def _show_alike(self, group: SimilarAnswers) -> None:
        assert self.session
        self.side_by_side.show_group(self.session.book, group)
        self.details.setCurrentWidget(self.side_by_side)
