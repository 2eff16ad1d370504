"""The Tests page of the Project tab: how each test went, and why the selected one failed."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QTextBrowser, QWidget

from collaudo.base.language import tr
from collaudo.game.coaching import has_failed
from collaudo.measure.results import Verdict
from collaudo.ui.kit.layout import column, row, splitter
from collaudo.ui.kit.table import Cell, TableView
from collaudo.ui.kit.widgets import named
from collaudo.ui.play.prose import code, paragraphs, strong
from collaudo.ui.play.results import MOST_CHARACTERS, outcome_cell
from collaudo.ui.stepper.button import StepButton


class OutcomesPage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.table = TableView(tr("Results"), [tr("Result"), tr("Test")], tr("Press F5 to run the tests."))
        self.details = named(QTextBrowser(openLinks=False), tr("About the selected test"))
        self.details.setPlaceholderText(tr("When a test fails, this pane tells you why."))
        self.step_button = StepButton()
        self.table.selected.connect(self._explain)
        right = column(self.details, row(None, self.step_button), gap=2)
        self.setLayout(column(splitter("project/outcomes", self.table, right)))

    def show_tests(self, tests: Sequence[Verdict]) -> Verdict | None:
        """Failures come first. Gives the test that is explained: the one selected before, or a failure."""
        before = self.table.current_key()
        ordered = sorted(tests, key=lambda test: not has_failed(test))
        self.table.set_items(ordered, lambda test: [outcome_cell(test), _name_cell(test)])
        failures = list(filter(has_failed, ordered))
        same = [test for test in failures or ordered if before and test.name == before.name]
        chosen = next(iter(same or failures), None)
        self.step_button.withdraw()
        self.details.clear()
        if chosen:
            with QSignalBlocker(self.table):  # the editors stay where they are
                self.table.select(chosen)
            self._explain(chosen)
        return chosen

    def _explain(self, test: Verdict) -> None:
        message, trace, output = (text[:MOST_CHARACTERS] for text in (test.message, test.trace, test.output))
        parts = [f"<b>{code(test.name)}</b>", *map(code, filter(None, [message, trace]))]
        if output:
            parts.append(f"{strong(tr('What it printed'))}<br>{code(output)}")
        self.details.setHtml(paragraphs(parts))


def _name_cell(test: Verdict) -> Cell:
    """Without its file, which would fill a narrow column."""
    return Cell(test.name.partition("::")[2] or test.name, tip=test.name)
