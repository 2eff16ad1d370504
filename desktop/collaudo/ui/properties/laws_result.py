"""The table of checked laws, with the examples and the shrinking of the selected one."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.properties.results import Example, LawReport, LawStatus, Property
from collaudo.properties.wording import STATUS_WORDS, omissions, outcome, summary
from collaudo.ui.kit.layout import Pane, card, column, splitter, tabs
from collaudo.ui.kit.table import Cell, TableView
from collaudo.ui.kit.widgets import Message

_ROLES = {LawStatus.HOLDS: "success", LawStatus.FAILS: "error", LawStatus.SKIPPED: "muted"}


class LawsResult(Pane):
    line_chosen = Signal(int)
    """Of the selected law."""

    def __init__(self, first_step: QWidget) -> None:
        idea = tr("A law is a rule that must be true for every input.")
        self.report = LawReport((), "")
        self.summary, self._omissions = Message(), Message()
        self._sentence, self.outcome, self._message = Message(), Message(), Message()
        self.table = TableView(tr("Results"), [], idea)
        self.shrinking = TableView(tr("Shrinking"), [tr("Step"), tr("Input that fails")])
        self.sample = TableView(tr("Sample of the examples"), [tr("Input")], tr("No example was tried."))
        lists = {tr("Shrinking, step by step"): self.shrinking, tr("Sample of the examples"): self.sample}
        self._lists = tabs(tr("Examples"), lists)
        self._details = card("", column(self._sentence, self.outcome, self._message, self._lists, gap=4))
        laws = card("", column(self.summary, self.table, self._omissions))
        super().__init__(
            splitter("laws-results", laws, self._details, vertical=True, shares=(2, 3)), first_step
        )
        self.show_notice(idea, tr("Open a module or a demo to begin."))
        self.table.selected.connect(self._show_law)

    def say(self, text: str, role: str = "muted") -> None:
        self.show_report(LawReport((), ""))
        self.summary.say(text, role)

    def show_error(self, error: CollaudoError) -> None:
        self.say(str(error), "error")

    def show_report(self, report: LawReport) -> None:
        self.report, laws = report, report.properties
        self.summary.say(summary(report), "error" if report.failures else "success" if laws else "muted")
        self._omissions.say("\n".join(omissions(report)), "muted", lines=2)
        headers = [tr("Result"), tr("Law"), tr("Examples")]
        if any(law.kills is not None for law in laws):
            self.table.set_headers([*headers, tr("Mutants killed")])
            self.table.set_items(laws, lambda law: [*_cells(law), law.kills])
        else:
            self.table.set_headers(headers)
            self.table.set_items(laws, _cells)
        self._details.setVisible(bool(laws))
        self.table.select(next(iter(report.failures or laws), None))
        self.show_content()

    def _show_law(self, law: Property) -> None:
        verdict = law.verdict
        self._sentence.say(law.sentence or law.law, "" if law.sentence else "code")
        self.outcome.say(outcome(law), _ROLES[verdict.status])
        self._message.say(verdict.message, "code", lines=1)
        self.sample.set_items(verdict.sample, lambda example: [_cell(example)])
        names = {0: tr("First"), len(verdict.shrinking) - 1: tr("Smallest")}
        self.shrinking.set_items(
            range(len(verdict.shrinking)),
            lambda step: [Cell(names.get(step, str(step)), sort=step), _cell(verdict.shrinking[step])],
        )
        self._lists.setTabVisible(0, bool(verdict.shrinking))
        self._lists.setCurrentWidget(self.shrinking if verdict.shrinking else self.sample)
        if law.line:
            self.line_chosen.emit(law.line)


def _cells(law: Property) -> list[object]:
    status = Cell(tr(STATUS_WORDS[law.verdict.status]), role=_ROLES[law.verdict.status])
    return [status, Cell(law.law, role="code"), law.verdict.examples]


def _cell(example: Example) -> Cell:
    return Cell(str(example), role="code")
