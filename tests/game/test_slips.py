import pytest

from collaudo.game.slips import oversights, remedy
from collaudo.measure.engine import measure
from collaudo.measure.results import Draft

JAR = """\
class Empty(Exception): ...
class Jar:
    def take(self, count):
        if count > 3:
            raise Empty("no more")
        return count * 0.1
"""
SLIPS = {
    "(self): pass": "remove `self`",
    "(): Jam()": "how `Jam` is spelt",
    "(): Jar.take(1)": "put brackets",
    "(): assert Jar().take(4) == Empty": "pytest.raises(Empty)",
    "():\n    with pytest.raises(Empty): Jar().take(1)": "Nothing in the `with` block",
    "(): assert Jar().take(3) == 0.3": "pytest.approx",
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
"""
    notes = oversights(tests)
    assert list(notes) == [1, 3, 7, 8, 9, 11]
    assert "line 2 has the same name" in notes[1]


@pytest.mark.parametrize("tests", ["def oops(:", "\0", "x = " + "-" * 10_000 + "1"])
def test_tests_that_python_cannot_read_have_no_oversights(tests):
    assert oversights(tests) == {}


def test_a_beginners_failures_get_a_remedy_and_a_wrong_value_needs_none(tmp_path):
    (tmp_path / "jar.py").write_text(JAR)
    bodies = [*SLIPS, "(): assert Jar().take(0) == 1"]
    tests = "".join(f"def test_{n}{body}\n" for n, body in enumerate(bodies))
    result = measure(tmp_path / "jar.py", Draft(f"import pytest\nfrom jar import *\n{tests}"))
    *remedies, plain = (remedy(test.message, JAR) for test in result.tests)
    assert [words for words, told in zip(SLIPS.values(), remedies, strict=True) if words not in told] == []
    assert plain == ""
