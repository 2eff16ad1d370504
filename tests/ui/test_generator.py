import time

import pytest
from PySide6.QtWidgets import QApplication

from collaudo.game import opening, robot_building
from collaudo.game.library import load_library
from collaudo.game.setup import class_setup
from collaudo.generate.generator import Options
from collaudo.store.records import Mode
from collaudo.ui.generator.add_class import AddClassDialog
from collaudo.ui.generator.selftest import MODULE


@pytest.fixture
def module(tmp_path):
    path = tmp_path / "letters.py"
    path.write_text(MODULE)
    return path


def opened(driver, path):
    tab = driver.open("generator")
    assert tab.open_file(path)
    driver.wait_until(lambda: not tab.reading.running, "the file is read")
    return tab


def generate_until(driver, tab, enough):
    """Searches with the longest budget, and presses Stop."""
    tab.seconds.box.setValue(600)
    driver.press("F5")
    driver.wait_until(lambda: tab.generation or (tab.search.running and enough()), "the search gets going")
    driver.screenshot("generator-searching")
    if tab.search.running:
        tab.bar.stop_button.click()
    driver.wait_until(lambda: tab.generation, "Stop keeps what was found")


def test_stop_keeps_the_tests_of_what_is_ticked_and_saving_asks_before_replacing(driver, module):
    tab = opened(driver, module)
    tab.ticks.tick_only([])
    driver.settle()
    assert not tab.generate_button.isEnabled()
    tab.ticks.tick_only(["postage"])
    generate_until(driver, tab, lambda: tab.view.lines.get(4) == "full")
    tests = tab.tests.editor.text()
    assert "postage(" in tests and "heaviest" not in tests
    assert tab.view.lines[10] == "none"

    driver.click(tab.tests.copy_button)
    assert QApplication.clipboard().text() == tests
    mine = module.with_name("test_letters.py")
    mine.write_text("# mine")
    with driver.answering("Cancel"):
        driver.click(tab.tests.save_button)
    assert mine.read_text() == "# mine"
    with driver.answering("Replace"):
        driver.click(tab.tests.save_button)
    driver.wait_until(lambda: mine.read_text() == tests, "the file is replaced")


def test_a_possible_bug_is_listed_with_its_input(driver, module):
    tab = opened(driver, module)
    generate_until(driver, tab, lambda: tab.coverage.text() == "100%")
    ((kind, call, problem),) = tab.findings.texts()
    assert (kind, call) == ("Possible bug", "heaviest([])") and "IndexError" in problem


def test_a_broken_file_is_explained_and_can_be_mended(driver, module):
    module.write_text("def postage(:\n")
    tab = opened(driver, module)
    assert tab.pane.notice.isVisible() and tab.module is None
    driver.screenshot("generator-refused")
    module.write_text(MODULE)
    tab.activated()
    driver.wait_until(lambda: tab.module, "the mended file is read")


def test_a_class_is_declined_while_a_match_on_it_runs(driver):
    tickets = load_library().find("ticket-price")
    tab = opened(driver, tickets.path)
    assert "BoxOffice" in tab.ticks.only()
    driver.screenshot("generator-ready")
    setup = class_setup(Mode.MATCH, tickets, tickets.robots[0], None)
    session = opening.start(driver.context.store, "Ada", setup, time.time(), 10)
    driver.click(tab.generate_button)
    driver.wait_until(tab.pane.notice.isVisible, "the Generator declines")
    assert tab.generation is None and not tab.search.running
    assert session.match.class_name == "ticket-price"


def test_the_dialog_adds_a_class_and_offers_to_replace_it(driver, module, monkeypatch):
    for family in robot_building.QUICK:
        monkeypatch.setitem(robot_building.QUICK, family, Options(executions=200))
    dialog, added = AddClassDialog(driver.window), []
    dialog.added.connect(added.append)
    dialog.open()
    assert not dialog.add_button.isEnabled()
    dialog.file.set_path(module)
    dialog.name.setText("Post office")
    driver.click(dialog.add_button)
    driver.screenshot("add-class", dialog)
    driver.wait_until(lambda: added, "the class is added")
    assert added == ["post-office"] and not dialog.isVisible()
    assert load_library().find("post-office").robots

    dialog.open()
    with driver.answering("Replace it"):
        driver.click(dialog.add_button)
    driver.wait_until(lambda: len(added) == 2, "the class is replaced")
