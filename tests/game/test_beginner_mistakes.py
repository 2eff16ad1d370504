import pytest

from collaudo.game.beginner_mistakes import oversights, remedy
from collaudo.measure.engine import measure
from collaudo.measure.results import UnsavedTests

JAR = """\
class Empty(Exception): ...
class Jar:
    def take(self, count):
        if count > 3:
            raise Empty("no more")
        return count * 0.1
"""
MISTAKES = {
    "(self): pass": "remove `self`",
    "(): Jam()": "how `Jam` is spelt",
    "(): Jar.take(1)": "put brackets",
    "(): assert Jar().take(4) == Empty": "pytest.raises(Empty)",
    "():\n    with pytest.raises(Empty): Jar().take(1)": "Nothing in the `with` block",
    "(): assert Jar().take(3) == 0.3": "pytest.approx",
    "(): assert Jar().take(0) == 1": "`take(0)` gave `0.0`, but your test expects `1`",
    "(): assert 1 == Jar().take(0)": "`take(0)` gave `0.0`, but your test expects `1`",
    "(): assert Jar().take == 1": "`take()`",
    "(): Jar().tak(1)": "how `tak` is spelt",
    "(): Jar().take('1')": "without quotes",
}


def test_what_looks_like_a_test_or_a_check_and_is_none_is_pointed_out():
    tests = """\
def test_a(): assert 1
def test_a(): assert 2
def adult_pays(): assert 3
def check(x): assert x
def test_b():
    check(1)
    def test_c(): assert 5
    1 == 2
    assert (1 == 2, "why")
    with raises(TypeError): 1 < ""
assert 6
class TestOther:
    def test_a(self): assert 4
def test_d():
    assert price(8), 4
    with pytest.raises(ValueError):
        price(-1)
        assert price(1) == 4
    return price(8) == 4
"""
    notes = oversights(tests)
    assert list(notes) == [1, 3, 7, 8, 9, 11, 15, 18, 19]
    assert "line 2 has the same name" in notes[1]


@pytest.mark.parametrize("tests", ["def oops(:", "\0", "x = " + "-" * 10_000 + "1"])
def test_tests_that_python_cannot_read_have_no_oversights(tests):
    assert oversights(tests) == {}


def test_a_beginners_failures_get_a_remedy_and_any_other_none(tmp_path):
    (tmp_path / "jar.py").write_text(JAR)
    bodies = [*MISTAKES, "(): assert 1 > 2"]
    tests = "".join(f"def test_{n}{body}\n" for n, body in enumerate(bodies))
    result = measure(tmp_path / "jar.py", UnsavedTests(f"import pytest\nfrom jar import *\n{tests}"))
    *remedies, plain = (remedy(test.message, JAR) for test in result.tests)
    assert [words for words, told in zip(MISTAKES.values(), remedies, strict=True) if words not in told] == []
    assert plain == ""


@pytest.mark.parametrize(
    ("tests", "words"),
    [
        ("def test_a()\n    pass", "end in a colon"),
        ("def test_a():\npass", "press Tab"),
        ("def test_a():\n    a = 1\n  b = 2", "Line this up"),
        ("assert 1 = 1", "write `==`"),
        ("assert 1 == “1”", "curly"),
        ("import script", "__main__"),
    ],
)
def test_a_file_that_cannot_be_loaded_gets_a_remedy(tmp_path, tests, words):
    (tmp_path / "script.py").write_text("def f(): ...\nprint(input())\n")
    assert words in remedy(measure(tmp_path / "script.py", UnsavedTests(tests)).problem.message, "")
