"""A student's page: the answer on the left, and what it earned on the right."""

import threading
import time
from pathlib import Path

from PySide6.QtWidgets import QSizePolicy, QTabWidget, QWidget

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.exam.plan import Plan
from collaudo.exam.reading.folder import ExamSet, Role
from collaudo.exam.reading.structure import located
from collaudo.exam.results import FunctionResult, Result, Status, points_text
from collaudo.exam.taking import Attempt, take_exam
from collaudo.store.records import Report
from collaudo.ui.context import Context
from collaudo.ui.exams.answer import AnswerDocument
from collaudo.ui.exams.attempts import Attempts
from collaudo.ui.exams.details import Details
from collaudo.ui.exams.timer import ExamTimer
from collaudo.ui.exams.tree import ResultTree
from collaudo.ui.kit.dialogs import pick_destination, pick_file
from collaudo.ui.kit.editor import CodeEditor
from collaudo.ui.kit.task import Report as Reporter
from collaudo.ui.kit.task import Task, TaskBar
from collaudo.ui.kit.widgets import GAP, button, card, column, label, plain_tip, row, splitter

DRAFT_FILE = "answer.py"

_PYTHON = "Python (*.py)"


class PracticePage(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__(enabled=False)
        self.result: Result | None = None
        self._context = context
        self._set: ExamSet | None = None
        self._functions: dict[int, FunctionResult] = {}
        self._skip = threading.Event()
        self._max_score = 0.0
        self.task, self._history = Task(self), Task(self)
        self.editor = CodeEditor(tr("Your answer"))
        self.answer = AnswerDocument(context, self.editor)
        self.tree, self.details, self.attempts, self.timer = ResultTree(), Details(), Attempts(), ExamTimer()
        self.report = CodeEditor(tr("Report"), "text", read_only=True)
        self.score, self._title = label(role="heading"), label(role="heading")
        self._title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.run_button = button(tr("Run"), self.run, primary=True, shortcut="F5", tip=tr("Try the answer"))
        self.skip_button = button(
            tr("Skip"), self._skip_case, shortcut="F7", tip=tr("Give up the running case")
        )
        self.skip_button.setEnabled(False)
        self.stub_button = button(tr("Start from the stub"), self._to_stub)
        self.save_button = button(tr("Save as…"), self._save, shortcut="Ctrl+S")
        self._bar = TaskBar(self.task)
        self.panes = QTabWidget()
        self.panes.tabBar().setAccessibleName(tr("Details, report or progress"))
        for pane, title in (
            (self.details, tr("Details")),
            (self.report, tr("Report")),
            (self.attempts, tr("Progress")),
        ):
            self.panes.addTab(pane, title)
        self._lay_out()
        self.task.running_changed.connect(self.skip_button.setEnabled)
        self.task.stopped.connect(lambda: self.tree.end_run(tr("Stopped")))
        self.answer.changed.connect(self._name_answer)
        self.answer.saved_elsewhere.connect(self.run)
        self.tree.chosen.connect(self._show_function)
        self.details.line_clicked.connect(self.editor.go_to)
        self.attempts.chosen.connect(self._show_report)
        self.timer.ran_out.connect(self._time_is_up)
        context.profile_changed.connect(self._change_profile)

    def _lay_out(self) -> None:
        heading = row(button(tr("Open an answer…"), self._open), self.save_button, self.stub_button)
        heading.insertWidget(0, self._title, 1)
        results = splitter(
            "exams/results",
            card(self.score, self.tree, self.timer),
            self.panes,
            vertical=True,
            shares=(11, 9),
        )
        left = column(
            card("", column(heading, self.editor)), row(self.run_button, self.skip_button, self._bar)
        )
        layout = column(splitter("exams/practice", left, results, shares=(4, 3)))
        layout.setContentsMargins(0, GAP, 0, 0)
        self.setLayout(layout)

    def set_exam(self, exam_set: ExamSet) -> bool:
        """False if the student chooses to stay with an answer that is not saved."""
        if not self.answer.open_draft(exam_set):
            return False
        self._set = exam_set
        self.setEnabled(True)
        self.timer.stop()
        self.editor.set_modules({"stub": exam_set.source(Role.STUB)})
        self._forget_results()
        self._read_attempts()
        return True

    def open_answer(self, path: Path) -> None:
        if self._set and self.answer.open_file(path):
            self._forget_results()
            self.run()

    def run(self) -> None:
        if not self._set or not self.answer.save():
            return
        folder, profile = Path(self._set.folder), self._context.profile
        path, text = self.answer.path, self.editor.text()
        self._skip = skip = threading.Event()

        def work(stop: threading.Event, report: Reporter) -> Attempt:
            # A draft is in no folder, so it has no neighbours to import.
            answer = path or folder / DRAFT_FILE
            return take_exam(
                folder, answer, text=text, stop=stop, skip=skip, prepared=report, progress=report
            )

        self.editor.show_problems({})
        self.details.show_text()
        self._bar.set_text(tr("Preparing the cases…"))
        self.task.start(work, lambda attempt: self._finish(profile, attempt), self._fail, self._advance)

    def _advance(self, step: Plan | int, name: str = "", result: FunctionResult | None = None) -> None:
        if isinstance(step, Plan):
            self._set, self._functions, self.result = step.set, {}, None
            self.tree.set_tasks(
                (task, [(t.brief.name, t.points) for t in trials]) for task, trials in step.tasks
            )
            self._max_score = step.max_score
        elif result:
            self._functions[step] = result
            self.tree.show_result(step, result)
            self._bar.advance(step + 1, len(self.tree.functions))
        else:
            self.tree.show_running(step)
            self._bar.set_text(name)
        self._show_score(sum(function.score for function in self._functions.values()), self._max_score)

    def _finish(self, profile: str, attempt: Attempt) -> None:
        assert self._set
        result = self.result = attempt.result
        self._show_score(result.score, result.max_score)
        self.report.set_text(attempt.report)
        wrong = [
            number
            for number, f in self._functions.items()
            if f.status in (Status.FAILED, Status.WRONG_TYPE) or f.remark
        ]
        if result.error:
            self._fail(result.error)
            self.editor.show_problems(
                {result.error_line: result.error.partition("\n")[0]} if result.error_line else {}
            )
            self.editor.go_to(result.error_line or self.editor.current_line(), focus=False)
        elif wrong:
            self.tree.setCurrentItem(self.tree.functions[wrong[0]])
        else:
            advice = (
                tr("Every case passes.")
                if result.is_flawless
                else tr("Go on with a function that is not written.")
            )
            self.details.show_text(advice, *self._remarks())
        kept = Report(
            exam_set=self._set.outline.name,
            time=time.time(),
            score=result.score,
            max_score=result.max_score,
            text=attempt.report,
        )
        self._read_attempts(adding=(profile, kept))

    def _fail(self, error: CollaudoError | str) -> None:
        self.tree.end_run()
        self.details.show_text(str(error))
        self.panes.setCurrentWidget(self.details)

    def _remarks(self) -> list[str]:
        if not self.result:
            return []
        remarks = [
            tr("Line {line}: {text}. This costs no marks.", line=note.line, text=note.text)
            for note in self.result.notes[:5]
        ]
        return remarks + [
            tr(
                "A mistake in the set, not in your answer: {text}",
                text=located(each.file, each.line, each.message),
            )
            for each in self.result.set_problems[:5]
        ]

    def _show_function(self, number: int) -> None:
        if function := self._functions.get(number):
            self.details.show_text(*self.tree.notes_on(number), *self._remarks(), function=function)
            self.panes.setCurrentWidget(self.details)
            examples = reversed(function.counterexamples)
            self.editor.show_problems(
                {each.line: each.remark or each.result for each in examples if each.line}
            )

    def _show_score(self, score: float, max_score: float) -> None:
        self.score.setText(
            tr("Score: {score} of {max}", score=points_text(score), max=points_text(max_score))
        )

    def _show_report(self, text: str) -> None:
        self.report.set_text(text)
        self.panes.setCurrentWidget(self.report)

    def _forget_results(self) -> None:
        assert self._set
        self.task.cancel()
        self.result, self._functions = None, {}
        tasks = self._set.outline.tasks
        self.tree.set_tasks((task, [(each.name, each.points) for each in task.functions]) for task in tasks)
        self.score.setText(tr("Not run yet"))
        self.report.set_text("")
        notes = [f"{tr('Task {name}', name=task.name)}: {note}" for task in tasks for note in task.notes]
        self.details.show_text(tr("Write the functions on the left, and press F5 to try them."), *notes)

    def _read_attempts(self, adding: tuple[str, Report] | None = None) -> None:
        assert self._set
        store, profile, name = self._context.store, self._context.profile, self._set.outline.name

        def work(stop: threading.Event, report: Reporter) -> list[Report]:
            if adding:
                store.add_report(*adding)
            return store.reports(profile, name)

        def done(reports: list[Report]) -> None:
            self.attempts.set_reports(reports)
            if adding:
                self._context.store_changed.emit()

        self._history.start(work, done, lambda error: self._context.toast(str(error), "error"))

    def _name_answer(self) -> None:
        path = self.answer.path
        self._title.setText((path.name + " •" * self.answer.is_edited) if path else tr("Your draft"))
        tip = tr("It is run each time another editor saves it.") if path else tr("It is saved as you type.")
        self._title.setToolTip(plain_tip(f"{path}\n{tip}" if path else tip))
        self.save_button.setText(tr("Save") if path else tr("Save as…"))
        self.stub_button.setText(tr("Back to the draft") if path else tr("Start from the stub"))

    def _open(self) -> None:
        if path := pick_file(self, tr("Open an answer"), _PYTHON, "answers"):
            self.open_answer(path)

    def _save(self) -> None:
        if self.answer.path:
            self.answer.save()
        elif path := pick_destination(self, tr("Save the answer"), DRAFT_FILE, _PYTHON):
            self.answer.save_as(path)

    def _to_stub(self) -> None:
        assert self._set
        if not self.answer.path:
            self.answer.start_again()
        elif self.answer.open_draft(self._set):
            self._forget_results()

    def _skip_case(self) -> None:
        self._skip.set()

    def _time_is_up(self) -> None:
        self._context.toast(tr("The exam's time is up. Your answer is tried as it stands."), "warning")
        self.run()

    def _change_profile(self) -> None:
        if self._set:
            self.set_exam(self._set)
