"""The files that go back to Moodle and Canvas."""

import csv
import io
import json
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from collaudo.base.errors import CollaudoError
from collaudo.exam.grading.batch import grade
from collaudo.exam.grading.book import deciding
from collaudo.exam.grading.book.contents import BookContents
from collaudo.exam.grading.book.importing import open_book
from collaudo.exam.grading.book.records import BookRow, GradingRun, SetSummary
from collaudo.exam.grading.layout_names import LayoutName
from collaudo.exam.grading.returning.canvas import WhichAssignment, canvas_gradebook
from collaudo.exam.grading.returning.feedback import feedback_zip
from collaudo.exam.grading.returning.moodle import moodle_worksheet

RIGHT = "def double(n):\n    return 2 * n\n"
ENGLISH = """\
Identifier,"Full name","ID number",Status,Grade,"Maximum Grade","Grade can be changed","Last modified (submission)","Last modified (grade)","Feedback comments"
"Participant 11","Zoë O'Neil",007,"Submitted for grading",,30.00,Yes,"Monday, 5 January 2026, 9:26 AM",-,
"Participant 12","Bo Holm",008,"Submitted for grading",,30.00,Yes,"Monday, 5 January 2026, 9:30 AM",-,
"Participant 13","Cy Lee",009,"No submission",3.00,30.00,Yes,-,"Monday, 5 January 2026, 9:31 AM","<p>See me</p>"
"""  # noqa: E501
GERMAN = """\
ID,"Vollständiger Name",Status,Gruppe,Bewertung,Bestwertung,"Status des Bewertungsworkflows","Bewertung kann geändert werden","Zuletzt geändert (Abgabe)","Texteingabe online","Zuletzt geändert (Bewertung)"
Teilnehmer/in11,"Ada Rossi",Abgegeben,"Gruppe 12",,"10,00",Bewertet,Ja,"Montag, 5. Januar 2026, 09:26",42,-
Teilnehmer/in12,"Bo Holm",Abgegeben,"Gruppe 21",,"10,00",Bewertet,Ja,"Montag, 5. Januar 2026, 09:26",42,-
Teilnehmer/in13,"Cy Lee",Abgegeben,"Gruppe 12",,"10,00",Bewertet,Ja,"Montag, 5. Januar 2026, 09:26",42,-
"""  # noqa: E501
CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz (501),Lab 1 (502),Current Score
,,,,,Manual Posting,,
    Points Possible,,,,,5.00,20.00,(read only)
"Rossi, Ada",11,0042,arossi,A,4.00,,80.00
"Holm, Bo",12,0043,bholm,A,,EX,
"Lee, Cy",13,0044,clee,A,,7.00,
"""


def book_of(layout, *students, title="S"):
    """Each student is a name, an id, a score out of 4, and perhaps an error."""
    rows = [
        BookRow(name + number, name, number, layout=layout, score=score, max_score=4, error="".join(error))
        for name, number, score, *error in students
    ]
    return BookContents(SetSummary(title=title, max_score=4), GradingRun(), rows)


def cells(text, delimiter=","):
    return list(csv.reader(io.StringIO(text), delimiter=delimiter))


def resaved(text, delimiter, encoding):
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter).writerows([*cells(text), [""] * 10])
    return out.getvalue().encode(encoding)


@pytest.fixture
def fill(tmp_path):
    def fill(make, contents, sheet, *more):
        (tmp_path / "sheet.csv").write_bytes(sheet if isinstance(sheet, bytes) else sheet.encode())
        content, summary = make(contents, tmp_path / "sheet.csv", *more)
        return cells(content.decode("utf-8-sig")), summary

    return fill


@pytest.mark.parametrize("saved_as", [(",", "utf-8-sig"), (";", "cp1252"), ("\t", "utf-16")])
def test_moodles_worksheet_is_filled_in_and_all_else_stays(fill, saved_as):
    contents = book_of(
        LayoutName.MOODLE, ("Zoë ONeil", "11", 1), ("Bo Holm", "12", 0, "No numpy"), ("Di", "14", 4)
    )
    contents.apply(deciding.giving(contents.find("11"), contents.parts["total"], None, "=a < b\nOK"))
    rows, summary = fill(moodle_worksheet, contents, resaved(ENGLISH, *saved_as))
    expected = cells(ENGLISH)
    expected[1][4], expected[1][9] = "7.50", "&#61;a &lt; b<br>OK"
    assert rows == expected
    assert (summary.need_a_look, summary.only_in_book) == (["Bo Holm (12)"], ["Di (14)"])
    assert summary.only_on_platform == ["Cy Lee (13)"]


def test_a_groups_mark_goes_to_its_members_and_not_to_whoever_has_its_id(fill):
    contents = book_of(LayoutName.MOODLE, ("Gruppe 12", "12", 3))
    contents.apply(deciding.giving(contents.find("12"), contents.parts["total"], None, "Gut"))
    rows, summary = fill(moodle_worksheet, contents, GERMAN)
    assert [(row[4], row[-1]) for row in rows[1:]] == [("7,50", "-"), ("", "-"), ("7,50", "-")]
    assert "no column for comments" in summary.notes[0]


def test_blind_marking_and_plain_files_find_their_lines(fill):
    blind = "\n".join(",".join(f'"{cell}"' for cell in row[:1] + row[3:]) for row in cells(ENGLISH))
    rows, _ = fill(moodle_worksheet, book_of(LayoutName.MOODLE, ("Participant 12", "12", 4)), blind)
    assert [row[2] for row in rows[1:]] == ["", "30.00", "3.00"]
    rows, summary = fill(
        moodle_worksheet, book_of(LayoutName.FILES, ("holm_bo", "", 2), ("009", "", 4)), ENGLISH
    )
    assert [row[4] for row in rows[1:]] == ["", "15.00", "30.00"] and summary.replaced == ["Cy Lee (13)"]


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        (ENGLISH.replace("Participant 1", "Participant 2"), "another assignment"),
        (ENGLISH.replace("Bo Holm", "Somebody Else"), "another assignment"),
        (ENGLISH.replace("30.00", '"Fail\nPass"'), "scale"),
        (CANVAS, "not a grading worksheet"),
        ("", "not a grading worksheet"),
        ("PK\x03\x04", "workbook"),
    ],
)
def test_a_sheet_that_is_not_this_assignments_is_refused(fill, sheet, cause):
    with pytest.raises(CollaudoError, match=cause):
        fill(moodle_worksheet, book_of(LayoutName.MOODLE, ("Bo Holm", "12", 4)), sheet)


@settings(max_examples=30)
@given(score=st.floats(0, 4), most=st.integers(1, 10_000))
def test_a_scaled_mark_is_never_above_the_maximum(tmp_path_factory, score, most):
    path = tmp_path_factory.getbasetemp() / "scaled.csv"
    path.write_text(ENGLISH.replace("30.00", str(most)), "utf-8")
    content, _ = moodle_worksheet(book_of(LayoutName.MOODLE, ("Bo Holm", "12", score)), path)
    mark = float(cells(content.decode())[2][4])
    assert mark <= most and mark == pytest.approx(most * score / 4, abs=0.0051)


def test_canvas_gets_one_column_and_keeps_what_it_had(fill):
    students = ("rossiada", "11", 3), ("holmbo", "12", 4), ("leecy", "13", 0, "No numpy")
    with pytest.raises(WhichAssignment, match=r"Quiz \(501\); Lab 1 \(502\)"):
        fill(canvas_gradebook, book_of(LayoutName.CANVAS, *students), CANVAS)
    expected = cells(CANVAS)
    expected[3][6] = "15.00"
    assert fill(canvas_gradebook, book_of(LayoutName.CANVAS, *students), CANVAS, "502")[0] == expected
    assert fill(canvas_gradebook, book_of(LayoutName.CANVAS, *students, title="lab 1"), CANVAS)[0] == expected
    with pytest.raises(CollaudoError, match="No student"):
        fill(canvas_gradebook, book_of(LayoutName.MOODLE, ("Di", "11", 3)), CANVAS, "502")


def feedback(make_set, write, tmp_path, files):
    grade(make_set("test double\n? 2 ==> 4"), write(tmp_path / "in", files), tmp_path / "out")
    book = open_book(tmp_path / "out")
    content, summary = feedback_zip(book, book.contents())
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}, summary


def test_moodle_finds_the_id_in_each_name_of_the_feedback_zip(make_set, write, tmp_path):
    given = {"Bo de_la Cruz_7_assignsubmission_file/a.py": RIGHT, "Cy_8_assignsubmission_file/a.py": "def ("}
    files, summary = feedback(make_set, write, tmp_path, given)
    assert [name.split("_", 4)[1:] for name in files] == [["7", "assignsubmission", "file", "feedback.txt"]]
    assert min(files.values()).endswith(b"Score: 1 of 1.\r\n") and summary.need_a_look == ["Cy (8)"]


def test_canvas_feedback_is_a_file_of_the_kind_that_was_handed_in(make_set, write, tmp_path):
    work = io.BytesIO()
    with zipfile.ZipFile(work, "w") as archive:
        archive.writestr("a.py", RIGHT)
    given = {
        "ada_LATE_11_90_a-1.py": RIGHT,
        "ada_LATE_11_91_notes.pdf": "",
        "bo_12_92_work.zip": work.getvalue(),
    }
    files, _ = feedback(make_set, write, tmp_path, given)
    assert list(files) == ["ada_LATE_11_90_a-1.py", "bo_12_92_work.zip"]
    assert all(
        line.startswith("#") for line in files["ada_LATE_11_90_a-1.py"].decode("utf-8-sig").splitlines()
    )
    assert b"Score: 1" in zipfile.ZipFile(io.BytesIO(files["bo_12_92_work.zip"])).read("feedback.txt")


def test_the_command_replaces_its_own_file_and_no_other(make_set, write, tmp_path, collaudo):
    feedback(make_set, write, tmp_path, {"Bo Holm_12_assignsubmission_file/a.py": RIGHT})
    write(tmp_path, {"sheet.csv": ENGLISH, "mine.csv": "mine"})
    command = "marks", "out", "--moodle", "sheet.csv", "--feedback", "feedback.zip", "--output"
    assert json.loads(collaudo(*command, "up.csv", "--json").stdout)["sheet"]["filled"] == 1
    again = collaudo(*command, "up.csv", "--give", "12", "0.5")
    assert (
        again.returncode == 0
        and "Cy Lee" in again.stdout
        and ",15.00," in (tmp_path / "up.csv").read_text("utf-8")
    )
    assert (
        "--force" in collaudo(*command, "mine.csv").stderr and (tmp_path / "mine.csv").read_text() == "mine"
    )
