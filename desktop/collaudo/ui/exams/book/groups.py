"""The pages that list groups of students: by their mistake, and by the case that they fail."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.exam.grading.book import deciding
from collaudo.exam.grading.book.records import BookRow, HandMark
from collaudo.exam.grading.grades import FailedCase
from collaudo.exam.grading.mistakes import MistakeGroup, who_failed
from collaudo.ui.exams.book.answer_view import CaseFocus
from collaudo.ui.exams.book.fields import MarkFields
from collaudo.ui.exams.book.session import BookSession
from collaudo.ui.exams.book.students import StudentTable
from collaudo.ui.kit.dialogs import choose
from collaudo.ui.kit.layout import column, row, splitter
from collaudo.ui.kit.table import Cell, TableView
from collaudo.ui.kit.widgets import Message, button


class GroupsPage(QWidget):
    """Groups above, the chosen one's students below, and then what can be done for all of them."""

    def __init__(self, key: str, groups: TableView, advice: str, actions: QLayout) -> None:
        super().__init__()
        self.session: BookSession | None = None
        self.about: CaseFocus | None = None
        self.groups, self.message = groups, Message()
        self.members = StudentTable(tr("Students"), advice)
        lists = splitter(f"exams/{key}", groups, self.members, vertical=True, shares=(3, 2))
        self.setLayout(column(lists, self.message, actions, gap=4))

    def _list(self, items: Sequence[Any], cells: Callable[[Any], list[object]]) -> None:
        self.groups.set_items(items, cells)
        self.members.set_rows([])
        self.message.say("")

    def _show_members(self, rows: list[BookRow], about: CaseFocus) -> None:
        self.about, session = about, self.session
        assert session
        self.members.show_students((each.key for each in rows), lambda key: session.grades.get(key))
        if rows:
            self.members.select(rows[0].key)


class MistakesPage(GroupsPage):
    def __init__(self) -> None:
        headers = [tr("Students"), tr("Function"), tr("The same mistake")]
        groups = TableView(tr("Mistakes"), headers, tr("Answers that fail the same cases in the same way."))
        self.fields = MarkFields(tr("Comment to all of them"))
        self.give_button = button(tr("Give to all"), self._give)
        advice = tr("Choose a mistake to see who made it.")
        super().__init__("mistakes", groups, advice, row(self.fields, self.give_button, gap=4))
        self.fields.entered.connect(self._give)
        groups.selected.connect(self._show_group)
        groups.chosen.connect(self.fields.begin)
        self.show_groups([])

    def show_groups(self, groups: list[MistakeGroup]) -> None:
        self._list(groups, _mistake_cells)
        self._enable(False)

    def _enable(self, is_chosen: bool) -> None:
        self.fields.setEnabled(is_chosen)
        self.give_button.setEnabled(is_chosen)
        self.fields.show_mark(None, "")

    def _show_group(self, group: MistakeGroup) -> None:
        self._enable(True)
        self.message.say(
            tr(
                "Points here are for {name}, out of {most}.",
                name=group.function.name,
                most=f"{group.function.points:g}",
            ),
            "muted",
        )
        self._show_members(group.rows, CaseFocus(group.function.name, min(group.lines, default=0)))

    def _give(self) -> None:
        assert self.session
        group: MistakeGroup = self.groups.current_key()
        contents = self.session.contents
        part, typed = contents.parts[group.function.key], self.fields.points.text().strip()
        comment = self.fields.comment.text().strip() or None
        try:
            points = deciding.points_from(typed, part) if typed else None
        except CollaudoError as error:
            self.message.fail(error)
            return
        if points is None and comment is None:
            self.message.say(tr("Type points, a comment or both."), "warning")
            return
        rows = group.rows
        own = {
            each.key
            for each in rows
            if _would_lose(contents.hand_marks(each.key).get(part.key), points, comment)
        }
        if own:
            question = tr("Students here who have another mark or comment by hand: {count}.", count=len(own))
            choice = choose(self, question, [tr("Keep theirs"), tr("Replace")])
            if choice is None:
                return
            rows = [each for each in rows if choice == 1 or each.key not in own]
        self.session.make(deciding.adding(contents, rows, part, points, comment))
        self.fields.show_mark(points, comment or "")
        self.message.say(tr("Students who were given this: {count}.", count=len(rows)), "success")
        self.groups.setFocus()


def _would_lose(mark: HandMark | None, points: float | None, comment: str | None) -> bool:
    if mark is None:
        return False
    loses_points = points is not None and mark.points not in (None, points)
    return loses_points or (comment is not None and mark.comment not in ("", comment))


def _mistake_cells(group: MistakeGroup) -> list[object]:
    symptom = Cell(group.symptom, role="code") if group.symptom else Cell(tr("Not written"), role="muted")
    return [len(group.rows), group.function.name, symptom]


class CasesPage(GroupsPage):
    def __init__(self) -> None:
        headers = [tr("Students"), tr("Remark"), tr("Function"), tr("Input")]
        groups = TableView(tr("Most often failed"), headers, tr("The cases that most students fail."))
        self.drop_button = button(tr("Drop this case"), self._drop, tip=tr("Let it count for nobody"))
        super().__init__(
            "cases", groups, tr("Choose a case to see who failed it."), row(self.drop_button, None)
        )
        groups.selected.connect(self._show_case)
        self.show_cases([])

    def show_cases(self, cases: list[FailedCase]) -> None:
        chosen = self.groups.current_key()
        self._list(cases, _case_cells)
        self.drop_button.setEnabled(False)
        if chosen and self.isVisible():
            self.groups.select(
                next((each for each in cases if (each.key, each.line) == (chosen.key, chosen.line)), None)
            )

    def _show_case(self, case: FailedCase) -> None:
        assert self.session
        self.drop_button.setEnabled(True)
        self.drop_button.setText(tr("Let it count again") if case.dropped else tr("Drop this case"))
        advice = tr("Most otherwise perfect answers fail this case. Is it wrong, or outside the task?")
        self.message.say(advice if case.suspect else "", "warning")
        self._show_members(who_failed(self.session.contents, case), CaseFocus(case.function, case.line))

    def _drop(self) -> None:
        assert self.session
        case: FailedCase = self.groups.current_key()
        try:
            self.session.make(
                deciding.dropping(self.session.contents, case.line, [case.key], is_dropped=not case.dropped)
            )
        except CollaudoError as error:
            self.message.fail(error)


def _case_cells(case: FailedCase) -> list[object]:
    remark = Cell(tr("Suspect"), role="warning") if case.suspect else Cell("")
    tip = tr("Case {line}", line=case.line)
    shown = (
        Cell(case.input, role="code", tip=f"{tip}\n{case.input}")
        if case.input
        else Cell(tr("Generated cases"), tip=tip)
    )
    return [
        case.students,
        Cell(tr("Dropped"), role="muted") if case.dropped else remark,
        case.function,
        shown,
    ]
