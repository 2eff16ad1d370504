"""The mark book: adding to it, marks by hand, and what it shows of a class."""

import csv
import json
import os
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from collaudo.base.errors import CollaudoError
from collaudo.exam.grading import batch
from collaudo.exam.grading.batch import Formats, grade
from collaudo.exam.grading.book import deciding
from collaudo.exam.grading.book.importing import open_book
from collaudo.exam.grading.book.publishing import publish
from collaudo.exam.grading.layout_names import LayoutName
from collaudo.exam.grading.mistakes import failed_cases, mistake_groups, who_failed
from collaudo.exam.grading.output_folder import OutputFolder
from collaudo.exam.grading.similarity import shared_code, similar_answers, units_in

RIGHT = "def double(n):\n    return 2 * n\n"
HALF = "def double(n):\n    return n * n\n"
CASES = "test double\n? 2 ==> 4\n? 3 ==> 6"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def graded(make_set, write, tmp_path, out):
    def graded(files, cases=CASES, download="in", stub="", **options):
        return grade(make_set(cases, stub=stub), write(tmp_path / download, files), out, **options)

    return graded


@pytest.fixture
def decide(out):
    def decide(make):
        book = open_book(out)
        edit = make(book.contents())
        book.save(edit=edit)
        return publish(book, edit)

    return decide


@pytest.fixture
def give(decide):
    def give(student, points, comment=None, task=None):
        return decide(
            lambda c: deciding.adding(c, [c.find(student)], deciding.part_named(c, task), points, comment)
        )

    return give


def scores(grades):
    return {row.student: row.score for row in grades.submissions}


def sheet(out):
    with (out / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["student"]: row for row in csv.DictReader(file)}


def test_a_late_answer_is_added_and_a_mark_by_hand_survives(graded, give, out):
    graded({"Ada.py": HALF, "Bo.py": HALF})
    give("ada", 0.75, "=Nearly")
    grades = graded({"Cy.py": RIGHT}, download="late")
    assert scores(grades) == {"Ada": 0.75, "Bo": 0.5, "Cy": 1} and not grades.changed
    assert (sheet(out)["Ada"]["score"], sheet(out)["Ada"]["comment"]) == ("0.75", "'=Nearly")
    assert (out / "Ada.rapport").read_text("utf-8").endswith("  =Nearly\n\nScore: 0.75 of 1.\n")


def test_grading_the_class_again_keeps_a_later_answer(graded, decide):
    graded({"Ada_7_assignsubmission_file/a.py": HALF})
    for _ in range(2):
        graded({"Ada.py": RIGHT}, download="mail")
    grades = graded({}, CASES + "\n? 4 ==> 8")
    assert [(row.id, row.score) for row in grades.submissions] == [("7", 1)]
    assert grades.left_over == ["Ada_7_assignsubmission_file/a.py"]
    decide(lambda contents: deciding.removing(contents.find("Ada")))
    assert scores(graded({})) == {"Ada": 0.5}


def test_a_changed_set_grades_the_whole_book_again_and_says_what_changed(graded, give):
    graded({"Ada/a.py": "from h import double", "Ada/h.py": HALF, "Bo/a.py": RIGHT, "Cy/a.py": HALF})
    give("Cy", 0.9)
    grades = graded({"Di.py": HALF}, CASES + "\n? 4 ==> 8\n? 5 ==> 10", download="late")
    assert scores(grades) == {"Ada": 0.25, "Bo": 1, "Cy": 0.9, "Di": 0.25} and not grades.flagged_count
    assert [(each.student, each.before, each.after) for each in grades.changed] == [("Ada", 0.5, 0.25)]


def test_a_mark_by_hand_is_pointed_out_when_what_it_was_about_changes(graded, give, decide):
    graded({"Ada.py": HALF, "Bo.py": HALF})
    give("Ada", 0.8)
    give("Bo", 0.8, task="double")
    ada, bo = graded({"Ada.py": RIGHT}).submissions
    assert (ada.score, "answer has changed" in ada.error, bo.error) == (0.8, True, None)
    give("Ada", None, "A comment settles nothing")
    assert graded({}).submissions[0].error
    decide(lambda contents: deciding.accepting(contents, contents.find("Ada")))
    assert not graded({}).flagged_count
    assert all("now gives 2" in row.error for row in graded({}, CASES + "\npoints 2").submissions)


def test_a_task_marked_by_hand_needs_a_look_until_it_has_its_mark(graded, give, out):
    cases = CASES + '\nend\ntask "2" "Style"\nmanual "Layout"\npoints 3'
    assert graded({"Ada.py": RIGHT, "Bo.py": "def ("}, cases).flagged_count == 2
    give("Ada", 2, "Tidy", task="2")
    give("Ada", None, "Good")
    give("Bo", 1, task="style")
    ada, bo = graded({}, cases).submissions
    assert (ada.score, ada.max_score, ada.error, ada.comment) == (3, 4, None, "Good\nLayout: Tidy")
    assert bo.score == 1 and "Syntax error" in bo.error
    give("Bo", 0.5, task="1")
    assert (sheet(out)["Bo"]["score"], sheet(out)["Bo"]["error"]) == ("1.5", "")


def test_rows_follow_the_platforms_id_and_a_doubtful_match_says_so(graded):
    moodle = "{}_assignsubmission_file/a.py".format
    graded({moodle("Ada Rossi_1"): HALF, moodle("Bo Holm_2"): HALF})
    grades = graded({moodle("Ada Rossi_3"): RIGHT}, download="namesake")
    assert [(row.id, row.score, row.error) for row in grades.submissions[:2]] == [
        ("1", 0.5, None),
        ("3", 1, None),
    ]
    rows = graded({"holm_bo.py": RIGHT, "Ada Rossi.py": RIGHT}, download="mail").submissions
    assert [(row.id, bool(row.error)) for row in rows] == [
        ("", True),
        ("1", False),
        ("3", False),
        ("2", True),
    ]
    assert len({row.report for row in rows}) == 4


def test_another_layout_replaces_the_rows_but_keeps_work_by_hand(graded, give, decide, out):
    graded({"A/Ada.py": RIGHT, "A/Bo.py": HALF, "B/Ada.py": HALF, "B/Cy.py": RIGHT})
    give("B", 1)
    rows = graded({}, layout=LayoutName.GROUPS).submissions
    assert [(row.student, bool(row.error)) for row in rows] == [
        ("Ada", False), ("Ada", False), ("B", True), ("Bo", False), ("Cy", False),
    ]  # fmt: skip
    with pytest.raises(CollaudoError, match="A/Ada.py"):
        give("Ada", 0)
    give("B/Ada.py", 0)
    decide(lambda contents: deciding.removing(contents.find("B")))
    assert [row.score for row in graded({}, layout=LayoutName.GROUPS).submissions] == [1, 0, 0.5, 1]
    assert len(list(out.glob("*.rapport"))) == 4


def test_another_exam_is_not_mixed_in(graded, write, tmp_path, out):
    graded({"Ada.py": RIGHT})
    other = write(
        tmp_path / "other", {"test.dsl": 'exam "O" is\ntask "1" ""\ntest f\n? 1 ==> 1\nend\nendexam'}
    )
    with pytest.raises(CollaudoError, match="another set"):
        grade(other, tmp_path / "in", out)
    assert sheet(out)["Ada"]["score"] == "1"


def test_a_killed_run_goes_on_where_it_was(make_set, write, tmp_path, out, monkeypatch):
    folder = make_set(CASES)
    answers = write(tmp_path / "in", {f"s{n}.py": HALF for n in range(60)})
    script = (
        "import os, sys, pathlib\nfrom collaudo.exam.grading.batch import grade\n"
        "grade(*map(pathlib.Path, sys.argv[1:]), progress=lambda done, _: done and os._exit(9))"
    )
    assert subprocess.run([sys.executable, "-c", script, folder, answers, out], timeout=100).returncode == 9
    saved, tried = len(open_book(out).contents().rows), []
    marked = batch._marked
    monkeypatch.setattr(batch, "_HURRY_SECONDS", 100)
    monkeypatch.setattr(batch, "_marked", lambda *given: tried.append(1) or marked(*given))
    assert list(scores(grade(folder, answers, out)).values()) == [0.5] * 60
    assert 0 < saved == 60 - len(tried) and len(list(out.glob("*.rapport"))) == 60


def test_a_stopped_run_leaves_no_mark_of_the_old_set_unflagged(graded):
    graded({"Ada.py": HALF, "Bo.py": HALF})
    stop = threading.Event()
    grades = graded({}, CASES + "\n? 4 ==> 8", stop=stop, progress=lambda *_: stop.set())
    assert grades.not_graded == 2 and all("earlier version" in row.error for row in grades.submissions)


def test_files_that_cannot_be_replaced_are_a_message(graded, out, monkeypatch):
    graded({"Ada.py": HALF})

    def refuse(self, target):
        raise PermissionError(13, "It is in use")

    with monkeypatch.context() as patch:
        patch.setattr(type(out), "replace", refuse)
        grades = graded({"Ada.py": RIGHT})
    assert scores(grades) == {"Ada": 1} and any("It is in use" in note for note in grades.notes)
    assert publish(open_book(out)) == [] and sheet(out)["Ada"]["score"] == "1"


def test_an_edited_spreadsheet_is_kept_and_said(graded, give, out):
    graded({"Ada.py": HALF})
    (out / "grades.csv").write_text("mine")
    assert (
        "grades-earlier-1.csv" in give("Ada", 1)[0] and (out / "grades-earlier-1.csv").read_text() == "mine"
    )
    assert give("Ada", 0) == [] and len(list(out.glob("grades-*"))) == 1


@pytest.mark.parametrize("semicolons", [False, True])
def test_a_folder_without_a_book_opens_with_nothing_lost(graded, write, out, semicolons):
    marks = (
        "student,file,score,max_score,error,id,late,double,notes\n"
        "Ada,a.py,0.9,1,,7,late,0.5,spoke to her\n'=Bo,a.py,1,1,,8,,1,\nCy,,0,1,Nothing was handed in,9,,0,\n"
    )
    marks = marks.replace(",", ";").replace("0.", "0,") if semicolons else marks
    old = {"grades.csv": marks, "Ada.rapport": "Report\n\nScore: 0.5 of 1.\nMy note", "=Bo.rapport": "Fine"}
    write(out, old)
    rows = graded({"Di_10_assignsubmission_file/a.py": RIGHT}).submissions
    assert [(row.student, row.score, row.late, bool(row.error)) for row in rows] == [
        ("=Bo", 1, False, False), ("Ada", 0.9, True, False), ("Cy", 0, False, True), ("Di", 1, False, False),
    ]  # fmt: skip
    rows = graded({"Ada_7_assignsubmission_file/a.py": HALF}).submissions
    assert (len(rows), rows[1].score, rows[1].automatic_score, rows[1].error) == (4, 0.9, 0.5, None)
    assert set(old.values()) <= {path.read_text("latin-1") for path in out.iterdir()}


def test_a_newer_book_is_refused_and_left_alone(graded, out):
    graded({"Ada.py": HALF})
    with closing(sqlite3.connect(out / "collaudo-marks.db")) as db:
        db.execute("PRAGMA user_version = 99")
    before = (out / "collaudo-marks.db").read_bytes()
    with pytest.raises(CollaudoError, match="newer"):
        graded({"Bo.py": HALF})
    assert (out / "collaudo-marks.db").read_bytes() == before


def test_answers_are_grouped_by_how_they_fail(graded, out):
    bodies = {"a": "n * n", "b": "n ** 2", "c": "n + 2", "d": "x", "e": "y", "f": "2 * n", "g": "n / 0"}
    graded({f"{name}.py": f"def double(n): return {body}" for name, body in bodies.items()})
    contents = open_book(out).contents()
    assert sorted("".join(row.student for row in group.rows) for group in mistake_groups(contents)) == [
        "ab",
        "c",
        "de",
        "g",
    ]
    assert "".join(row.student for row in who_failed(contents, failed_cases(contents)[1])) == "deg"


def test_wrong_cases_are_suspect_and_dropping_them_settles_the_rows(make_set, write, tmp_path, out, decide):
    folder = make_set(CASES + "\n? 4 ==> 9\n? 5 ==> 11\n? -1 ==> -2", solution=RIGHT)
    files = {f"{name}.py": RIGHT for name in "abcd"} | {"e.py": "def double(n): return abs(2 * n)"}
    answers = write(tmp_path / "in", files)
    grades = grade(folder, answers, out)
    assert [case.input for case in grades.suspect_cases] == ["4", "5"] and grades.flagged_count == 5
    for case in grades.suspect_cases:
        decide(lambda contents, case=case: deciding.dropping(contents, case.line, [case.key]))
    assert [(row["score"], row["error"]) for row in sheet(out).values()] == [("1", "")] * 4 + [("0.6667", "")]
    # It stays dropped when it moves, and counts again when it is corrected.
    make_set(CASES + "\n? 0 ==> 0\n? 4 ==> 9\n? 5 ==> 10\n? -1 ==> -2", solution=RIGHT)
    assert list(scores(grade(folder, answers, out)).values()) == [1, 1, 1, 1, 0.8]


def test_dropping_a_case_gives_what_deleting_it_gives(make_set, write, tmp_path):
    def graded(lines, out):
        return grade(make_set("\n".join(["test f", "points 3", *lines])), answers, tmp_path / out)

    files = {f"s{n}.py": f"def f(k): return {n} >> k & 1" for n in range(16)}
    answers, lines = write(tmp_path / "in", files), [f"? {k} ==> 1" for k in range(4)]
    graded(lines, "all")
    for dropped in [0], [1, 3]:
        contents = open_book(tmp_path / "all").contents()
        for k in dropped:
            contents.apply(deciding.dropping(contents, 5 + k, contents.parts["total"].functions))
        kept = graded([line for k, line in enumerate(lines) if k not in dropped], str(dropped))
        assert {row.student: contents.grade(row).score for row in contents.students()} == pytest.approx(
            scores(kept)
        )


def test_dropping_a_case_gives_nothing_to_tests_that_fail_on_the_right_code(write, tmp_path, out):
    files = {"test.dsl": 'exam "S" is\ntask "1" ""\nsuite "m.py"\nend\nendexam', "m.py": RIGHT}
    files |= {"bugs/a.py": HALF, "bugs/b.py": "def double(n): return 0"}
    tests = "from m import double\ndef test_a(): assert double(2) == {}\n"
    answers = write(tmp_path / "in", {"Ada.py": tests.format(4), "Bo.py": tests.format(5)})
    assert scores(grade(write(tmp_path / "set", files), answers, out))["Bo"] == 0
    contents = open_book(out).contents()
    missed = failed_cases(contents)[0]
    contents.apply(deciding.dropping(contents, missed.line, [missed.key]))
    assert [contents.grade(row).score for row in contents.students()] == [contents.set.max_score, 0]


def test_dropping_a_case_does_not_forgive_a_broken_rule(graded, decide, out):
    cases = "test double\nall or nothing\nforbid abs\n? 2 ==> 4\n? 3 ==> 7"
    graded({"Ada.py": RIGHT, "Bo.py": "def double(n): return abs(2 * n)"}, cases)
    decide(lambda contents: deciding.dropping(contents, 7, contents.parts["total"].functions))
    assert [row["score"] for row in sheet(out).values()] == ["1", "0"]


COPIED = """\
def double({0}):{2}
    {1} = 0
    for _ in range(2):  # {0}
        {1} += ({0})
    return {1}
"""


def test_answers_alike_leave_out_the_stub_and_what_most_wrote(graded, out):
    stub = "def given(x):\n    return x + 1\n"
    files = {f"s{n}.py": RIGHT + (stub if n < 2 else "") for n in range(6)}
    files |= {
        "a.py": stub + COPIED.format("n", "total", ""),
        "b.py": COPIED.format("k", "t", "\n    'Mine.'"),
    }
    graded(files | {"c.py": COPIED.format("n", "t", "").replace("+=", "-=")}, stub=stub)
    book = open_book(out)
    (group,) = similar_answers(book, book.contents())
    assert [row.student for row in group.rows] == ["a", "b"]
    assert shared_code(book.files(group.rows[0].key), group) == COPIED.format("n", "total", "")


@settings(max_examples=25)
@given(st.lists(st.from_regex(r"v[a-zé_0-9]{0,5}", fullmatch=True), min_size=2, max_size=2, unique=True))
def test_renaming_keeps_the_form_and_mixing_up_names_does_not(names):
    def form(source):
        return [unit.form for unit in units_in({"a.py": source.encode()})]

    renamed = COPIED.format(*names, "")
    assert (
        form(renamed)
        == form(COPIED.format("n", "total", ""))
        != form(renamed.replace(f"return {names[1]}", f"return {names[0]}"))
    )


@pytest.mark.parametrize("name", ["submission", "work"])
def test_gradescope_gets_one_result_for_one_submission(make_set, write, tmp_path, out, name):
    files = {
        "answer.py": "from tools import square as double",
        "tools.py": "def square(n): return n * n",
        "a.pdf": "",
    }
    grade(make_set(CASES), write(tmp_path / name, files), out, Formats(gradescope=True))
    results = json.loads((out / "results.json").read_bytes())
    assert results["score"] == 0.5 and "6" not in results["output"]
    assert [test["visibility"] for test in results["tests"]] == ["after_published"]


def test_gradescope_gets_a_result_for_an_empty_submission(make_set, tmp_path, out):
    os.mkdir(tmp_path / "submission")
    grade(make_set(CASES), tmp_path / "submission", out, Formats(gradescope=True))
    assert json.loads((out / "results.json").read_bytes())["output"] == "Nothing was handed in."


def test_the_command_gives_marks_and_refuses_what_is_none(graded, collaudo):
    graded({"Ada.py": HALF, "Bo.py": HALF})
    done = collaudo("marks", "out", "--give", "Ada", "0,8", "--task", "1", "--comment", "Close", "--json")
    assert [(row["score"], row["comment"]) for row in json.loads(done.stdout)["submissions"]] == [
        (0.8, "double: Close"),
        (0.5, ""),
    ]
    for words, cause in (["Ada", "2"], "from 0 to 1"), (["Al", "1"], "no student"):
        refused = collaudo("marks", "out", "--give", *words)
        assert refused.returncode == 2 and cause in refused.stderr
    assert "Ada; Bo" in collaudo("marks", "out", "--mistakes", "--similar").stdout


def test_reports_written_just_before_a_kill_do_not_count_as_edited(tmp_path):
    killed = OutputFolder(tmp_path)
    for student in "Ada", "Bo":
        killed.write_report(student, "first")
    (tmp_path / "Bo.rapport").write_text("first, with a note")
    again = OutputFolder(tmp_path)
    assert again.write_report("Ada", "second") == "Ada.rapport"
    assert again.write_report("Bo", "second") == "Bo (regraded).rapport"


def test_a_hidden_file_that_the_code_names_is_handed_in_with_it(graded):
    code = "def double(n): return n * int(open('.factor').read())"
    files = {"Ada/a.py": code, "Ada/.factor": "2", "Bo/a.py": RIGHT, "Bo/.env": "secret"}
    grades = graded(files)
    assert scores(grades) == {"Ada": 1, "Bo": 1} and grades.ignored == ["Bo/.env"]
