"""The page on which two functions are compared."""

import weakref
from collections.abc import Callable
from pathlib import Path
from threading import Event

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QApplication, QComboBox, QWidget

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_source, write_file
from collaudo.base.language import tr
from collaudo.base.scratch import Scratch
from collaudo.properties.demos import PAIR_DEMO, demo_path
from collaudo.properties.results import Comparison, Side
from collaudo.properties.wording import comparison_headline, reproduction
from collaudo.store.records import EventKind
from collaudo.ui.context import Context
from collaudo.ui.drafts import Draft
from collaudo.ui.kit.dialogs import python_files
from collaudo.ui.kit.editor import CodeEditor
from collaudo.ui.kit.files import FileChooser
from collaudo.ui.kit.layout import card, column, page_layout, row, splitter
from collaudo.ui.kit.memory import last_file, recall, remember
from collaudo.ui.kit.task import BackgroundTask, Report, SearchTime, TaskBar
from collaudo.ui.kit.widgets import Message, button, named, run_button
from collaudo.ui.properties.page import Page

_LAST_NAME = "compare/function"
_PAUSE_MS = 500


class FunctionChooser(QWidget):
    """A file or typed code, and one of its functions. Typing never changes the file."""

    changed = Signal()

    def __init__(self, context: Context, title: str, key: str) -> None:
        super().__init__()
        self.name = recall(_LAST_NAME, "")
        self._context, self._key = context, key
        self._on_disk = ""
        self._scratch = Scratch()
        weakref.finalize(self, self._scratch.cleanup)
        self._reading = BackgroundTask(self)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self.file = FileChooser(title, key, python_files())
        self.file.show_path(last_file(key))
        self.names = named(
            QComboBox(placeholderText=tr("Function"), minimumContentsLength=12), tr("Function")
        )
        self.names.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.fault = Message()
        self.source = CodeEditor(title)
        self.revert_button = button(
            tr("Undo my changes"),
            self._revert,
            quiet=True,
            tip=tr("What you type here does not change the file"),
        )
        content = column(row(self.file, self.names), self.fault, self.source)
        self.setLayout(column(card(title, content, self.revert_button)))
        self.revert_button.hide()
        # Two versions of a function usually share its name.
        self.file.chosen.connect(lambda: self.choose(recall(_LAST_NAME, "")))
        self.names.textActivated.connect(self.choose)
        self.source.changed.connect(self._note_typing)
        self._pause.timeout.connect(lambda: self.read(quietly=True))

    @property
    def is_filled(self) -> bool:
        return bool(self.file.path or self._typed())

    def side_maker(self) -> Callable[[], Side]:
        """What is shown now. The function that it gives reads files, and so belongs on a task's thread."""
        path, typed, name, scratch = self.file.path, self._typed(), self.name, self._scratch_file

        def side() -> Side:
            lines = _functions(path, typed, scratch)
            return Side(path or scratch, name if name in lines else next(iter(lines)), typed or None)

        return side

    def choose(self, name: str) -> None:
        self.name = name
        self.changed.emit()
        self.read()

    def read(self, *, quietly: bool = False) -> None:
        """Afresh, since the file may have been edited or mended. Code being typed is read `quietly`."""
        path, typed, scratch = self.file.path, self._typed(), self._scratch_file

        def work() -> tuple[str, dict[str, int] | CollaudoError]:
            text = read_source(path) if path else ""
            try:
                return text, _functions(path, typed, scratch)
            except CollaudoError as error:
                return text, error

        if self.is_filled:
            self._reading.run(work, lambda found: self._list(*found, quietly=quietly), self.fault.fail)

    @property
    def _draft(self) -> Draft:
        return self._context.profile, f"{self._key}:{self.file.path or ''}"

    @property
    def _scratch_file(self) -> Path:
        return Path(self._scratch.name) / f"{self._key.rpartition('-')[2]}.py"

    def _typed(self) -> str:
        """Empty while the pane shows the file as it is."""
        return self._context.drafts.read(self._draft) or ""

    def _note_typing(self) -> None:
        text = self.source.text()
        self._context.drafts.keep(self._draft, "" if text == self._on_disk else text)
        self.revert_button.setVisible(bool(self.file.path and self._typed()))
        self._pause.start()
        self.changed.emit()

    def _revert(self) -> None:
        self.source.replace_text(self._on_disk)  # as an edit, so that it can be undone in turn

    def _list(self, on_disk: str, lines: dict[str, int] | CollaudoError, *, quietly: bool) -> None:
        self._on_disk = on_disk
        is_new = (text := self._typed() or on_disk) != self.source.text()
        if is_new and not quietly:
            self.source.set_text(text)
        self.revert_button.setVisible(bool(self.file.path and self._typed()))
        if isinstance(lines, CollaudoError):
            self.fault.say("" if quietly else str(lines), "error")
            return
        if self.name not in lines:
            self.name = next(iter(lines))
        remember(_LAST_NAME, self.name)
        self.fault.say("")
        self.names.clear()
        self.names.addItems(list(lines))
        self.names.setCurrentText(self.name)
        if not quietly and not self.source.pane.hasFocus():
            self.source.scroll_to_top(lines[self.name])


def _functions(path: Path | None, typed: str, scratch: Path) -> dict[str, int]:
    from collaudo.properties.comparing import functions_in

    if typed or not path:
        write_file(path := scratch, typed)
    if lines := functions_in(path):
        return lines
    raise CollaudoError(tr("{path} has no functions or classes to test.", path=path.name))


class FunctionsPage(Page):
    ENGINE = "collaudo.properties.comparing"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.reference = FunctionChooser(
            context, tr("Reference: the function that is right"), "compare-reference"
        )
        self.candidate = FunctionChooser(context, tr("Candidate: the function to check"), "compare-candidate")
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
        makers, seconds = (self.reference.side_maker(), self.candidate.side_maker()), self._seconds.take()
        self._enable()
        self._read_again()

        def work(stop: Event, report: Report) -> tuple[Side, Side, Comparison]:
            from collaudo.properties.comparing import compare

            left, right = (make() for make in makers)
            return left, right, compare(left, right, seconds, stop=stop, progress=report)

        def show(found: tuple[Side, Side, Comparison]) -> None:
            left, right, comparison = found
            difference = comparison.difference
            script = reproduction(difference, left, right) if difference else ""
            self._say(comparison_headline(comparison), "error" if difference else "success", script)
            if difference and right.path != demo_path(right.path.name):
                self.record(EventKind.COUNTEREXAMPLE_FOUND, [f"{right.path.name}:{right.name}"])

        self._say(doing := tr("Looking for a difference…"))
        self.task.start(work, show, self.headline.fail, doing=doing)

    def _clear(self) -> None:
        self.task.cancel()
        self._say(tr("Type or open two functions that should do the same, and press Compare."))
        self._enable()

    def _say(self, text: str, role: str = "muted", script: str = "") -> None:
        self.headline.say(text, role)
        self.script.set_text(script)
        self._copy_button.setEnabled(bool(script))

    def _enable(self) -> None:
        self.compare_button.setEnabled(
            self.reference.is_filled and self.candidate.is_filled and not self.task.running
        )
