"""The laws of a module by function, with the question, the examples and the shrinking of the selected one."""

from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.properties.results import NEVER_ENDS, Example, LawReport, LawStatus, Omission, Property
from collaudo.properties.wording import STATUS_WORDS, domain_lines, outcome, summary
from collaudo.ui.kit.layout import Pane, card, column, panel, row, splitter, tabs, use_own_viewport
from collaudo.ui.kit.table import Cell, TableView
from collaudo.ui.kit.widgets import Message, button, named
from collaudo.ui.stepper.button import StepButton

if TYPE_CHECKING:
    from collaudo.stepping.recording import RecordedRun

_ROLES = {
    LawStatus.HOLDS: "success",
    LawStatus.QUESTION: "warning",
    LawStatus.FAILS: "error",
    LawStatus.SKIPPED: "muted",
}


class LawsResult(Pane):
    law_chosen = Signal(object)
    test_wanted = Signal(object)
    """The user wants to read this law's Hypothesis test."""
    answered = Signal(object, bool)
    """A question, and whether its exception is a bug."""
    forgetting = Signal()

    def __init__(self, first_step: QWidget) -> None:
        idea = tr("A law is a rule that must be true for every input.")
        self.report = LawReport((), "")
        self._module = Path()
        self.summary = Message()
        self._formula, self.outcome, self._message, self.domain = Message(), Message(), Message(), Message()
        self.table = TableView(tr("Results"), [tr("Function"), tr("Result"), tr("Law")], idea)
        self.shrinking = TableView(tr("Shrinking"), [tr("Step"), tr("Input that fails")])
        self.sample = TableView(tr("Sample of the examples"), [tr("Input")], tr("No example was tried."))
        self.bug_button = button(tr("It is a bug"), lambda: self._answer(True), tip=tr("Get a failing test"))
        self.meant_button = button(
            tr("It is meant"),
            lambda: self._answer(False),
            tip=tr("Make the exception a condition of the law"),
        )
        self.step_button = StepButton()
        self.test_button = button(
            tr("Show test"), lambda: self.test_wanted.emit(self.table.current_key()), quiet=True
        )
        self.forget_button = button(tr("Forget answers"), lambda: self.forgetting.emit(), quiet=True)
        about = panel(column(self._formula, self.outcome, self._message, self.domain, None, margin=6, gap=4))
        self._about = named(QScrollArea(widgetResizable=True), tr("Law"))
        use_own_viewport(self._about)
        self._about.setFrameShape(QFrame.Shape.NoFrame)
        self._about.setWidget(about)
        about.setAutoFillBackground(False)
        pages = {tr("Law"): self._about, tr("Shrinking"): self.shrinking, tr("Examples"): self.sample}
        self._pages = tabs(tr("Examples"), pages)
        actions = row(self.bug_button, self.meant_button, None, self.step_button, self.test_button, gap=4)
        self._details = card("", column(self._pages, actions, gap=4))
        heading = row(self.summary, self.forget_button)
        heading.setStretch(0, 1)
        laws = card("", column(heading, self.table))
        super().__init__(splitter("laws-found", laws, self._details, vertical=True), first_step)
        self.show_notice(idea, tr("Open a module or a demo to begin."))
        self.table.selected.connect(self._show_row)

    def say(self, text: str, role: str = "muted") -> None:
        self.show_report(LawReport((), ""), self._module)
        self.summary.say(text, role)

    def show_error(self, error: CollaudoError) -> None:
        self.say(str(error), "error")

    def show_report(self, report: LawReport, module: Path) -> None:
        self.report, self._module, laws = report, module, report.properties
        role = "error" if report.failures else "warning" if report.questions else "success"
        self.summary.say(summary(report), role if laws else "muted")
        self.forget_button.setVisible(report.has_answers)
        order = list(dict.fromkeys(map(_function, laws)))
        rows: list[Property | Omission] = [*sorted(laws, key=lambda law: order.index(_function(law)))]
        rows += report.skipped
        self.table.set_items(rows, _cells)
        self._details.hide()
        self.table.select(next(iter(report.failures or report.questions or laws), None))
        self.show_content()

    def _answer(self, is_bug: bool) -> None:
        self.answered.emit(self.table.current_key().question, is_bug)

    def _show_row(self, law: Property | Omission) -> None:
        self._details.setVisible(isinstance(law, Property))
        if isinstance(law, Property):
            self._show_law(law)
            self.law_chosen.emit(law)

    def _show_law(self, law: Property) -> None:
        verdict = law.verdict
        if law.question and law.sentence:  # the question spells out the rest
            self._formula.say(law.sentence, lines=1)
        else:
            self._formula.say(law.law, "code", lines=1)
        self.outcome.say(outcome(law), _ROLES[verdict.status], lines=2)
        self._message.say(verdict.message, "code", lines=1)
        self.domain.say(" ".join(domain_lines(law)), "muted", lines=2)
        self.sample.set_items(verdict.sample, lambda example: [_cell(example)])
        names = {0: tr("First"), len(verdict.shrinking) - 1: tr("Smallest")}
        self.shrinking.set_items(
            range(len(verdict.shrinking)),
            lambda step: [Cell(names.get(step, str(step)), sort=step), _cell(verdict.shrinking[step])],
        )
        self._pages.setTabVisible(1, bool(verdict.shrinking))
        self._pages.setTabVisible(2, bool(verdict.sample))
        self._pages.setCurrentWidget(self._about)
        for answer in self.bug_button, self.meant_button:
            answer.setVisible(law.question is not None)
        self.step_button.setVisible(bool(law.replay))
        if law.replay:
            module = self._module
            self.step_button.offer(law.law, lambda stop: _recording(module, law, stop))
        else:
            self.step_button.withdraw()


def _recording(module: Path, law: Property, stop: Event) -> "RecordedRun":
    from collaudo.stepping.runs import record_snippet

    return record_snippet(module, law.replay, is_endless=law.verdict.message == tr(NEVER_ENDS), stop=stop)


def _function(law: Property) -> str:
    return law.functions[0] if law.functions else ""


def _cells(law: Property | Omission) -> list[object]:
    if isinstance(law, Omission):
        return [Cell(law.name, role="code"), Cell(tr("no law"), role="muted"), Cell(law.reason, role="muted")]
    status = Cell(tr(STATUS_WORDS[law.verdict.status]), role=_ROLES[law.verdict.status])
    has_sentence = law.sentence not in ("", law.name)
    return [
        Cell(_function(law), role="code"),
        status,
        law.sentence if has_sentence else Cell(law.law, role="code"),
    ]


def _cell(example: Example) -> Cell:
    return Cell(str(example), role="code")
