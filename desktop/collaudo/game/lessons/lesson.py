"""Reads a lesson's folder, and lists the lessons on this PC. Nothing here runs any code."""

import ast
import tomllib
from difflib import ndiff
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_source, read_text
from collaudo.base.folders import course_folders, data_folder, shipped
from collaudo.base.language import tr
from collaudo.base.sorting import natural_key

CARD, START, MODEL, SOLUTION = "lesson.toml", "start.py", "model.py", "solution.py"
MAX_BUGS = 20


class LessonWords(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    text: str


class _Edit(Struct, frozen=True, forbid_unknown_fields=True):
    old: str
    new: str


class _LessonCard(Struct, frozen=True, forbid_unknown_fields=True):
    module: str
    words: dict[str, LessonWords]
    bugs: list[_Edit] = []
    uses: list[str] = []
    shows_bugs: bool = False


class Lesson(NamedTuple):
    folder: Path
    module: str  # the file's name
    words: dict[str, LessonWords]  # by language
    given: str  # the module as the student sees it
    right: str  # the same, unless the student is to mend it
    start: str  # the tests that the editor begins with
    model: str  # tests that pass the lesson. They also judge a mended module.
    bugs: list[str]  # whole faulty versions of the right module
    uses: list[str]  # names that the tests must use, such as "parametrize"
    shows_bugs: bool

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def is_to_mend(self) -> bool:
        return self.given != self.right

    def words_in(self, language: str) -> LessonWords:
        return self.words.get(language) or self.words.get("en") or next(iter(self.words.values()))

    def change_of(self, bug: str) -> tuple[str, str]:
        """The lines that a bug takes out, and those that it puts in, each joined into one."""
        difference = list(ndiff(self.right.splitlines(), bug.splitlines()))
        before, after = ([line[2:].strip() for line in difference if line[0] == sign] for sign in "-+")
        return "; ".join(filter(None, before)), "; ".join(filter(None, after))


def is_lesson(folder: Path) -> bool:
    return (folder / CARD).is_file()


def lesson_folders() -> list[Path]:
    """Those that ship with the program, then those of courses and of the data folder."""
    homes = shipped("resources"), *course_folders(), data_folder()
    inside = (sorted(home.glob("lessons/*"), key=lambda folder: natural_key(folder.name)) for home in homes)
    return [folder for folders in inside for folder in folders if is_lesson(folder)]


def read_lesson(folder: Path) -> Lesson:
    card = _read_card(folder / CARD)
    given = read_source(folder / card.module)
    start, model, solution = (_optional(folder / name) for name in (START, MODEL, SOLUTION))
    right = solution or given
    _require_python(right, folder / (SOLUTION if solution else card.module))
    bugs = [_with_bug(right, edit, folder / CARD) for edit in card.bugs]
    if not card.words or not (bugs or right != given) or len(bugs) > MAX_BUGS:
        raise CollaudoError(
            tr("{path} needs its words, and from 1 to {limit} bugs.", path=folder / CARD, limit=MAX_BUGS)
        )
    if right != given and not model:
        raise CollaudoError(tr("{path} needs a model.py, to judge the mended module.", path=folder))
    return Lesson(
        folder, card.module, card.words, given, right, start, model, bugs, card.uses, card.shows_bugs
    )


def _read_card(path: Path) -> _LessonCard:
    try:
        card = msgspec.convert(tomllib.loads(read_text(path)), _LessonCard)
    except (ValueError, RecursionError) as error:
        raise CollaudoError(tr("{path} cannot be read: {cause}.", path=path, cause=error)) from None
    stem, _, ending = card.module.rpartition(".")
    if not stem.isidentifier() or ending != "py" or card.module in (START, MODEL, SOLUTION):
        raise CollaudoError(tr("In {path}, give the module a name such as bill.py.", path=path))
    return card


def _optional(path: Path) -> str:
    return read_source(path) if path.is_file() else ""


def _with_bug(right: str, edit: _Edit, card: Path) -> str:
    if right.count(edit.old) != 1 or edit.old == edit.new:
        raise CollaudoError(
            tr(
                "In {path}, a bug must change text that stands just once in the module: {text}",
                path=card,
                text=edit.old,
            )
        )
    faulty = right.replace(edit.old, edit.new)
    _require_python(faulty, f"{card} ({edit.new})")
    return faulty


def _require_python(source: str, name: object) -> None:
    try:
        ast.parse(source)
    except SyntaxError as error:
        raise CollaudoError(tr("{name} is not valid Python: {cause}.", name=name, cause=error.msg)) from None
