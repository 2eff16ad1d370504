"""An answer runs as Python would run it, and what is not its own fault needs a look."""

import pytest

from collaudo.base.errors import CollaudoError
from collaudo.exam.grading.batch import grade
from collaudo.exam.taking import take_exam

CASES = "test double\n? 2 ==> 4\ntest half\n? 2 ==> 1"
HALF = "def half(n): return n // 2\n"
DOUBLE = "def double(n): return 2 * n\n"
RIGHT = {
    "package": {
        "a.py": HALF + "from lib.ops import two\ndef double(n): return two * n",
        "lib/ops.py": "two = 2",
    },
    "on the path": {
        "a.py": HALF
        + "import os, sys\nsys.path.append(os.path.dirname(__file__) + '/lib')\nfrom ops import *",
        "lib/ops.py": "input()\n" + DOUBLE,
    },
    "by name": {"a.py": HALF + "def double(n): return __import__('b' + 'c').k * n", "bc.py": "k = 2"},
    "relative": {
        "hw/__init__.py": "",
        "hw/k.py": "k = 2",
        "hw/a.py": f"from .k import k\n{HALF}double = k.__mul__",
    },
    "circle": {
        "a.py": HALF + "import b\ndef double(n): return b.k() * n",
        "b.py": "import a\nk = lambda: a.half(4)",
    },
    "data": {
        "src/a.py": HALF + "import glob\nK = int(open(*glob.glob('*.txt')).read())\ndouble = lambda n: K * n",
        "src/k.txt": "2",
    },
    "spread": {"task 1.py": DOUBLE, "task 2.py": HALF + "while True: input()", "main.py": "print('hi')"},
    "pasted": {"one.py": DOUBLE, "two.py": DOUBLE + HALF},
    "annotations": {"a.py": HALF + "def double(n: int): return double.__annotations__['n']('2') * n"},
    "filter": {
        "a.py": HALF + "filter = {2: 4}\ndef on(filter, n): return filter(n)\n"
        "def double(n): return on(lambda m: filter[m], n)"
    },
    "stdout": {
        "a.py": "import sys, codecs\nsys.stdout = codecs.getwriter('utf8')(sys.stdout.detach())\n"
        + HALF
        + "def double(n): return print(n) or 2 * n"
    },
    "large stacks": {
        "a.py": HALF + "import threading\nthreading.stack_size(300 * 2**20)\ndef double(n):\n"
        " for _ in range(20):\n  (one := threading.Thread(target=int)).start(); one.join()\n return 2 * n"
    },
    "reads itself": {"a.py": HALF + "def double(n): return 2 * n * open(__file__).read().startswith('def')"},
    "delegates": {"a.py": HALF + "import b\ndef double(n): return b.double(n)", "b.py": DOUBLE},
    "moves": {
        "a.py": HALF + "import os\nos.chdir('d')\ndef double(n): return n * len(open('k').read())",
        "d/k": "xx",
    },
    "unused import": {"a.py": "import matplotlibb.pyplot as plt\n" + HALF + DOUBLE},
}
FLAGGED = {
    "library": (
        {"a.py": HALF + "import numpie\ndef double(n): return numpie.two * n"},
        "numpie is not installed",
    ),
    "in a call": ({"a.py": HALF + "def double(n):\n import numpie"}, "numpie is not installed"),
    "in a helper": (
        {"a.py": HALF + "from b import k\ndouble = lambda n: k()", "b.py": "import numpie"},
        "numpie",
    ),
    "forgotten": ({"a.py": HALF + "K = open('k.txt').read()\ndef double(n): return K"}, "reads k.txt"),
    "caught": ({"a.py": HALF + "def double(n):\n try: import numpie\n except ImportError: return"}, "numpie"),
    "misnamed": (
        {"a.py": HALF + "def double(n):\n try: open('kk.txt')\n except OSError: return", "k.txt": ""},
        "reads kk.txt",
    ),
    "oracle": ({"a.py": HALF + "def double(n): return 0", "test_a.py": "import a\n" + DOUBLE}, "ambiguous"),
    "full disk": ({"a.py": HALF + "def double(n): raise OSError(28, 'No space')"}, "This PC could not"),
    "thread": (
        {"a.py": HALF + "import threading as t\ndef double(n): t.stack_size(2**30); t.Thread().start()"},
        "can't start new thread",
    ),
    "pool": ({"a.py": HALF + "import os\ndef double(n): os.system('true')"}, "The sandbox refused"),
    "rivals": (
        {"a.py": HALF + "double = lambda n: 2 * n", "old.py": "def double(n): return 5"},
        "a.py, old.py",
    ),
    "one broken": ({"a.py": HALF, "b.py": "def double(n) return"}, "b.py, line 1"),
}


@pytest.fixture
def graded(make_set, write, tmp_path):
    def graded(students, cases=CASES, **options):
        for number, (student, files) in enumerate(students.items()):
            write(tmp_path / "class" / f"{student}_{number}_assignsubmission_file", files)
        rows = grade(make_set(cases, **options), tmp_path / "class", tmp_path / "out").submissions
        return {row.student: (row.score, row.error) for row in rows}

    return graded


def test_right_answers_get_full_marks_however_their_files_are_arranged(graded):
    assert graded(RIGHT) == dict.fromkeys(RIGHT, (2, None))


def test_what_may_not_be_the_students_fault_needs_a_look_and_costs_only_its_function(graded):
    rows = graded({student: files for student, (files, _) in FLAGGED.items()})
    for student, (_, reason) in FLAGGED.items():
        assert rows[student][0] == 1 and reason in rows[student][1], student


def test_a_wrong_answer_is_not_excused_by_an_import_that_it_does_not_use(graded):
    assert graded({"Ada": {"a.py": "import numpie\ndef double(n): return 5\n" + HALF}}) == {"Ada": (1, None)}


def test_a_wrapper_and_a_case_find_classes_in_other_files(graded):
    files = {"p.py": "class Point: x = 3", "q.py": "class Box: y = 4", "r.py": "def x_of(p): return p.x"}
    cases = "test x_of\n? Point() ==> 3\ntest both\n? () ==> 7"
    wrappers = "def both(): return answer.Point.x + answer.Box.y"
    assert graded({"Ada": files}, cases, wrappers=wrappers) == {"Ada": (2, None)}


def test_files_left_from_experiments_neither_help_nor_hinder(graded):
    cases = """
        where "in.txt" contains "x"
        test log
        ? "out.txt" ::: writes "out.txt" containing "x"
        test count
        ? "." ==> 1
    """
    count = "import os\ndef count(folder): return len(os.listdir(folder))\n"
    appending = count + "def log(path):\n with open(path, 'a') as file: file.write(open('in.txt').read())"
    students = {
        "Ada": {"a.py": appending, "out.txt": "old", "in.txt": "old"},
        "Bo": {"a.py": count + "def log(path): return None", "out.txt": "x"},
    }
    assert graded(students, cases) == {"Ada": (2, None), "Bo": (1, None)}


def test_a_students_edited_stub_is_their_own(graded):
    files = {"a.py": "from stub import K\ndef double(n): return K * n\n" + HALF, "stub.py": "K = 2"}
    assert graded({"Ada": files}, stub="def double(n): ...") == {"Ada": (2, None)}


def test_practice_uses_the_answers_folder_and_leaves_it_alone(make_set, write, tmp_path):
    answer = HALF + "K = int(open('k.txt').read())\nopen('k.txt', 'w')\ndef double(n): return K * n"
    write(tmp_path, {"a.py": answer, "k.txt": "2"})
    assert take_exam(make_set(CASES), tmp_path / "a.py").result.score == 2
    assert (tmp_path / "k.txt").read_text() == "2"


def test_the_reference_reads_the_files_beside_it(make_set, write, tmp_path):
    solution = "K = int(open('k.txt').read())\ndef double(n): return K * n"
    folder = write(
        make_set("test double\n? 3 ::: reference solution.double", solution=solution), {"k.txt": "2"}
    )
    result = take_exam(folder, write(tmp_path, {"a.py": DOUBLE}) / "a.py").result
    assert (result.score, result.set_problems) == (1, [])


def test_standard_ml_is_told_that_answers_are_python(graded, make_set, write, tmp_path):
    files = {"svar.sml": "fun double n = 2 * n"}
    assert "written in Python" in graded({"Ada": files})["Ada"][1]
    with pytest.raises(CollaudoError, match="written in Python"):
        take_exam(make_set(CASES), write(tmp_path, files) / "svar.sml")
