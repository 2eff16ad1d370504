import ast

import pytest
from hypothesis import given
from hypothesis import strategies as st

from collaudo.game.bugs import code_with, judge_bugs
from collaudo.game.generator_lock import is_copy
from collaudo.game.library import load_library
from collaudo.game.shown_calls import call_subject, holds_shown_call
from collaudo.game.stars import StarTally, best_stars, stars_earned, stars_won
from collaudo.measure.empty_checks import with_empty_checks_marked
from collaudo.measure.engine import measure
from collaudo.measure.error_wording import without_wording
from collaudo.measure.mutants import mutants_of
from collaudo.measure.results import Measurement, Outcome, UnsavedTests, Verdict
from collaudo.store.records import EventKind, Match, MatchOutcome, ProgressEvent

ROBOT = StarTally(5, 50, 20, True)


@pytest.mark.parametrize(
    ("player", "hinted", "stars"),
    [
        (StarTally(1, 49, 99, True), False, 0),
        (StarTally(1, 50, 19, True), False, 1),
        (StarTally(1, 50, 20, True), True, 2),
        (StarTally(1, 50, 20, True), False, 2),
        (StarTally(1, 50, 21, True), True, 2),
        (StarTally(1, 50, 21, True), False, 3),
    ],
)
def test_the_three_stars(player, hinted, stars):
    assert stars_earned(player, ROBOT, hinted=hinted) == stars


@given(
    st.builds(StarTally, st.integers(0, 3), st.integers(0, 9), st.integers(0, 9), st.booleans()), st.data()
)
def test_more_is_never_worse_and_checking_nothing_is_one_star_at_most(player, data):
    robot = StarTally(1, data.draw(st.integers(0, 9)), data.draw(st.integers(0, 9)), True)
    better = player._replace(instructions=player.instructions + 1, bugs=player.bugs + 1)
    assert stars_earned(better, robot, hinted=False) >= stars_earned(player, robot, hinted=False)
    assert stars_earned(player._replace(checks=False), robot, hinted=False) <= 1


def test_stars_need_the_win_and_a_late_hint_takes_the_third():
    def won(**fields):
        return stars_won(Match(class_name="c", robot="r", opened=0, stars=(("r", 3),), **fields))

    assert won(outcome=MatchOutcome.CLOSED) == won(outcome=MatchOutcome.OPEN) == {}
    assert (won(outcome=MatchOutcome.WON), won(outcome=MatchOutcome.WON, hints=1)) == ({"r": 3}, {"r": 2})


def test_stars_count_for_weaker_robots_and_take_none_away():
    won = [(("c", "weak"), 3), (("c", "strong"), 2)]
    best = best_stars(won, {("c", "strong"): ["weak", "middle"]})
    assert best == {("c", "weak"): 3, ("c", "middle"): 2, ("c", "strong"): 2}


ERRORS = """
class Short(Exception):
    def __init__(self, missing, why):
        super().__init__(f"è {missing + 1} short", why)
        self.missing = missing


def pay(n):
    if n < 0:
        text = "négatif"
        raise ValueError(text, n + 2)
    if n > 9:
        raise Short(n - 9, "too much")
    return "paid"
"""


def test_the_wording_of_an_error_is_no_bug_but_its_data_and_other_text_are(tmp_path):
    (tmp_path / "pay.py").write_text(ERRORS, encoding="utf-8")
    bugs = without_wording(mutants_of(tmp_path / "pay.py"), ERRORS)
    assert {bug.line for bug in bugs} == {5, 9, 12, 13, 14}
    raises = {code_with(bug, ERRORS)[1] for bug in bugs if bug.line == 13}
    assert 'raise Short(n + 9, "too much")' in raises
    assert not any("XX" in each or "TOO" in each for each in raises)


@pytest.mark.parametrize(
    ("body", "is_empty"),
    [
        ("f(); assert True", True),
        ("x = f(); assert x == x", True),
        ("assert f() or 1 == 1", True),
        ("assert (f(), 3)", True),
        ("assert True; assert f()", False),
        ("assert f() == f()", False),
        ("pytest.raises(E, f); assert True", False),
        ("helper(f()); assert True", False),
        ("x = f(); assert x or not x", True),
        ("assert f() is None or f() is not None", True),
        ("assert f() is None or g() is not None", False),
        ("f(); n = 2; assert n + n == 4", True),
        ("xs = [2, 1]; f(xs); assert xs == [1, 2]", False),
        ("try: f()\n    except E: return\n    assert 1 > 2", False),
        ("x = f(); self.assertEqual(x, x)", True),
        ("lenient(f())", True),
        ("for x in f(): assert x", False),
    ],
)
def test_a_check_that_always_holds_is_no_check(body, is_empty):
    result = Measurement((Verdict("test_it", Outcome.PASSED, line=1),), {}, {})
    tests = f"def test_it():\n    {body}\ndef helper(x): assert x\ndef lenient(x): assert len(x) >= 0"
    assert with_empty_checks_marked(result, tests).tests[0].asserts_nothing == is_empty


@pytest.mark.parametrize(
    ("tests", "holds"),
    [
        ("def test_it():\n    a = Account(owner='Ada')\n    n = 0\n    raises(E, lambda: a.take(n))", True),
        ("def own(): return Account('Ada')\ndef test_it(own):\n    for n in 1, 0: own.take(n)", True),
        ("@m.parametrize('n, e', [(0, E)])\ndef test_it(n, e): bank.Account('Ada').take(n)", True),
        ("def test_it():\n    a = Account('Ada')\n    a.take(1)", False),
        ("def test_it():\n    a = Account('Ada')\n    a.add(5)\n    a.take(0)", False),
    ],
)
def test_a_hints_call_is_known_however_it_is_typed(tests, holds):
    hint = 'account = Account("Ada")\nwith pytest.raises(ValueError):\n    account.take(0)'
    shown = [ProgressEvent(EventKind.CALL_SHOWN, call_subject("bank", hint), 0)]
    assert holds_shown_call("bank", tests, shown) is holds and not holds_shown_call("shop", tests, shown)


def test_a_loose_check_earns_no_crash_even_beside_a_real_one(tmp_path):
    module = tmp_path / "m.py"
    module.write_text(
        "def one():\n    return 1\n\ndef size(word):\n    upper = word.upper()\n    return len(upper)\n"
    )

    def caught_in_size(*checks):
        tests = "from m import *\ndef test_one(): assert one() == 1\n"
        tests += "".join(f"def test_{n}(): assert size('a') {check}\n" for n, check in enumerate(checks))
        bugs = judge_bugs(module, UnsavedTests(tests), measure(module, UnsavedTests(tests)), None)
        return sum(each.caught for each in bugs.mutants if each.mutant.line > 2)

    assert caught_in_size("is not None") == 0 < caught_in_size("== 1") == caught_in_size("!= 7", "== 1")


def test_a_copy_is_known_however_it_is_dressed_and_no_other_class_is_one(tmp_path):
    classes = load_library().classes
    module = load_library().find("ticket-price").path
    source = module.read_text()
    for copy in (
        source + "x = 1\n",
        ast.unparse(ast.parse(source)).replace("age", "years").replace("price", "cost"),
        source + classes[-1].path.read_text(),
        source[: source.index("class BoxOffice")],
    ):
        (tmp_path / "copy.py").write_text(copy)
        assert is_copy(tmp_path / "copy.py", module)
    assert not any(is_copy(one.path, other.path) for one, other in zip(classes, classes[1:], strict=False))
