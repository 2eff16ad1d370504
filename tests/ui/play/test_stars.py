from pathlib import Path

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from collaudo.game.history import load_history
from collaudo.game.library import load_library
from collaudo.game.match_options import MatchOptions
from collaudo.store.records import Mode
from collaudo.store.store import Store
from collaudo.ui.lessons.page import LessonsPage
from collaudo.ui.play.coach import Coach
from collaudo.ui.play.hunt import HuntPanel
from collaudo.ui.play.selftest import FIRST_TESTS, WINNING_TESTS, gioca, start, take_hints, termina

FULL_SUITE = (Path(__file__).parents[2] / "classes" / "test_tickets.py").read_text()
JUNK = """from tickets import *


def test_junk():
    for n in range(-1, 70):
        for call in price, BoxOffice(n).sell, lambda n: price(n, True), lambda n: BoxOffice(n).sign():
            try:
                call(n)
            except Exception:
                pass
"""


def play(driver, robot, tests, name="ticket-price"):
    tab, game_class = driver.open("play"), load_library().find(name)
    tab.play("Ada", MatchOptions(Mode.MATCH, game_class, game_class.robot(robot), 15), tests)
    driver.wait_until(lambda: tab.referee, "the match opens")
    return tab.referee


def stars():
    return {robot: count for (_, robot), count in load_history(Store(), "Ada").stars.items()}


def test_junk_wins_the_point_and_one_star_and_is_told_why(driver):
    referee = play(driver, "evolve-1", JUNK)
    gioca(driver)
    driver.wait_until(lambda: "no check of yours" in referee.screen.story.text.text(), "the reason")
    termina(driver)
    assert stars() == {"random-1": 1, "random-2": 1, "evolve-1": 1}
    assert "test_junk" in driver.tab.debrief.advice.toPlainText()
    assert load_history(Store(), "Ada").xp == 1
    driver.click(driver.tab.debrief.lessons)
    assert driver.tab.findChild(LessonsPage).isVisible()


@pytest.mark.parametrize("leave", ["TERMINA", "close"])
def test_leaving_straight_after_a_gioca_keeps_its_stars(driver, leave):
    referee = play(driver, "evolve-3", FULL_SUITE)
    if leave == "TERMINA":
        driver.press("F5")
        termina(driver)
    else:
        gioca(driver)
        with driver.answering("TERMINA (+1 XP)"):
            driver.window.close()
    assert list(stars().values()) == [3] * 5
    assert Store().work("Ada", referee.session.match.id).star_tests == FULL_SUITE


def test_next_robot_keeps_the_tests_and_a_hints_call_stays_a_hint(driver):
    referee = play(driver, "random-2", FIRST_TESTS)
    gioca(driver)
    take_hints(driver, referee.findChild(Coach).lines)
    driver.press("F7")
    hinted = referee.screen.editor.text() + WINNING_TESTS
    gioca(driver, hinted)
    termina(driver)
    assert stars() == {"random-1": 2, "random-2": 2}
    assert driver.tab.debrief.onward.text() == "Next robot: Scout"
    driver.press("Return")
    driver.wait_until(lambda: driver.tab.referee, "the next match")
    session = driver.tab.referee.session
    assert (session.match.robot, session.work.tests, session.match.hints) == ("evolve-1", hinted, 0)
    gioca(driver)
    driver.wait_until(lambda: session.judged, "the stars")
    assert session.stars == 2
    gioca(driver, WINNING_TESTS)
    driver.wait_until(lambda: session.stars == 3, "the third star, without that call")


def test_catch_these_now_hunts_the_debriefs_bugs_with_the_same_tests(driver):
    play(driver, "random-1", WINNING_TESTS)
    gioca(driver)
    termina(driver)
    missed = driver.tab.debrief.found.bugs
    assert len(missed) == 3 and "takings" in driver.tab.debrief.bugs.toPlainText()
    driver.click(driver.tab.debrief.catch)
    driver.wait_until(lambda: driver.tab.referee and driver.tab.referee.findChild(HuntPanel).bug, "the hunt")
    assert driver.tab.referee.findChild(HuntPanel).bug.mutant in missed
    assert driver.tab.referee.screen.editor.text() == WINNING_TESTS


def test_one_star_does_not_climb_a_rung(driver):
    driver.open("play")
    start(driver, Mode.LADDER)
    gioca(driver, JUNK)
    termina(driver)
    assert driver.tab.debrief.onward.text() == "Go for the second star"
    assert not driver.tab.debrief.found.history.climbed
    driver.click(driver.tab.debrief.back)
    driver.wait_until(lambda: "Climb the ladder" in driver.tab.lobby.goal.text.text(), "the goal")
    driver.press("Return")
    driver.wait_until(lambda: driver.tab.referee, "the same rung")
    assert driver.tab.referee.screen.editor.text() == JUNK


def test_the_class_shows_26_lines_and_the_advice_is_about_it(driver):
    tests = "from calculator import *\ndef test_one():\n    assert Calculator().evaluate('2^3') == 8\n"
    referee = play(driver, "evolve-3", tests, "calculator")
    gioca(driver)
    driver.wait_until(lambda: referee.session.judged, "the bugs")
    assert referee.screen.view.pane.linesOnScreen() >= 26 and not referee.screen.view.notes
    with driver.answering("End the match"):
        termina(driver)
    assert "Test on the boundary of line" in driver.tab.debrief.advice.toPlainText()
    assert "age" not in driver.tab.debrief.advice.toPlainText().split()


def test_enter_does_not_give_up(driver):
    referee = play(driver, "random-1", FIRST_TESTS)
    QTimer.singleShot(0, lambda: QTest.keyClick(QApplication.activeModalWidget(), Qt.Key.Key_Return))
    driver._watch.stop()
    referee.screen.header.termina.click()
    driver.settle()
    assert referee.is_open
