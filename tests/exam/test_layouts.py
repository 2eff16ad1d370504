"""Who handed in what. Nothing is run here, so these tests are quick."""

import io
import os
import re
import sys
import zipfile
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from collaudo.base.archives import Entry
from collaudo.base.errors import CollaudoError
from collaudo.exam.grading.code_clues import CodeClues
from collaudo.exam.grading.download import download_of, opened
from collaudo.exam.grading.layout_names import LayoutName
from collaudo.exam.grading.submissions import Source, roster_of
from collaudo.exam.grading.unpacking import unpacked

A = "def double(n): return 2 * n"
USES_HELPER = "import math, helper\n" + A
STUB = "def double(n): ..."


def work_in(name, content):
    text = content.decode(errors="replace")
    return set() if text.strip() == STUB else set(re.findall(r"^def (double|triple)\b", text, re.MULTILINE))


CLUES = CodeClues(work_in, STUB)


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def entries(files):
    def reader(content):
        return lambda limit: content if isinstance(content, bytes) else content.encode()

    return [Entry(tuple(path.split("/")), reader(content)) for path, content in files.items()]


def read(files, layout=None):
    files = files if isinstance(files, dict) else dict.fromkeys(files, A)
    return roster_of(download_of("download", entries(files)), CLUES, layout and LayoutName(layout))


def rows(roster):
    """Each student's files. A question mark shows that the row needs a look."""
    return {
        each.student + ("?" if each.doubts else ""): " ".join(sorted(file.path for file in each.files))
        for each in roster.submissions
    }


def test_moodle_never_hands_on_feedback():
    roster = read(
        [
            "Week 1/Ada Rossi_1_assignsubmission_file/lib/a.py",
            "Week 1/Ada Rossi_1_assignfeedback_file/model.py",
            "Week 1/Group B-Bo_2_assignsubmission_file_lab_3_44_b.py",
            "Week 1/Default group_assignsubmission_file/c.py",
            "Week 1/Di_4_assignsubmission_onlinetext_onlinetext.html",
            "Week 1/by mail.py",
            "exam.pdf",
        ]
    )
    assert roster.layout == "moodle"
    assert rows(roster) == {
        "Ada Rossi": "lib/a.py",
        "by mail?": "by mail.py",
        "Default group": "c.py",
        "Di?": "",
        "Group B-Bo": "lab_3_44_b.py",
    }
    assert list(roster.left_over) == ["Week 1/Ada Rossi_1_assignfeedback_file/model.py", "exam.pdf"]


def test_blind_marking_tells_participants_apart():
    roster = read([f"Partecipante_{n}_assignsubmission_file/a.py" for n in (7, 8)])
    assert [(each.student, each.id) for each in roster.submissions] == [
        ("Partecipante 7", "7"),
        ("Partecipante 8", "8"),
    ]


def test_canvas_undoes_its_numbers_unless_they_tell_files_apart():
    roster = read(
        {
            "bo_13_346_task-1.py": A,
            "bo_13_347_task-2.py": "",
            "cy_14_350_answer-1.py": USES_HELPER,
            "cy_14_351_helper-12.py": "",
            "cy_14_352_data-1.txt": "",
            "di_15_353_answer.py": A,
            "di_LATE_15_400_answer-1.py": A,
        }
    )
    assert rows(roster) == {
        "bo": "task-1.py task-2.py",
        "cy": "answer.py data-1.txt data.txt helper.py",
        "di": "answer.py",
    }
    di = roster.submissions[-1]
    assert (di.id, di.is_late, di.sources) == ("15", True, (Source("di_LATE_15_400_answer-1.py", "400"),))
    assert list(roster.left_over) == ["di_15_353_answer.py"]


def test_anonymous_canvas_and_a_class_of_one():
    assert rows(read(["anon_Ab3dE_5_a.py", "LATE_anon_23456_6_a-1.py"])) == {
        "anon_23456": "a.py",
        "anon_Ab3dE": "a.py",
    }
    assert rows(read({"cy_1_2_a.py": USES_HELPER, "cy_1_3_helper-1.py": ""})) == {"cy": "a.py helper.py"}
    assert rows(read({"cy_1_2_a.py": A, "cy_1_3_b.py": ""})) == {"cy?": "a.py b.py"}


@pytest.mark.parametrize(
    "names",
    [
        ["lab_3_861234_answer.py", "lab_3_861235_answer.py", "lab_3_861236_answer.py"],
        ["exam_2024_01_Rossi.py", "exam_2024_02_Holm.py"],
        ["exam_2024_11_Rossi.py", "exam_2024_12_Holm.py"],
        ["lab_3_11_ada.py", "lab_3_12_bo.py", "lab_4_13_cy.py"],
        ["lab_3_11_ada.py", "lab_3_12_bo.py", "quiz_4_13_cy.py", "quiz_4_14_di.py"],
        ["ada_2024_11_exam.py", "bo_2024_12_exam.py"],
        ["lab_ada_2024-01-02-10-00-00_a.py", "lab_bo_2024-01-02-10-00-01_a.py"],
        ["Ada_Rossi_lab_3/a.py", "Bo_Holm_lab_3/a.py"],
        ["Ada/lab_3_11_a.py", "Bo/lab_3_12_a.py"],
    ],
)
def test_names_that_only_look_like_a_platforms_merge_nobody(names):
    roster = read(names)
    assert roster.layout in ("files", "folders")
    assert list(rows(roster)) == sorted(name.partition("/")[0].removesuffix(".py") for name in names)


@pytest.mark.parametrize(
    "outer", ["Python_Exam_Jan_2026", "lab_1_2026_answers", "2025-2026 - Python - Exam 2026", "a-submissions"]
)
@pytest.mark.parametrize(
    "names",
    [["Ada.py", "Bo.py"], ["Ada_1_2_a.py", "Bo_3_4_a.py"], ["Ada_R_ar_1/a.py", "Bo_H_bh_2/a.py"]],
)
def test_the_name_of_the_folder_around_a_class_changes_nothing(outer, names):
    found = rows(read([f"{outer}/{name}" for name in names]))
    assert len(found) == 2 and found == rows(read(names))


def test_blackboard_grades_the_latest_attempt_under_its_original_names():
    first, last = (f"Lab_1_a_rossi_attempt_2026-0{month}-01-10-00-00" for month in (1, 2))
    receipt = "Name: Ada Rossi (a_rossi)\r\n\r\nFiles:\r\n"
    receipt += f"\tOriginal filename: sø.py\r\n\tFilename: {last}_sc3b8.py\r\n"
    files = {f"{first}_old.py": A, f"{last}_sc3b8.py": A, f"{last}.txt": receipt}
    roster = read(files | {"Lab_1_bo_attempt_2026-01-01-10-00-00_a.py": A})
    assert (roster.layout, rows(roster)) == ("blackboard", {"Ada Rossi": "sø.py", "bo": "a.py"})
    assert list(roster.left_over) == [f"{first}_old.py"]


def test_brightspace_orders_attempts_by_time_and_says_when_it_cannot():
    roster = read(
        {
            "11-5 - Mary-Ann Lee - Sep 30, 2026 1205 AM/old.py": A,
            "11-5 - Mary-Ann Lee - Oct 1, 2026 1215 AM/older.py": A,
            "11-5 - Mary-Ann Lee - Oct 1, 2026 926 AM/new.py": A,
            "12-5 - Bo- 3 May 2026 1130 - my - 2026 work.py": A,
            "13-5 - Cy - 3 mag 2026 1130/a.py": A,
            "13-5 - Cy - 2 giu 2026 1130/a.py": A,
            "14-5 - Di - May 1, 2026 100 PM/a.py": A,
            "14-5 - Di - May 1, 2026 101 PM/forgotten.py": "",
            "index.html": "",
        }
    )
    assert rows(roster) == {
        "Bo": "my - 2026 work.py",
        "Cy?": "a.py",
        "Di?": "forgotten.py",
        "Mary-Ann Lee": "new.py",
    }


def test_ilias_gives_a_team_one_row():
    roster = read(
        [
            "Sheet 1/Abgaben/Rossi_Ada_ar12_7/Late Submission - a.py",
            "Sheet 1/Abgaben/Team 31/Holm_Bo_bh_8/a.py",
            "Sheet 1/Abgaben/Team 31/Lee_Cy_cl_9/helper.py",
            "Sheet 1/Sheet 1.xlsx",
        ]
    )
    assert (roster.layout, rows(roster)) == ("ilias", {"Rossi Ada": "a.py", "Team 31": "a.py helper.py"})
    assert [each.is_late for each in roster.submissions] == [True, False]


@pytest.mark.parametrize(("outer", "file"), [("lab-1-submissions", "README.md"), ("renamed", ".git/HEAD")])
def test_github_classroom(outer, file):
    roster = read([f"{outer}/lab-1-{user}/{name}" for user in ("ada-r", "al") for name in ("a.py", file)])
    assert (roster.layout, list(rows(roster))) == ("github", ["ada-r", "al"])


@pytest.mark.parametrize(
    ("files", "students"),
    [
        ({"Ada/a.py": A, "Bo.txt": A, "Cy.pdf": "", "Di.rar": "", "Ed.py": A}, "Ada Bo Cy Di Ed"),
        ({"class/Ada.py": A, "class/Bo.py": A, "exam.pdf": ""}, "Ada Bo"),
        ({"class/Ada/a.py": A, "class/Bo/a.pdf": "", "exam.pdf": ""}, "Ada Bo"),
        ({"class/Ada.py": A, "class/Bo.py": "def dubble(n): ..."}, "Ada Bo"),
        ({"Ada/a.py": USES_HELPER, "Ada/helper.py": "", "Ada/report.pdf": ""}, "Ada"),
        ({"Ada/a.py": A, "Ada/report.pdf": ""}, "Ada?"),
        ({"Ada/a.py": A, "Ada/b.py": "def triple(n): ..."}, "a? b?"),
        ({"Ada/a.py": A, "Ada/stub.py": "def double(n): ...\n", "Bo/b.py": A}, "Ada Bo"),
        ({"A/Ada.py": A, "A/Bo.py": A, "B/Cy/a.py": A, "B/Di/a.py": A, "C/Ed.py": A}, "A? B? C?"),
        ({"A/Ada.py": A, "A/Bo.py": A, "B/Cy.py": A, "B/Di.py": "x = 1"}, "A? B?"),
        ({"A.zip": zipped({"Ada.py": A, "Bo.py": A}), "Cy.py": A}, "A? Cy"),
    ],
)
def test_plain_layouts(files, students):
    assert " ".join(rows(read(files))) == students


def test_a_chosen_layout_overrules_and_ends_the_doubt():
    groups = ["all/A/Ada.py", "all/A/Bo.py", "all/B/Cy/a.py"]
    assert list(rows(read(groups, "groups"))) == ["Ada", "Bo", "Cy"]
    assert list(rows(read(groups, "folders"))) == ["A", "B"]
    assert list(rows(read(["Ada/a.py", "Ada/b.py"], "folders"))) == ["Ada"]
    assert list(rows(read(["ada_1_2_a.py", "bo_3_4_a.py"], "files"))) == ["ada_1_2_a", "bo_3_4_a"]
    assert rows(read(["ada_1_2_a.py", "ada_1_3_b.py"], "canvas")) == {"ada": "a.py b.py"}
    with pytest.raises(CollaudoError, match="Moodle"):
        read(groups, "moodle")


def test_zips_open_in_place_and_hide_nothing():
    files = {
        "notes.py": "",
        "src/a.zip": zipped({"b.zip": zipped({"answer.py": A}), "__MACOSX/._b.zip": ""}),
        "old.zip": zipped({"notes.py": ""}),
        "broken.zip": "",
        "more.7z": "",
    }
    opened_files, problems = unpacked(entries(files))
    assert sorted(file.path for file in opened_files) == [
        "broken.zip", "more.7z", "notes.py", "old-zip/notes.py", "src/answer.py",
    ]  # fmt: skip
    assert [problem.split()[0] for problem in problems] == ["broken.zip", "more.7z"]


def test_zips_within_zips_come_to_an_end():
    content = zipped({"a.py": A})
    for _ in range(60):
        content = zipped({"a.zip": content})
    assert "too many" in unpacked(entries({"a.zip": content})).problems[0]


@pytest.mark.skipif(sys.platform == "win32" or os.geteuid() == 0, reason="needs permissions that bind")
def test_what_cannot_be_read_is_flagged(tmp_path, write):
    write(tmp_path / "in", {"Ada/a.py": A, "Bo/a.py": A, "Bo/data.txt": "", "Cy/a.py": A})
    for locked in "Ada", "Bo/data.txt":
        (tmp_path / "in" / locked).chmod(0)
    with opened(tmp_path / "in") as download:
        assert list(rows(roster_of(download, CLUES))) == ["Ada?", "Bo?", "Cy"]
    (tmp_path / "in" / "Ada").chmod(0o700)


NAMINGS = {
    "moodle": "{name}_{id}_assignsubmission_file/{file}",
    "flat moodle": "{name}_{id}_assignsubmission_file_{file}",
    "canvas": "{name}_{id}_{upload}_{file}",
    "blackboard": "Lab 1_{name}_attempt_2026-01-01-10-00-00_{file}",
    "brightspace": "{id}-77 - {name} - Jan 5, 2026 926 PM/{file}",
    "ilias": "{name}_x_u{id}_{id}/{file}",
    "github": "lab-submissions/lab-{name}/{file}",
    "folders": "{name}/{file}",
}
PEOPLE = st.lists(st.text("abcøé", min_size=1, max_size=4), min_size=2, max_size=5, unique=True)
EXTRAS = st.sets(st.sampled_from(["helper.py", "report.pdf", "data_1_2_x.txt", "more.rar"]))


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.sampled_from(list(NAMINGS)), PEOPLE, EXTRAS, st.sampled_from(["", "class/", "a/b/"]), st.booleans())
def test_each_student_gets_exactly_their_own_files(naming, people, extras, wrapper, has_handout):
    files = {"exam.pdf": ""} if has_handout else {}
    own = sorted({"answer.py", *extras})
    for number, name in enumerate(people, 1):
        for file in own:
            path = NAMINGS[naming].format(name=name, id=number, upload=100 + len(files), file=file)
            files[wrapper + path] = f"{A if file == 'answer.py' else ''}\n# {name}"
    roster = read(files)
    assert roster.layout == naming.split()[-1] and len(roster.submissions) == len(people)
    assert list(roster.left_over) == (["exam.pdf"] if has_handout else [])
    for each in roster.submissions:
        assert sorted(file.path for file in each.files) == own and not each.doubts
        assert all(file.content().decode().endswith(f"# {each.student.split()[0]}") for file in each.files)


FILES = [
    "a.py",
    "a-1.py",
    "b.py",
    "c.pdf",
    "d.zip",
    "e.7z",
    "README.md",
    ".DS_Store",
    "__MACOSX/a.py",
    "f/g.py",
]
ODD_NAMINGS = [
    *NAMINGS.values(),
    "{file}",
    "{name}_{id}_assignfeedback_file/{file}",
    "{name}_LATE_{id}_{upload}_{file}",
    "{name}_{id}_text.html",
    "Lab 1_{name}_attempt_2026-01-0{id}-10-00-00.txt",
    "{id}-77 - {name} - {upload} maj 2026 926/{file}",
    "Team {upload}/{name}_x_u_{id}/{file}",
]
PATHS = st.builds(
    lambda wrapper, naming, **fields: wrapper + naming.format(**fields),
    st.sampled_from(["", "", "class/"]),
    st.sampled_from(ODD_NAMINGS),
    name=st.sampled_from(["ada", "bo"]),
    id=st.integers(1, 3),
    upload=st.integers(1, 3),
    file=st.sampled_from(FILES),
)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.dictionaries(PATHS, st.sampled_from([A, "import a", zipped({"a.py": A})]), max_size=8))
def test_every_file_ends_in_one_row_or_left_over_or_ignored(files):
    for layout in None, *LayoutName:
        try:
            roster = read(files, layout)
        except CollaudoError:
            assert layout not in (None, "files", "folders", "groups")
            continue
        places = Counter(source.path for each in roster.submissions for source in each.sources)
        places.update(list(roster.left_over))
        places.update(
            path for path in files for litter in roster.ignored if f"{path}/".startswith(f"{litter}/")
        )
        assert places == Counter(list(files))


@pytest.mark.parametrize("other", ["def triple(n): return 3 * n", "def dubble(n): return 2"])
def test_a_folder_of_separate_programs_needs_a_look_unless_something_explains_it(other):
    files = {"Mon/ada.py": A, "Mon/bo.py": other, "Tue/cy.py": A}
    assert list(rows(read(files))) == ["Mon?", "Tue"]
    assert list(rows(read(files, "folders"))) == ["Mon", "Tue"]
    assert list(rows(read(files | {"Wed/cy.py": A}))) == ["Mon", "Tue", "Wed"]
    assert list(rows(read({"Ada/double.py": A, "Ada/b.py": other, "Bo/c.py": A}))) == ["Ada", "Bo"]
