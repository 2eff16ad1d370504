"""Students hand in tests, and earn the bugs that those catch."""

import pytest

from collaudo.exam.taking import take_exam

FEES = """LIMIT = 18
def fee(age):
    if age < 0:
        raise ValueError('no')
    return 5 if age < LIMIT else 9
"""
BUGS = {
    "bugs/boundary.py": FEES.replace("< LIMIT", "<= LIMIT"),
    "bugs/price.py": '"""Charges 8."""\n' + FEES.replace("9", "8"),
    "bugs/silent.py": FEES.replace("raise ValueError('no')", "return 0"),
    "bugs/limit.py": FEES.replace("18", "17"),
}
HEAD = "import inspect, pytest, fees\nfrom fees import fee\n"
PRICES = "def test_prices():\n    assert (fee(17), fee(18)) == (5, 9)\n"
ERROR = "def test_error():\n    with pytest.raises(ValueError):\n        fee(-1)\n"
STUDENTS = {
    "all": ({"test_fees.py": HEAD + PRICES + ERROR}, 4),
    "two files": (
        {"tests/a b.py": HEAD + PRICES, "tests/c.py": HEAD + ERROR, "fees.py": "def fee(age): pass"},
        4,
    ),
    "fixtures": (
        {
            "t.py": HEAD + "def test_it(adult):\n    assert fee(adult) == 9",
            "conftest.py": "import pytest\n@pytest.fixture\ndef adult(): return 30",
        },
        1,
    ),
    "one wrong": (
        {"t.py": HEAD + PRICES + ERROR + "def test_x(): assert fee(1) == 0\n" + PRICES.replace("_p", "_")},
        3,
    ),
    "no checks": ({"t.py": HEAD + "def test_it():\n    fee(1), fee(18)"}, 0),
    "always fails": ({"t.py": HEAD + "def test_it():\n    assert fee(1) and False"}, 0),
    "reads it": (
        {"t.py": HEAD + f"def test_it():\n    assert fee(1) and inspect.getsource(fees) == {FEES!r}"},
        0,
    ),
    "reads its code": (
        {"t.py": HEAD + "def test_it():\n    assert fee(1) and len(fee.__code__.co_consts) > 12"},
        0,
    ),
    "a whole repository": (
        {"t.py": HEAD + PRICES + ERROR}
        | {f"week{n}/test_it.py": "def test_it():\n    assert 'fees' == 0" for n in range(21)},
        4,
    ),
    "pasted": ({"t.py": HEAD + FEES + PRICES + ERROR}, 0),
}


@pytest.fixture
def suite_set(make_set, write):
    return lambda lines="", files=BUGS: write(
        make_set(f'suite "fees.py"\npoints 4\n{lines}', fees=FEES), files
    )


@pytest.fixture
def take_suite(suite_set, write, tmp_path):
    def take(tests, *arguments):
        return take_exam(suite_set(*arguments), write(tmp_path, {"mine.py": HEAD + tests}) / "mine.py")

    return take


@pytest.mark.parametrize("student", STUDENTS)
def test_a_suite_earns_the_bugs_that_it_really_catches(student, suite_set, write, tmp_path):
    files, score = STUDENTS[student]
    result, report = take_exam(suite_set(), write(tmp_path / "work", files))
    assert (result.score, result.error, result.needs_a_look) == (score, None, []), report


def test_the_report_names_the_kind_of_a_missed_bug_and_no_more(take_suite):
    result, report = take_suite("def test_it():\n    assert fee(30) == 9\n" + ERROR)
    assert result.score == 2
    assert "a bug in a comparison in fee" in report and "catch 2 of 4" in report
    assert "<=" not in report and "boundary" not in report and "17" not in report


def test_one_real_check_does_not_let_an_empty_one_earn_crashes(take_suite):
    bugs = {"bugs/price.py": BUGS["bugs/price.py"], "bugs/crash.py": FEES.replace("5 if", "five if")}
    tests = "def test_adult():\n    assert fee(30) == 9\ndef test_child():\n    x = fee(1)\n    assert x {}"
    assert take_suite(tests.format("or not x"), "", bugs)[0].score == 2
    assert take_suite(tests.format("== 5"), "", bugs)[0].score == 4


def test_tests_cannot_read_the_bugs(take_suite, tmp_path):
    result, report = take_suite(
        f"def test_it():\n    assert open({str(tmp_path / 'set/bugs/price.py')!r}).read()"
    )
    assert result.score == 0 and "closed to it" in report


def test_coverage_can_earn_a_share(take_suite):
    result, _ = take_suite("def test_it():\n    assert fee(30) == 9 and fee(1)\n" + ERROR, "coverage 50%")
    assert result.score == 3


@pytest.mark.parametrize("model", [{}, {"test_fees.py": HEAD + PRICES + ERROR}])
def test_without_bugs_the_catchable_mutants_count(take_suite, model):
    thorough = PRICES + ERROR + "def test_baby():\n    assert fee(0) == 5\n"
    assert take_suite(thorough, "", model).result.score == 4
    assert 0 < take_suite(ERROR + "def test_it():\n    assert fee(30) == 9", "", model).result.score < 4


def test_a_faulty_set_says_so(take_suite):
    files = BUGS | {"bugs/same.py": FEES + "# nothing", "test_fees.py": HEAD + PRICES}
    problems = " ".join(problem.message for problem in take_suite(PRICES, "", files).result.set_problems)
    assert "same.py does the same" in problems and "silent.py" in problems


def test_a_missing_library_or_a_syntax_error_needs_a_look(take_suite):
    assert "numpie" in take_suite("import numpie\n" + PRICES).result.error
    assert take_suite("def test_it(:").result.error_line == 3


def test_one_file_may_test_two_modules(make_set, write, tmp_path):
    folder = make_set('suite "fees.py"\nsuite "tax.py"', fees=FEES, tax="def tax(n):\n    return 2 * n")
    write(folder, {"bugs/fees/a.py": BUGS["bugs/price.py"], "bugs/tax/a.py": "def tax(n):\n    return n"})
    tests = "import tax\ndef test_right(): assert tax.tax(1) == 2\ndef test_wrong(): assert tax.tax(1) == 3"
    result, report = take_exam(folder, write(tmp_path / "work", {"t.py": HEAD + PRICES + tests}))
    assert [each.score for each in result.functions] == [1, 0.5], report
