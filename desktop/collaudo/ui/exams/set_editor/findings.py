"""What checking a set has found: its problems, the reference's colours, and wrong answers that would pass."""

from collections import defaultdict
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from collaudo.base.language import tr
from collaudo.exam.checking import Review
from collaudo.exam.outline import SetProblem
from collaudo.measure.results import Colour, Line
from collaudo.ui.kit.coverage_view import CoverageView
from collaudo.ui.kit.layout import column, row, splitter
from collaudo.ui.kit.table import Cell, TableView
from collaudo.ui.kit.widgets import Message, button

_MOST_NOTES = 3  # under one line of the reference


class SetFinding(NamedTuple):
    file: str
    line: int
    kind: Cell
    detail: Cell


class FindingsView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.summary = Message()
        self.table = TableView(
            tr("Findings"), [tr("Where"), tr("Finding"), tr("Details")], tr("Nothing to mend.")
        )
        self.reference = CoverageView(tr("The reference solution"))
        self._reference_file = ""
        self.table.selected.connect(self._point_at)
        self.solution_button = button(tr("Add a solution…"))
        layout = column(self.summary, row(self.solution_button, None), gap=4)
        layout.addWidget(
            splitter("exams/findings", self.table, self.reference, vertical=True, shares=(2, 3)), 1
        )
        self.setLayout(layout)
        self.clear()

    def clear(self) -> None:
        self.summary.say("")
        self.table.set_rows([])
        self.reference.hide()
        self.solution_button.hide()

    def show_problems(self, problems: list[SetProblem]) -> None:
        """Before the whole check is done, or if it cannot be made."""
        self._list([_of_problem(problem) for problem in problems])
        if problems:
            self.summary.say(tr("Problems: {count}.", count=len(problems)), "error")

    def show_review(self, review: Review, reference_file: str, source: str) -> None:
        findings = [_of_problem(problem) for problem in review.set_problems]
        never_run = {(gap.file, gap.line) for gap in review.lines or () if gap.reached == "none"}
        for gap in review.lines or ():
            kind = tr("Never run") if gap.reached == "none" else tr("Partly run")
            findings.append(
                SetFinding(gap.file, gap.line, Cell(kind, role="warning"), Cell(gap.text, role="code"))
            )
        notes = defaultdict(list)
        for each in (each for each in review.survivors if (each.file, each.line) not in never_run):
            change = " ".join(f"{each.before} → {each.after}".split())
            kind = tr("Would still pass")
            findings.append(
                SetFinding(each.file, each.line, Cell(kind, role="warning"), Cell(change, role="code"))
            )
            if each.file == reference_file:
                notes[each.line].append(f"{kind}: {change}")
        self._list(findings)
        self.summary.say(*_summary(review))
        self.solution_button.setVisible(not review.reference and not source)
        self._reference_file = reference_file
        self.reference.setVisible(bool(source))
        if source != self.reference.text():
            self.reference.set_source(source)
        self.reference.show_coverage({line: Line(Colour(colour)) for line, colour in review.colours.items()})
        self.reference.annotate({line: "\n".join(texts[:_MOST_NOTES]) for line, texts in notes.items()})

    def _list(self, findings: list[SetFinding]) -> None:
        self.table.set_items(findings, lambda each: [f"{each.file}:{each.line}", each.kind, each.detail])

    def _point_at(self, finding: SetFinding) -> None:
        if finding.file == self._reference_file:
            self.reference.go_to(finding.line)
            self.reference.highlight([finding.line])


def _of_problem(problem: SetProblem) -> SetFinding:
    return SetFinding(problem.file, problem.line, Cell(tr("Problem"), role="error"), Cell(problem.message))


def _summary(review: Review) -> tuple[str, str]:
    sentences = [
        tr("Cases: {count}.", count=review.cases),
        tr("Problems: {count}.", count=len(review.set_problems)),
    ]
    if not review.reference:
        sentences.append(tr("Add a solution to the set, to see what its cases miss."))
    elif review.mutants:
        sentences.append(
            tr(
                "Small changes to the solution that would still pass: {count} of {total}.",
                count=len(review.survivors),
                total=review.mutants,
            )
        )
    has_gaps = review.survivors or review.lines or not review.reference
    return " ".join(sentences), "error" if review.set_problems else "warning" if has_gaps else "success"
