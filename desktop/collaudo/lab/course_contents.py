"""The list of a course's files that a teacher sees and may change, and the course that is made from it."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_bytes
from collaudo.base.language import tr
from collaudo.game.lessons.lesson import is_lesson
from collaudo.game.library import GameClass
from collaudo.lab.class_contents import list_class
from collaudo.lab.course_file import Course, checked_course
from collaudo.lab.file_roles import FileRole, ListedFile
from collaudo.lab.lesson_contents import list_lesson
from collaudo.lab.set_contents import list_set


def list_course(classes: Sequence[GameClass], sets: Sequence[Path]) -> list[ListedFile]:
    """Every file of these classes and sets, with its role and whether it goes in.

    A lesson's folder may stand among the sets.
    """
    listed = [file for game_class in classes for file in list_class(game_class)]
    set_files: dict[str, list[ListedFile]] = {}
    for folder in sets:
        files = list_lesson(folder) if is_lesson(folder) else list_set(folder)
        name = files[0].parts[1]
        if set_files.setdefault(name, files) != files:
            raise CollaudoError(tr("Two exam sets are called {name}. Rename one folder.", name=name))
        listed += files
    return list(dict.fromkeys(listed))


def with_choice(listed: list[ListedFile], path: Path, *, goes_in: bool) -> list[ListedFile]:
    """The list, with one file or unused folder put in or left out. `path` is as on disk or as listed."""
    chosen = [file for file in listed if file.path.resolve() == path.resolve() or Path(*file.parts) == path]
    if not chosen:
        raise CollaudoError(tr("{path} is not in the list of this course's files.", path=path))
    if not goes_in and any(file.role.is_required for file in chosen):
        raise CollaudoError(tr("{path} cannot be left out: its class or set needs it.", path=path))
    return [replace(file, goes_in=goes_in) if file in chosen else file for file in listed]


def solutions_warning(listed: list[ListedFile]) -> str:
    """What to tell a teacher whose sets give their solutions away. Empty if none does."""
    names = dict.fromkeys(file.parts[1] for file in listed if file.role is FileRole.NEEDED_SOLUTION)
    if not names:
        return ""
    return tr(
        "Students will be able to read the reference solutions of {names}, because the tests need them.",
        names=", ".join(names),
    )


def pack(title: str, listed: list[ListedFile]) -> Course:
    """Reads the files that go in."""
    paths = {parts: path for file in listed if file.goes_in for parts, path in file.files()}
    if not paths:
        raise CollaudoError(
            tr("There is nothing to hand out. Choose a class, robot or exam set of your own.")
        )
    return checked_course(title, ((parts, read_bytes(path)) for parts, path in paths.items()))
