"""One lesson at a time: its words, the student's tests, the class, and the goals that are met."""

import html
import threading
from collections.abc import Callable, Set
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QTextBrowser, QWidget

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.game.lessons.lesson import Lesson, lesson_folders, read_lesson
from collaudo.game.lessons.trying import LessonGoal, LessonResult, goals_before_trying, try_lesson
from collaudo.measure.results import UnsavedTests
from collaudo.store.records import EventKind
from collaudo.ui.context import Context
from collaudo.ui.kit.dialogs import ask
from collaudo.ui.kit.editor import CodeEditor
from collaudo.ui.kit.layout import GAP, banner, card, column, row, splitter
from collaudo.ui.kit.task import BackgroundTask, TaskBar, in_background
from collaudo.ui.kit.theme import colours
from collaudo.ui.kit.widgets import ElidedLabel, button, label, named, run_button
from collaudo.ui.play.prose import prose
from collaudo.ui.stepper.button import StepButton
from collaudo.ui.translation import current_language

if TYPE_CHECKING:
    from collaudo.stepping.recording import RecordedRun


def readable_lessons(warn: Callable[[CollaudoError], object]) -> list[Lesson]:
    """A lesson with a mistake is left out, and `warn` is told why."""
    lessons = []
    for folder in lesson_folders():
        try:
            lessons.append(read_lesson(folder))
        except CollaudoError as error:
            warn(error)
    return lessons


class LessonsPage(QWidget):
    def __init__(self, context: Context, lessons: list[Lesson], done: Set[str]) -> None:
        """It opens on the first lesson that is not `done`."""
        super().__init__()
        self._context, self._profile = context, context.profile
        self._lessons, self._done = lessons, set(done)
        self.task = BackgroundTask(self)
        self.back = button(tr("Back"), quiet=True)
        self.choice = named(QComboBox(), tr("Lessons"))
        self.choice.setMaxVisibleItems(20)
        self.choice.addItems([self._caption(number) for number in range(len(lessons))])
        self.check_button = run_button(tr("Check"), self.check)
        self.next_button = button(tr("Next lesson"), self._go_on)
        self.step_button = StepButton()
        self._words = label(wrap=True)
        self._words.setTextFormat(Qt.TextFormat.RichText)
        self._words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.tests = CodeEditor(tr("Your tests"))
        self.module = CodeEditor(tr("Source of the class"))
        self._module_title = ElidedLabel(role="heading")
        self._goals_title = label(role="heading")
        self.goals = named(QTextBrowser(), tr("Goals"))
        self.goals.setFrameShape(QTextBrowser.Shape.NoFrame)
        self.goals.setMinimumHeight(40)
        self.reset_button = button(tr("Start again…"), self._start_again, quiet=True)
        right = splitter(
            "lessons/right",
            card(self._module_title, self.module),
            card(self._goals_title, self.goals, self.step_button),
            vertical=True,
            shares=(3, 2),
        )
        body = splitter("lessons/body", card(tr("Your tests"), self.tests, self.reset_button), right)
        top = row(self.back, self.choice, self.check_button, TaskBar(self.task), None, self.next_button)
        layout = column(top, banner(self._words), body, margin=GAP)
        layout.setStretch(2, 1)
        self.setLayout(layout)

        self.choice.setCurrentIndex(next((n for n, each in enumerate(lessons) if each.name not in done), 0))
        self._open()
        self.choice.currentIndexChanged.connect(self._open)
        self.tests.changed.connect(lambda: self._keep("tests", self.tests))
        self.module.changed.connect(lambda: self._keep("module", self.module))

    @property
    def lesson(self) -> Lesson:
        return self._lessons[self.choice.currentIndex()]

    def check(self) -> None:
        lesson, tests, module = self.lesson, self.tests.text(), self.module.text()
        self.task.start(
            lambda stop, report: try_lesson(lesson, tests, module, stop), partial(self._show_result, tests)
        )

    def _caption(self, number: int) -> str:
        lesson = self._lessons[number]
        caption = f"{number + 1}. {lesson.words_in(current_language()).title}"
        return f"{caption}  ✓" if lesson.name in self._done else caption

    def _draft(self, part: str) -> tuple[str, str]:
        return self._profile, f"lesson/{self.lesson.name}/{part}"

    def _keep(self, part: str, editor: CodeEditor) -> None:
        self._context.drafts.keep(self._draft(part), editor.text())

    def _open(self) -> None:
        lesson, drafts = self.lesson, self._context.drafts
        self.task.cancel()
        self.step_button.withdraw()
        self._words.setText(prose(" ".join(lesson.words_in(current_language()).text.split())))
        self.tests.set_text(drafts.read(self._draft("tests")) or lesson.start)
        self.tests.set_modules({lesson.module.removesuffix(".py"): lesson.given})
        self.module.set_text((lesson.is_to_mend and drafts.read(self._draft("module"))) or lesson.given)
        self.module.set_read_only(not lesson.is_to_mend)
        editable = tr("{name}, which you can edit", name=lesson.module)
        self._module_title.setText(editable if lesson.is_to_mend else lesson.module)
        self._show_goals(goals_before_trying(lesson), tr("Goals"))
        self.next_button.setEnabled(self.choice.currentIndex() + 1 < len(self._lessons))
        self.tests.setFocus()

    def _go_on(self) -> None:
        self.choice.setCurrentIndex(self.choice.currentIndex() + 1)

    def _start_again(self) -> None:
        question = tr("Put back the lesson's own code? Ctrl+Z undoes that.")
        if ask(self, question, tr("Start again"), risky=True):
            self.tests.replace_text(self.lesson.start)
            if self.lesson.is_to_mend:
                self.module.replace_text(self.lesson.given)

    def _show_result(self, tests: str, result: LessonResult) -> None:
        met = sum(goal.is_met for goal in result.goals)
        title = tr("Goals: {met} of {total}", met=met, total=len(result.goals))
        # What is left to do comes first, since a small screen shows only a few lines.
        self._show_goals(
            sorted(result.goals, key=lambda goal: goal.is_met),
            tr("Lesson done!") if result.is_done else title,
        )
        self.tests.show_problems(result.notes)
        self._offer_stepper(tests, result)
        if result.is_done:
            self._record()
            self.next_button.setFocus()

    def _show_goals(self, goals: list[LessonGoal], title: str) -> None:
        self._goals_title.setText(title)
        self.goals.setHtml(
            "".join(map(_goal_html, goals)) or html.escape(tr("Press Check to see the goals."))
        )

    def _offer_stepper(self, tests: str, result: LessonResult) -> None:
        self.step_button.withdraw()
        # A mended module exists only in the editor.
        if result.failing and not self.lesson.is_to_mend:
            module, test = self.lesson.folder / self.lesson.module, result.failing[0]

            def record(stop: threading.Event) -> "RecordedRun":
                from collaudo.stepping.runs import record_test

                return record_test(module, UnsavedTests(tests), test.name, test.outcome, stop=stop)

            self.step_button.offer(test.name, record)

    def _record(self) -> None:
        name, context = self.lesson.name, self._context
        if name not in self._done:
            self._done.add(name)
            self.choice.setItemText(self.choice.currentIndex(), self._caption(self.choice.currentIndex()))
            # Owned by the window, so that leaving the page at once loses nothing.
            save = partial(context.store.record_event, self._profile, EventKind.LESSON_DONE, name)
            in_background(context, save, lambda _: context.store_changed.emit(), context.warn)


def _goal_html(goal: LessonGoal) -> str:
    sign, colour = ("✓", colours().success) if goal.is_met else ("○", colours().muted)
    detail = f" &nbsp;<span style='color: {colours().muted}'>{html.escape(goal.detail[:300])}</span>"
    mark = f"<b style='color: {colour}'>{sign}</b>"
    return f"<div style='margin-bottom: 3px'>{mark} {prose(goal.text)}{detail}</div>"
