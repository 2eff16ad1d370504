"""Finding the exam sets on this PC, by folder or by name, and the order in which they are listed."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_text
from collaudo.base.folders import course_folders, data_folder, shipped
from collaudo.base.language import tr
from collaudo.base.settings import settings
from collaudo.base.sorting import natural_key
from collaudo.exam.reading.folder import SET_FILES, is_set


def known_sets() -> list[Path]:
    """The sets that ship with the program, then those of courses, of the data folder and of the lab."""
    homes = shipped("resources"), *_in_order(course_folders()), data_folder()
    roots = [*(home / "exams" for home in homes), *settings().exam_folders]
    candidates = [folder for root in roots for folder in (root, *_in_order(root.glob("*")))]
    return list(filter(is_set, dict.fromkeys(candidates)))


def find_set(path: Path) -> Path:
    """A folder, or else the known set whose folder has that name."""
    if path.exists():
        return path
    known = {each.name: each for each in reversed(known_sets())}
    if str(path) not in known:
        raise CollaudoError(
            tr(
                "{folder} is not an exam set. Choose a set's folder, or one of these: {names}.",
                folder=path,
                names=", ".join(sorted(known, key=natural_key)),
            )
        )
    return known[str(path)]


def title_of(folder: Path) -> str:
    """The set's name, without reading the whole set."""
    for file in filter(Path.is_file, (folder / name for name in SET_FILES)):
        with suppress(CollaudoError):
            if found := re.search(r'^[ \t]*(?:saet|sæt|exam) +"([^"\n]+)"', read_text(file), re.MULTILINE):
                return found[1]
    return folder.name


def _in_order(folders: Iterable[Path]) -> list[Path]:
    return sorted(folders, key=lambda folder: natural_key(folder.name))
