"""Each test of the last GIOCA, and beside it all that there is to say about the chosen one."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTextBrowser, QWidget

from collaudo.base.language import phrase, tr
from collaudo.game.coaching import remark
from collaudo.game.sitting import Gioca
from collaudo.game.slips import remedy
from collaudo.measure.results import Outcome, Verdict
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


def problems(gioca: Gioca) -> dict[int, str]:
    """What to write in the editor, under each line that went wrong."""
    if problem := gioca.result.problem:
        return {problem.line or 1: problem.message}
    notes = dict(gioca.oversights)
    for test in reversed(gioca.result.tests):
        if has_failed(test) and (line := test.failing_line or test.line):
            first, *more = test.message.splitlines() or [""]
            # Where an object lies in memory tells a student nothing.
            told = [first, *(each for each in more[:3] if " object at 0x" not in each)]
            if printed := test.output.splitlines():
                told.append(tr("It printed: {text}", text=printed[0] + " …" * (len(printed) > 1)))
            told.append(remedy(test.message, gioca.source).replace("`", ""))
            notes[line] = "\n".join(each[:200] for each in told if each)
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
        self._gioca: Gioca | None = None
        self.table.selected.connect(self._explain)
        self.table.selected.connect(self.test_chosen)
        self.setLayout(column(splitter("play/results", self.table, self.details)))

    def show_gioca(self, gioca: Gioca) -> None:
        self._gioca = gioca
        tests = sorted(gioca.result.tests, key=lambda test: (not has_failed(test), not test.asserts_nothing))
        del tests[MOST_LISTED:]
        self.table.set_rows([[_outcome(test), test.name] for test in tests], tests)
        if gioca.oversights and gioca.result.all_well:
            notes = gioca.oversights.items()
            self._tell(*(prose(tr("Line {line}: {note}", line=line, note=note)) for line, note in notes))
        elif notable := next((test for test in tests if has_failed(test) or remark(test)[0]), None):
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
        assert self._gioca
        advice = remedy(test.message, self._gioca.source) if has_failed(test) else remark(test)[1]
        message, trace = (text[:MOST_CHARACTERS] for text in (test.message, test.trace))
        parts += [show(text) for show, text in ((code, message), (prose, advice), (code, trace)) if text]
        if test.outcome is Outcome.PASSED and not advice:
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
        if self._gioca and (output := self._gioca.result.output):
            title = strong(tr("What the file printed as it loaded"))
            parts = (*parts, f"{title}<br>{code(output[:MOST_CHARACTERS])}")
        self.details.setHtml(paragraphs(parts))


def _outcome(test: Verdict) -> Cell:
    symbol, word, role = _OUTCOMES[test.outcome]
    brief, advice = remark(test)
    return (
        Cell(f"{symbol} {brief}", role="warning", tip=advice)
        if brief
        else Cell(f"{symbol} {tr(word)}", role=role)
    )
