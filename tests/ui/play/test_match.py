import os
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from unittest import mock

import pytest
from PySide6.QtWidgets import QLabel

from collaudo.base.errors import CollaudoError
from collaudo.game.generator_lock import decline_during_match
from collaudo.game.history import load_history
from collaudo.game.library import load_library
from collaudo.game.match_options import MatchOptions
from collaudo.store import database
from collaudo.store.records import BadgeKind, MatchOutcome, Mode
from collaudo.store.store import FILE_NAME, Store
from collaudo.ui.driver import Driver
from collaudo.ui.kit.code_frame import CodeFrame
from collaudo.ui.play import selftest
from collaudo.ui.play.selftest import FIRST_TESTS, WINNING_TESTS, gioca, start, termina
from collaudo.ui.stepper.console import Console

SLOW_WIN = WINNING_TESTS + "\n\ndef test_slow():\n    import time\n    time.sleep(0.3)\n"


def tickets():
    return load_library().find("ticket-price")


def play(driver, tests=None, minutes=15):
    tab = driver.open("play")
    tab.play("Ada", MatchOptions(Mode.MATCH, tickets(), tickets().robots[0], minutes), tests)
    driver.wait_until(lambda: tab.referee, "the match opens")
    return tab.referee


def history():
    return load_history(Store(), "Ada")


def saved_tests():
    return Store().work("Ada", history().matches[0].id).tests


@pytest.fixture
def later(monkeypatch):
    """Moves the clock on by an hour."""
    real = time.time
    return lambda: monkeypatch.setattr(time, "time", lambda: real() + 3600)


def test_a_win_and_its_badges_are_there_after_a_restart_and_badges_never_double(driver):
    driver.context.set_profile("Ada")
    driver.open("play")
    selftest.win_a_match(driver)
    driver.restart()
    referee = play(driver, WINNING_TESTS)
    assert all(medal.lit for medal in referee.screen.header.medals.values())
    gioca(driver)
    assert not any("badge" in text for text in driver.window.toasts.texts())
    termina(driver)
    assert driver.tab.debrief.pages.tabText(3) == "The robot's tests"
    assert not driver.tab.debrief.badges, "it shows only the badges of this match"
    assert (history().xp, len(history().badges)) == (2, 2)


def test_a_newcomer_is_typing_a_first_test_after_one_click(driver):
    tab = driver.open("play")
    driver.wait_until(tab.lobby.start_button.isEnabled, "the lobby")
    driver.click(tab.lobby.start_button)
    driver.wait_until(lambda: tab.referee, "the match opens")
    driver.type("assert price(30) == 10")
    gioca(driver)
    assert tab.referee.screen.results.table.texts() == [["✓ passed", "test_first"]]


def test_gioca_awards_badges_at_once_and_no_experience_and_the_best_counts(driver):
    referee = play(driver, WINNING_TESTS)
    gioca(driver)
    assert sum("New badge" in text for text in driver.window.toasts.texts()) == 2
    driver.wait_until(lambda: history().badges, "the badges are saved")
    assert history().xp == 0
    gioca(driver, "def test_broken(:\n")
    assert list(referee.screen.editor.problems) == [1]
    assert "none" not in referee.screen.view.lines.values(), "tests that cannot run leave the colours alone"
    gioca(driver, FIRST_TESTS)
    assert "none" in referee.screen.view.lines.values()
    termina(driver)
    assert history().xp == 1
    assert Store().work("Ada", referee.session.match.id).best_tests == WINNING_TESTS


def test_termina_without_having_matched_asks_first_and_keeps_the_robots_tests_hidden(driver):
    driver.context.prefer("penalty", True)
    play(driver)
    with driver.answering("Keep playing"):
        driver.press("F8")
    assert "costs you 1 XP" in driver.messages[0]
    assert history().matches[0].outcome is MatchOutcome.OPEN
    with driver.answering("End the match"):
        termina(driver)
    assert (history().matches[0].xp, history().xp) == (-1, 0)
    assert driver.tab.debrief.pages.count() == 3
    driver.screenshot("play-debrief-lost")


@pytest.mark.parametrize(("answer", "xp"), [("TERMINA (+1 XP)", 1), ("Close without the point", 0)])
def test_closing_the_window_having_matched_offers_termina(driver, answer, xp):
    play(driver, WINNING_TESTS)
    gioca(driver)
    with driver.answering("Cancel"):
        assert not driver.window.close()
    with driver.answering(answer):
        assert driver.window.close()
    assert history().xp == xp
    assert history().matches[0].outcome is not MatchOutcome.OPEN


def test_time_running_out_without_having_matched_ends_the_match(driver, later):
    play(driver)
    later()
    driver.wait_until(lambda: driver.tab.debrief, "the debrief")
    assert (history().matches[0].outcome, history().matches[0].xp) == (MatchOutcome.EXPIRED, 0)


def test_a_gioca_pressed_before_the_deadline_counts_and_termina_is_still_offered(driver, later):
    screen = play(driver, SLOW_WIN).screen
    driver.press("F5")
    later()
    driver.wait_until(lambda: "Time is up" in screen.story.text.text(), "the offer")
    assert screen.editor.is_read_only()
    assert not screen.header.gioca.isEnabled()
    driver.screenshot("play-time-up")
    termina(driver)
    assert history().xp == 1


def test_termina_waits_for_a_gioca_that_is_running(driver):
    play(driver, SLOW_WIN)
    driver.press("F5")
    termina(driver)
    assert (history().xp, len(history().badges)) == (1, 2)


def test_time_may_run_out_while_a_question_is_open(driver, later):
    referee = play(driver)

    def slow_answer(*question, risky):
        later()
        driver.wait_until(referee.screen.editor.is_read_only, "the deadline")
        assert driver.tab.referee is referee
        return False

    with mock.patch("collaudo.ui.play.referee.ask", slow_answer):
        termina(driver)
    assert history().matches[0].outcome is MatchOutcome.EXPIRED


def test_closing_just_after_termina_keeps_the_point(driver):
    referee = play(driver, WINNING_TESTS)
    gioca(driver)
    referee.screen.header.termina.click()
    assert driver.window.close()
    assert history().xp == 1


def test_a_gioca_can_be_stopped(driver):
    referee = play(driver, "def test_forever():\n    while True:\n        pass\n")
    driver.press("F5")
    driver.click(referee.screen.task_bar.stop_button)
    driver.wait_until(lambda: not referee.running.running, "the run stops")
    assert referee.session.match.plays == 0
    gioca(driver, FIRST_TESTS)
    assert referee.session.match.passed == 1


def test_tests_cannot_run_the_robots_file(driver):
    referee = play(driver, f"exec(open({str(tickets().robots[0].path)!r}).read())\n")
    gioca(driver)
    assert referee.session.match.instructions == 0


def test_a_syntax_error_is_brought_into_view_and_the_caret_stays(driver):
    pane = play(driver, "def oops(:\n" + "\n" * 200).screen.editor.pane
    pane.scrollCaret()
    gioca(driver)
    assert (pane.firstVisibleLine(), pane.caret()) == (0, pane.end())


def test_a_test_shows_its_lines_and_a_line_its_tests(driver):
    screen = play(driver, FIRST_TESTS + "\n\ndef test_idle():\n    print('hi <b>')\n    price(70)\n").screen
    gioca(driver)
    assert ["✓ asserts nothing", "test_idle"] in screen.results.table.texts()
    assert "assert 4 == 5" in screen.results.details.toPlainText()
    screen.results.table.select(screen.shown.result.tests[2])
    assert screen.editor.current_line() == 14
    assert "hi <b>" in screen.results.details.toPlainText()
    senior = tickets().path.read_text().splitlines().index("        return 6") + 1
    screen.view.line_clicked.emit(senior)
    assert screen.view.notes[senior].startswith("reached by test_idle")


KILLED_PLAYER = """
import sys
from PySide6.QtCore import QTimer
from collaudo.cli.dispatch import run
from collaudo.ui.play.referee import Referee

def begin(self, begin=Referee.begin):
    begin(self)
    self.played.connect(lambda: self.screen.editor.append("# typed last"))
    self.screen.header.gioca.click()

Referee.begin = begin
run(["play", "ticket-price", sys.argv[1], "--profile", "Ada", "--minutes", "30", "--tests", sys.argv[2]])
"""


def test_after_a_kill_the_match_resumes_with_its_tests_but_not_while_its_window_lives(driver, tmp_path):
    (tmp_path / "mine.py").write_text(WINNING_TESTS, encoding="utf-8-sig", newline="\r\n")
    command = [sys.executable, "-c", KILLED_PLAYER, tickets().robots[0].name, tmp_path / "mine.py"]
    with subprocess.Popen(command) as other:
        try:
            driver.wait_until(lambda: history().matches and "typed last" in saved_tests(), "typing is saved")
            driver.restart()
            tab = driver.open("play")
            driver.wait_until(lambda: tab.history and not tab.starting.running, "the lobby")
            assert tab.referee is None
        finally:
            other.kill()
    driver.restart()
    tab = driver.open("play")
    driver.wait_until(lambda: tab.referee and tab.referee.screen.view.lines, "the match and its colours")
    assert tab.referee.screen.editor.text() == WINNING_TESTS + "# typed last"
    match = tab.referee.session.match
    assert (match.deadline - match.opened, match.plays) == (1800, 1)
    termina(driver)
    assert history().xp == 1


def crash(driver):
    driver.wait_until(lambda: driver.tab.referee.session.is_saved, "the save")
    driver.tab.referee.session._lock.release()
    driver.tab.referee = None
    driver.restart()


def test_after_a_crash_and_the_deadline_termina_is_still_offered(driver, later):
    play(driver, WINNING_TESTS)
    gioca(driver)
    crash(driver)
    later()
    driver.context.set_profile("Ada")
    tab = driver.open("play")
    driver.wait_until(lambda: tab.referee, "the offer")
    assert tab.referee.screen.editor.is_read_only()
    termina(driver)
    assert history().xp == 1


def test_after_a_crash_and_the_deadline_an_unmatched_match_is_over(driver, later):
    play(driver, FIRST_TESTS)
    crash(driver)
    later()
    driver.context.set_profile("Ada")
    driver.open("play")
    driver.wait_until(
        lambda: any("Time ran out" in text for text in driver.window.toasts.texts()), "a notice"
    )
    assert history().matches[0].outcome is MatchOutcome.EXPIRED
    assert saved_tests() == FIRST_TESTS


def test_two_windows_on_one_data_folder_lose_nothing(driver, tmp_path):
    first = play(driver, WINNING_TESTS)
    with closing(Driver(tmp_path)) as other:
        second = play(other, WINNING_TESTS)
        assert first.session.match.id != second.session.match.id
        for button in "gioca", "termina":
            for referee in first, second:
                getattr(referee.screen.header, button).click()
        other.wait_until(lambda: driver.tab.debrief and other.tab.debrief, "both debriefs")
    assert history().xp == 2
    assert sorted(badge.kind for badge in history().badges) == sorted(BadgeKind)


def test_a_locked_store_gets_a_message_and_nothing_is_lost(driver, home, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0.05)
    screen = play(driver, WINNING_TESTS).screen
    with closing(sqlite3.connect(home / FILE_NAME, isolation_level=None, timeout=30)) as other:
        other.execute("BEGIN EXCLUSIVE")
        gioca(driver)
        driver.wait_until(lambda: "is locked" in screen.fault.text(), "the message")
        driver.screenshot("play-locked")
        with driver.answering("OK"):
            driver.press("F8")
    termina(driver)
    assert (history().xp, len(history().badges)) == (1, 2)


@pytest.mark.skipif(os.name != "posix", reason="fills the disk with a limit on file size")
def test_a_full_disk_gets_a_message_and_saving_catches_up(driver, home):
    import resource

    screen = play(driver, FIRST_TESTS).screen
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, ((home / FILE_NAME).stat().st_size, before[1]))
    try:
        screen.editor.append("# more\n" * 5000)
        driver.wait_until(lambda: "disk is full" in screen.fault.text(), "the message")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    driver.wait_until(lambda: not screen.fault.isVisible(), "the message goes")
    assert saved_tests() == screen.editor.text()


@pytest.mark.parametrize("name", ["play", "profile"])
@pytest.mark.parametrize("message", ["is damaged", "newer Collaudo"])
def test_a_damaged_or_newer_store_gets_a_message_and_is_left_as_it_was(driver, home, name, message):
    with closing(sqlite3.connect(home / FILE_NAME)) as connection:
        connection.execute("PRAGMA user_version = 99")
    if "damaged" in message:
        (home / FILE_NAME).write_text("scribbles" * 99)
    before = (home / FILE_NAME).read_bytes()
    tab = driver.open(name)
    driver.wait_until(tab.fault.isVisible, "the message")
    assert any(message in each.text() for each in tab.fault.findChildren(QLabel))
    driver.restart()
    assert (home / FILE_NAME).read_bytes() == before


def test_the_generator_is_told_of_a_running_match_even_for_a_copy(driver, tmp_path, later):
    copy = tmp_path / "copy.py"
    copy.write_text(tickets().path.read_text() + "x = 1\n", newline="\r\n")
    decline_during_match(copy)
    play(driver)
    with pytest.raises(CollaudoError, match="A match on copy.py is running"):
        decline_during_match(copy)
    decline_during_match(load_library().find("bank-account").path)
    later()
    decline_during_match(copy)


def test_the_last_choices_are_remembered(driver):
    driver.context.set_profile(Store().use_profile("Ada"))
    lobby = driver.open("play").lobby
    driver.wait_until(lambda: driver.tab.history, "the lobby")
    lobby.minutes.setCurrentIndex(0)
    lobby.classes.select("bank-account")
    robot = load_library().find("bank-account").robots[-1]
    lobby.robots.table.select(robot)
    start(driver, Mode.MATCH, "bank-account")
    with driver.answering("End the match"):
        driver.restart()
    lobby = driver.open("play").lobby
    driver.wait_until(lambda: driver.tab.history, "the lobby")
    choices = (
        driver.context.profile,
        lobby.classes.current_key(),
        lobby.robots.table.current_key(),
        lobby.minutes.currentData(),
    )
    assert choices == ("Ada", "bank-account", robot, 5)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["nothing", "random-1"], "no class called nothing"),
        (["ticket-price", "nobody"], "no robot called nobody"),
        (["ticket-price", "random-1", "--minutes", "0"], "more than 0"),
        (["ticket-price", "random-1", "--tests", "missing.py"], "missing.py cannot be read"),
        (["ticket-price", "random-1", "--profile", " "], "needs a name"),
    ],
)
def test_the_play_command_names_what_is_wrong(collaudo, arguments, message):
    run = collaudo("play", *arguments)
    assert run.returncode == 2
    assert message in run.stderr


def test_a_failure_opens_in_the_stepper_with_one_key(driver):
    results = play(driver, FIRST_TESTS).screen.results
    assert not results.step_button.isEnabled()
    gioca(driver)
    driver.press("F10")
    driver.finish("the recording")
    assert "test_a_child_pays_5" in results.step_button.stepper.windowTitle()
    assert any("price(8) == 5" in each.text() for each in results.step_button.stepper.findChildren(CodeFrame))


def test_the_console_runs_the_class_and_takes_calls(driver):
    screen = play(driver).screen
    driver.click(screen.console_button)
    console = screen.findChild(Console)
    driver.wait_until(lambda: console.prompt.text() == ">>>", "the prompt")
    console.line.setText("price(8) * 100")
    console.line.returnPressed.emit()
    driver.wait_until(lambda: "400" in console.transcript.toPlainText(), "the value")
