"""One student's files, with the cases that they fail and the stepper."""

import threading
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QComboBox, QWidget

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.exam.grading.book.kept_files import KeptFiles
from collaudo.exam.grading.book.mark_book import MarkBook
from collaudo.exam.grading.file_kinds import answer_text
from collaudo.exam.results import Counterexample, ExamResult, FunctionResult, Status
from collaudo.stepping.recording import RecordedRun
from collaudo.ui.kit.editor import CodeEditor
from collaudo.ui.kit.layout import column, splitter
from collaudo.ui.kit.table import Cell, TableView
from collaudo.ui.kit.task import BackgroundTask
from collaudo.ui.kit.widgets import named
from collaudo.ui.stepper.button import StepButton

_MOST_SHOWN_KB = 500


class CaseFocus(NamedTuple):
    """The case to show first."""

    function: str
    line: int  # of the set


class _Failure(NamedTuple):
    function: FunctionResult
    example: Counterexample | None  # None if the function was not run


class AnswerView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._files: KeptFiles = {}
        self._main = ""
        self._set_folder = ""
        self._reading, self._decoding = BackgroundTask(self), BackgroundTask(self)
        self.files = named(QComboBox(minimumContentsLength=8), tr("The student's files"))
        self.files.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.files.activated.connect(lambda: self._open(self.files.currentText()))
        self.code = CodeEditor(tr("The student's files"), read_only=True)
        self.failures = TableView(
            tr("Failing cases"),
            [tr("Function"), tr("Input"), tr("Result"), tr("Expected")],
            tr("No case fails."),
        )
        self.step_button = StepButton(warm_up=lambda: None)
        self.failures.selected.connect(self._go_to)
        self.failures.chosen.connect(lambda: self.step_button.click())
        self.setLayout(
            column(splitter("exams/answer", self.code, self.failures, vertical=True, shares=(2, 1)))
        )

    def show_answer(self, book: MarkBook, key: str, set_folder: str, about: CaseFocus | None) -> None:
        self._set_folder = set_folder
        self.step_button.withdraw()
        self._decoding.cancel()
        self._reading.run(
            lambda: (book.files(key), book.result(key)),
            lambda read: self._show(*read, about),
            lambda error: self.code.set_text(f"# {error}"),
        )

    def _show(self, files: KeptFiles, result: ExamResult | None, about: CaseFocus | None) -> None:
        self._files = files
        self.files.clear()
        self.files.addItems(sorted(files))
        failures = [
            _Failure(function, example)
            for function in (result.functions if result else ())
            if function.status is not Status.OK and not function.by_hand
            for example in function.counterexamples or (None,)
        ]
        failures.sort(key=partial(_rank, about))
        self.failures.set_items(failures, partial(_cells, bool(result and result.error)))
        self._main = self._path_of(result.file if result else "")
        if not files:
            self.code.set_text(f"# {tr('The mark book has no files of this student.')}")
        elif failures and failures[0].example:
            self.failures.select(failures[0])
        else:
            self._open(self._main, result.error_line if result else 0)

    def _path_of(self, name: str) -> str:
        """A result names a file with or without its folder."""
        fitting = (path for path in self._files if f"/{path}".endswith(f"/{name}"))
        return name if name in self._files else next(fitting, next(iter(self._files), ""))

    def _open(self, path: str, line: int = 0) -> None:
        self.files.setCurrentText(path)
        self._decoding.run(partial(_shown_text, path, self._files.get(path)), partial(self._show_text, line))

    def _show_text(self, line: int, text: str) -> None:
        self.code.set_text(text)
        self.code.pane.paint_lines({line: "none"} if line else {})
        if line:
            self.code.go_to(line)
        elif failure := self.failures.current_key():
            self.code.show_definition(failure.function.name.partition(".")[0])

    def _go_to(self, failure: _Failure) -> None:
        function, example = failure
        line = example.line if example and not example.cell else 0
        self._open(self._path_of(function.file) if function.file else self._main, line)
        if example and self._set_folder:
            record = partial(_record, Path(self._set_folder), self._files, function, example)
            self.step_button.offer(f"{function.name}: {example.input}"[:100], record)
        else:
            self.step_button.withdraw()


def _shown_text(path: str, data: bytes | None) -> str:
    try:
        if data is None:
            raise CollaudoError
        text = answer_text(path, data)
    except CollaudoError:
        return f"# {tr('{path} cannot be shown here. Open it from the download.', path=path)}"
    return text if len(text) <= _MOST_SHOWN_KB * 1024 else text[: _MOST_SHOWN_KB * 1024] + "\n# …"


def _record(
    folder: Path, files: KeptFiles, function: FunctionResult, example: Counterexample, stop: threading.Event
) -> RecordedRun:
    from collaudo.exam.grading.replaying import record_kept_case

    return record_kept_case(folder, files, function, example, stop)


def _rank(about: CaseFocus | None, failure: _Failure) -> tuple[bool, bool, bool]:
    function, example = failure
    is_other_function = bool(about and about.function != function.name)
    return is_other_function, not example, bool(about and example and about.line != example.set_line)


def _cells(has_error: bool, failure: _Failure) -> list[object]:
    function, example = failure
    if not example:
        not_run = tr("Not written") if function.status is Status.OMITTED else tr("✗ Wrong type")
        not_run = tr("Not run") if has_error else not_run
        return [function.name, "", Cell(function.remark or not_run, role="muted"), ""]
    result = Cell(example.result, role="code", tip=f"{example.result}\n{example.remark}".strip())
    expected = f" {tr('or')} ".join(example.expected)
    return [function.name, Cell(example.input, role="code"), result, Cell(expected, role="code")]
