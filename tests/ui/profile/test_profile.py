from collaudo.game.lessons.lesson import lesson_folders
from collaudo.store.records import Dump, EventKind, Match, MatchOutcome, Mode, Work
from collaudo.store.store import Store
from collaudo.ui.lessons.page import LessonsPage
from collaudo.ui.profile import saving, selftest
from collaudo.ui.profile.tab import Section


def test_a_stored_win_is_shown_and_its_tests_can_be_saved_and_reopened(driver, tmp_path, monkeypatch):
    games = driver.open("profile").games
    selftest.run(driver)
    driver.tab.pages.setCurrentIndex(Section.HISTORY)
    driver.wait_until(games.save_button.isEnabled, "the tests")
    monkeypatch.setattr(saving, "pick_destination", lambda parent, title, name, kind: tmp_path / name)
    driver.click(games.save_button)
    assert (tmp_path / "test_account.py").read_text() == selftest.TESTS
    driver.click(games.reopen_button)
    play = driver.window.tabs["play"]
    driver.wait_until(lambda: play.referee, "training opens")
    assert play.referee.session.match.mode is Mode.TRAINING
    assert play.referee.screen.editor.text() == selftest.TESTS


def test_a_long_history_is_listed_and_searched(driver):
    matches = [
        Match(
            class_name="lift" if n == 7 else "bowling",
            robot="random-1",
            opened=n,
            outcome=MatchOutcome.WON,
            xp=1,
        )
        for n in range(1000)
    ]
    Store().merge(Dump(name="Ada", matches=matches, works=[Work(id=matches[7].id, tests="# seven")]))
    driver.context.set_profile("Ada")
    tab = driver.open("profile")
    driver.wait_until(lambda: tab.history, "the profile")
    assert tab.level.figure.text().startswith("1000 XP")
    tab.pages.setCurrentIndex(Section.HISTORY)
    assert (tab.games.table.current_key(), len(tab.games.table.texts())) == (matches[-1], 1000)
    tab.games.search.setText("LIFT")
    driver.wait_until(lambda: tab.games.tests.text() == "# seven", "the one match on that class")


def test_a_class_card_offers_its_next_robot_in_the_lobby(driver):
    won = Match(class_name="bowling", robot="random-1", opened=1, outcome=MatchOutcome.WON)
    Store().save_match(driver.context.profile, won, Work(id=won.id))
    Store().record_event(driver.context.profile, EventKind.LESSON_DONE, lesson_folders()[0].name)
    tab = driver.open("profile")
    driver.wait_until(lambda: tab.history, "the profile")
    assert (tab.goal.text.text(), tab.counts["lessons"].text()) == (
        "Beat Dado on Bowling",
        f"1/{len(lesson_folders())}",
    )
    tab.classes.tiles["bowling"].setFocus()
    driver.press("Return")
    lobby = driver.window.tabs["play"].lobby
    driver.wait_until(lobby.robots.table.current_key, "the lobby")
    assert (lobby.classes.current_key(), lobby.robots.table.current_key().name) == ("bowling", "random-2")
    driver.open("profile")
    driver.click(tab.goal.lessons)
    assert driver.window.findChild(LessonsPage).choice.currentIndex() == 1
