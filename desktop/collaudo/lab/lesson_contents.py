"""Which of a lesson's files go into a course file."""

from pathlib import Path

from collaudo.game.lessons.lesson import CARD, MODEL, SOLUTION, START, read_lesson
from collaudo.lab.file_roles import FileRole, ListedFile


def list_lesson(folder: Path) -> list[ListedFile]:
    lesson = read_lesson(folder)
    # A module that students mend is judged by the model tests, and their tests by the solution.
    answers = FileRole.NEEDED_SOLUTION if lesson.is_to_mend else FileRole.SOLUTION
    roles = dict.fromkeys((CARD, lesson.module, START), FileRole.LESSON) | dict.fromkeys(
        (MODEL, SOLUTION), answers
    )
    listed = []
    for path in sorted(folder.iterdir()):
        role = roles.get(path.name, FileRole.UNUSED)
        listed.append(
            ListedFile(path, ("lessons", folder.resolve().name, path.name), role, role.goes_in_by_default)
        )
    return listed
