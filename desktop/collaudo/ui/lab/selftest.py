"""The self-test of the File menu: makes and opens a course, exports and imports a profile, and ranks it."""

import time

from PySide6.QtCore import Qt

from collaudo.base.files import read_text, write_file
from collaudo.base.folders import data_folder
from collaudo.base.language import tr
from collaudo.game.library import load_library
from collaudo.lab.names import COURSE_SUFFIX, PROFILE_SUFFIX
from collaudo.store.records import Match, MatchOutcome, Work
from collaudo.ui.driver import Driver

_CLASS = "def sign(x):\n    if x < 0:\n        return -1\n    return 1\n"
_TEST = "from signs import sign\n\n\ndef test_sign():\n    assert {}\n"


def run(driver: Driver) -> None:
    _hand_out_a_course(driver)
    _rank_a_profile(driver)


def _hand_out_a_course(driver: Driver) -> None:
    own = data_folder()
    write_file(own / "classes/signs/signs.py", _CLASS)
    write_file(own / "robots/signs/test_half.py", _TEST.format("sign(5) == 1"))
    write_file(own / "robots/signs/test_whole.py", _TEST.format("sign(5) == -sign(-5)"))
    dialog = driver.window.lab.make_course()
    driver.wait_until(lambda: not dialog.task.running, "the list of classes")
    dialog.title.setText("Testing 1")
    dialog.classes.findItems("signs", Qt.MatchFlag.MatchExactly)[0].setCheckState(Qt.CheckState.Checked)
    driver.wait_until(dialog.save_button.isEnabled, "the list of files")
    driver.screenshot("lab-course", dialog)
    file = driver.folder / f"testing{COURSE_SUFFIX}"
    dialog.save_as(file)
    driver.wait_until(file.exists, "the course file")

    for section in "classes", "robots":
        (own / section).rename(driver.folder / section)
    with driver.answering(tr("Add")):
        driver.window.open_path(file)
    ready = tr("The course {title} is ready to use.", title="Testing 1")
    driver.wait_until(lambda: ready in driver.window.toasts.texts(), "the course is added")
    driver.check(len(load_library().find("signs").robots) == 2, "the course's class has its robots")


def _rank_a_profile(driver: Driver) -> None:
    store, profile = driver.context.store, driver.context.profile
    for robot in "half", "whole":
        match = Match(class_name="signs", robot=robot, opened=time.time(), outcome=MatchOutcome.WON, xp=1)
        store.save_match(profile, match, Work(id=match.id, best_tests=_TEST.format("sign(7) == 1")))
    file = driver.folder / "profiles" / f"mine{PROFILE_SUFFIX}"
    driver.window.lab.export_profile(file)
    driver.wait_until(file.exists, "the exported profile")
    with driver.answering(tr("OK")):
        driver.window.open_path(file)
    driver.check(len(store.matches(profile)) == 2, "importing it again doubles nothing")

    dialog = driver.window.lab.show_leaderboard()
    driver.screenshot("lab-leaderboard-empty", dialog)
    dialog.folder.set_path(file.parent)
    driver.wait_until(lambda: not dialog.task.running, "the leaderboard")
    driver.check(dialog.students.texts() == [["1", profile, "2", "1", "1"]], "only the real win is confirmed")
    driver.screenshot("lab-leaderboard", dialog)
    dialog.save_as(driver.folder / "board.csv")
    driver.check("signs/half" in read_text(driver.folder / "board.csv"), "the CSV names the robot")
    dialog.reject()
