"""One law in full: what it says, how many examples it met, a sample of them, and the shrinking."""

from PySide6.QtWidgets import QStackedWidget, QTabWidget

from collaudo.base.language import tr
from collaudo.properties.results import Example, Property, Status
from collaudo.properties.wording import outcome
from collaudo.ui.kit.table import Cell, Table
from collaudo.ui.kit.widgets import EmptyState, column, label, panel, set_role

ROLES = {Status.HOLDS: "success", Status.FAILS: "error", Status.SKIPPED: "muted"}
_SHORT = 240


class VerdictView(QStackedWidget):
    def __init__(self) -> None:
        super().__init__()
        self._sentence = label(wrap=True)
        self._law = label(role="code", wrap=True)
        self.outcome = label(wrap=True)
        self._message = label(role="code", wrap=True)
        self.shrinking = Table(tr("Shrinking"), [tr("Step"), tr("Input that fails")])
        self.sample = Table(tr("Sample of the examples"), [tr("Input")], tr("No example was tried."))
        self._lists = QTabWidget(documentMode=True)
        self._lists.addTab(self.shrinking, tr("Shrinking, step by step"))
        self._lists.addTab(self.sample, tr("Sample of the examples"))
        self.addWidget(EmptyState(tr("No law is selected"), tr("Select one above to see its examples.")))
        self.addWidget(
            panel(column(self._sentence, self._law, self.outcome, self._message, self._lists, gap=4))
        )

    def show_property(self, shown: Property | None) -> None:
        self.setCurrentIndex(shown is not None)
        if shown is None:
            return
        verdict = shown.verdict
        for widget, text in (
            (self._sentence, shown.sentence),
            (self._law, shown.law),
            (self.outcome, outcome(shown)),
            (self._message, verdict.message.partition("\n")[0]),
        ):
            widget.setText(text if len(text) <= _SHORT else text[:_SHORT] + "…")
            widget.setVisible(bool(text))
        set_role(self.outcome, ROLES[verdict.status])
        self.sample.set_rows([_cell(example)] for example in verdict.sample)
        last = len(verdict.shrinking) - 1
        names = {0: tr("First"), last: tr("Smallest")}
        self.shrinking.set_rows(
            [Cell(names.get(step, str(step)), sort=step), _cell(example)]
            for step, example in enumerate(verdict.shrinking)
        )
        self._lists.setTabVisible(0, bool(verdict.shrinking))
        self._lists.setCurrentWidget(self.shrinking if verdict.shrinking else self.sample)


def _cell(example: Example) -> Cell:
    return Cell(str(example), role="code", tip=str(example)[: 4 * _SHORT])
