"""The button that has the generator write the tests which the project lacks for one source file."""

import threading
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from collaudo.base.files import write_file
from collaudo.base.language import tr
from collaudo.measure.results import Mutation
from collaudo.ui.context import Context
from collaudo.ui.kit.layout import row
from collaudo.ui.kit.task import BackgroundTask, Report
from collaudo.ui.kit.widgets import button

_SECONDS = 5


class GapButton(QWidget):
    written = Signal(object)
    """The path of the new test file."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._offered: tuple[Path, tuple[int, ...], Mutation | None] | None = None
        self.task = BackgroundTask(self)
        tip = tr("Into a new file. They record what the code does now, so read them.")
        self.button = button("", self._press, quiet=True, tip=tip)
        self.setLayout(row(self.button))
        self.task.running_changed.connect(self._show)
        self._show()

    def offer(self, source: Path, missing_lines: tuple[int, ...], bugs: Mutation | None) -> None:
        has_gaps = missing_lines or (bugs and not all(judged.caught for judged in bugs.mutants))
        self._offered = (source, missing_lines, bugs) if has_gaps else None
        self._show()

    def withdraw(self) -> None:
        self._offered = None
        self._show()

    def _show(self) -> None:
        self.button.setText(tr("Stop searching") if self.task.running else tr("Write the missing tests"))
        self.button.setEnabled(self.task.running or self._offered is not None)

    def _press(self) -> None:
        if self.task.running or not self._offered:
            self.task.cancel()
            return
        source, lines, bugs = self._offered

        def work(stop: threading.Event, report: Report) -> tuple[Path, str] | None:
            from collaudo.game.generator_lock import decline_during_match
            from collaudo.generate.destination import destinations
            from collaudo.generate.gap_filling import Missed, fill_gaps
            from collaudo.generate.generator import Options

            decline_during_match(source)
            uncaught = [judged.mutant for judged in bugs.mutants if not judged.caught] if bugs else []
            missed = Missed(frozenset(lines), frozenset(uncaught))
            generation = fill_gaps(source, missed, Options(seconds=_SECONDS), stop=stop)
            path = destinations([source], None, fills_gaps=True)[source]
            return (path, generation.suite.source(path)) if generation.tests else None

        self.task.start(work, self._write, self._context.warn)

    def _write(self, found: tuple[Path, str] | None) -> None:
        if not found:
            self._context.toast(tr("The generator found no test that adds anything."), "warning")
            return
        path, text = found
        write_file(path, text)
        self._context.toast(tr("Wrote {file}. Check that it expects the right results.", file=path.name))
        self.written.emit(path)
