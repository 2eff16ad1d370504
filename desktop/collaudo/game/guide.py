"""The steps of the guided first match: each is one entry of `STEPS`."""

from collections.abc import Callable
from typing import NamedTuple

from collaudo.base.language import phrase
from collaudo.game.rules import has_matched
from collaudo.measure.results import Measurement, Outcome
from collaudo.store.records import Match

GUIDED_CLASS = "ticket-price"
GUIDED_ROBOT = 1
"""Its place among the class's robots, from 0: strong enough that the last step has something left to do."""
STARTER = """import pytest

from tickets import BoxOffice, SoldOut, price


def test_an_adult_pays_10():
    assert price(30) == 10
"""


class GuideStep(NamedTuple):
    title: str
    text: str
    example: str
    """A test that the player may have typed in for them."""
    is_done: Callable[[Match, Measurement], bool]
    shows: str = "if age < 0"
    """The code to scroll to."""


def _passed(result: Measurement) -> int:
    return sum(test.outcome is Outcome.PASSED and not test.asserts_nothing for test in result.tests)


STEPS = (
    GuideStep(
        phrase("Run a test"),
        phrase(
            "On the right is the code of a cinema's box office. On the left is a test: it calls `price(30)`, "
            "and `assert` checks that the answer is 10. Press GIOCA to run it."
        ),
        "",
        lambda match, result: not result.problem,
        "def price",
    ),
    GuideStep(
        phrase("Turn a red line green"),
        phrase(
            "Green lines ran, yellow ones ran in part, and red ones never did. "
            "No test has reached `return 4` yet. "
            "Write a second test like the first, with a new name that starts with `test_`, "
            "check `price(8) == 4` in it, and press GIOCA."
        ),
        "def test_a_child_pays_4():\n    assert price(8) == 4\n",
        lambda match, result: _passed(result) >= 2,
    ),
    GuideStep(
        phrase("See a test fail"),
        phrase(
            "A test is only useful if it can fail. Add one that expects the wrong price, "
            "such as `price(70) == 10`, and press GIOCA."
        ),
        "def test_a_senior():\n    assert price(70) == 10\n",
        lambda match, result: any(test.outcome is Outcome.FAILED for test in result.tests),
    ),
    GuideStep(
        phrase("Put it right"),
        phrase(
            "A test that fails earns nothing. The red note under it says why, such as the number that "
            "`price` really returned. Put the test right, and press GIOCA."
        ),
        "",
        lambda match, result: result.none_failed,
    ),
    GuideStep(
        phrase("Expect an error"),
        phrase(
            "Good code refuses nonsense. Add a test with the line `with pytest.raises(ValueError):` "
            "and, indented under it, `price(-1)`. It passes only if the error is raised."
        ),
        "def test_a_negative_age_is_refused():\n    with pytest.raises(ValueError):\n        price(-1)\n",
        lambda match, result: any(test.expects_exception for test in result.tests),
    ),
    GuideStep(
        phrase("Catch up with the robot"),
        phrase(
            "The colours behind the line numbers show what the robot's tests reached. "
            "Reach its face in the Coverage race "
            "to win: make an `office = BoxOffice(2)`, and check what `office.sell(30)` and "
            "`office.sign()` return."
        ),
        "def test_the_box_office_sells_out():\n    office = BoxOffice(2)\n    assert office.sell(30) == 1\n"
        '    assert office.sign() == "last seats"\n    assert office.sell(30) == 0\n'
        '    assert office.sign() == "sold out"\n',
        lambda match, result: has_matched(match),
        "def sell",
    ),
)


def step_after(step: int, match: Match, result: Measurement) -> int:
    """Where a GIOCA leaves a player who was at `step`. One who has won needs no more steps."""
    if has_matched(match) and result.none_failed:
        return len(STEPS)
    while step < len(STEPS) and STEPS[step].is_done(match, result):
        step += 1
    return step
