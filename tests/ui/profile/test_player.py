import time

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel

from collaudo.store.records import Match, Mode, Work
from collaudo.store.store import Store
from collaudo.ui.kit.code_frame import CodeFrame
from collaudo.ui.kit.memory import recent_files
from collaudo.ui.play.selftest import start
from collaudo.ui.profile.player import PlayerDialog


def question(driver):
    driver.restart()
    driver.window.start()
    driver.wait_until(lambda: driver.window.tabs or driver.window.findChild(PlayerDialog), "the start")
    return driver.window.findChild(PlayerDialog)


def test_a_newcomer_gives_a_name_and_is_in_the_first_match(driver):
    dialog = question(driver)
    assert (dialog.player.currentText(), dialog.go.isEnabled()) == ("", False)
    assert [each for each in dialog.findChildren(QAbstractButton) if each.isVisible()] == [dialog.go]
    QTest.keyClicks(dialog.player, "Giulia")
    QTest.keyClick(dialog.player, Qt.Key.Key_Return)
    driver.wait_until(lambda: "play" in driver.window.tabs and driver.window.tabs["play"].referee, "the game")
    assert [match.mode for match in Store().matches("Giulia")] == [Mode.FIRST]
    assert Store().profiles() == ["Giulia"]


def test_the_next_student_is_asked_and_does_not_get_the_last_ones_game(driver):
    left = Match(mode=Mode.TRAINING, class_name="ticket-price", opened=1)
    Store().save_match(Store().use_profile("Ada"), left, Work(id=left.id))
    dialog = question(driver)
    driver.screenshot("who-is-playing", dialog)
    QTest.keyClicks(dialog.player, "Bo")
    driver.click(dialog.go)
    tab = driver.open("play")
    driver.wait_until(
        lambda: tab.history and tab.history.name == Store().last_profile() == "Bo", "Bo's profile"
    )
    assert (tab.referee, driver.context.profile) == (None, "Bo")

    dialog = question(driver)
    dialog.player.setEditText("ada")
    driver.click(dialog.go)
    tab = driver.open("play")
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


def open_every_page(driver):
    for name in driver.window.tab_names:
        tab = driver.open(name)
        for page in getattr(getattr(tab, "pages", None), "names", [])[::-1]:
            tab.pages.open(page)
        driver.finish(name)


def secrets(driver):
    """Wherever in the window, also on hidden pages, a text of Ada's is."""
    driver.wait_until(lambda: not driver.window.findChildren(PlayerDialog), "the dialog goes")
    open_every_page(driver)
    texts = [each.pane.text() for each in driver.window.findChildren(CodeFrame)]
    texts += [each.text() for each in driver.window.findChildren(QLabel)]
    texts += [each.currentText() for each in driver.window.findChildren(QComboBox)]
    return [text for text in [*texts, *map(str, recent_files("all"))] if "secret" in text]


@pytest.fixture
def ada(driver, tmp_path):
    """Ada has left something in every tab, and is in a game."""
    driver.context.set_profile(Store().use_profile("Ada"))
    (path := tmp_path / "secret.py").write_text("def secret(n: int) -> int:\n    return n\n")
    open_every_page(driver)
    driver.open("exams").practice.editor.replace_text("# secret answer")
    driver.open("generator").open_file(path)
    pages = driver.open("properties").pages
    pages.get("sql").editors["A"].replace_text("SELECT secret")
    for page in "functions", "laws":
        pages.get(page).open_file(path)
    driver.open("play")
    start(driver, Mode.TRAINING)
    driver.tab.referee.screen.editor.replace_text("# secret tests")
    driver.finish("all of it")


def choose(driver, name):
    dialog = driver.window.findChildren(PlayerDialog)[-1]
    dialog.player.setEditText(name)
    driver.click(dialog.go)


def test_no_key_and_no_escape_shows_the_last_players_work_before_one_is_chosen(driver, ada):
    driver.open("exams")
    question(driver).reject()
    for keys in "Ctrl+1", "Ctrl+2", "Ctrl+O":
        driver.press(keys)
    driver.screenshot("no-player")
    assert driver.window.tabs == {}
    driver.click(driver.window.choose_player_button)
    choose(driver, "Bo")
    assert secrets(driver) == []


def test_a_switch_leaves_nothing_of_the_last_player_and_loses_nothing(driver, ada):
    screen = driver.tab.referee.screen
    driver.window.ask_who_plays()
    assert not screen.isVisible()
    choose(driver, "Bo")
    assert secrets(driver) == []
    driver.window.ask_who_plays()
    choose(driver, "Ada")
    driver.context.prefer("theme", "dark")  # reaches no widget that was thrown away
    assert {"# secret answer", "SELECT secret"} <= set(secrets(driver))
    assert Store().work("Ada", Store().matches("Ada")[0].id).tests == "# secret tests"


def test_a_switch_during_a_match_can_be_cancelled(driver):
    player = driver.context.profile
    driver.open("play")
    start(driver, Mode.MATCH)
    driver.window.ask_who_plays()
    with driver.answering("Keep playing"):
        choose(driver, "Bo")
    driver.window.findChild(PlayerDialog).reject()
    assert driver.context.profile == player and driver.tab.referee.screen.isVisible()
