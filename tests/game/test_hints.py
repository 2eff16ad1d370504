import time

import pytest

from collaudo.base.errors import CollaudoError
from collaudo.game import opening
from collaudo.game.coaching import HintTarget, change, gaps_left
from collaudo.game.hints import calls_of, fitted, ready_test
from collaudo.game.library import load_library
from collaudo.game.progress_events import boundary_of
from collaudo.game.setup import class_setup, file_setup
from collaudo.game.standings import known_bugs
from collaudo.measure.engine import measure
from collaudo.measure.results import Mutant, UnsavedTests
from collaudo.measure.strong import judge_mutants
from collaudo.store.records import Mode
from collaudo.store.store import Store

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


def test_a_hint_shows_only_the_calls():
    assert calls_of(HINT) == "assert fee(1) == 5"


def test_a_hint_is_cut_down_to_what_reaches_the_line_or_catches_the_bug():
    game_class = load_library().find("ticket-price")
    setup = class_setup(Mode.TRAINING, game_class, None, None)
    gap = gaps_left(measure(setup.module, UnsavedTests("import tickets")))[1]
    mutant = min(known_bugs(game_class, None), key=lambda each: each.start)
    reaching, killing = (ready_test(setup, each, None) for each in (gap, HintTarget(mutant.line, mutant)))
    assert all(len(calls_of(test).splitlines()) <= 4 for test in (reaching, killing))
    assert gap.aim.goal in measure(setup.module, UnsavedTests(reaching)).goals
    assert judge_mutants(setup.module, UnsavedTests(killing), only=[mutant]).mutants[0].caught


def test_a_call_is_not_free_elsewhere_while_a_match_runs_on_the_class():
    game_class = load_library().find("ticket-price")
    match = class_setup(Mode.MATCH, game_class, game_class.robots[0], None)
    opening.start(Store(), "Ada", match, time.time(), 5)
    target = gaps_left(match.robot_result)[0]
    assert ready_test(match, target, None)
    with pytest.raises(CollaudoError, match="is running"):
        ready_test(file_setup(game_class.path), target, None)


@pytest.mark.parametrize(
    ("before", "after", "shown"),
    [
        ("age < 18", "age <= 18", "age < 18 → age <= 18"),
        (
            "balance < 0 or overdraft < 0",
            "balance < 0 and overdraft < 0",
            "… 0 or overdraft … → … 0 and overdraft …",
        ),
        ("total = first + second + third", "total = None", "… = first + second + third → … = None"),
        (
            "record(amount, amount, amount)",
            "record(amount, amount)",
            "record(amount, amount, amount) → record(amount, amount)",
        ),
    ],
)
def test_a_long_change_is_cut_down_to_what_differs(before, after, shown):
    assert change(Mutant(1, before + " " * 9, after, "f", 0, 0, "")) == shown


def test_a_statement_of_several_lines_is_one_thing_to_reach(tmp_path):
    (tmp_path / "long.py").write_text("def f(a):\n    return [\n        a + 1,\n        a + 2,\n    ]\n")
    assert [target.line for target in gaps_left(measure(tmp_path / "long.py", UnsavedTests("")))] == [2]
