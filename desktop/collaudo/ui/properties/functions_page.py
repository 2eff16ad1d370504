"""The page on which two functions are compared."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QApplication, QComboBox, QSpinBox, QWidget

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_source
from collaudo.base.language import tr
from collaudo.properties.comparing import DEFAULT_SECONDS, compare, functions_in, warm_up
from collaudo.properties.demos import PAIR_DEMO, demo_path
from collaudo.properties.results import Comparison, Side
from collaudo.properties.wording import comparison_headline, reproduction
from collaudo.store.records import FeatKind
from collaudo.ui.context import Context
from collaudo.ui.kit.editor import CodeEditor
from collaudo.ui.kit.files import FileChooser
from collaudo.ui.kit.task import Task, TaskBar
from collaudo.ui.kit.widgets import GAP, button, card, column, label, row, set_role, splitter
from collaudo.ui.properties.feats import record_feats


class FunctionChooser(QWidget):
    """A file, one of its functions, and its source."""

    changed = Signal()
    failed = Signal(object)

    def __init__(self, title: str, key: str) -> None:
        super().__init__()
        self._lines: dict[str, int] = {}
        self.file = FileChooser(title, key, tr("Python (*.py)"))
        self.file.chosen.connect(lambda: self.reload())
        self.names = QComboBox(placeholderText=tr("Function"), minimumContentsLength=12)
        self.names.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.names.setAccessibleName(tr("Function"))
        self.names.currentTextChanged.connect(self._go_to)
        self.source = CodeEditor(title, read_only=True)
        self.setLayout(column(card(title, column(self.file, self.names, self.source))))

    @property
    def side(self) -> Side | None:
        name = self.names.currentText()
        return Side(self.file.path, name) if self.file.path and name else None

    def reload(self) -> None:
        assert self.file.path
        name = self.names.currentText()
        self.names.clear()
        try:
            self.source.set_text(read_source(self.file.path))
            self._lines = functions_in(self.file.path)
        except CollaudoError as error:
            self.failed.emit(error)
            return
        self.names.addItems(list(self._lines))
        self.names.setCurrentIndex(max(0, self.names.findText(name)))

    def _go_to(self, name: str) -> None:
        if name:
            self.source.go_to(self._lines[name], focus=False)
        self.changed.emit()


class FunctionsPage(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.task = Task(self)
        self._bar = TaskBar(self.task)
        self.reference = FunctionChooser(tr("Reference: the function that is right"), "compare-reference")
        self.candidate = FunctionChooser(tr("Candidate: the function to check"), "compare-candidate")
        self.demo_button = button(tr("Demo"), self._open_demo)
        self.compare_button = button(
            tr("Compare"),
            self._compare,
            primary=True,
            shortcut="F5",
            tip=tr("Look for an input that differs"),
        )
        self._seconds = QSpinBox(minimum=1, maximum=600, value=round(DEFAULT_SECONDS), suffix=" s")
        self._seconds.setAccessibleName(tr("Time to search"))
        self.headline = label(wrap=True)
        self.script = CodeEditor(tr("The difference, as code"), read_only=True)
        self._copy_button = button(tr("Copy"), lambda: QApplication.clipboard().setText(self.script.text()))
        for chooser in self.reference, self.candidate:
            chooser.changed.connect(self._clear)
            chooser.failed.connect(self._show_error)
        panes = splitter(
            "compare",
            splitter("compare-sides", self.reference, self.candidate),
            card(tr("Result"), column(self.headline, self.script), self._copy_button),
            vertical=True,
            shares=(3, 2),
        )
        controls = row(
            self.demo_button, label(tr("Time to search")), self._seconds, self.compare_button, self._bar
        )
        self.setLayout(column(controls, panes, margin=GAP))
        self.task.running_changed.connect(self._enable)
        self._clear()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        warm_up()

    def open_file(self, path: Path) -> bool:
        (self.candidate if self.reference.side else self.reference).file.set_path(path)
        return True

    def _open_demo(self) -> None:
        file, *names = PAIR_DEMO
        for chooser, name in zip((self.reference, self.candidate), names, strict=True):
            chooser.file.set_path(demo_path(file))
            chooser.names.setCurrentText(name)
        self._compare()

    def _compare(self) -> None:
        self.reference.reload()
        self.candidate.reload()
        left, right, seconds = self.reference.side, self.candidate.side, self._seconds.value()
        if left and right:
            self._say("", "muted")
            self._bar.set_text(tr("Looking for a difference…"))
            self.task.start(
                lambda stop, report: compare(left, right, seconds, stop=stop, progress=report),
                lambda comparison: self._show(comparison, left, right),
                self._show_error,
                self._bar.advance,
            )

    def _show(self, comparison: Comparison, left: Side, right: Side) -> None:
        difference = comparison.difference
        script = reproduction(difference, left, right) if difference else ""
        self._say(comparison_headline(comparison), "error" if difference else "success", script)
        if difference:
            subject = f"{right.path.name}:{right.name}"
            record_feats(self._context, self, [(FeatKind.COUNTEREXAMPLE_FOUND, subject)])

    def _show_error(self, error: CollaudoError) -> None:
        self._say(str(error), "error")

    def _clear(self) -> None:
        self.task.cancel()
        self._say(tr("Choose two functions that should do the same, and press Compare."), "muted")
        self._enable()

    def _say(self, text: str, role: str, script: str = "") -> None:
        self.headline.setText(text)
        set_role(self.headline, role)
        self.script.set_text(script)
        self._copy_button.setEnabled(bool(script))

    def _enable(self) -> None:
        chosen = bool(self.reference.side and self.candidate.side)
        self.compare_button.setEnabled(chosen and not self.task.running)
