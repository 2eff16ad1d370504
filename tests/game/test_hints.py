import pytest

from collaudo.game.coaching import oversights
from collaudo.game.feats import boundary_of
from collaudo.game.hints import fitted
from collaudo.measure.results import Mutant

HINT = "import pytest\nfrom fees import fee\n\n\ndef test_fee():\n    assert fee(1) == 5\n"


@pytest.mark.parametrize(
    ("before", "after", "boundary"),
    [
        ("age < 18", "age <= 18", "age == 18"),
        ("0 <= a < b + 1", "0 <= a <= b + 1", "a == b + 1"),
        ("x >= y", "x > y", "x == y"),
        ("x == y", "x != y", None),
        ("x <= 1", "x <= 2", None),
        ("x += 1", "x = 1", None),
    ],
)
def test_the_boundary_that_a_mutant_moves(before, after, boundary):
    assert boundary_of(Mutant(1, before, after, "f", 0, 0, "")) == boundary


def test_a_hinted_test_brings_only_the_missing_imports_and_hides_no_test_of_the_players():
    tests = "from fees import fee\ndef test_fee(): ...\ndef test_fee_2(): ...\n"
    assert fitted(HINT, tests) == "import pytest\n\n\ndef test_fee_3():\n    assert fee(1) == 5\n"


def test_a_hinted_test_fits_a_file_that_does_not_parse():
    assert fitted(HINT, "def oops(:") == HINT


def test_tests_that_never_run_are_pointed_out():
    tests = """\
def test_a(): assert 1
def test_a(): assert 2
def adult_pays(): assert 3
def check(x): assert x
def test_b(): check(1)
class TestOther:
    def test_a(self): assert 4
"""
    notes = oversights(tests)
    assert list(notes) == [1, 3]
    assert "line 2 has the same name" in notes[1]
