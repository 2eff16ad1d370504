"""What the Project tab shows of an open project: its files, the two editors, and the pages below them."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from collaudo.base.files import write_file
from collaudo.base.language import tr
from collaudo.game import hints
from collaudo.game.coaching import failure_notes, has_failed
from collaudo.game.library import import_name, starter_tests
from collaudo.measure.project.layout import is_test_file
from collaudo.measure.results import Measurement, Verdict
from collaudo.ui.context import Context
from collaudo.ui.kit.layout import column, splitter, tabs
from collaudo.ui.kit.widgets import button
from collaudo.ui.project.advice import AdvicePage
from collaudo.ui.project.file_editor import FileEditor
from collaudo.ui.project.file_pane import FilePane
from collaudo.ui.project.file_table import FileTable
from collaudo.ui.project.gap_button import GapButton
from collaudo.ui.project.outcomes import OutcomesPage
from collaudo.ui.project.runner import FolderContents, ProjectFigures


class Workbench(QWidget):
    files_changed = Signal()
    """A file was made here."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._folder = Path()
        self._contents = FolderContents((), (), {})
        self._figures: ProjectFigures | None = None
        self._is_untouched = False
        """The user has neither chosen a file nor typed since the project was opened."""
        self.files = FileTable()
        self.new_button = button(
            tr("New"), self.start_test_file, quiet=True, tip=tr("Start a test file for this source file")
        )
        no_sources = tr("No source files"), tr("There is no Python file here, apart from tests.")
        no_tests = tr("No tests yet"), tr("Press New to start a test file.")
        self.sources = FilePane(context, tr("Source"), no_sources)
        self.tests = FilePane(context, tr("Tests"), no_tests, self.new_button)
        self.outcomes = OutcomesPage()
        self.gaps = AdvicePage(
            context,
            self.add_test,
            tr("Lines to reach"),
            tr("What is missing"),
            tr("Each row is something that none of your passing tests did."),
        )
        self.bugs = AdvicePage(
            context,
            self.add_test,
            tr("Bugs to catch"),
            tr("Change"),
            tr("A bug, or mutant, is one small change to the code. A test catches it by failing on it."),
        )
        pages = {
            tr("Results"): self.outcomes,
            tr("Lines to reach"): self.gaps,
            tr("Bugs to catch"): self.bugs,
        }
        self.pages = tabs(tr("Findings"), pages)
        self.gap_button = GapButton(context)
        self.gap_button.written.connect(self.tests.open)
        self.pages.setCornerWidget(self.gap_button)
        editors = splitter("project/editors", self.sources, self.tests)
        below = splitter("project/findings", self.files, self.pages, shares=(3, 7))
        self.setLayout(column(splitter("project/rows", editors, below, vertical=True, shares=(13, 7))))

        self.files.selected.connect(self.open_source)
        self.sources.box.chosen.connect(self._open_tests_of)
        self.sources.shown.connect(self._show_source)
        self.tests.shown.connect(self._show_failures)
        self.sources.edited.connect(self._paint_source)
        self.tests.edited.connect(self._show_failures)
        for pane in self.sources, self.tests:
            pane.edited.connect(self._note_touch)
            pane.shown.connect(self._note_touch)
        self.outcomes.table.selected.connect(self._go_to_test)
        for page in self.gaps, self.bugs:
            page.line_chosen.connect(self._point_at)

    @property
    def editors(self) -> list[FileEditor]:
        return [*self.sources.editors.values(), *self.tests.editors.values()]

    def show_project(self, folder: Path, contents: FolderContents) -> None:
        for pane in self.sources, self.tests:
            pane.close_all()
        self.gap_button.task.cancel()
        self._folder, self._figures = folder, None
        self.show_contents(contents)
        if self.sources.path:
            self._open_tests_of(self.sources.path)
        self.show_figures(None)
        self._is_untouched = True

    def show_contents(self, contents: FolderContents) -> None:
        self._contents = contents
        # An empty `__init__.py` is a poor first sight of a project. A file with tests of its own is better.
        public = [path for path in contents.sources if not path.name.startswith("_")]
        test_names = {path.name for path in contents.tests}
        first = min(public, key=lambda path: f"test_{path.name}" not in test_names, default=None)
        self.sources.set_files(self._folder, contents.sources, first)
        first = next((path for path in contents.tests if _may_hold_tests(path)), None)
        self.tests.set_files(self._folder, contents.tests, first)
        self.new_button.setEnabled(bool(contents.sources))
        self._list_files()

    def show_figures(self, figures: ProjectFigures | None) -> None:
        self._figures = figures
        if not figures:
            for editor in self.editors:
                editor.show_coverage({})
        measurement = figures.measurement if figures else None
        if test := self.outcomes.show_tests(measurement.tests if measurement else ()):
            self._offer_steps(test)
        self._show_failures()
        self.show_bugs()
        # The first figures lead to what needs work, unless the user has already gone somewhere.
        if figures and self._is_untouched:
            self._note_touch()
            files = figures.measurement.files
            # A file without functions, such as the settings of the docs, is rarely what tests are for.
            worth_tests = [
                path for path in self.files.weakest_first if path in files and files[path].functions
            ]
            # Nor is one that no test touches, such as the program's menu, the best place to start.
            tested = [path for path in worth_tests if files[path].test_files]
            if weakest := next(iter(tested or worth_tests), None):
                self.open_source(weakest)
            if test:
                self._go_to_test(test)

    def show_bugs(self) -> None:
        self._list_files()
        self._show_source()

    def open_source(self, path: Path) -> None:
        self.sources.open(path)
        self._open_tests_of(path)

    def open_file(self, path: Path) -> bool:
        """False if it is none of the project's."""
        if path in self._contents.sources:
            self.open_source(path)
        elif path in self._contents.tests:
            self.tests.open(path)
        return path in (*self._contents.sources, *self._contents.tests)

    def next_hint(self) -> None:
        if self.pages.currentWidget() is self.outcomes:
            self.pages.setCurrentWidget(self.gaps if self.gaps.listed or not self.bugs.listed else self.bugs)
        (self.gaps if self.pages.currentWidget() is self.gaps else self.bugs).next_hint()

    def start_test_file(self, text: str | None = None) -> None:
        """Beside the project's other tests, under a name that is free."""
        if not (source := self.sources.path):
            return
        others = [path.parent for path in self._contents.tests]
        folder = min(others, key=lambda each: len(each.parts), default=self._folder)
        name, number = f"test_{import_name(source)}", 1
        while (path := folder / (f"{name}_{number}.py" if number > 1 else f"{name}.py")).exists():
            number += 1
        write_file(path, starter_tests(source) if text is None else text)
        self.tests.open(path)
        self.files_changed.emit()

    def add_test(self, test: str) -> bool:
        """To the test file in front, where it is not saved yet and can be undone."""
        if (current := self.tests.current) and _may_hold_tests(current.path):
            text = current.editor.text()
            missing_breaks = 3 - (len(text) - len(text.rstrip("\n"))) if text else 0
            current.editor.append("\n" * missing_breaks + hints.fitted(test, text))
        else:
            self.start_test_file(test)
        return True

    def _note_touch(self) -> None:
        self._is_untouched = False

    def _open_tests_of(self, source: Path) -> None:
        """The test file that is named after it, or else the one whose tests reach the most of it."""
        named = [path for path in self._contents.tests if _is_named_after(path, source)]
        file = self._figures.measurement.files.get(source) if self._figures else None
        reaching = [path for path in file.test_files if path in self._contents.tests] if file else []
        if matching := [path for path in reaching if path in named] or named or reaching:
            self.tests.open(matching[0])

    def _source_for(self, test: Verdict) -> Path | None:
        """The stepper finds the project's imports from this file, so it must be one that the test uses."""
        files = self._figures.measurement.files if self._figures else {}
        used = [path for path, file in files.items() if Path(test.file) in file.test_files]
        named = [path for path in used if _is_named_after(Path(test.file), path)]
        return next(iter(named or used), self.sources.path)

    def _list_files(self) -> None:
        figures = self._figures.of_files() if self._figures else {}
        self.files.show_files(self._contents.sources, figures, self.sources.path)

    def _measurement_of(self, editor: FileEditor | None) -> Measurement | None:
        """None if the file was not measured as it is now."""
        file = self._figures.measurement.files.get(editor.path) if editor and self._figures else None
        is_current = editor and file and file.source == editor.saved_text
        return Measurement((), file.metrics, file.lines) if file and is_current else None

    def _show_source(self) -> None:
        editor, figures = self.sources.current, self._figures
        result = self._measurement_of(editor)
        self.files.turn_to(self.sources.path)
        for page in self.gaps, self.bugs:
            page.show_file(editor.path if editor else Path(), editor.saved_text if editor else "", result)
        bugs = figures.bugs.get(editor.path) if editor and result and figures and figures.bugs else None
        if editor and result and figures:
            self.gap_button.offer(editor.path, figures.measurement.files[editor.path].missing, bugs)
        else:
            self.gap_button.withdraw()
        self.gaps.show_gaps()
        self.bugs.show_bugs(bugs)
        lines = len({gap.line for gap in self.gaps.listed})
        titles = [tr("Lines to reach: {count}", count=lines) if result else tr("Lines to reach")]
        titles += [tr("Bugs to catch: {count}", count=len(self.bugs.listed)) if bugs else tr("Bugs to catch")]
        for number, title in enumerate(titles, 1):
            self.pages.setTabText(number, title)
        self._paint_source()

    def _paint_source(self) -> None:
        editor = self.sources.current
        if editor and (result := self._measurement_of(editor)):
            editor.show_coverage(result.lines)

    def _point_at(self, line: int) -> None:
        if editor := self.sources.current:
            editor.editor.go_to(line)
            editor.editor.pane.highlight([line])

    def _show_failures(self) -> None:
        editor, figures = self.tests.current, self._figures
        if editor and not editor.is_edited and figures and figures.describes(editor.path):
            failed = filter(has_failed, figures.measurement.tests)
            own = tuple(test for test in failed if self._file_of(test) == editor.path)
            source = self.sources.current.saved_text if self.sources.current else ""
            editor.editor.show_problems(failure_notes(Measurement(own, {}, {}), source))

    def _file_of(self, test: Verdict) -> Path | None:
        return Path(test.file) if test.file else None

    def _go_to_test(self, test: Verdict) -> None:
        file = self._file_of(test)
        # A doctest stands in a source file.
        pane = self.sources if file in self._contents.sources else self.tests
        if file and file.is_file():
            pane.open(file, test.failing_line or test.line)
        self._offer_steps(test)

    def _offer_steps(self, test: Verdict) -> None:
        from collaudo.stepping.runs import record_test

        file, source, name = self._file_of(test), self._source_for(test), test.name.partition("::")[2]
        if source and name and file and file in self._contents.tests:
            record = partial(record_test, source, file, name, test.outcome)
            self.outcomes.step_button.offer(test.name, lambda stop: record(stop=stop))
        else:
            self.outcomes.step_button.withdraw()


def _may_hold_tests(path: Path) -> bool:
    """Not so `conftest.py`, `__init__.py` or a helper."""
    return is_test_file(path) and path.name != "conftest.py"


def _is_named_after(tests: Path, source: Path) -> bool:
    name = import_name(source).lstrip("_").lower()
    return tests.name.lower() in (f"test_{name}.py", f"{name}_test.py")
