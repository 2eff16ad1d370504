"""The stepper and the console, in the real window."""

import pytest

from collaudo.measure.results import Outcome, UnsavedTests
from collaudo.stepping.runs import record_snippet, record_test
from collaudo.ui.stepper.button import StepButton

ACCOUNT = '''\
FEE = 2


class Account:
    """Money that belongs to somebody."""

    def __init__(self, owner):
        self.owner = owner
        self.moves = []

    def deposit(self, amount):
        self.moves.append(amount)
        print("deposited", amount)

    def mean(self, since):
        recent = self.moves[since:]
        total = sum(recent) - FEE
        return total / len(recent)
'''
TESTS = """\
from bank import Account

def test_mean():
    account = Account("<b>Ada</b>")
    account.deposit(10)
    assert account.mean(1) == 8
"""


@pytest.fixture
def bank(tmp_path):
    (path := tmp_path / "bank.py").write_text(ACCOUNT)
    return path


def opened(driver, button):
    driver.click(button)
    driver.finish("the run is recorded")
    driver.wait_until(button.stepper.isActiveWindow, "the stepper is in front")
    return button.stepper


def test_it_opens_at_the_failure_and_moves_both_ways(driver, show, bank):
    button = show(StepButton())
    assert not button.isEnabled()
    button.offer(
        "test_mean", lambda stop: record_test(bank, UnsavedTests(TESTS), "test_mean", Outcome.FAILED)
    )
    stepper = opened(driver, button)
    view = stepper.view
    assert view.sentence.text() == "Line 18 raises ZeroDivisionError: division by zero"
    assert view.stack.texts() == [["Account.mean", "18"], ["test_mean", "6"]]
    assert view.variables.texts()["self.moves"] == "[10]"
    assert view.output.toPlainText() == "deposited 10\n"
    driver.screenshot("stepper-failure", stepper)
    driver.press("Left")
    driver.screenshot("stepper-change", stepper)
    driver.press("Left")
    assert "total" not in view.variables.texts()
    view.stack.select(1)
    assert view.code.text() == TESTS
    assert view.variables.texts() == {"account": "Account(owner='<b>Ada</b>', moves=[10])"}
    view.code.pane.take_focus()
    driver.press("Home")
    assert (view.step, view.output.toPlainText()) == (0, "")
    for _ in range(3):
        driver.press("Shift+Right")
    assert view.sentence.text() == "Line 6 is about to run."
    driver.press("F10")
    assert view.step == view.timeline.recording.failure
    assert stepper.minimumSizeHint().width() < 940 and stepper.minimumSizeHint().height() < 480
    driver.press("Escape")
    assert not stepper.isVisible()


def test_a_run_that_cannot_be_recorded_says_why(driver, show, bank):
    button = show(StepButton())
    button.offer("example", lambda stop: record_snippet(bank, "Account(", stop=stop))
    stepper = opened(driver, button)
    assert not stepper.view.isVisible()
    driver.screenshot("stepper-refusal", stepper)
