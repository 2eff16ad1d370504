"""A table of students and their marks, which can be walked through from the fields beside it."""

from collections.abc import Callable, Container, Iterable

from collaudo.base.language import tr
from collaudo.exam.grading.grades import Grade
from collaudo.exam.results import points_text
from collaudo.ui.kit.table import Cell, TableView


class StudentTable(TableView):
    """Its keys are those of the book's rows. A row keeps its place when its mark changes."""

    def __init__(self, name: str, empty: str) -> None:
        super().__init__(name, [tr("Student"), tr("Score"), tr("Remark")], empty)

    def show_students(
        self, keys: Iterable[str], grade_of: Callable[[str], Grade | None], namesakes: Container[str] = ()
    ) -> None:
        self.set_items(keys, lambda key: _cells(grade_of(key), namesakes))

    def refresh(self) -> None:
        self.add_items([])

    def step(self, step: int) -> None:
        following = self.model().index(self.currentIndex().row() + step, 0)
        if following.isValid():
            self.setCurrentIndex(following)


def _cells(grade: Grade | None, namesakes: Container[str]) -> list[object]:
    if grade is None:
        return ["", "", Cell(tr("Removed"), role="muted")]
    student = f"{grade.student} {grade.id}" if grade.student in namesakes else grade.student
    score = f"{points_text(grade.score)} / {points_text(grade.max_score)}"
    notes = [tr("Late") if grade.late else "", grade.comment]
    remark = Cell(grade.error, role="error") if grade.error else ". ".join(filter(None, notes))
    return [
        Cell(student, tip=grade.id),
        Cell(f"{score} ✎" if grade.by_hand else score, grade.score),
        remark,
    ]
