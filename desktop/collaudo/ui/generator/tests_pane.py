"""The Generator's results: the tests with Copy and Save, and the table of possible bugs."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QApplication, QWidget

from collaudo.base.language import tr
from collaudo.ui.context import Context
from collaudo.ui.kit.dialogs import ask, pick_destination, python_files
from collaudo.ui.kit.editor import CodeEditor
from collaudo.ui.kit.layout import card, column
from collaudo.ui.kit.table import Cell, TableView
from collaudo.ui.kit.task import in_background
from collaudo.ui.kit.widgets import button, label, plain_tip

if TYPE_CHECKING:
    from collaudo.generate.generator import Generation
    from collaudo.generate.suite import GeneratedSuite


class TestsPane(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._destination = Path()
        self._suite: GeneratedSuite | None = None
        self.heading = label(role="heading")
        self.editor = CodeEditor(tr("Generated tests"), read_only=True)
        self.copy_button = button(tr("Copy"), self._copy, tip=tr("Copy all the tests"))
        self.save_button = button(tr("Save"), self._save, primary=True, shortcut="Ctrl+S")
        actions = self.copy_button, button(tr("Save as…"), self._save_as), self.save_button
        self.setLayout(column(card(self.heading, self.editor, *actions)))

    def show_generation(self, generation: "Generation") -> None:
        from collaudo.generate.destination import destination

        self._suite, self._destination = generation.suite, destination(generation.suite.module)
        self.heading.setText(tr("Tests: {count}", count=generation.tests))
        self.save_button.setToolTip(plain_tip(tr("Save as {path} (Ctrl+S)", path=self._destination)))
        self.editor.set_text(generation.source)

    def _copy(self) -> None:
        QApplication.clipboard().setText(self.editor.text())
        self._context.toast(tr("The tests are on the clipboard."), "success")

    def _save(self) -> None:
        question = tr("{path} already exists. Replace it with these tests?", path=self._destination)
        if not self._destination.exists() or ask(self, question, tr("Replace"), risky=True):
            self._write(self._destination)

    def _save_as(self) -> None:
        if path := pick_destination(self, tr("Save the tests"), self._destination, python_files()):
            self._write(path)

    def _write(self, path: Path) -> None:
        from collaudo.generate.destination import save

        suite = self._suite
        assert suite is not None
        in_background(
            self,
            lambda: save(suite, path, force=True),
            lambda _: self._context.toast(tr("Saved as {path}", path=path), "success"),
        )


class Findings(TableView):
    """The possible bugs, each with its line of the module as its key, and what was skipped."""

    def __init__(self) -> None:
        super().__init__(
            tr("Possible bugs, and what was skipped"), [tr("Worth a look"), tr("What"), tr("Why")]
        )

    def show_generation(self, generation: "Generation") -> None:
        bugs, skipped = generation.possible_bugs, generation.skipped
        bug, skip = Cell(tr("Possible bug"), role="error"), Cell(tr("Skipped"), role="muted")
        rows = [[bug, _call_cell(one.call), one.problem] for one in bugs]
        rows += [[skip, Cell(one.name, role="code"), one.reason] for one in skipped]
        self.set_rows(rows, [one.line for one in bugs] + [None] * len(skipped))
        self.setVisible(bool(rows))


def _call_cell(code: str) -> Cell:
    """The call that went wrong. What prepares it is in the tooltip."""
    setup, _, call = code.strip().rpartition("\n")
    return Cell(f"… {call}" if setup else call, role="code", tip=code)
