"""The Practise page: running a student's answer, showing its marks, and recording the attempt."""

from __future__ import annotations

import operator
import os
import threading
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.base.python_files import defines, has_tests, is_python_file
from collaudo.exam.paper import paper_of
from collaudo.exam.reading.folder import ExamSet
from collaudo.exam.results import ExamResult, FunctionResult, Status, points_text
from collaudo.stepping.console_messages import ProgramFile
from collaudo.store.names import name_key
from collaudo.store.records import ExamReport
from collaudo.ui.context import Context
from collaudo.ui.exams.answer import AnswerFile
from collaudo.ui.exams.attempts import Attempts
from collaudo.ui.exams.details import Details, remarks
from collaudo.ui.exams.paper import PaperView
from collaudo.ui.exams.timer import ExamTimer
from collaudo.ui.exams.tree import ResultTree
from collaudo.ui.kit import task
from collaudo.ui.kit.editor import CodeEditor
from collaudo.ui.kit.layout import card, page_layout, row, splitter, tabs
from collaudo.ui.kit.widgets import button, label, run_button
from collaudo.ui.stepper.button import StepButton
from collaudo.ui.stepper.console import Console
from collaudo.ui.tab import Tab

if TYPE_CHECKING:
    from collaudo.exam.set_plan import SetPlan
    from collaudo.exam.taking import Attempt
    from collaudo.stepping.recording import RecordedRun

_NARROWEST_RESULTS = 360


class PracticePage(Tab):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.setEnabled(False)
        self.result: ExamResult | None = None
        self._set: ExamSet | None = None
        self._waiting_file: Path | None = None
        self._skip = threading.Event()
        self._plan: SetPlan | None = None
        self._tried = Path(), ""
        """The answer's path and text at the last run."""
        self._shown: FunctionResult | None = None
        self.task, self._history = task.BackgroundTask(self), task.BackgroundTask(self)
        self.answer = AnswerFile(context)
        self.editor = self.answer.editor
        self.tree, self.details, self.attempts, self.timer = ResultTree(), Details(), Attempts(), ExamTimer()
        self.report = CodeEditor(tr("Report"), "text", read_only=True)
        self.paper, self.console, self.step_button = PaperView(), Console(), StepButton(warm_up=None)
        self.console_button = button(
            tr("Run in the console"),
            self.run_in_console,
            shortcut="Ctrl+R",
            tip=tr("Run the file as a program of its own"),
        )
        self.hand_in_button = button(tr("Save for handing in"), self._hand_in)
        self.score = label(role="heading")
        self.run_button = run_button(tr("Run"), self.run, tr("Try the answer"))
        self.skip_button = button(
            tr("Skip"), lambda: self._skip.set(), shortcut="F7", tip=tr("Give up the running case")
        )
        self.skip_button.setEnabled(False)
        self.panes = tabs(
            tr("Details, report or progress"),
            {
                tr("Details"): self.details,
                tr("Console"): self.console,
                tr("Report"): self.report,
                tr("Progress"): self.attempts,
            },
        )
        self._lay_out()
        self._connect()

    def _lay_out(self) -> None:
        marks = card(self.score, self.tree, self.step_button)
        right = splitter("exams/results", marks, self.panes, vertical=True, shares=(4, 5))
        right.setMinimumWidth(_NARROWEST_RESULTS)
        self.panes.setUsesScrollButtons(False)
        self.panes.setElideMode(Qt.TextElideMode.ElideRight)
        columns = splitter("exams/columns", self.paper, self.answer, right, shares=(22, 46, 32))
        below = row(
            self.run_button,
            self.console_button,
            self.skip_button,
            task.TaskBar(self.task),
            self.timer,
            self.hand_in_button,
        )
        self.setLayout(page_layout(columns, below))

    def _connect(self) -> None:
        self.task.running_changed.connect(self.skip_button.setEnabled)
        self._slow = QTimer(self, singleShot=True, interval=2000)
        self._slow.timeout.connect(self._advise)
        self.task.stopped.connect(lambda: self._fail(tr("Stopped")))
        self.answer.replaced.connect(self._forget_results)
        self.answer.file_loaded.connect(self.run)
        self.tree.chosen.connect(self._show_function)
        self.tree.visited.connect(self.editor.show_definition)
        self.details.line_clicked.connect(partial(self.editor.go_to, focus=True))
        self.details.step_clicked.connect(self._step_through)
        self.editor.pane.caret_moved.connect(self._follow_caret)
        self.timer.locked_changed.connect(self.answer.set_locked)
        self.attempts.chosen.connect(self._show_report)
        self.timer.ran_out.connect(self._time_is_up)

    def set_exam(self, exam_set: ExamSet) -> None:
        self._set = exam_set
        self.setEnabled(True)
        self.answer.open_draft(exam_set)
        self.paper.show_paper(paper_of(exam_set, self.answer.starter.text), self.answer.starter.readings)
        self.console_button.setVisible(is_python_file(Path(self.answer.starter.file)))
        self.panes.setTabVisible(self.panes.indexOf(self.console), not self.console_button.isHidden())
        self.timer.resume(
            name_key(self.context.profile), f"{Path(exam_set.folder).name}/{exam_set.outline.name}"
        )
        task.warm_soon(self, _warm_up_console)
        self._read_attempts()
        path, self._waiting_file = self._waiting_file, None
        if path:
            self.answer.open_file(path)

    def may_close(self) -> bool:
        return self.answer.may_leave()

    def open_file(self, path: Path) -> bool:
        if self._set:
            self.answer.open_file(path)
        else:
            self._waiting_file = path
        return True

    def run(self) -> None:
        if not self._set or not self.answer.save():
            return
        folder, text = Path(self._set.folder), self.editor.text()
        # A draft is in no folder, so it has no neighbours to import.
        answer = self.answer.path or folder / self.answer.starter.file
        self._tried = answer, text
        self._skip = skip = threading.Event()

        def work(stop: threading.Event, call: task.Report) -> Attempt:
            from collaudo.exam.taking import take_exam

            prepared, progress = partial(call, self._show_plan), partial(call, self._advance)
            return take_exam(
                folder, answer, text=text, stop=stop, skip=skip, prepared=prepared, progress=progress
            )

        self.editor.show_problems({})
        self.details.show_text()
        self.step_button.withdraw()
        self._slow.start()
        finish = partial(self._finish, text)
        self.task.start(work, finish, self._fail, operator.call, doing=tr("Preparing the cases…"))

    def run_in_console(self) -> None:
        if not self._set or not self.answer.save():
            return
        starter, text = self.answer.starter, self.editor.text()
        if (path := self.answer.path) and not self.answer.is_file_of_set:
            program = ProgramFile(path.name, text, os.fsencode(path.parent.resolve()))
        else:
            program = ProgramFile(starter.file, text, beside={"stub.py": starter.text, **starter.readings})
        self.panes.setCurrentWidget(self.console)
        self.console.run(program)

    def _hand_in(self) -> None:
        from collaudo.ui.exams.handing_in import save_for_handing_in

        save_for_handing_in(
            self, self.context, self.answer.path, self.editor.text(), self.answer.starter.file
        )

    def _follow_caret(self) -> None:
        if self.editor.pane.hasFocus():
            self.paper.turn_to(self.editor.definition_at_caret())

    def _step_through(self, position: int) -> None:
        assert self._shown
        self.step_button.open(self._shown.name, partial(self._recorder(self._shown), position))

    def _recorder(self, function: FunctionResult) -> Callable[[int, threading.Event], RecordedRun]:
        """Records the counterexample at a position, with the answer as it was when it was tried."""
        from collaudo.exam.watching import record_case

        assert self._set
        folder, (answer, text) = Path(self._set.folder), self._tried
        examples = function.counterexamples
        return lambda position, stop: record_case(
            folder, answer, function, examples[position], text=text, stop=stop
        )

    def _advise(self) -> None:
        if self.task.running and not self.details.toPlainText():
            self.details.show_text(tr("Stuck in a loop? Skip gives up one case, and Stop ends the run."))

    def _show_plan(self, plan: SetPlan) -> None:
        self._set, self.result, self._plan = plan.set, None, plan
        self.tree.set_tasks((each, [(t.name, t.points) for t in trials]) for each, trials in plan.tasks)
        self._show_score(0)

    def _advance(self, number: int, name: str, result: FunctionResult | None) -> None:
        self.task.advance(number + bool(result), len(self.tree.functions), name)
        self.tree.show_result(number, result)
        self._show_score(sum(function.score for function in self.tree.results.values()))

    def _finish(self, text: str, attempt: Attempt) -> None:
        assert self._set
        result = self.result = attempt.result
        self._show_score(result.score)
        self.report.set_text(attempt.report)
        wrong = [number for number, function in self.tree.results.items() if _needs_a_look(function)]
        if result.error:
            self._fail(result.error, *remarks(result))
            if line := result.error_line:
                self.editor.show_problems({line: result.error.partition("\n")[0]})
                self.editor.go_to(line)
        elif wrong:
            self.tree.setCurrentItem(self.tree.functions[wrong[0]])
        elif result.is_flawless:
            self.details.show_text(tr("Every case passes."), *remarks(result))
        else:
            self.details.show_text(tr("Go on with a task that has no answer yet."), *remarks(result))
        if self.answer.path is None or self._is_answer(text, result):
            self._record(attempt)
        else:
            notice = tr(
                "{file} is not an answer of yours to this set, so this run is not recorded.",
                file=self.answer.path.name,
            )
            self.context.toast(notice, "warning")

    def _is_answer(self, text: str, result: ExamResult) -> bool:
        """Whether the open file tries any of the set's functions, and is not its stub or reference."""
        assert self._set
        if self.answer.is_file_of_set:
            return False
        names = [function.name for each in self._set.outline.tasks for function in each.functions]
        if any(defines(text, name) for name in names):
            return True
        # An answer may import its functions from other files, but so does a file of tests for them.
        found_one = not result.error and any(each.status is not Status.OMITTED for each in result.functions)
        wants_tests = self.answer.starter.file.startswith("test_")
        return found_one and (wants_tests or not has_tests(text))

    def _record(self, attempt: Attempt) -> None:
        assert self._set
        name, result = self._set.outline.name, attempt.result
        store, profile = self.context.store, self.context.profile
        kept = ExamReport(
            exam_set=name,
            time=time.time(),
            score=result.score,
            max_score=result.max_score,
            text=attempt.report,
        )
        task.in_background(
            self, lambda: store.add_report(profile, kept), self._show_recorded, self.context.warn
        )

    def _fail(self, error: CollaudoError | str, *others: str) -> None:
        self.tree.end_run(has_error=bool(self.result and self.result.error))
        self.details.show_text(str(error), *others)
        self.panes.setCurrentWidget(self.details)

    def _show_function(self, number: int) -> None:
        self.paper.turn_to(self.tree.functions[number].text(0))
        self.step_button.withdraw()
        if function := self.tree.results.get(number):
            from collaudo.exam.watching import can_record

            assert self._plan
            self._shown = function
            can_step = any(can_record(self._plan, function, each) for each in function.counterexamples[:1])
            if can_step:
                self.step_button.offer(function.name, partial(self._recorder(function), 0))
            self.details.show_text(*remarks(self.result), function=function, can_step=can_step)
            self.panes.setCurrentWidget(self.details)
            examples = reversed(function.counterexamples)
            self.editor.show_problems(
                {each.line: each.remark or each.result for each in examples if each.line}
            )

    def _show_score(self, score: float) -> None:
        most = points_text(self._plan.max_score if self._plan else 0)
        self.score.setText(tr("Score: {score} of {max}", score=points_text(score), max=most))

    def _show_report(self, text: str) -> None:
        self.report.set_text(text)
        self.panes.setCurrentWidget(self.report)

    def _forget_results(self) -> None:
        assert self._set
        self.task.cancel()
        self.result = None
        tasks = self._set.outline.tasks
        self.tree.set_tasks((one, [(each.name, each.points) for each in one.functions]) for one in tasks)
        self.score.setText(tr("Not run yet"))
        self.report.set_text("")
        self.console.clear()
        self.step_button.withdraw()
        self.details.show_text(tr("Write your answer, and press F5 to try it."))

    def _show_recorded(self, result: object) -> None:
        self._read_attempts()
        self.context.store_changed.emit()

    def _read_attempts(self) -> None:
        assert self._set
        read = partial(self.context.store.reports, self.context.profile, self._set.outline.name)
        self._history.run(read, self.attempts.set_reports, self.context.warn)

    def _time_is_up(self) -> None:
        self.context.toast(tr("The exam's time is up. Your answer is tried as it stands."), "warning")
        self.run()


def _warm_up_console() -> None:
    from collaudo.stepping.console import warm_up_console

    warm_up_console()


def _needs_a_look(function: FunctionResult) -> bool:
    return function.status in (Status.FAILED, Status.WRONG_TYPE) or bool(function.remark)
