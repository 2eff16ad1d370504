"""The match screen's panes, which every mode shares. It shows what it is given and decides nothing."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from collaudo.base.language import tr
from collaudo.game.coaching import who_reaches
from collaudo.game.library import import_name
from collaudo.game.match_session import Gioca
from collaudo.game.rules import passed_in
from collaudo.game.setup import Setup, robot_folders
from collaudo.measure.results import Figure, Verdict
from collaudo.ui.kit.coverage_view import CoverageView
from collaudo.ui.kit.editor import CodeEditor
from collaudo.ui.kit.layout import banner, card, column, row, splitter, tabs
from collaudo.ui.kit.task import BackgroundTask, TaskBar
from collaudo.ui.kit.widgets import button, label, set_role
from collaudo.ui.play.header import Header
from collaudo.ui.play.prose import Story
from collaudo.ui.play.race import RacePanel
from collaudo.ui.play.results import Results

PLACEHOLDER = "    pass\n"
TIGHT = 6
"""The gaps here are narrower than elsewhere, for the sake of more lines of code."""
LOW_LINES, HIGH_LINES = 34, 45
"""Heights of the screen, in lines of text."""
ROOMY_PADDING = 9


class Screen(QWidget):
    def __init__(self, setup: Setup, tests: str, running: BackgroundTask) -> None:
        super().__init__()
        self.shown: Gioca | None = None
        """The GIOCA that the colours and the race stand for."""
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
        set_role(self.task_bar.stop_button, "quiet")  # as high as the buttons beside it

        self.view = CoverageView(
            setup.module.name, lines_label=tr("you"), numbers_label=tr("the robot") if setup.robot else ""
        )
        self.view.set_source(setup.source)
        if setup.robot_result:
            self.view.show_robot(setup.robot_result.lines)
        self.view.show_definition()
        self.view.line_clicked.connect(self._select_line)
        self.console_button = button(
            tr("Console"),
            self._open_console,
            quiet=True,
            tip=tr("Run the class, and try calls on it by hand"),
        )
        self.tools = row(label(tr("Your tests"), "heading"), self.task_bar, self.console_button)

        self.results = Results(setup)
        self.results.test_chosen.connect(self._follow_test)
        self.pages = tabs(tr("Results and coaching"), {tr("Results"): self.results})
        self.pages.setProperty("role", "tight")
        self.pages.setElideMode(Qt.TextElideMode.ElideMiddle)
        self.pages.setUsesScrollButtons(False)
        self.pages.setMinimumHeight(7 * self.fontMetrics().height())
        self.comparison = RacePanel(setup.robot.name if setup.robot else "")
        self._draw_figures()

        self.story = Story()
        self._story_is_objective = True
        self._story_is_across = False
        work = splitter(
            "play/work",
            card("", column(self.tools, self.editor, gap=TIGHT)),
            card("", self.pages),
            vertical=True,
            shares=(11, 9),
        )
        self._left = column(self.story, gap=TIGHT)
        self._left.addWidget(work, 1)
        right = column(self.view, self.comparison, gap=TIGHT)
        right.setStretch(0, 1)
        self.fault.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self._fault_banner = banner(self.fault, self.rescue)
        self._fault_banner.hide()
        self._column = column(self.header, self._fault_banner, margin=TIGHT, gap=TIGHT)
        self._column.addWidget(splitter("play/sides", self._left, right), 1)
        self.setLayout(self._column)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Room is kept for the class: the race grows only in a high window.

        In a low one, the story goes across both sides, where it takes fewer lines from the editor.
        """
        lines = self.height() / self.fontMetrics().height()
        self.comparison.race.set_padding(ROOMY_PADDING if lines > HIGH_LINES else 2)
        is_across = lines < LOW_LINES and not self._story_is_objective
        if is_across != self._story_is_across:
            self._story_is_across = is_across
            old, new = (self._left, self._column) if is_across else (self._column, self._left)
            old.removeWidget(self.story)
            new.insertWidget(1 if is_across else 0, self.story)

    def add_story(self, action: QWidget) -> Story:
        """Gives a mode the banner, which then no longer shows the objective."""
        self._story_is_objective = False
        self.story.add_button(action)
        return self.story

    def show_objective(self, text: str) -> None:
        if self._story_is_objective:
            self.story.tell("", text)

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
        title = tr("Passed: {passed} of {all}", passed=passed_in(result), all=len(result.tests))
        self.set_page_title(self.results, title)
        self.shown, self._line = gioca, None
        self._figures |= result.metrics  # the count of bugs stays until the new one is known
        self.view.show_coverage(result.lines)
        self.view.highlight([])
        self._annotate()
        self._draw_figures()

    def add_figures(self, player: Mapping[str, Figure], robot: Mapping[str, Figure]) -> None:
        self._figures |= player
        self._robot_figures |= robot
        self._draw_figures()

    def append_tests(self, tests: str) -> None:
        text = self.editor.text()
        self.editor.append("\n" * max(0, 3 - (len(text) - len(text.rstrip("\n")))) + tests)
        self.editor.setFocus()

    def _open_console(self) -> None:
        from collaudo.ui.stepper.console_window import ConsoleWindow

        ConsoleWindow(self, self._setup.module, hidden=robot_folders()).run()

    def _draw_figures(self) -> None:
        self.comparison.show_figures(self._figures, self._robot_figures)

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
        self.view.pane.reveal_note(line)

    def _annotate(self) -> None:
        """Only the selected line shows its notes, so that the code stays readable."""
        if self._line is None:
            self.view.annotate({})
            return
        reached_by = who_reaches(self.shown.result, self._line) if self.shown else ""
        note = "\n".join(filter(None, [reached_by, *self._notes.get(self._line, [])]))
        self.view.annotate({self._line: note} if note else {})
