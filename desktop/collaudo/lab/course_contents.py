"""Which of a teacher's files go into a course file, and under what names."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

from collaudo.base.files import read_text
from collaudo.base.folders import shipped
from collaudo.exam.names import bound_names
from collaudo.exam.reading.folder import SET_FILES, ExamSet, Role, read_set
from collaudo.game.library import GameClass

Contents = dict[tuple[str, ...], Path]

_ALWAYS = (*SET_FILES, "config.toml", "header.txt")


def is_shipped(path: Path) -> bool:
    """Whether every student has `path` already."""
    return any(path.is_relative_to(shipped(name)) for name in ("classes", "robots", "resources"))


def class_contents(game_class: GameClass) -> Contents:
    """Of a class that ships with the program, only the robots that the teacher has added."""
    found: Contents = {}
    if not is_shipped(game_class.folder):
        found.update(_within(game_class.folder, "classes", game_class.name))
    for robot in game_class.robots:
        folder = robot.path.parent
        if is_shipped(folder):
            continue
        if folder.parent.name == "robots" and folder.name == game_class.name:
            found["robots", game_class.name, robot.path.name] = robot.path
        else:
            found.update(_within(folder, "robots", game_class.name, folder.name))
    return found


def set_contents(path: Path) -> Contents:
    """Only what the set uses: answers, marks and solutions that lie beside it stay with the teacher."""
    exam_set = read_set(path)
    folder = Path(exam_set.folder)
    files = dict(_within(folder, "exams", folder.name))
    modules = {module.file for role, module in exam_set.modules.items() if role is not Role.SOLUTION}
    if _lends_names(exam_set):
        modules.add(exam_set.modules[Role.SOLUTION].file)
    data = [folder / name for task in exam_set.outline.tasks for _, name in task.data_folders]
    chosen = {
        parts: file
        for parts, file in files.items()
        if any(map(file.resolve().is_relative_to, map(Path.resolve, data)))
        or (file.parent == folder and (file.name in modules or file.name.lower() in _ALWAYS))
    }
    unread = [file for file in chosen.values() if file.parent == folder]
    while unread:
        file = unread.pop()
        text = read_text(file) if file.suffix.lower() in (".py", ".dsl", ".sml") else ""
        for parts, other in files.items():
            if parts not in chosen and other.parent == folder and _mentions(text, other):
                chosen[parts] = other
                unread.append(other)
    return chosen


def solutions_among(contents: Contents) -> list[str]:
    """The names of the sets whose reference solutions are included."""
    stems = {parts: Path(parts[-1]).stem.lower() for parts in contents if parts[0] == "exams"}
    return [parts[1] for parts, stem in stems.items() if stem in Role.SOLUTION.names]


def _lends_names(exam_set: ExamSet) -> bool:
    """Whether the cases use a type or a constant that only the reference solutions define."""
    stub, solution = (
        bound_names(ast.parse(exam_set.source(role)).body) for role in (Role.STUB, Role.SOLUTION)
    )
    users = [read_text(Path(exam_set.folder, exam_set.outline.file))]
    users += map(exam_set.source, (Role.EXTRA, Role.PRINTERS))
    tested = {function.name for task in exam_set.outline.tasks for function in task.functions}
    used = set(re.findall(r"\w+", "\n".join(users))) - tested
    return any(name[0].isupper() for name in used & solution - stub)


def _mentions(text: str, file: Path) -> bool:
    if file.suffix.lower() != ".py":
        return file.name.casefold() in text.casefold()
    names = Role.SOLUTION.names if file.stem.lower() in Role.SOLUTION.names else [file.stem]
    name = "|".join(map(re.escape, names))
    used = rf"\b({name})\.(?!py\b)\w|^\s*(from|import|open)\b.*\b({name})\b"
    return re.search(used, text, re.IGNORECASE | re.MULTILINE) is not None


def _within(folder: Path, *prefix: str) -> Iterator[tuple[tuple[str, ...], Path]]:
    for file in sorted(folder.rglob("*")):
        parts = file.relative_to(folder).parts
        if file.is_file() and not any(part.startswith(".") or part == "__pycache__" for part in parts):
            yield (*prefix, *parts), file
