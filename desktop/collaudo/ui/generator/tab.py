"""The Generator tab: choose a file, watch its tests being found, and keep them."""

from __future__ import annotations

import threading
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtWidgets import QWidget

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_source
from collaudo.base.language import tr
from collaudo.measure.results import Figure
from collaudo.ui.context import Context
from collaudo.ui.generator.tests_pane import Findings, TestsPane
from collaudo.ui.generator.tick_list import TickList
from collaudo.ui.kit.charts import LineChart
from collaudo.ui.kit.coverage_view import CoverageView
from collaudo.ui.kit.dialogs import python_files
from collaudo.ui.kit.files import FileChooser
from collaudo.ui.kit.layout import GAP, Pane, card, column, row, splitter
from collaudo.ui.kit.memory import last_file
from collaudo.ui.kit.task import BackgroundTask, Report, SearchTime, TaskBar, warm_soon
from collaudo.ui.kit.widgets import ElidedLabel, button, label, run_button
from collaudo.ui.tab import Tab

# The generator takes a while to import, so it is loaded on a task's thread.
if TYPE_CHECKING:
    from collaudo.generate.generator import Generation, Progress
    from collaudo.search.targets import Target

_RECENT = "generator"


class _Module(NamedTuple):
    path: Path
    source: str
    targets: list[Target]


class GeneratorTab(Tab):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.module: _Module | None = None
        self.generation: Generation | None = None
        self.reading, self.search = BackgroundTask(self), BackgroundTask(self)
        self.file = FileChooser(tr("Python file"), _RECENT, python_files())
        self.file.show_path(last_file(_RECENT))
        self.seconds = SearchTime("generator/seconds", 3)
        self.generate_button = run_button(tr("Generate"), self._generate)
        self.bar = TaskBar(self.search)
        self.ticks = TickList()
        self.curve = LineChart(
            tr("Coverage over time"), x_unit=" s", y_unit="%", top=100, empty=tr("Nothing yet")
        )
        self.coverage, self._module_name = label(role="heading"), ElidedLabel(role="heading")
        self.view = CoverageView(tr("The module"))
        self.tests, self.findings = TestsPane(context), Findings()
        self._tests = Pane(self.tests)
        self.pane = Pane(self._workspace(), button(tr("Open a Python file…"), self.file.browse, primary=True))
        self.pane.show_notice(
            tr("Let Collaudo write tests"),
            tr("Collaudo tries the functions of a Python file on many inputs, and keeps the best as tests."),
        )
        controls = row(label(tr("Module")), self.file, self.seconds, self.generate_button, self.bar)
        self.setLayout(column(controls, self.pane, margin=GAP))
        self.file.chosen.connect(self._open)
        self.ticks.line_chosen.connect(self.view.go_to)
        self.findings.selected.connect(lambda line: self.view.go_to(line) if line else None)
        self.ticks.changed.connect(self._refresh)
        self.search.running_changed.connect(self._refresh)
        self.search.stopped.connect(self._clear)
        self._refresh()

    def open_file(self, path: Path) -> bool:
        if path.suffix.lower() != ".py":
            return False
        self.file.set_path(path)
        return True

    def activated(self) -> None:
        """The file may have been edited meanwhile, or a match begun on it."""
        if self.file.path and not self.search.running:
            self._open(self.file.path)

    def _workspace(self) -> QWidget:
        everything = button(tr("All"), self.ticks.tick_public, quiet=True, tip=tr("Tick all that is public"))
        nothing = button(
            tr("None"), lambda: self.ticks.tick_only([]), quiet=True, tip=tr("Untick everything")
        )
        self._choice = card(tr("What to test"), self.ticks, everything, nothing)
        growth = card(tr("Coverage"), self.curve, self.coverage)
        side = splitter("generator/side", self._choice, growth, vertical=True, shares=(3, 2))
        code = splitter("generator/code", card(self._module_name, self.view), self._tests)
        results = splitter("generator/results", code, self.findings, vertical=True, shares=(3, 1))
        return splitter("generator/panes", side, results, shares=(1, 4))

    def _open(self, path: Path, then_search: bool = False) -> None:
        def read() -> _Module:
            from collaudo.game.generator_lock import decline_during_match
            from collaudo.search.targets import targets

            decline_during_match(path)
            if found := targets(path):
                return _Module(path, read_source(path), found)
            raise CollaudoError(tr("{path} has no functions or classes to test.", path=path.name))

        def show(module: _Module) -> None:
            self._show_module(module)
            if then_search and self.ticks.ticked():
                self._search(module)

        if self.search.running:
            self.search.cancel()
            self._clear()
        self.reading.run(read, show, self._refuse)

    def _show_module(self, module: _Module) -> None:
        earlier, self.module = self.module, module
        is_same_file = earlier is not None and earlier.path == module.path
        if module != earlier:
            self._module_name.setText(module.path.name)
            self.ticks.set_targets(module.targets, keep_ticks=is_same_file)
            if is_same_file and self.generation:  # The tests of before an edit are what shows its effect.
                self.view.set_source(module.source)
            else:
                self._clear()
        self.pane.show_content()
        warm_soon(self, lambda: import_module("collaudo.generate.generator").warm_up())
        self._refresh()

    def _refuse(self, error: CollaudoError) -> None:
        self.module = self.generation = None
        self.pane.show_notice(tr("The Generator cannot use this file now"), str(error))
        self._refresh()

    def _clear(self) -> None:
        self.generation = None
        self.view.set_source(self.module.source if self.module else "")
        self.view.show_definition()
        self.curve.set_points([])
        self.coverage.clear()
        self.findings.hide()
        self._tests.show_notice(tr("No tests yet"), tr("Tick what to test, and press Generate."))

    def _refresh(self) -> None:
        idle = not self.search.running
        # With a refused file the button tries again, for when the file has been mended.
        ready = bool(self.ticks.ticked() if self.module else self.file.path)
        self.generate_button.setEnabled(idle and ready)
        self._choice.setEnabled(idle)

    def _generate(self) -> None:
        if self.file.path:
            self._open(self.file.path, then_search=True)

    def _search(self, module: _Module) -> None:
        only, seconds = self.ticks.only(), self.seconds.take()

        def work(stop: threading.Event, report: Report) -> Generation:
            from collaudo.game.generator_lock import decline_during_match
            from collaudo.generate.generator import Options, generate

            generation = generate(module.path, Options(only, seconds), stop=stop, progress=report)
            decline_during_match(module.path)  # One may have begun meanwhile.
            return generation

        def advance(state: Progress) -> None:
            if state.seconds < seconds:
                self.search.advance(
                    state.seconds, seconds, tr("Inputs tried: {count}", count=state.executions)
                )
            else:
                self.search.advance(0, 0, tr("Writing the tests…"))
            self._plot(state.seconds, Figure(state.covered, state.total))
            self.view.show_coverage(state.lines)

        self._clear()
        self._tests.show_notice(tr("Searching…"), tr("Stop keeps the tests found so far."))
        self.search.start(work, self._finish, self._no_tests, advance)

    def _no_tests(self, why: CollaudoError | str) -> None:
        self._tests.show_notice(tr("No test could be written"), str(why))

    def _plot(self, seconds: float, figure: Figure) -> None:
        self.coverage.setText(str(figure))
        percent = round(100 * figure.covered / (figure.total or 1), 1)
        points = self.curve.points or [(0, 0)]
        # A level stretch needs only its two ends.
        if [y for _, y in points[-2:]] == [percent, percent]:
            points = points[:-1]
        self.curve.set_points([*points, (round(seconds, 2), percent)])

    def _finish(self, generation: Generation) -> None:
        self.generation = generation
        self.tests.show_generation(generation)
        if generation.tests:
            self._tests.show_content()
        else:
            self._no_tests(tr("Tick other functions, or search for longer."))
        self.findings.show_generation(generation)
        self.view.show_coverage(generation.measurement.lines)
        self._plot(
            self.curve.points[-1][0] if self.curve.points else 0,
            generation.measurement.metrics["instruction"],
        )
