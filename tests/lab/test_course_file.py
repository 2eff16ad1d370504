import io
import json
import os
import shutil
import warnings
import zipfile
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from collaudo.base.errors import CollaudoError
from collaudo.base.files import write_file
from collaudo.base.folders import shipped
from collaudo.exam.library import known_sets
from collaudo.exam.reading.folder import read_set
from collaudo.exam.set_plan import plan_set
from collaudo.game.library import load_library
from collaudo.lab.course_contents import list_course, pack
from collaudo.lab.course_file import Course, read_course, write_course
from collaudo.lab.courses import folder_of, install

CARD = '{"kind": "collaudo-course", "version": 1, "title": "Prøve 1"}'
CLASS = ("classes/stack/stack.py", "def push(): ...\n")
SET = 'exam "Quiz" is\ntask "1" "Sums"\n  test double\n    ? 2 ==> {}\nend\nendexam\n'


def zipped(*files, card=CARD):
    packed = io.BytesIO()
    with (
        warnings.catch_warnings(action="ignore"),
        zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive,
    ):
        for name, content in [("course.json", card), *files]:
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def open_course(folder, content):
    write_file(folder / "c.collaudo-course", content)
    course = read_course(folder / "c.collaudo-course")
    install(course)
    return course


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def write_set(folder, expected):
    write_file(folder / "test.dsl", SET.format(expected))
    write_file(folder / "stub.py", "def double(x: int) -> int: ...\n")
    write_file(folder / "solution.py", "def double(x): return 2 * x\n")
    for private in "grades.csv", "ada.py", "answers/bo.py":
        write_file(folder / private, "")
    return folder


def test_a_course_goes_from_the_teacher_to_a_student(collaudo, home, tmp_path, monkeypatch):
    write_file(home / CLASS[0], CLASS[1])
    write_file(home / "robots/stack/test_ada.py", "def test(): ...")
    write_file(home / "robots/bank-account/mine/test_account.py", "def test(): ...")
    write_set(tmp_path / "quiz è", "4")
    made = collaudo(
        "course",
        "make",
        "Prøve 1",
        "--class",
        "Stack",
        "--class",
        "bank-account",
        "--set",
        "quiz è",
        "--json",
    )
    assert sorted(json.loads(made.stdout)["files"]) == [
        "classes/stack/stack.py",
        "exams/quiz è/stub.py",
        "exams/quiz è/test.dsl",
        "robots/bank-account/mine/test_account.py",
        "robots/stack/test_ada.py",
    ]
    monkeypatch.setenv("COLLAUDO_HOME", str(tmp_path / "student"))
    assert collaudo("course", "open", "prøve-1.collaudo-course").returncode == 0
    assert load_library().find("stack").robot("ada")
    assert load_library().find("bank-account").robot("mine")
    assert "quiz è" in [folder.name for folder in known_sets()]


def test_a_solution_is_handed_out_only_if_needed_and_asked_for(collaudo, tmp_path):
    write_set(tmp_path / "quiz", "solution.double(2)")
    refused = collaudo("course", "make", "T", "--set", "quiz")
    assert (refused.returncode, "reference solutions of quiz" in refused.stderr) == (2, True)
    assert not list(tmp_path.glob("t.*"))
    made = collaudo("course", "make", "T", "--set", "quiz", "--with-solutions", "--json")
    assert "exams/quiz/solution.py" in json.loads(made.stdout)["files"]


@pytest.mark.parametrize(("expected", "needed"), [("4", False), ("FOUR", True)])
def test_a_set_without_a_stub_needs_its_solution_only_for_names(tmp_path, expected, needed):
    folder = write_set(tmp_path / "quiz", expected)
    (folder / "stub.py").unlink()
    write_file(folder / "solution.py", "FOUR = 4\ndef double(x): return 2 * x\n")
    assert (("exams", "quiz", "solution.py") in pack("T", list_course([], [folder])).files) == needed


@pytest.mark.parametrize(
    "folder", sorted((shipped("resources") / "exams").iterdir()), ids=lambda path: path.name
)
def test_a_set_arrives_whole(folder, tmp_path):
    copy = shutil.copytree(folder, tmp_path / "copy", ignore=shutil.ignore_patterns("__pycache__"))
    left_behind = set(files_in(copy)) - {file.path for file in list_course([], [copy]) if file.goes_in}
    assert left_behind <= {copy / "solution.py", copy / "test_fines.py"}  # the teacher's answers
    course = read_course(write_course(pack("T", list_course([], [copy])), tmp_path / "t"))
    install(course)
    arrived = read_set(folder_of(course) / "exams/copy")
    assert arrived.modules == {
        role: module
        for role, module in read_set(folder).modules.items()
        if copy / module.file not in left_behind
    }
    with closing(plan_set(arrived)) as plan:
        assert plan.max_score > 0 and not plan.problems


def test_a_teacher_who_opens_their_own_file_keeps_working_on_their_own_class(home, tmp_path):
    write_file(home / CLASS[0], CLASS[1])
    open_course(tmp_path, zipped(CLASS))
    assert load_library().find("stack").path == home / CLASS[0]


def test_a_new_edition_replaces_the_old_and_nothing_of_the_students_is_lost(home, tmp_path):
    write_file(home / CLASS[0], "def mine(): ...")
    course = open_course(tmp_path, zipped(CLASS, ("classes/old/old.py", "")))
    before = files_in(home)
    assert "two classes called stack" in install(course)[0]
    assert files_in(home) == before
    write_file(folder_of(course) / "classes/old/notes.txt", "my notes")
    open_course(tmp_path, zipped(("classes/new/new.py", "")))
    names = [each.name for each in load_library().classes]
    assert "new" in names and "old" not in names
    assert {b"def mine(): ...", b"my notes"} <= set(files_in(home).values())


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"not a zip", "not a zip"),
        (zipped(CLASS, card="{}"), "not a course file"),
        (zipped(("anything", ""), card=CARD.replace('": 1', '": 2')), "newer Collaudo"),
        (zipped(), "empty"),
        (zipped(("../../outside.py", "")), "cannot hold"),
        (zipped(("collaudo.db", "")), "cannot hold"),
        (zipped(("classes/C:/x.py", "")), "cannot hold"),
        (zipped(("classes/x/NUL.py", "")), "cannot hold"),
        (zipped(CLASS, ("classes/Stack/other.py", "")), "both called"),
        (zipped(CLASS, ("classes/stack/stack.py/x", "")), "both called"),
        (zipped(CLASS, CLASS), "both called"),
        (zipped(("classes/x/x.py", b" " * 9 * 2**20)), "larger than"),
        (zipped(*((f"classes/x/{number}", b" " * 2**23) for number in range(9))), "at most"),
        (zipped(CLASS, ("classes/x/class.toml", 'module = "../stack/stack.py"')), "was not added"),
        (zipped(("exams/quiz/test.dsl", "nonsense")), "was not added"),
    ],
    ids=range(15),
)
def test_a_bad_course_is_refused_and_the_earlier_edition_stays(home, tmp_path, content, words):
    open_course(tmp_path, zipped(CLASS))
    before = files_in(home)
    with pytest.raises(CollaudoError, match=words):
        open_course(tmp_path, content)
    assert files_in(home) == before


_PART = st.sampled_from(
    ["classes", "robots", "exams", "..", "", "x", "X", "x.py", "class.toml", "test.dsl", "C:"]
)
_NAME = st.builds(
    str.join, st.sampled_from("/\\"), st.lists(_PART | st.text(max_size=3), min_size=1, max_size=5)
)
_BODY = st.binary(max_size=20) | st.sampled_from(['module = "\\u0000"', 'module = "/"', "x = " + "[" * 3000])
_FILES = st.lists(
    st.tuples(st.builds(str.__add__, st.sampled_from(["", "classes/x/", "exams/x/"]), _NAME), _BODY),
    max_size=3,
)


@settings(max_examples=200)
@given(
    _FILES,
    st.text(max_size=6) | st.just("../up"),
    st.lists(st.tuples(st.integers(0, 999), st.integers(0, 255)), max_size=2),
)
def test_any_file_is_refused_or_lands_whole_inside_the_data_folder(files, title, damage):
    card = json.dumps(json.loads(CARD) | {"title": f"{title}t"})
    content = bytearray(zipped(CLASS, *files, card=card))
    for place, byte in damage:
        content[place % len(content)] = byte
    with TemporaryDirectory() as scratch, mock.patch.dict(os.environ, COLLAUDO_HOME=f"{scratch}/a/b/data"):
        try:
            course = open_course(Path(scratch), bytes(content))
            expected = {("course.json",): course.card, **course.files}
        except CollaudoError:
            course, expected = Course("t", {}), {}
        written = files_in(Path(scratch))
        del written[Path(scratch, "c.collaudo-course")]
        assert folder_of(course).parent == Path(scratch, "a/b/data/courses")
        assert written == {folder_of(course).joinpath(*parts): body for parts, body in expected.items()}
        assert load_library().classes


def test_a_course_can_be_removed_and_nothing_is_deleted(collaudo, home, tmp_path):
    open_course(tmp_path, zipped(CLASS))
    assert "Choose one of: prøve-1" in collaudo("course", "remove", "..").stderr
    kept = json.loads(collaudo("course", "remove", "Prøve 1", "--json").stdout)["path"]
    assert Path(kept, CLASS[0]).read_text() == CLASS[1]
    assert "stack" not in [each.name for each in load_library().classes]
