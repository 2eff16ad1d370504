"""Each test of the last GIOCA, and beside it all that there is to say about the chosen one."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTextBrowser, QWidget

from collaudo.base.language import phrase, tr
from collaudo.game.coaching import remark
from collaudo.measure.results import Measurement, Outcome, Verdict
from collaudo.ui.kit.table import Cell, Table
from collaudo.ui.kit.widgets import column, splitter
from collaudo.ui.play.prose import code, paragraphs, prose, strong

MOST_LISTED = 500
MOST_CHARACTERS = 6000

_OUTCOMES = {
    Outcome.PASSED: ("✓", phrase("passed"), "success"),
    Outcome.FAILED: ("✗", phrase("failed"), "error"),
    Outcome.ERROR: ("✗", phrase("error"), "error"),
    Outcome.SKIPPED: ("–", phrase("skipped"), "muted"),
    Outcome.TIMEOUT: ("✗", phrase("too slow"), "error"),
}


def has_failed(test: Verdict) -> bool:
    return test.outcome not in (Outcome.PASSED, Outcome.SKIPPED)


def problems(result: Measurement) -> dict[int, str]:
    """What to write in the editor, under each line that went wrong."""
    if result.problem:
        return {result.problem.line or 1: result.problem.message}
    notes: dict[int, str] = {}
    for test in filter(has_failed, result.tests):
        if line := test.failing_line or test.line:
            told = test.message.splitlines()[:4]
            if printed := test.output.splitlines():
                told.append(tr("It printed: {text}", text=printed[0] + " …" * (len(printed) > 1)))
            notes.setdefault(line, "\n".join(each[:200] for each in told))
    return notes


class Results(QWidget):
    test_chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.table = Table(
            tr("Results"), [tr("Result"), tr("Test")], tr("Write a test, then press GIOCA (F5) to run it.")
        )
        self.details = QTextBrowser(openLinks=False)
        self.details.setAccessibleName(tr("About the selected test"))
        self.details.setPlaceholderText(tr("When a test fails, this pane tells you why."))
        self._loading_output = ""
        self.table.selected.connect(self._explain)
        self.table.selected.connect(self.test_chosen)
        self.setLayout(column(splitter("play/results", self.table, self.details)))

    def show_result(self, result: Measurement) -> None:
        tests = sorted(result.tests, key=lambda test: (not has_failed(test), not test.asserts_nothing))[
            :MOST_LISTED
        ]
        self._loading_output = result.output
        self.table.set_rows([[_outcome(test), test.name] for test in tests], tests)
        if notable := next((test for test in tests if has_failed(test) or remark(test)[0]), None):
            self._explain(notable)
        elif tests:
            self._tell(
                prose(
                    tr(
                        "Select a test to see the lines that it runs, or click a line of the "
                        "class to see the tests that reach it."
                    )
                )
            )
        else:
            self._tell(prose(tr("No test was found. A test is a function whose name starts with `test_`.")))

    def _explain(self, test: Verdict) -> None:
        parts = [f"<b>{code(test.name)}</b>"]
        parts += [code(text[:MOST_CHARACTERS]) for text in (test.message, test.trace) if text]
        if advice := remark(test)[1]:
            parts.append(prose(advice))
        elif test.outcome is Outcome.PASSED:
            parts.append(
                prose(
                    tr(
                        "It passed. Lines that it runs, now marked in the class: {count}.",
                        count=len(test.covers),
                    )
                )
            )
        if test.output:
            parts.append(f"{strong(tr('What it printed'))}<br>{code(test.output[:MOST_CHARACTERS])}")
        self._tell(*parts)

    def _tell(self, *parts: str) -> None:
        if self._loading_output:
            title = strong(tr("What the file printed as it loaded"))
            parts = (*parts, f"{title}<br>{code(self._loading_output[:MOST_CHARACTERS])}")
        self.details.setHtml(paragraphs(parts))


def _outcome(test: Verdict) -> Cell:
    symbol, word, role = _OUTCOMES[test.outcome]
    brief, advice = remark(test)
    return (
        Cell(f"{symbol} {brief}", role="warning", tip=advice)
        if brief
        else Cell(f"{symbol} {tr(word)}", role=role)
    )
