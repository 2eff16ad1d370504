"""The match screen's four panes, which every mode shares. It shows what it is given and decides nothing."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from collaudo.base.language import tr
from collaudo.game.coaching import who_reaches
from collaudo.game.library import import_name
from collaudo.game.match_session import Gioca
from collaudo.game.rules import passed_in
from collaudo.game.setup import Setup
from collaudo.measure.results import Figure, Verdict
from collaudo.store.records import Mode
from collaudo.ui.kit.charts import PairedBars
from collaudo.ui.kit.coverage_view import CoverageView
from collaudo.ui.kit.editor import CodeEditor
from collaudo.ui.kit.layout import MARGIN, banner, card, column, row, splitter, tabs
from collaudo.ui.kit.task import BackgroundTask, TaskBar
from collaudo.ui.kit.widgets import button, label, set_role
from collaudo.ui.play.figures import pairs
from collaudo.ui.play.header import Header
from collaudo.ui.play.prose import Story
from collaudo.ui.play.results import Results

PLACEHOLDER = "    pass\n"


class Screen(QWidget):
    def __init__(self, setup: Setup, tests: str, running: BackgroundTask) -> None:
        super().__init__()
        self.shown: Gioca | None = None
        """The GIOCA that the colours and the bars stand for."""
        self._setup = setup
        self.source = setup.source
        self._line: int | None = None
        self._notes: dict[int, list[str]] = {}
        self._figures: dict[str, Figure] = {}
        self._robot_figures = dict(setup.robot_result.metrics) if setup.robot_result else {}
        self.header = Header(setup)
        self.fault = label(role="error", wrap=True)
        self.rescue = button(tr("Save the tests as a file…"))

        self.editor = CodeEditor(tr("Your tests"))
        self.editor.set_text(tests)
        self.editor.set_modules({import_name(setup.module): setup.source})
        end = self.editor.pane.end()
        # The placeholder is selected, so that the first key typed replaces it.
        self.editor.pane.select(
            *((end - len("pass\n"), end - 1) if tests.endswith(PLACEHOLDER) else (end, end))
        )
        self.task_bar = TaskBar(running)
        set_role(self.task_bar.stop_button, "quiet")  # as high as the Hint button opposite

        self.view = CoverageView(
            setup.module.name, lines_label=tr("you"), numbers_label=tr("the robot") if setup.robot else ""
        )
        self.view.set_source(setup.source)
        if setup.robot_result:
            self.view.show_robot(setup.robot_result.lines)
        self.view.show_definition()
        self.view.line_clicked.connect(self._select_line)
        self.code_tools = row(label(tr("{file} (read-only)", file=setup.module.name), "heading"), None)

        self.results = Results()
        self.results.test_chosen.connect(self._follow_test)
        self.pages = tabs(tr("Results and coaching"), {tr("Results"): self.results})
        self.pages.setElideMode(Qt.TextElideMode.ElideRight)
        self.pages.setUsesScrollButtons(False)
        self.bars = PairedBars(tr("Metrics"), tr("You"), setup.robot.name if setup.robot else "")
        self._draw_bars()

        above = splitter(
            "play/above",
            card(tr("Your tests"), self.editor, self.task_bar),
            card("", column(self.code_tools, self.view, gap=6)),
        )
        above.setMinimumHeight(250)  # on a screen too small for that, the tab scrolls
        below = splitter("play/below", card("", self.pages), card("", self.bars), shares=(4, 3))
        panes = splitter("play/panes", above, below, vertical=True, shares=(13, 7))
        self._column = column(self.header, margin=MARGIN)
        self._column.addWidget(panes, 1)
        self.setLayout(self._column)
        self._fault_banner = self._add_banner(self.fault, self.rescue)
        self._fault_banner.hide()

    def _add_banner(self, words: QWidget, action: QWidget) -> QWidget:
        words.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        strip = banner(words, action)
        self._column.insertWidget(1, strip)
        return strip

    def add_story(self, action: QWidget) -> Story:
        story = Story()
        self._add_banner(story, action)
        return story

    def set_page_title(self, page: QWidget, title: str) -> None:
        self.pages.setTabText(self.pages.indexOf(page), title)

    def point_at(self, line: int) -> None:
        self.view.go_to(line)
        self._select_line(line)

    def show_notes(self, notes: dict[int, list[str]]) -> None:
        self._notes = notes
        self._annotate()

    def show_fault(self, text: str) -> None:
        self.fault.setText(tr("Your latest work is not saved yet. {cause}", cause=text) if text else "")
        self._fault_banner.setVisible(bool(text))

    def show_gioca(self, gioca: Gioca) -> None:
        if gioca.source != self.source:
            self.source, self.shown, self._notes = gioca.source, None, {}
            self.view.set_source(gioca.source)
            self.editor.set_modules({import_name(self._setup.module): gioca.source})
        # The line numbers are those of the text that ran.
        notes = gioca.notes if gioca.tests == self.editor.text() else {}
        self.editor.show_problems(notes)
        # The notes may have pushed the caret out of sight. What kept every test from running comes before it.
        pane = self.editor.pane
        place = pane.line_start(min(self.editor.problems)) if notes and gioca.result.problem else pane.caret()
        pane.scrollRange(place, place)
        self.results.show_gioca(gioca)
        if gioca.notes:
            self.pages.setCurrentIndex(0)
        result = gioca.result
        if result.problem:  # a missing colon should not turn the whole class red
            self.set_page_title(self.results, tr("Results: no test could run"))
            return
        title = tr("Results: {passed} of {all} passed", passed=passed_in(result), all=len(result.tests))
        self.set_page_title(self.results, title)
        self.shown, self._line, self._figures = gioca, None, dict(result.metrics)
        self.view.show_coverage(result.lines)
        self.view.highlight([])
        self._annotate()
        self._draw_bars()

    def add_figures(self, player: Mapping[str, Figure], robot: Mapping[str, Figure]) -> None:
        self._figures |= player
        self._robot_figures |= robot
        self._draw_bars()

    def append_tests(self, tests: str) -> None:
        text = self.editor.text()
        self.editor.append("\n" * max(0, 3 - (len(text) - len(text.rstrip("\n")))) + tests)
        self.editor.setFocus()

    def _draw_bars(self) -> None:
        self.bars.set_rows(
            pairs(self._figures, self._robot_figures, strong=self._setup.mode is not Mode.HUNT)
        )

    def _follow_test(self, test: Verdict) -> None:
        if line := test.failing_line or test.line:
            self.editor.go_to(line, focus=False)
        self.view.highlight(test.covers)
        if test.covers:
            self.view.go_to(max(test.covers))

    def _select_line(self, line: int) -> None:
        self._line = line
        self.view.highlight([line])
        self._annotate()

    def _annotate(self) -> None:
        """Only the selected line shows all its notes, so that the code stays readable."""
        notes = {
            line: tr("{note}  (+{count} more)", note=first, count=len(others)) if others else first
            for line, (first, *others) in self._notes.items()
        }
        if self._line and self.shown:
            full = [who_reaches(self.shown.result, self._line), *self._notes.get(self._line, [])]
            notes[self._line] = "\n".join(filter(None, full))
        self.view.annotate({line: note for line, note in notes.items() if note})
