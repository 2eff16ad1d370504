"""The Results page of the match screen: each test of the last GIOCA, and details of the selected one."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTextBrowser, QWidget

from collaudo.base.language import phrase, tr
from collaudo.game.beginner_mistakes import remedy
from collaudo.game.coaching import has_failed, remark
from collaudo.game.match_session import Gioca
from collaudo.game.setup import Setup, robot_folders
from collaudo.measure.results import Outcome, Verdict
from collaudo.stepping.runs import record_test
from collaudo.ui.kit.layout import column, row, splitter
from collaudo.ui.kit.table import Cell, TableView
from collaudo.ui.kit.widgets import named
from collaudo.ui.play.prose import code, paragraphs, prose, strong
from collaudo.ui.stepper.button import StepButton

MOST_CHARACTERS = 6000

_OUTCOMES = {
    Outcome.PASSED: ("✓", phrase("passed"), "success"),
    Outcome.FAILED: ("✗", phrase("failed"), "error"),
    Outcome.ERROR: ("✗", phrase("error"), "error"),
    Outcome.SKIPPED: ("–", phrase("skipped"), "muted"),
    Outcome.TIMEOUT: ("✗", phrase("too slow"), "error"),
}


class Results(QWidget):
    test_chosen = Signal(object)

    def __init__(self, setup: Setup) -> None:
        super().__init__()
        self._setup = setup
        self.step_button = StepButton()
        self.table = TableView(
            tr("Results"), [tr("Result"), tr("Test")], tr("Write a test, then press GIOCA (F5) to run it.")
        )
        self.details = named(QTextBrowser(openLinks=False), tr("About the selected test"))
        self.details.setPlaceholderText(tr("When a test fails, this pane tells you why."))
        self._gioca: Gioca | None = None
        self.table.selected.connect(self._explain)
        self.table.selected.connect(self.test_chosen)
        self.table.chosen.connect(lambda: self.step_button.click())
        about = column(self.details, row(None, self.step_button), gap=4)
        self.setLayout(column(splitter("play/results", self.table, about)))

    def show_gioca(self, gioca: Gioca) -> None:
        self._gioca = gioca
        tests = sorted(gioca.result.tests, key=lambda test: (not has_failed(test), not test.asserts_nothing))
        self.table.set_items(tests, lambda test: [outcome_cell(test), test.name])
        self._offer_stepping(next(iter(tests), None))
        if gioca.oversights and gioca.result.none_failed:
            notes = gioca.oversights.items()
            self._tell(*(prose(tr("Line {line}: {note}", line=line, note=note)) for line, note in notes))
        elif notable := next(
            (test for test in tests if has_failed(test) or test.output or remark(test)[0]), None
        ):
            self._explain(notable)
        elif tests:
            advice = tr(
                "Select a test to see the lines that it runs, or click a line of the "
                "class to see the tests that reach it."
            )
            self._tell(prose(advice))
        else:
            self._tell(prose(tr("No test was found. A test is a function whose name starts with `test_`.")))

    def _offer_stepping(self, test: Verdict | None) -> None:
        assert self._gioca
        if test is None or self._gioca.result.problem:
            self.step_button.withdraw()
            return
        module, tests = self._setup.module, self._setup.tests(self._gioca.tests)
        self.step_button.offer(
            test.name,
            lambda stop: record_test(
                module, tests, test.name, test.outcome, stop=stop, hidden=robot_folders()
            ),
        )

    def _explain(self, test: Verdict) -> None:
        assert self._gioca
        self._offer_stepping(test)
        advice = remedy(test.message, self._gioca.source) if has_failed(test) else remark(test)[1]
        if test.outcome is Outcome.PASSED and not advice:
            advice = tr("It passed. Lines that it runs: {count}.", count=len(test.covers))
        message, trace, output = (text[:MOST_CHARACTERS] for text in (test.message, test.trace, test.output))
        parts = [show(text) for show, text in ((prose, advice), (code, message), (code, trace)) if text]
        if output:
            parts.append(f"{strong(tr('What it printed'))}<br>{code(output)}")
        self._tell(f"<b>{code(test.name)}</b>", *parts)

    def _tell(self, *parts: str) -> None:
        if self._gioca and (output := self._gioca.result.output):
            title = strong(tr("What the file printed as it loaded"))
            parts = (*parts, f"{title}<br>{code(output[:MOST_CHARACTERS])}")
        self.details.setHtml(paragraphs(parts))


def outcome_cell(test: Verdict) -> Cell:
    symbol, word, role = _OUTCOMES[test.outcome]
    brief, advice = remark(test)
    return (
        Cell(f"{symbol} {brief}", role="warning", tip=advice)
        if brief
        else Cell(f"{symbol} {tr(word)}", role=role)
    )
