import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from collaudo.base.errors import CollaudoError
from collaudo.base.files import write_file
from collaudo.base.sorting import natural_key
from collaudo.exam.library import known_sets
from collaudo.game.library import load_library
from collaudo.lab.course_contents import list_course, solutions_warning, with_choice

SET = 'exam "Q" is\ntask "1" "N"\n{}\ntest double\n? 2 ==> {}\nend\nendexam\n'
ANSWER = "def double(x): return 2 * x\n"
PRIVATE = {
    "solution.py": ANSWER,
    "answer.py": ANSWER,
    "svar.py": ANSWER,
    "random.py": "",
    "grades.csv": "Ada,18",
    "marks.txt": "Ada 18",
    "answers/ada.py": ANSWER,
    "feedback/ada.pdf": "",
}


def write_all(folder, files):
    for name, text in files.items():
        write_file(folder / name, text)
    return folder


def packed(listed):
    return {"/".join(file.parts[2:]) for file in listed if file.goes_in}


def listed_set(tmp_path, files, line="", expected="4"):
    folder = write_all(tmp_path / "quiz", {**PRIVATE, "test.dsl": SET.format(line, expected), **files})
    return list_course([], [folder])


@pytest.mark.parametrize(
    ("line", "files"),
    [
        ('note "See solution.double, grades.csv and marks.txt"', {}),
        ('where "marks.txt" contains "3"', {}),
        ('with datafiles "."', {}),
        ('with datafiles "../quiz"', {}),
        ('with datafiles "answers/.."', {}),
        ("", {"wrappers.py": "import answer\nfrom svar import double\n"}),
        ("", {"stub.py": '"""Save as answer.py. No need to\nimport solution"""\nimport random\n'}),
        ("", {"extra.py": "def rows():\n    return open('grades.csv').read()  # solution.double\n"}),
        (
            "",
            {"extra.py": "def read(n): return open(os.path.dirname(__file__) + f'/{n}.txt')"},
        ),
        ("", {"extra.py": "import os, sys\nsys.path.append(os.path.dirname(__file__))\n"}),
    ],
)
def test_a_word_in_a_set_packs_nothing(tmp_path, line, files):
    listed = listed_set(tmp_path, files, line)
    assert packed(listed) == {"test.dsl", *files}
    assert {"exams/quiz/answers/", "exams/quiz/grades.csv"} <= {file.name for file in listed}


@pytest.mark.parametrize(
    "files",
    [
        {"extra.py": "from tools import a", "tools/__init__.py": "from . import b", "tools/b.py": ""},
        {"extra.py": "import helper", "helper.py": "W = open('w.txt').read()", "w.txt": ""},
        {"extra.py": "H = Path(__file__).parent\ndef f(n): return (H / 'd' / n).read_text()", "d/1.txt": ""},
        {"extra.py": "def f(): return library.load(Path(__file__).with_name('w.npy'))", "w.npy": ""},
        {"README": "", "readme.da.md": "", "Week 3.PDF": ""},
    ],
)
def test_helpers_data_and_handouts_go_in(tmp_path, files):
    listed = listed_set(tmp_path, files)
    assert packed(listed) == {"test.dsl", *files}
    assert not solutions_warning(listed)


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"extra.py": "from model import double as twice", "model.py": ANSWER}, "twice(2)"),
        ({"extra.py": "import answer"}, "4"),
        ({"extra.py": "import helper", "helper.py": "import vejl"}, "4"),
        ({"stub.py": "def double(x): ..."}, "double(2)"),
    ],
)
def test_solutions_that_the_set_needs_are_warned_of_under_any_name(tmp_path, files, expected):
    assert "solutions of quiz" in solutions_warning(listed_set(tmp_path, files, expected=expected))


def test_a_pdf_that_looks_private_waits_for_the_teacher(tmp_path):
    pdfs = ["Week3_Solutions.pdf", "final-grades.pdf", "Ada.pdf", "remarks.pdf"]
    listed = listed_set(tmp_path, {"Ada.py": "", **dict.fromkeys(pdfs, "")})
    assert packed(listed) == {"test.dsl", "remarks.pdf"}
    assert "Ada.pdf" in packed(with_choice(listed, tmp_path / "quiz/Ada.pdf", goes_in=True))
    assert packed(with_choice(listed, Path("exams/quiz/remarks.pdf"), goes_in=False)) == {"test.dsl"}
    with pytest.raises(CollaudoError, match="needs it"):
        with_choice(listed, tmp_path / "quiz/test.dsl", goes_in=False)


def test_a_class_takes_what_it_and_its_robots_use(home):
    source = """import rates
class Shop:
    def __init__(self, path="prices.txt"):
        self.path = path
    def load(self):
        return open(self.path).read()
    def level(self, n):
        return open(f"levels/{n}.txt").read()
    def save(self):
        print("see notes.txt", file=open("grades.csv", "w"))
"""
    used = {"shop.py": source, "class.toml": 'module = "shop.py"', "rates.py": "", "README.md": ""}
    used |= dict.fromkeys(["prices.txt", "sale.txt", "levels/1.txt"], "")
    write_all(home / "classes/shop", used | dict.fromkeys(["grades.csv", "notes.txt", "test_all.py"], ""))
    robot = {"ada/test_shop.py": "import shop, builders\nshop.Shop('sale.txt')", "ada/builders.py": ""}
    write_all(home / "robots/shop", robot | {"ada/marks.csv": "", "ada/shop.py": ""})
    listed = list_course([load_library().find("shop")], [])
    assert packed(listed) == {*used, *robot}
    assert [file.path.name for file in listed if "the code names it" in file.reason] == ["grades.csv"]


def test_a_set_with_a_helper_and_data_gives_full_marks_after_the_trip(collaudo, tmp_path, monkeypatch):
    files = {
        "extra.py": "from helper import FOUR",
        "helper.py": "from pathlib import Path\nFOUR = int((Path(__file__).parent / 'n.txt').read_text())",
        "n.txt": "4",
        "data/in.txt": "2",
        "sheet.pdf": "",
    }
    listed_set(tmp_path, files, 'with datafiles "data"', "FOUR")
    shown = collaudo("course", "make", "T", "--set", "quiz").stdout
    assert (
        shown.index("sheet.pdf") < shown.index("Stays") < shown.index("grades.csv") < shown.index("is saved")
    )
    (tmp_path / "quiz").rename(tmp_path / "gone")
    monkeypatch.setenv("COLLAUDO_HOME", str(tmp_path / "student"))
    (handout,) = json.loads(collaudo("course", "open", "t.collaudo-course", "--json").stdout)["handouts"]
    assert Path(handout).is_file()
    write_file(tmp_path / "mine/a.py", "def double(x): return x * int(open('in.txt').read())")
    result = collaudo("exam", "quiz", "mine/a.py")
    assert (result.returncode, "OK (1)" in result.stdout) == (0, True)


def test_week_2_is_listed_before_week_10(home):
    for name in "Week 10", "week 2", "Week 1":
        write_file(home / "exams" / name / "test.dsl", "")
    assert [folder.name for folder in known_sets()][-3:] == ["Week 1", "week 2", "Week 10"]


@given(st.text(), st.text(), st.integers(0, 10**6), st.integers(1, 10**6))
def test_numbers_in_names_sort_by_value(start, end, number, more):
    names = [f"{start} {number + more} {end}", f"{start} {number} {end}"]
    assert sorted(names, key=natural_key) == names[::-1]
    assert sorted([start, end], key=natural_key) == sorted([end, start], key=natural_key)


@pytest.mark.parametrize(
    "extra",
    [
        "if __name__ == '__main__':\n    open('grades.csv')\n",
        "def main():\n    open(Path(__file__).parent/'grades.csv')\nif __name__ == '__main__':\n    main()\n",
    ],
)
def test_a_main_guards_files_and_other_readmes_stay_behind(tmp_path, extra):
    files = {"extra.py": extra, "README.solutions.md": "", "README.it.md": ""}
    assert packed(listed_set(tmp_path, files)) == {"test.dsl", "extra.py", "README.it.md"}


def test_a_module_saved_as_utf_16_brings_its_helpers(tmp_path):
    files = {"extra.py": "import tools\n".encode("utf-16"), "tools.py": ""}
    assert packed(listed_set(tmp_path, files)) == {"test.dsl", "extra.py", "tools.py"}
