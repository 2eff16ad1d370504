"""Tries a student's work on a lesson, and says which of its goals are met."""

import ast
import threading
from collections.abc import Iterator
from typing import NamedTuple

from collaudo.base.language import tr
from collaudo.exam.kinds.suites.catching import BugCatcher, Catch
from collaudo.exam.kinds.suites.subject import whole_module_mutant
from collaudo.game.beginner_mistakes import oversights
from collaudo.game.lessons.lesson import Lesson
from collaudo.measure.results import Verdict

_SECONDS = 5


class LessonGoal(NamedTuple):
    is_met: bool
    text: str
    """Code stands in backticks."""
    detail: str = ""
    """Plain text, such as pytest's explanation."""


class LessonResult(NamedTuple):
    goals: list[LessonGoal]
    failing: list[Verdict]
    """The student's tests that fail on the module which the student sees."""
    notes: dict[int, str]
    """For the editor of the tests, by line."""

    @property
    def is_done(self) -> bool:
        return all(goal.is_met for goal in self.goals)


def try_lesson(lesson: Lesson, tests: str, module: str, stop: threading.Event | None = None) -> LessonResult:
    """`module` is the student's version. It counts only in a lesson whose module is to be mended."""
    versions = [lesson.given, *lesson.bugs] if lesson.is_to_mend else lesson.bugs
    catch = _run(lesson, lesson.right, tests, versions, stop)
    caught = {mutant.text for mutant in catch.caught}
    goals = [_tests_pass(lesson, catch)]
    failing = [test for _, test in catch.failing]
    if lesson.is_to_mend:
        goals.append(LessonGoal(lesson.given in caught, tr("A test fails on the code as it was given.")))
    goals += [_bug_goal(lesson, number, bug, bug in caught) for number, bug in enumerate(lesson.bugs, 1)]
    used = _names_in(tests)
    goals += [LessonGoal(name in used, tr("Your tests use `{name}`.", name=name)) for name in lesson.uses]
    if lesson.is_to_mend:
        mended, failing = _mended(lesson, tests, module, stop)
        goals.append(mended)
    return LessonResult(goals, failing, oversights(tests) | dict(_notes(catch, failing)))


def goals_before_trying(lesson: Lesson) -> list[LessonGoal]:
    return [_bug_goal(lesson, number, bug, False) for number, bug in enumerate(lesson.bugs, 1)]


def _run(lesson: Lesson, module: str, tests: str, versions: list[str], stop: threading.Event | None) -> Catch:
    name = f"test_{lesson.module}"
    bugs = [whole_module_mutant(module, version, "") for version in versions]
    return BugCatcher(lesson.module, module, {}, _SECONDS).run({name: tests.encode()}, [name], bugs, stop)


def _tests_pass(lesson: Lesson, catch: Catch) -> LessonGoal:
    text = tr("Your tests pass on the right code.")
    if detail := _first_failure(catch):
        return LessonGoal(False, text, detail)
    if not catch.checking:
        return LessonGoal(False, text, tr("No test checks anything yet. Add an assert."))
    return LessonGoal(True, text)


def _bug_goal(lesson: Lesson, number: int, bug: str, is_caught: bool) -> LessonGoal:
    """What a bug is comes to light when it is caught."""
    before, after = lesson.change_of(bug)
    change = f"{before}  →  {after}" if before else f"+ {after}"
    if is_caught:
        return LessonGoal(True, tr("Bug {number} is caught.", number=number), change)
    return LessonGoal(
        False, tr("Bug {number} is not caught yet.", number=number), change if lesson.shows_bugs else ""
    )


def _mended(
    lesson: Lesson, tests: str, module: str, stop: threading.Event | None
) -> tuple[LessonGoal, list[Verdict]]:
    """First by the student's own tests, and then by the lesson's."""
    text = tr("Your `{name}` does all that it should.", name=lesson.module)
    try:
        compile(module, lesson.module, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        return LessonGoal(False, text, str(error)), []
    own = _run(lesson, module, tests, [], stop)
    if detail := _first_failure(own):
        return LessonGoal(False, text, detail), [test for _, test in own.failing]
    if _first_failure(_run(lesson, module, lesson.model, [], stop)):
        return LessonGoal(
            False, text, tr("It passes your tests, but it is not right yet. Which test is missing?")
        ), []
    return LessonGoal(True, text), []


def _first_failure(catch: Catch) -> str:
    problems = [problem.message for _, problem in catch.unloadable]
    problems += [f"{test.name}: {test.message}" for _, test in catch.failing]
    return problems[0].partition("\n")[0] if problems else ""


def _notes(catch: Catch, failing: list[Verdict]) -> Iterator[tuple[int, str]]:
    for _, problem in catch.unloadable:
        if problem.line:
            yield problem.line, problem.message.partition("\n")[0]
    for test in failing:
        if test.failing_line:
            yield test.failing_line, test.message.partition("\n")[0]


def _names_in(tests: str) -> set[str]:
    """The names and attributes that the code uses. An import or a comment is no use."""
    try:
        nodes = list(ast.walk(ast.parse(tests)))
    except (SyntaxError, ValueError, RecursionError):
        return set()
    names = {node.id for node in nodes if isinstance(node, ast.Name)}
    return names | {node.attr for node in nodes if isinstance(node, ast.Attribute)}
