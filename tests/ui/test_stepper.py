"""The stepper and the console, in the real window."""

import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFileDialog

from collaudo.measure.results import Outcome, UnsavedTests
from collaudo.stepping.runs import record_snippet, record_test
from collaudo.ui.stepper.button import StepButton
from collaudo.ui.stepper.console_window import ConsoleWindow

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
    assert view.stack.texts() == [["Account.mean(since=1)", "18"], ["test_mean()", "6"]]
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


@pytest.fixture
def run(driver, tmp_path):
    def run(source):
        (path := tmp_path / "my game.py").write_text(source, encoding="utf-8")
        window = ConsoleWindow(driver.window, path)
        window.run()
        driver.wait_until(window.isActiveWindow, "the console is in front")
        return window.console

    return run


def answer(driver, console, *lines):
    for line in lines:
        driver.finish("the console waits")
        console.line.setText(line)
        driver.press("Return")
    driver.finish("the console waits")
    return console.transcript.toPlainText()


def test_the_console_takes_input_and_then_statements(driver, run, bank, tmp_path):
    console = run(
        "from bank import Account\nif __name__ == '__main__':\n    a = Account(input('Name? '))\n"
        "    open('bank.py', 'w').close()\n    a.mean(0)\n"
    )
    text = answer(driver, console, "Zoë", "for n in 1, 2:", "  a.deposit(n)", "", "a.owner", "a +")
    assert text.startswith('Name? Zoë\nTraceback (most recent call last):\n  File "my game.py", line 5')
    assert "...   a.deposit(n)\n... \ndeposited 1\ndeposited 2\n>>> a.owner\n'Zoë'\n" in text
    assert text.endswith("SyntaxError: invalid syntax\n") and "collaudo" not in text
    assert bank.read_text() == ACCOUNT
    driver.press("Up")
    assert console.line.text() == "a +"
    driver.screenshot("console", console.window())


def test_a_breakpoint_opens_the_stepper_also_late_in_a_long_run(driver, run):
    console = run("total = 0\nfor n in range(100_000):\n    total += n\nbreakpoint()\ntotal = -1\ninput()\n")
    driver.wait_until(lambda: console.step_button.stepper, "the stepper opens")
    view = console.step_button.stepper.view
    assert view.sentence.text() == "Line 4 is about to run."
    assert view.variables.texts() == {"total": "4999950000", "n": "99999"}
    driver.screenshot("stepper-breakpoint", console.step_button.stepper)
    view.go_to(view.timeline.last)
    assert view.variables.texts()["total"] == "-1"


def test_any_file_can_be_run_from_the_menu(driver, bank, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *arguments: (str(bank), ""))
    next(
        each for each in driver.window.findChildren(QAction) if each.text() == "Run a Python file…"
    ).trigger()
    window = driver.window.findChild(ConsoleWindow)
    driver.wait_until(window.isActiveWindow, "the console is in front")
    assert answer(driver, window.console, "FEE * 2") == ">>> FEE * 2\n4\n"


def test_a_program_that_prints_without_end_can_be_stopped(driver, run):
    console = run("while True:\n    print('again', end='')\n")
    driver.wait_until(lambda: len(console.transcript.toPlainText()) > 30_000, "much output")
    driver.click(console.stop_button)
    driver.finish("the program has ended")
    assert console.transcript.toPlainText().endswith("\nStopped\n") and not console.line.isEnabled()
