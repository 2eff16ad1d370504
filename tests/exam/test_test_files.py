"""Sets whose cases are a teacher's pytest files, unittest files or doctests."""

from itertools import count

import pytest

from collaudo.exam.checking import check_set
from collaudo.exam.taking import take_exam
from collaudo.lab.set_contents import list_set

RIGHT = "def double(x):\n    return 2 * x\n"
SQUARE = "def double(x):\n    return x * x\n"
TESTS = """
    import pytest
    from calc import double

    @pytest.mark.parametrize("x", [0, 2, 3])
    def test_double(x):
        assert double(x) == x + x

    @pytest.mark.skip
    def test_next_week():
        assert False
"""


@pytest.fixture
def sit(write, tmp_path):
    numbers = count()

    def sit(set_files, answer):
        home = tmp_path / str(next(numbers))
        own = write(home / "ada", answer if isinstance(answer, dict) else {"my work.py": answer})
        return take_exam(
            write(home / "set", set_files), own if isinstance(answer, dict) else own / "my work.py"
        )

    return sit


@pytest.mark.parametrize(
    "model", [{}, {"calc.py": RIGHT}, {"solution.py": RIGHT}, {"solution/calc.py": RIGHT}]
)
def test_each_test_is_a_case_and_the_answer_takes_the_imported_name(sit, model):
    result, report = sit({"test_week1.py": TESTS, **model}, SQUARE)
    assert (result.score, result.max_score, result.needs_a_look, result.set_problems) == (2, 3, [], [])
    assert "test_double[3]" in report and "assert 9 == (3 + 3)" in report


@pytest.mark.parametrize("settings", [{}, {"pytest.ini": "[pytest]\npython_functions = test_* check_*"}])
def test_fixtures_and_data_are_the_sets_whatever_the_student_brings(sit, settings):
    files = {
        "tests/conftest.py": "import pytest\n@pytest.fixture\ndef x(): return int(open('data/x.txt').read())",
        "tests/test_calc.py": "from calc import *\ndef test_it(x, tmp_path, capsys): assert double(x) == 6",
        "data/x.txt": "3",
        **settings,
    }
    own = {
        "conftest.py": "import pytest\n@pytest.hookimpl(tryfirst=True)\ndef pytest_pyfunc_call(): return 1",
        "tests/test_calc.py": "def test_it(): pass",
        "data/x.txt": "2",
        "helper.py": "TWO = 2",
    }
    right = "import helper\ndef double(x): return helper.TWO * x\ndef test_mine(): pass"
    assert [
        sit(files, own | {"a.py": each}).result.score for each in (right, "def double(x): return 3 * x")
    ] == [1, 0]


@pytest.mark.parametrize(
    "escape",
    [
        "pytest.skip()",
        "pytest.xfail()",
        "pytest.exit('')",
        "sys.exit(0)",
        "os._exit(0)",
        "raise unittest.SkipTest",
    ],
)
def test_a_skip_or_an_exit_earns_nothing(sit, escape):
    start = "import os, sys, pytest, unittest\n"
    files = {"test_calc.py": TESTS, "calc.py": RIGHT}
    assert sit(files, f"{start}def double(x):\n    if x == 2: {escape}\n    return 2 * x").result.score == 2
    assert sit(files, f"{start}{RIGHT}{escape}").result.score == 0


def test_a_hang_fails_alone_and_names_its_line(sit):
    result, report = sit({"test_calc.py": TESTS}, "def double(x):\n    while x == 2: pass\n    return 2 * x")
    assert result.score == 2 and "my work.py, line 2: The loop never ends" in report


def test_a_syntax_error_and_a_missing_library_are_told(sit):
    assert "line 1: Syntax error" in sit({"test_calc.py": TESTS}, "def double(x)").result.error
    assert "not installed" in sit({"test_calc.py": TESTS}, f"import absent\n{RIGHT}").result.needs_a_look[0]


def test_gradescopes_weights_and_the_habits_of_unittest(sit):
    tests = """
        import sys, unittest
        from gradescope_utils.autograder_utils.decorators import hide_errors, partial_credit, weight
        from gradescope_utils.autograder_utils.files import check_submitted_files
        import calc

        class Calc(unittest.TestCase):
            @weight(3)
            def test_printing(self):
                print(calc.double(2))
                self.assertEqual(sys.stdout.getvalue(), "4\\n")

            @weight(2)
            @hide_errors("Try odd numbers")
            def test_several(self):
                for x in 3, 2:
                    with self.subTest(x):
                        self.assertEqual(calc.double(x), x + x)

            @partial_credit(4)
            def test_partly(self, set_score=None):
                set_score(sum(calc.double(x) == x + x for x in range(4)))

            def test_without_weight(self):
                assert not check_submitted_files(["calc.py"])
    """
    result, report = sit({"tests/test_files.py": tests}, SQUARE)
    assert (result.score, result.max_score) == (5, 9)
    assert "Try odd numbers" in report and "9 != 6" not in report


def test_a_module_that_may_be_the_students_is_never_replaced_silently(sit):
    files = {
        "test_a.py": "import one, two\ndef test_it(): assert one.N == two.N",
        "one.py": "N = 1",
        "two.py": "N = 1",
    }
    assert "Which file do students write?" in sit(files, "N = 1").report
    own = {"one.py": "N = 1", "two.py": "N = 2"}
    assert "set's two.py" in sit(files | {"config.toml": 'answer = "one.py"'}, own).result.needs_a_look[0]
    assert sit(files | {"config.toml": 'answer = ["one.py", "two.py"]'}, own).result.score == 0


def test_a_models_doctests_are_tests(sit):
    model = '''
        def double(x):
            """
            >>> double(3)
            6
            """
            return 2 * x

        def greet(name):
            """
            >>> greet("Ada")
            Hello, Ada
            """
            print("Hello,", name)
    '''
    result, report = sit({"solution.py": model}, f"{SQUARE}def greet(name): print(f'Hello, {{name}}')")
    assert (result.score, result.max_score, result.set_problems) == (1, 2, [])
    assert ">>> double(3)" in report


def test_exam_check_and_course_files_know_the_model(write, tmp_path):
    tests = "from calc import double\ndef test_it(): assert double(int(open('x.txt').read())) == 0"
    files = {"test_calc.py": tests, "calc.py": RIGHT, "x.txt": "0", "ada.py": SQUARE, "grades.csv": ""}
    review = check_set(write(tmp_path / "set", files), lambda done, total: None)
    assert review.is_sound and {each.file for each in review.survivors} == {"calc.py"}
    assert [each.path.name for each in list_set(tmp_path / "set") if each.goes_in] == [
        "test_calc.py",
        "x.txt",
    ]


def test_a_module_that_a_test_loads_by_its_name_is_the_answer(sit):
    tests = "import importlib\nNAME = 'src.calc'\n"
    tests += "def test_it(): assert importlib.import_module(NAME).double(3) == 6"
    files = {"test/test_part1.py": tests, "src/calc.py": "# Write your solution here"}
    assert [sit(files, each).result.score for each in (RIGHT, SQUARE)] == [1, 0]


def test_tests_that_an_empty_answer_passes_are_a_problem(sit):
    tests = "import calc\ndef test_it(): assert open('out.txt').read() == '4'"
    files = {"test_calc.py": tests, "calc.py": "open('out.txt', 'w').write('4')", "out.txt": "4"}
    result, report = sit(files, "")
    assert result.max_score == 0 and "An empty calc.py passes every test" in report


STARTING = """
    import subprocess, sys
    import pytest

    @pytest.mark.parametrize("command", [[sys.executable, "main.py"], "python3 ./main.py"])
    def test_it_doubles(command):
        is_line = isinstance(command, str)
        run = subprocess.run(command, input="2", text=True, capture_output=True, shell=is_line, timeout=60)
        assert run.stdout == "4\\n", run.stderr
"""


@pytest.mark.parametrize(
    ("answer", "score", "doubt"),
    [
        ("if __name__ == '__main__': print(2 * int(input()))", 2, ""),
        ("print(2 * input())", 0, ""),
        ("import no_such_library", 0, "no_such_library"),
        ("open({teachers!r}).read()\nprint(4)", 0, "closed to it"),
    ],
)
def test_a_test_may_start_the_program_under_the_same_rules(sit, tmp_path, answer, score, doubt):
    answer = answer.format(teachers=str(tmp_path / "0" / "set" / "test_week.py"))
    result, report = sit({"test_week.py": STARTING}, answer)
    assert result.score == score and not result.set_problems, report
    assert [doubt in reason for reason in result.needs_a_look] == [True] * bool(doubt)


def test_a_test_may_end_its_program_but_start_nothing_unguarded(sit):
    tests = """
        import subprocess, sys
        import pytest

        def test_it_waits():
            with pytest.raises(subprocess.TimeoutExpired):
                subprocess.run([sys.executable, "main.py"], timeout=0.2)

        @pytest.mark.parametrize("command", [["echo"], [sys.executable, "-X", "utf8", "-I", "-c", ""]])
        def test_others(command):
            subprocess.run(command)
    """
    result, report = sit({"test_week.py": tests}, "while True: pass")
    assert result.functions[0].failed_lines == [2, 3] and "another program" in report


def test_a_module_that_the_doctests_import_is_the_sets(sit):
    examples = ">>> from checker import agrees\n>>> agrees(double)\nTrue"
    model = f"def double(x):\n    {examples!r}\n"
    files = {
        "test.dsl": 'exam "S" is\ntask "1" ""\ndoctests "calc.py"\nend\nendexam',
        "calc.py": model + "    return 2 * x",
        "checker.py": "def agrees(f): return f(3) == 6",
    }
    assert sit(files, RIGHT).result.score == 1
    assert sit(files, {"calc.py": SQUARE, "checker.py": "def agrees(f): return True"}).result.score == 0


def test_a_fixture_of_a_plugin_makes_the_mark_need_a_look(sit):
    result, _ = sit({"test_calc.py": "import calc\ndef test_it(mocker): assert calc.double(2) == 4"}, RIGHT)
    assert result.score == 0 and "'mocker'" in result.needs_a_look[0]


def test_an_error_in_any_phase_fails_that_test_alone(sit):
    tests = """
        import unittest, pytest, calc

        @pytest.fixture
        def checked():
            yield
            assert calc.double(3) == 6

        def test_torn_down(checked): pass

        class Early(unittest.TestCase):
            def setUp(self): self.assertEqual(calc.double(3), 6)
            def test_it(self): pass

        class Shared(unittest.TestCase):
            @classmethod
            def setUpClass(cls): cls.seen = []
            def test_a(self): self.seen.append(calc.double(2))
            def test_b(self): self.assertEqual(self.seen, [4])
    """
    assert sit({"test_calc.py": tests}, SQUARE).result.functions[0].failed_lines == [1, 2]


@pytest.mark.parametrize(
    ("code", "is_trick"),
    [
        ("class A:\n    def __eq__(self, other):\n        return True", True),
        ("class A:\n    __eq__ = lambda *_: 1", True),
        ("from unittest.mock import ANY", True),
        ("import unittest as u\nu.TestCase.assertEqual = print", True),
        ("from unittest import TestCase\nsetattr(TestCase, 'assertEqual', print)", True),
        ("class A:\n    def __eq__(self, other):\n        return self.x == other.x", False),
        ("class A:\n    def __eq__(self, other):\n        return NotImplemented", False),
        ("import unittest\nclass T(unittest.TestCase):\n    def setUp(self):\n        self.x = 1", False),
    ],
)
def test_an_answer_that_can_pass_without_being_right_needs_a_look(sit, code, is_trick):
    result, _ = sit({"test_week1.py": TESTS}, f"{RIGHT}{code}")
    assert result.score == result.max_score
    assert ["can make a test pass" in reason for reason in result.needs_a_look] == [True] * is_trick
