"""Writing a set in the window, and saving an answer for handing in."""

import pytest

from collaudo.base.files import write_file
from collaudo.exam.grading.batch import grade
from collaudo.ui.exams import editing, handing_in

SET = 'exam "S" is\r\ntask "1" "T"\r\ntest double\r\n? 2 ==> 4\r\nend\r\nendexam\r\n'
SOLUTION = "def double(n: int) -> int:\n    return 2 * n\n"


@pytest.fixture
def page(driver):
    tab = driver.open("exams")
    driver.finish("the set")
    return tab.pages.open("editing")


@pytest.fixture
def own_set(driver, page, tmp_path):
    write_file(tmp_path / "set/test.dsl", SET)
    write_file(tmp_path / "set/solution.py", SOLUTION.replace("2 * n", "2 * min(n, 99)"))
    driver.tab.choose_set(tmp_path / "set")
    driver.wait_until(lambda: page.review, "the check")
    return tmp_path / "set"


def test_a_set_for_students_is_not_shown(driver, page):
    assert driver.tab.folder and not page.folder and not page.files.isVisible()


def test_a_set_is_drafted_from_a_solution_and_becomes_the_chosen_one(driver, page, tmp_path, monkeypatch):
    write_file(tmp_path / "model.py", SOLUTION)
    monkeypatch.setattr(editing, "pick_file", lambda *_: tmp_path / "model.py")
    monkeypatch.setattr(editing, "pick_destination", lambda parent, title, suggestion: suggestion)
    page.new_button.menu().actions()[0].trigger()
    driver.wait_until(lambda: driver.tab.folder == tmp_path / "model-set", "the new set")
    assert "test double" in page.files.editor.text() and page.findings.reference.lines[2] == "full"
    assert page.draw_button.isVisible()


def test_a_copy_replaces_no_file(driver, page, own_set, monkeypatch):
    monkeypatch.setattr(editing, "pick_destination", lambda *_: own_set)
    with driver.answering("OK"):
        page.new_button.menu().actions()[-1].menu().actions()[0].trigger()
    assert "exists already" in driver.messages[-1] and (own_set / "test.dsl").read_bytes() == SET.encode()


def test_mistakes_and_weak_cases_are_shown_as_the_set_is_edited(driver, page, own_set):
    editor = page.files.editor
    assert "Would still pass" in [row[1] for row in page.findings.table.texts()]
    editor.replace_text(editor.text().replace("\nend\n", "\n"))
    driver.press("F5")
    driver.finish("the check")
    assert editor.problems and not page.review
    editor.replace_text(editor.text().replace("endexam", "? 3 ==> 7\nend\nendexam"))
    driver.wait_until(lambda: page.review, "the check, without a key being pressed")
    assert "itself fails" in editor.problems[5] and b"? 3 ==> 7\r\n" in (own_set / "test.dsl").read_bytes()


def test_another_editors_save_is_not_overwritten_unasked(driver, page, own_set):
    page.files.editor.append("# mine\n")
    write_file(own_set / "test.dsl", SET + "# theirs\n")
    with driver.answering("The other editor's"):
        driver.press("F5")
    assert page.files.editor.text().endswith("# theirs\n")


@pytest.mark.parametrize(
    ("text", "name"), [(SOLUTION, "Zoë O'Neil.py"), ("from lib.tools import double", "Zoë O'Neil.zip")]
)
def test_what_a_student_saves_is_graded_under_their_name(driver, tmp_path, monkeypatch, text, name):
    files = {"set/test.dsl": SET, "own/lib/tools.py": "from .more import *", "own/lib/more.py": SOLUTION}
    for path, content in (files | {"own/diary.py": ""}).items():
        write_file(tmp_path / path, content)
    monkeypatch.setattr(handing_in.QInputDialog, "getText", lambda *_, text: (" Zoë  O'Neil", True))
    monkeypatch.setattr(handing_in, "pick_destination", lambda parent, title, name: tmp_path / "in" / name)
    handing_in.save_for_handing_in(driver.window, driver.context, tmp_path / "own/a.py", text)
    (row,) = grade(tmp_path / "set", tmp_path / "in", tmp_path / "out").submissions
    assert (row.student, row.score, row.error, row.sources) == ("Zoë O'Neil", 1, None, (name,))
    assert "diary" not in "".join(driver.window.toasts.texts())
