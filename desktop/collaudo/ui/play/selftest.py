"""Play's part of `collaudo selftest`: it wins a match, and catches a bug in the mutant hunt."""

from contextlib import nullcontext

from collaudo.base.language import tr
from collaudo.game.history import load_history
from collaudo.store.records import BadgeKind, Mode
from collaudo.ui.driver import Driver
from collaudo.ui.play.hints import HintPage
from collaudo.ui.play.hunt import HuntPanel

FIRST_TESTS = """import pytest

from tickets import BoxOffice, SoldOut, price


def test_an_adult_pays_10():
    assert price(30) == 10


def test_a_child_pays_5():
    assert price(8) == 5
"""
WINNING_TESTS = """import pytest

from tickets import BoxOffice, SoldOut, price


@pytest.mark.parametrize(("age", "euros"), [(0, 4), (11, 4), (12, 10), (64, 10), (65, 6), (66, 6)])
def test_the_price_goes_by_age(age, euros):
    assert price(age) == euros


def test_a_student_pays_7():
    assert price(20, student=True) == 7


def test_a_negative_age_is_refused():
    with pytest.raises(ValueError):
        price(-1)


def test_the_box_office_sells_out():
    office = BoxOffice(6)
    assert office.sign() == "welcome"
    for left in 5, 4, 3, 2, 1:
        assert office.sell(30) == left
        assert office.sign() == "last seats"
    assert office.sell(30) == 0
    assert office.sign() == "sold out"
    with pytest.raises(SoldOut):
        office.sell(30)
"""


def run(driver: Driver) -> None:
    win_a_match(driver)
    _hunt(driver)


def win_a_match(driver: Driver) -> None:
    start(driver, Mode.MATCH)
    screen = driver.tab.referee.screen
    driver.check(screen.view.numbers and not screen.view.lines, "only the robot's colours are shown at first")
    gioca(driver, FIRST_TESTS)
    driver.check(
        set(screen.view.lines.values()) == {"full", "partial", "none"}, "all three colours are shown"
    )
    driver.check(list(screen.editor.problems) == [11], "the failure is marked on its line")
    race = screen.comparison.race
    driver.wait_until(lambda: race.lanes[-1].player and race.lanes[-1].robot, "the bugs are counted")
    screen.view.line_clicked.emit(16)
    driver.wait_until(lambda: "age < 13" in screen.view.notes[16], "the line's bugs are shown")
    driver.screenshot("play-match")
    gioca(driver, WINNING_TESTS)
    driver.check(all(medal.lit for medal in screen.header.medals.values()), "both badges are shown")
    driver.wait_until(lambda: screen.header.stars.count == 3, "three stars are shown")
    driver.screenshot("play-matched")
    termina(driver)
    driver.screenshot("play-debrief")
    history = load_history(driver.context.store, driver.context.profile)
    driver.check(history.xp == 1, "the win gives 1 XP")
    driver.check(history.stars == {("ticket-price", "random-1"): 3}, "the stars are saved")
    driver.check({badge.kind for badge in history.badges} == set(BadgeKind), "both badges are saved")
    driver.click(driver.tab.debrief.back)


def _hunt(driver: Driver) -> None:
    """Catches a bug with the test that the hints give, where they are allowed."""
    start(driver, Mode.HUNT)
    hunt = driver.tab.referee.findChild(HuntPanel)
    driver.wait_until(lambda: hunt.bug, "a bug is hidden")
    if driver.context.settings.hints:
        take_hints(driver, hunt.hints)
        driver.screenshot("play-hunt-hints")
        driver.press("F7")
        gioca(driver)
        driver.wait_until(lambda: driver.tab.referee.session.bugs_caught, "the hinted test catches the bug")
        driver.screenshot("play-hunt-caught")
    termina(driver)
    driver.click(driver.tab.debrief.back)


def take_hints(driver: Driver, page: HintPage) -> str:
    match = driver.tab.referee.session.match
    asks = not match.hints and match.mode not in (Mode.TRAINING, Mode.FIRST)
    with driver.answering(tr("Show the call")) if asks else nullcontext():
        for _ in range(3):
            driver.press("F7")
    driver.wait_until(lambda: not page.searching.running, "the generator finds a call")
    return page.text.toPlainText()


def start(driver: Driver, mode: Mode, class_name: str = "ticket-price") -> None:
    tab = driver.tab
    driver.wait_until(tab.lobby.start_button.isEnabled, "the classes are listed")
    driver.click(tab.lobby.mode_buttons[mode])
    tab.lobby.classes.select(class_name)
    driver.wait_until(lambda: not tab.lobby.robots.measuring.running, "the robots are measured")
    driver.screenshot(f"play-lobby-{mode}")
    driver.click(tab.lobby.start_button)
    driver.wait_until(lambda: tab.referee, "the match screen opens")


def gioca(driver: Driver, tests: str | None = None) -> None:
    referee = driver.tab.referee
    plays = referee.session.match.plays
    if tests is not None:
        referee.screen.editor.set_text("")
        referee.screen.editor.append(tests)
    driver.press("F5")
    driver.wait_until(lambda: referee.session.match.plays > plays, "GIOCA is counted")


def termina(driver: Driver) -> None:
    driver.press("F8")
    driver.wait_until(
        lambda: driver.tab.debrief and not driver.tab.debrief.reviewing.running, "the debrief is shown"
    )
