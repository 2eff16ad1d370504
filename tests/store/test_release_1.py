"""What the first release wrote opens whole. The files in `release-1/` were made by it, and never change."""

import json
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from collaudo.exam.library import known_sets
from collaudo.game.history import load_history
from collaudo.game.library import load_library
from collaudo.lab.course_file import read_course
from collaudo.lab.courses import folder_of, install
from collaudo.lab.leaderboard import rank
from collaudo.lab.profile_file import import_profile
from collaudo.store.store import FILE_NAME, Store

FILES = Path(__file__).parent / "release-1"
NAME = "Åse Rossi"


def open_database(store):
    with closing(sqlite3.connect(store.folder / FILE_NAME)) as connection:
        connection.executescript((FILES / "collaudo.sql").read_text("utf-8"))
    assert store.last_profile() == NAME
    assert [match.id for match in store.open_matches(NAME)] == ["open"]


@pytest.mark.parametrize(
    "bring", [open_database, lambda store: import_profile(store, FILES / "profile.collaudo-profile")]
)
def test_a_database_and_an_exported_profile_keep_every_field(bring):
    store = Store()
    bring(store)
    stored = json.loads(msgspec.json.encode(store.dump(NAME)))
    released = json.loads((FILES / "profile.collaudo-profile").read_bytes())["profile"]
    for match in released["matches"]:
        match |= {"bugs": 0, "robot_bugs": 0, "stars": None}
    for work in released["works"]:
        work["star_tests"] = ""
    assert stored == released | {"version": 2}
    history = load_history(store, NAME)
    assert (history.xp, len(history.matches), len(history.badges)) == (1, 7, 2)
    assert history.stars == {
        (match.class_name, match.robot): 1 for match in history.matches if match.outcome == "won"
    }
    assert history.stars
    store.save_draft(NAME, "exam/quiz", store.draft(NAME, "exam/quiz") + "# more\n")
    assert store.draft(NAME, "exam/quiz").endswith("# è\n# more\n")


def test_a_course_keeps_every_file_and_a_win_on_it_is_confirmed():
    course = read_course(FILES / "course.collaudo-course")
    install(course)
    with zipfile.ZipFile(FILES / "course.collaudo-course") as archive:
        assert all(archive.read(n) == (folder_of(course) / n).read_bytes() for n in archive.namelist())
    assert load_library().find("signs").title == "Più o meno"
    assert "quiz" in [folder.name for folder in known_sets()]
    assert [len(student.beaten) for student in rank(FILES).students] == [1]
