"""The page on which two functions are compared."""

from functools import partial
from pathlib import Path
from threading import Event

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QComboBox, QWidget

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_source
from collaudo.base.language import tr
from collaudo.properties.demos import PAIR_DEMO, demo_path
from collaudo.properties.results import Comparison, Side
from collaudo.properties.wording import comparison_headline, reproduction
from collaudo.store.records import EventKind
from collaudo.ui.context import Context
from collaudo.ui.kit.dialogs import python_files
from collaudo.ui.kit.editor import CodeEditor
from collaudo.ui.kit.files import FileChooser
from collaudo.ui.kit.layout import card, column, page_layout, row, splitter
from collaudo.ui.kit.memory import last_file, recall, remember
from collaudo.ui.kit.task import BackgroundTask, Report, SearchTime, TaskBar
from collaudo.ui.kit.widgets import Message, button, named, run_button
from collaudo.ui.properties.page import Page

_LAST_NAME = "compare/function"


class FunctionChooser(QWidget):
    """A file, one of its functions, and its source."""

    changed = Signal()

    def __init__(self, title: str, key: str) -> None:
        super().__init__()
        self.name = recall(_LAST_NAME, "")
        self._reading = BackgroundTask(self)
        self.file = FileChooser(title, key, python_files())
        self.file.show_path(last_file(key))
        self.names = named(
            QComboBox(placeholderText=tr("Function"), minimumContentsLength=12), tr("Function")
        )
        self.names.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.fault = Message()
        self.source = CodeEditor(title, read_only=True)
        self.setLayout(column(card(title, column(row(self.file, self.names), self.fault, self.source))))
        # Two versions of a function usually share its name.
        self.file.chosen.connect(lambda: self.choose(recall(_LAST_NAME, "")))
        self.names.textActivated.connect(self.choose)

    @property
    def side(self) -> Side | None:
        return Side(self.file.path, self.name) if self.file.path else None

    def choose(self, name: str) -> None:
        self.name = name
        self.changed.emit()
        self.read()

    def read(self) -> None:
        """Afresh, since the file may have been edited or mended."""
        if self.file.path:
            self._reading.run(
                partial(_functions, self.file.path), lambda found: self._list(*found), self._refuse
            )

    def _list(self, source: str, lines: dict[str, int]) -> None:
        if self.name not in lines:
            self.name = next(iter(lines))
        remember(_LAST_NAME, self.name)
        self.fault.say("")
        self.names.clear()
        self.names.addItems(list(lines))
        self.names.setCurrentText(self.name)
        self.source.set_text(source)
        self.source.scroll_to_top(lines[self.name])

    def _refuse(self, error: CollaudoError) -> None:
        self.fault.fail(error)
        self.names.clear()
        self.source.set_text("")


def _functions(path: Path) -> tuple[str, dict[str, int]]:
    from collaudo.properties.comparing import functions_in

    if lines := functions_in(path):
        return read_source(path), lines
    raise CollaudoError(tr("{path} has no functions or classes to test.", path=path.name))


class FunctionsPage(Page):
    ENGINE = "collaudo.properties.comparing"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.reference = FunctionChooser(tr("Reference: the function that is right"), "compare-reference")
        self.candidate = FunctionChooser(tr("Candidate: the function to check"), "compare-candidate")
        self.demo_button = button(tr("Demo"), self._open_demo)
        self.compare_button = run_button(tr("Compare"), self._compare, tr("Look for an input that differs"))
        self._seconds = SearchTime("compare/seconds", 5)
        self.headline = Message()
        self.script = CodeEditor(tr("The difference, as code"), read_only=True)
        self._copy_button = button(tr("Copy"), lambda: QApplication.clipboard().setText(self.script.text()))
        panes = splitter(
            "compare",
            splitter("compare-sides", self.reference, self.candidate),
            card(tr("Result"), column(self.headline, self.script), self._copy_button),
            vertical=True,
            shares=(3, 2),
        )
        controls = row(self.demo_button, self._seconds, self.compare_button, TaskBar(self.task))
        self.setLayout(page_layout(controls, panes))
        for chooser in self.reference, self.candidate:
            chooser.changed.connect(self._clear)
        self.task.running_changed.connect(self._enable)
        self.task.stopped.connect(lambda: self._say(tr("Stopped")))
        self._clear()

    def activated(self) -> None:
        super().activated()
        self._read_again()

    def open_file(self, path: Path) -> bool:
        (self.candidate if self.reference.file.path else self.reference).file.set_path(path)
        return True

    def _open_demo(self) -> None:
        file, *names = PAIR_DEMO
        for chooser, name in zip((self.reference, self.candidate), names, strict=True):
            chooser.file.show_path(demo_path(file))
            chooser.name = name
        self._compare()

    def _read_again(self) -> None:
        self.reference.read()
        self.candidate.read()

    def _compare(self) -> None:
        left, right, seconds = self.reference.side, self.candidate.side, self._seconds.take()
        assert left and right
        self._read_again()

        def work(stop: Event, report: Report) -> Comparison:
            from collaudo.properties.comparing import compare

            return compare(left, right, seconds, stop=stop, progress=report)

        def show(comparison: Comparison) -> None:
            difference = comparison.difference
            script = reproduction(difference, left, right) if difference else ""
            self._say(comparison_headline(comparison), "error" if difference else "success", script)
            if difference and right.path != demo_path(right.path.name):
                self.record(EventKind.COUNTEREXAMPLE_FOUND, [f"{right.path.name}:{right.name}"])

        self._say(doing := tr("Looking for a difference…"))
        self.task.start(work, show, self.headline.fail, doing=doing)

    def _clear(self) -> None:
        self.task.cancel()
        self._say(tr("Choose two functions that should do the same, and press Compare."))
        self._enable()

    def _say(self, text: str, role: str = "muted", script: str = "") -> None:
        self.headline.say(text, role)
        self.script.set_text(script)
        self._copy_button.setEnabled(bool(script))

    def _enable(self) -> None:
        self.compare_button.setEnabled(
            bool(self.reference.side and self.candidate.side) and not self.task.running
        )
