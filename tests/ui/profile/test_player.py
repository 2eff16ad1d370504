import time

from PySide6.QtTest import QTest

from collaudo.store.records import Match, Mode, Work
from collaudo.store.store import Store
from collaudo.ui.profile.player import PlayerDialog, greet


def question(driver):
    driver.restart()
    greet(driver.context)
    driver.settle()
    return driver.window.findChild(PlayerDialog)


def test_the_next_student_is_asked_and_does_not_get_the_last_ones_game(driver):
    assert question(driver) is None
    left = Match(mode=Mode.TRAINING, class_name="ticket-price", opened=1)
    Store().save_match(Store().use_profile("Ada"), left, Work(id=left.id))
    dialog = question(driver)
    tab = driver.open("play")
    driver.wait_until(lambda: tab.history and not tab.starting.running, "the lobby")
    driver.screenshot("who-is-playing", dialog)
    QTest.keyClicks(dialog.player, "Bo")
    driver.click(dialog.go)
    driver.wait_until(lambda: tab.history.name == Store().last_profile() == "Bo", "Bo's profile")
    assert (tab.referee, tab.lobby.player.currentText()) == (None, "Bo")

    dialog = question(driver)
    tab = driver.open("play")
    dialog.player.setEditText("ada")
    driver.click(dialog.go)
    driver.wait_until(lambda: tab.referee and driver.context.profile == "Ada", "Ada's game")


def test_a_computer_of_ones_own_asks_no_more_until_somebody_else_has_played(driver):
    Store().use_profile("Ada")
    dialog = question(driver)
    dialog.alone.setChecked(True)
    driver.click(dialog.go)
    assert question(driver) is None
    Store().use_profile("Bo")
    dialog = question(driver)
    assert not dialog.alone.isVisible()
    dialog.reject()


def test_no_question_holds_up_a_running_clock(driver):
    match = Match(class_name="ticket-price", opened=1, deadline=time.time() + 600)
    Store().save_match(Store().use_profile("Ada"), match, Work(id=match.id))
    assert question(driver) is None
