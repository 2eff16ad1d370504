"""Installing, listing and removing the courses on this PC. Each has a folder of its own."""

import os
import shutil
import time
from contextlib import suppress
from pathlib import Path

from collaudo.base.errors import CollaudoError
from collaudo.base.files import write_file
from collaudo.base.folders import course_folders, courses_folder, data_folder
from collaudo.base.language import tr
from collaudo.base.sorting import natural_key
from collaudo.exam.handouts import handouts_in
from collaudo.exam.reading.folder import read_set
from collaudo.game.lessons.lesson import read_lesson
from collaudo.game.library import library_folders, load_library
from collaudo.lab.course_file import CARD, Course
from collaudo.lab.names import file_name


def folder_of(course: Course) -> Path:
    return courses_folder() / file_name(course.title)


def install(course: Course) -> list[str]:
    """Unpacks the whole course or nothing of it, and puts an earlier edition aside. Gives notes to show."""
    course = _without_own_classes(course)
    folder = folder_of(course)
    present = {file.relative_to(folder).parts for file in folder.glob("*/**/*") if file.is_file()}
    if present != set(course.files) or _differing(course, folder):
        fresh = folder.with_name(f".new-{os.urandom(6).hex()}")
        try:
            for parts, content in {(CARD,): course.card, **course.files}.items():
                write_file(fresh.joinpath(*parts), content)
            _check(course, fresh)
            _swap(fresh, folder)
        finally:
            shutil.rmtree(fresh, ignore_errors=True)
    return _notes_on_duplicate_classes(course, folder)


def _notes_on_duplicate_classes(course: Course, folder: Path) -> list[str]:
    names = {name.casefold() for name in course.names("classes")}
    others = [library for library in library_folders() if library != folder]
    duplicates = [each.name for each in load_library(others).classes if each.name.casefold() in names]
    in_use = load_library()
    return [
        tr(
            "There are two classes called {name}. The one in use is {path}.",
            name=name,
            path=in_use.find(name).path,
        )
        for name in duplicates
    ]


def installed() -> list[str]:
    """The names of the courses' folders, such as `testing-101`."""
    return sorted((folder.name for folder in course_folders() if folder.is_dir()), key=natural_key)


def handouts_of(folder: Path) -> list[Path]:
    """The handouts of all the sets and classes of the course that is installed in `folder`."""
    owners = [*folder.glob("exams/*"), *folder.glob("classes/*")]
    owners.sort(key=lambda owner: natural_key(owner.name))
    return [handout for owner in owners for handout in handouts_in(owner)]


def all_handouts() -> list[Path]:
    return [handout for name in installed() for handout in handouts_of(courses_folder() / name)]


def remove(title: str) -> Path:
    """Puts a course aside, and tells where. Games that were played on its classes stay in the profiles."""
    if (name := title if title in installed() else file_name(title)) not in installed():
        missing = tr("There is no course called {title} on this PC.", title=title)
        way_out = tr("Choose one of: {names}.", names=", ".join(installed()))
        raise CollaudoError(f"{missing} {way_out}" if installed() else missing)
    folder = courses_folder() / name
    return _moved(folder, _aside(folder))


def _without_own_classes(course: Course) -> Course:
    """Drops what the data folder holds unchanged. On the teacher's PC, a copy would hide later edits."""
    others = {parts[1] for parts in _differing(course, data_folder())}
    files = {parts: content for parts, content in course.files.items() if parts[1] in others}
    return Course(course.title, files)


def _differing(course: Course, folder: Path) -> set[tuple[str, ...]]:
    """The course's files that `folder` does not hold as they are."""
    same = set()
    for parts, content in course.files.items():
        with suppress(OSError):
            if folder.joinpath(*parts).read_bytes() == content:
                same.add(parts)
    return course.files.keys() - same


def _check(course: Course, folder: Path) -> None:
    """Reads the classes and sets as the tabs will, which runs none of their code."""
    try:
        library = load_library([folder])
        for problem in library.problems.values():
            raise CollaudoError(problem)
        for game_class in library.classes:
            if not game_class.path.resolve().is_relative_to(game_class.folder.resolve()):
                raise CollaudoError(
                    tr("The class {name} names a file outside its folder.", name=game_class.name)
                )
        for name in course.names("exams"):
            read_set(folder / "exams" / name)
        for name in course.names("lessons"):
            read_lesson(folder / "lessons" / name)
    except CollaudoError as error:
        cause = str(error).replace(f"{folder}{os.sep}", "")
        raise CollaudoError(
            tr("The course {title} was not added. {cause}", title=course.title, cause=cause)
        ) from error


def _swap(fresh: Path, folder: Path) -> None:
    earlier = _moved(folder, _aside(folder)) if folder.exists() else None
    try:
        _moved(fresh, folder)
    except CollaudoError:
        if earlier:
            _moved(earlier, folder)
        raise


def _aside(folder: Path) -> Path:
    """A hidden name to move a course to. It is never deleted, since a student may have saved work in it."""
    return folder.with_name(f".{folder.name}-{time.strftime('%Y-%m-%d')}-{os.urandom(3).hex()}")


def _moved(folder: Path, place: Path) -> Path:
    try:
        return folder.rename(place)
    except OSError as error:
        raise CollaudoError(
            tr("{path} cannot be written: {cause}.", path=folder, cause=error.strerror)
        ) from error
