import csv
import io
import json
import sys
import threading
import zipfile
from xml.etree import ElementTree

import pytest

from collaudo.base.errors import CollaudoError
from collaudo.exam.grading import batch
from collaudo.exam.grading.batch import Formats, grade
from collaudo.exam.grading.grades import spread

RIGHT = "def double(n):\n    return 2 * n\n"
HALF = "def double(n):\n    return n * n\n"
STUB = "def double(n):\n    raise NotImplementedError\n"


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


@pytest.fixture
def folder(make_set):
    return make_set("test double\n? 2 ==> 4\n? 3 ==> 6", stub=STUB)


@pytest.fixture(params=["folder", "zip", "zipped folder"])
def marks(request, folder, tmp_path, write):
    """Each student's score, or why there is none."""

    def marks(files):
        if request.param == "folder":
            path = write(tmp_path / "in", files)
        else:
            path = tmp_path / "in.zip"
            prefix = "Exam 2026/" * (request.param != "zip")
            path.write_bytes(zipped({prefix + name: content for name, content in files.items()}))
        rows = grade(folder, path, tmp_path / "out").submissions
        assert len(list((tmp_path / "out").glob("*.rapport"))) == len(rows)
        return [(row.student, row.error.split()[0] if row.error else row.score) for row in rows]

    return marks


def test_plain_files(marks):
    files = {
        "Søren Å.py": RIGHT,
        "bo.PY": HALF,
        "cy.py.txt": RIGHT,
        "di.docx": "",
        "ed.py": "def (",
        "bo.pdf": "",
    }
    litter = {".DS_Store": "", "__MACOSX/._bo.py": "x", "README.txt": "", "bo.py.rapport": ""}
    assert marks(files | litter) == [("bo", 0.5), ("cy", 1), ("di", "No"), ("ed", "ed.py,"), ("Søren Å", 1)]


def test_a_folder_for_each_student(marks):
    files = {
        "ada/svar.py": "from tools import twice\ndef double(n): return twice(n)",
        "ada/tools.py": "def twice(n): return n + n",
        "ada/test_svar.py": "from svar import double",
        "ada/stub.py": STUB,
        "bo/draft.py": HALF,
        "bo/final.py": RIGHT,
        "cy/project/src/main.py": RIGHT,
        "cy/project/main copy.py": RIGHT,
        "cy/project/venv/lib/six.py": HALF,
        "di/.DS_Store": "",
        "ed/svar.py": RIGHT.encode("utf-16"),
        "roster.pdf": "",
    }
    assert marks(files) == [("ada", 1), ("bo", "It"), ("cy", 1), ("di", "Nothing"), ("ed", "svar.py")]


def test_moodle(marks):
    files = {
        "Ada Rossi_123_assignsubmission_file/svar.py": RIGHT,
        "Ada Rossi_123_assignsubmission_onlinetext/onlinetext.html": "Hello",
        "Ada Rossi_456_assignsubmission_file_/svar.py": HALF,
        "Bo de_la Cruz_7_assignsubmission_file_my_answer.py": RIGHT,
        "Cy_8_assignsubmission_file/work.zip": zipped(
            {"work/svar.py": RIGHT, "__MACOSX/work/._svar.py": "x"}
        ),
        "Di_9_assignsubmission_file/work.zip": "not a zip",
        "Ed_10_assignsubmission_onlinetext/onlinetext.html": "Sorry",
    }
    assert marks(files) == [
        ("Ada Rossi", 1), ("Ada Rossi", 0.5), ("Bo de_la Cruz", 1),
        ("Cy", 1), ("Di", "work.zip"), ("Ed", "No"),
    ]  # fmt: skip


def test_canvas(marks):
    files = {
        "rossiada_LATE_12_345_my_1_2_file.py": RIGHT,
        "cruzbo_13_999_helper-1.py": "TWO = 2",
        "cruzbo_13_1000_svar-1.py": "from helper import TWO\ndef double(n): return TWO * n",
        "cruzbo_13_1001_notes.pdf": "",
        "leecy_14_text.html": "",
        "week_1_2_di.py": RIGHT,
        "week_1_2_ed.py": HALF,
    }
    assert marks(files) == [
        ("cruzbo", 1),
        ("leecy", "No"),
        ("rossiada", 1),
        ("week_1_2_di", "This"),
        ("week_1_2_ed", "This"),
    ]


def test_an_archive_is_bounded_and_writes_nowhere(folder, tmp_path):
    path = tmp_path / "deep" / "in.zip"
    path.parent.mkdir()
    path.write_bytes(
        zipped({"../../up.py": RIGHT, "/root.py": RIGHT, "C:\\con\\a.py": RIGHT, "big.py": "#" * 2**24})
    )
    rows = grade(folder, path, path.parent / "out").submissions
    assert [(row.student, row.score) for row in rows] == [("big", 0), ("C:", 1), ("root", 1), ("up", 1)]
    assert "limit" in rows[0].error
    assert {each.name for each in (*tmp_path.iterdir(), *path.parent.iterdir())} == {
        "deep",
        "set",
        "in.zip",
        "out",
    }


@pytest.mark.parametrize("content", [b"", b"PK\x03\x04 cut short", zipped({"__MACOSX/._a.py": ""})])
def test_a_download_without_answers_is_refused(folder, tmp_path, content):
    (tmp_path / "in.zip").write_bytes(content)
    with pytest.raises(CollaudoError, match="in.zip"):
        grade(folder, tmp_path / "in.zip", tmp_path / "out")


def test_no_student_can_use_or_spoil_anothers_work(folder, tmp_path, write):
    files = {
        "a.py": "import builtins, math\nmath.prod = builtins.pow = None\nopen('left.txt', 'w')\n" + HALF,
        "b.py": "import math, os\ndef double(n): return math.prod([pow(n, 1), 2]) + len(os.listdir()) - 1",
        "c.py": "from b import double",
        "d.py": f"exec(open({str(tmp_path / 'in' / 'b.py')!r}).read())",
        "e.py": "def double(n):\n    while True: pass",
    }
    grades = grade(folder, write(tmp_path / "in", files), tmp_path / "in" / "out")
    assert [row.score for row in grades.submissions] == [0.5, 1, 0, 0, 0]
    assert [(each.input, each.students) for each in grades.most_failed] == [("3", 2), ("2", 1)]
    assert spread(grades.submissions) == [3, 0, 0, 0, 0, 1, 0, 0, 0, 1]


def test_nonsense_from_one_answer_stops_nobody(folder, tmp_path, write):
    nonsense = (
        "from collaudo.exam.running import calling\n"
        "calling.freeze = lambda *_, **__: calling.Value(calling.Kind.INT, '?')\n"
    )
    grades = grade(
        folder, write(tmp_path / "in", {"a.py": nonsense + RIGHT, "b.py": RIGHT}), tmp_path / "out"
    )
    assert [(row.score, bool(row.error)) for row in grades.submissions] == [(0, True), (1, False)]


def test_answers_that_sleep_hold_up_nobody(make_set, tmp_path, write):
    folder = make_set("test double\n? 2 ==> 4", config="seconds = 200")
    files = {f"a{n}.py": "import time\ndef double(n): time.sleep(150)" for n in range(3)} | {"z.py": RIGHT}
    stop = threading.Event()
    answers = write(tmp_path / "in", files)
    grades = grade(folder, answers, tmp_path / "out", stop=stop, progress=lambda done, _: done and stop.set())
    assert [(row.student, row.score) for row in grades.submissions] == [("z", 1)]


def test_a_slow_answer_goes_last_and_keeps_its_marks(folder, tmp_path, write, monkeypatch):
    monkeypatch.setattr(batch, "_QUICK_AT_ONCE", 1)
    monkeypatch.setattr(batch, "_SLOW_AT_ONCE", 2)
    slow = "import time\ndef double(n):\n    while time.process_time() < 0.3: pass\n    return 2 * n"
    answers, out, order = write(tmp_path / "in", {"a.py": slow, "b.py": RIGHT}), tmp_path / "out", []
    grades = grade(folder, answers, out, graded=lambda row: order.append(row.student))
    assert [row.score for row in grades.submissions] == [1, 1] and order == ["b", "a"]


def test_grading_again_loses_no_edit_and_finds_no_student_in_the_marks(folder, tmp_path, write):
    answers = write(tmp_path / "in", {"ada/svar.py": RIGHT, "bo/svar.py": HALF})
    out = answers / "marks"
    grade(folder, answers, out)
    (out / "grades.csv").write_text("marked by hand")
    for again in out, out, answers / "other":
        assert len(grade(folder, answers, again).submissions) == 2
    assert [each.read_text() for each in out.glob("grades-*")] == ["marked by hand"]
    with pytest.raises(CollaudoError, match="is a file"):
        grade(folder, answers, out / "grades.csv")


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
def test_a_link_in_the_output_folder_is_not_followed(folder, tmp_path, write):
    write(tmp_path, {"in/ada.py": RIGHT, "notes.txt": "mine"})
    for name in "ada.rapport", "grades.csv", "junit.xml":
        (tmp_path / "in" / name).symlink_to(tmp_path / "notes.txt")
    grade(folder, tmp_path / "in" / "ada.py", tmp_path / "in", Formats(junit=True))
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_an_annotated_report_is_never_overwritten(folder, tmp_path, write):
    answers, out = write(tmp_path / "in", {"ada.py": HALF, "bo.py": HALF}), tmp_path / "out"
    grade(folder, answers, out)
    annotated = (out / "ada.rapport").read_bytes() + b"Well tried!"
    (out / "ada.rapport").write_bytes(annotated)
    assert grade(folder, answers, out).submissions[0].report == "ada.rapport"
    for answer in RIGHT, STUB:
        grades = grade(folder, write(answers, {"ada.py": answer, "bo.py": answer}), out)
        assert [row.report for row in grades.submissions] == ["ada (regraded).rapport", "bo.rapport"]
    assert grades.kept_reports == ["ada.rapport"] and (out / "ada.rapport").read_bytes() == annotated


def test_marks_without_checksums_lose_nothing(folder, tmp_path, write):
    old = {
        name: f"old {name}"
        for name in ("ada.rapport", "grades.csv", "junit.xml", "gradescope/ada/results.json")
    }
    out = write(tmp_path / "out", old)
    grade(folder, write(tmp_path / "in", {"ada.py": RIGHT}), out, Formats(junit=True, gradescope=True))
    assert set(old.values()) <= {path.read_text("latin-1") for path in out.rglob("*") if path.is_file()}


def test_the_command_says_problems_then_flagged_rows_then_what_is_left(collaudo, make_set, tmp_path, write):
    folder = make_set("test double\n? 2 ==> 4\n? 3 ==> nonsense(")
    write(tmp_path / "in", {"Ada/a.py": RIGHT, "Zoe/a.py": RIGHT, "Zoe/new.rar": "", "exam.pdf": ""})
    text = collaudo("grade", folder, "in", "--out", "out").stdout
    places = [text.index(word) for word in ("has problems", "(folders)", "Zoe", "Ada", "exam.pdf")]
    assert places == sorted(places)
    grades = json.loads(collaudo("grade", folder, "in", "--out", "out", "--json", "--layout", "files").stdout)
    assert (grades["layout"], grades["left_over"]) == ("files", ["exam.pdf"])
    assert [(row["score"], bool(row["error"])) for row in grades["submissions"]] == [(1, False), (1, True)]


def test_the_command_writes_every_format(collaudo, folder, tmp_path, write):
    write(tmp_path / "in", {"=1+1.py": RIGHT, "Zoë.py": "def double(n): raise ValueError('<\\x00\\x1b[2J')"})
    run = collaudo("grade", folder, "in", "--out", "out", "--junit", "--gradescope", "--json")
    assert run.returncode == 0
    rows = [
        [row[key] for key in ("student", "file", "score", "max_score", "error")]
        for row in json.loads(run.stdout)["submissions"]
    ]
    assert rows == [["=1+1", "=1+1.py", 1, 1, None], ["Zoë", "Zoë.py", 0, 1, None]]
    out = tmp_path / "out"
    text = (out / "grades.csv").read_text("utf-8")
    assert text[0] == "\ufeff"
    assert [(row["student"], row["double"]) for row in csv.DictReader(text[1:].splitlines())] == [
        ("'=1+1", "1"),
        ("Zoë", "0"),
    ]
    suites = ElementTree.parse(out / "junit.xml").getroot()
    assert {suite.get("name"): len(suite.findall("*/failure")) for suite in suites} == {"=1+1": 0, "Zoë": 1}
    assert (
        json.loads((out / "gradescope" / "Zoë" / "results.json").read_bytes())["tests"][0]["status"]
        == "failed"
    )
    assert "\x1b" not in (out / "Zoë.rapport").read_text("utf-8")
    assert "Graded: 2" in collaudo("grade", folder, "in", "--out", "out").stdout


def test_stop_keeps_what_is_done_and_what_was_there(folder, tmp_path, write):
    unhurried = f"import time\ntime.sleep(0.04)\n{HALF}"  # or all would be done before the first is saved
    answers, out = write(tmp_path / "in", {f"s{n}.py": unhurried for n in range(40)}), tmp_path / "out"

    def stopped():
        stop = threading.Event()
        return grade(
            folder,
            answers,
            out,
            Formats(semicolons=True),
            stop=stop,
            progress=lambda done, _: done >= 3 and stop.set(),
        )

    grades = stopped()
    first = (out / "grades.csv").read_text("utf-8")
    assert 3 <= len(grades.submissions) == 40 - grades.not_graded < 40
    assert first.count(";0,5;1;") == len(grades.submissions)
    again = stopped()
    assert {row.student for row in again.submissions} >= {row.student for row in grades.submissions}
