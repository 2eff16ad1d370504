"""A set's files as the window's editor sees them, and starting a set as a copy of another folder."""

from pathlib import Path

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_bytes, write_file
from collaudo.base.folders import courses_folder, shipped
from collaudo.base.language import tr
from collaudo.base.settings import settings
from collaudo.base.sorting import natural_key
from collaudo.exam.grading.download import opened
from collaudo.exam.reading.folder import SET_FILES, is_set, require_folder

MAX_COPIED_FILES = 2000
MAX_COPIED_MB = 64
_TEXT_SUFFIXES = {".dsl", ".sml", ".py", ".sql", ".toml", ".txt", ".md", ".csv", ".in", ".out", ".ans"}


def examples() -> list[Path]:
    return sorted(filter(is_set, (shipped("resources") / "exams").iterdir()))


def is_editable(folder: Path) -> bool:
    """The sets of the program, of a course and of the lab are for students to take, and not to look into."""
    given = shipped("resources"), courses_folder(), *settings().exam_folders
    return not any(folder.resolve().is_relative_to(each.resolve()) for each in given)


def text_files(folder: Path) -> list[str]:
    """By their paths in the set, with `test.dsl` first."""
    with opened(folder) as listing:
        paths = [e.path for e in listing.entries if e.read and Path(e.name).suffix.lower() in _TEXT_SUFFIXES]
    paths.sort(key=lambda path: (path.lower() not in SET_FILES, path.count("/"), natural_key(path)))
    return paths[:MAX_COPIED_FILES]


def add_solution(folder: Path, solution: Path) -> None:
    path = folder / "solution.py"
    if path.exists():
        raise CollaudoError(tr("{path} exists already. Edit it here instead.", path=path))
    write_file(path, read_bytes(solution))


def copy_as_set(source: Path, folder: Path) -> None:
    """`source` is an example, or a folder of test files. No file is ever replaced."""
    require_folder(folder)
    if not is_set(source):
        raise CollaudoError(
            tr(
                "{path} holds no test files. Their names are like test_sums.py or 1.in and 1.out.",
                path=source,
            )
        )
    if folder.is_dir() and any(folder.iterdir()):
        raise CollaudoError(tr("{path} exists already. Choose a new folder.", path=folder))
    files, room = {}, MAX_COPIED_MB * 2**20
    with opened(source) as listing:
        for entry in (entry for entry in listing.entries if entry.read):
            files[entry.path] = entry.content(MAX_COPIED_MB)
            room -= len(files[entry.path])
            if room < 0 or len(files) > MAX_COPIED_FILES:
                raise CollaudoError(
                    tr(
                        "{path} holds more than {count} files or {limit} MB. Choose a folder with only the "
                        "tests.",
                        path=source,
                        count=MAX_COPIED_FILES,
                        limit=MAX_COPIED_MB,
                    )
                )
    for path, content in files.items():
        write_file(folder / path, content)
