"""File, Open and dropping do what the screen in front suggests, and only an answer is recorded."""

import pytest

from collaudo.store.records import Mode
from collaudo.ui.play.selftest import FIRST_TESTS, WINNING_TESTS, start


@pytest.fixture
def open_file(driver, tmp_path):
    def open_file(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8-sig", newline="\r\n")
        driver.window.open_path(tmp_path / name)
        driver.finish(name)
        return " ".join(driver.window.toasts.texts())

    return open_file


def test_in_a_game_a_file_of_tests_goes_into_the_editor(driver, open_file):
    driver.open("play")
    start(driver, Mode.TRAINING)
    editor = driver.tab.referee.screen.editor
    open_file("test_tickets.py", FIRST_TESTS)
    assert editor.text() == FIRST_TESTS
    for answer, tests in ("Cancel", FIRST_TESTS), ("Replace", WINNING_TESTS):
        with driver.answering(answer):
            open_file("prove mie.PY", WINNING_TESTS)
        assert editor.text() == tests
    assert "has no tests" in open_file("fees.py", "def fee(): pass")
    assert editor.text() == WINNING_TESTS and list(driver.window.tabs) == ["play"]


@pytest.mark.parametrize(("tab", "advice"), [("play", "holds tests"), ("profile", "Go to the tab")])
def test_a_screen_with_no_use_for_tests_says_so_and_records_nothing(driver, open_file, tab, advice):
    driver.open(tab)
    assert advice in open_file("test_tickets.py", FIRST_TESTS)
    assert list(driver.window.tabs) == [tab] and driver.context.store.profiles() == []


def test_only_an_answer_is_recorded_as_an_attempt(driver, open_file, home):
    (folder := home / "exams" / "mine").mkdir(parents=True)
    (folder / "test.dsl").write_text('exam "Mine" is\ntask "1" "T"\ntest f\n? 1 ==> 1\nend\nendexam')
    (folder / "stub.py").write_text("def f(n):\n    raise NotImplementedError\n")
    tab = driver.open("exams")
    tab.choose_set(folder)
    driver.finish("the set")

    def scores():
        return [report.score for report in driver.context.store.reports(driver.context.profile)]

    assert "not recorded" in open_file("test_tickets.py", FIRST_TESTS)
    open_file("other.py", "def g(): pass")
    driver.window.open_path(folder / "stub.py")
    driver.finish("the stub")
    assert scores() == []
    open_file("broken.py", "def f(n)")
    open_file("mine.py", "def f(n): return n")
    assert scores() == [0, 1]
    open_file("test_mine.py", "from mine import f\ndef test_f(): assert f(1)")
    tab.pages.open("grading")
    assert "To grade a class" in open_file("mine.py", "def f(n): return n")
    assert scores() == [0, 1]


def test_with_a_module_open_a_file_of_tests_is_its_laws(driver, open_file):
    page = driver.open("properties").pages.open("laws")
    open_file("double.py", "def double(n: int) -> int:\n    return 2 * n\n")
    laws = "def test_even(): pass\n"
    open_file("test_double_properties.py", laws)
    assert (page.module.name, page.editor.text()) == ("double.py", laws)
