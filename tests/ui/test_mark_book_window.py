"""The mark book in the window."""

import sqlite3
from contextlib import closing

import pytest

from collaudo.base.files import write_file
from collaudo.exam.grading.book.importing import open_book
from collaudo.store import database
from collaudo.ui.exams.book import uploading

RIGHT = "def double(n):\n    return 2 * n\n"
HALF = "def double(n):\n    return n * n\n"
SET = 'exam "S" is\ntask "1" "T"\ntest double\n? 2 ==> 4\n? 3 ==> 6\n{}\nend\nendexam\n'


@pytest.fixture
def graded(driver, tmp_path):
    def graded(files, more="", folder="class"):
        write_file(tmp_path / "set/test.dsl", SET.format(more))
        for name, text in files.items():
            write_file(tmp_path / folder / name, text)
        tab = driver.open("exams")
        tab.choose_set(tmp_path / "set")
        driver.finish("the set")
        tab.open_file(tmp_path / folder)
        driver.finish("the book")
        driver.press("F5")
        driver.finish("the marks")
        return tab.pages.get("grading")

    return graded


def marks(page):
    return [row[:2] for row in page.view.table.texts()]


def saved(folder):
    contents = open_book(folder).contents()
    return {row.student: contents.grade(row).score for row in contents.students()}


def test_a_class_is_marked_from_the_keyboard_with_undo(driver, graded, tmp_path):
    page = graded({"Ada.py": HALF, "Bo.py": RIGHT, "Zoë.py": "def double(n:", "Yan.pdf": ""})
    for keys in "Ctrl+Down", "Ctrl+Return":
        driver.press(keys)
    driver.finish("Zoë's answer")
    assert page.view.student.answer.code.text() == "def double(n:"
    driver.type("7\n")
    assert "from 0 to 1" in page.view.student.remark.text()
    driver.type("0,25")
    driver.press("Tab")
    driver.type("<b>Close</b>\n0.6\n")
    assert marks(page) == [["Yan", "0 / 1"], ["Zoë", "0.25 / 1 ✎"], ["Ada", "0.6 / 1 ✎"], ["Bo", "1 / 1"]]
    assert "need a look" not in page.view.outcome.text()
    driver.press("Ctrl+Z")
    assert (page.view.student.heading.text(), marks(page)[2]) == ("Ada", ["Ada", "0.5 / 1"])
    driver.press("Ctrl+Y")
    driver.press("Ctrl+Down")
    driver.type("0.9")
    driver.restart()
    assert saved(tmp_path / "class-marks") == {"Ada": 0.6, "Bo": 0.9, "Yan": 0, "Zoë": 0.25}
    assert "<b>Close</b>" in (tmp_path / "class-marks/grades.csv").read_text("utf-8")
    driver.open("exams").open_file(tmp_path / "class-marks")
    driver.finish("the book")
    assert len(marks(driver.tab.pages.get("grading"))) == 4


def test_a_late_answer_joins_the_open_book_and_its_case_can_be_stepped_through(driver, graded):
    graded({"Ada.py": RIGHT})
    page = graded({"Bo.py": HALF}, folder="late")
    assert marks(page) == [["Ada", "1 / 1"], ["Bo", "0.5 / 1"]]
    driver.press("Ctrl+Down")
    driver.press("Ctrl+Down")
    driver.finish("the answer")
    answer = page.view.student.answer
    assert answer.failures.texts() == [["double", "3", "9", "6"]]
    driver.press("F10")
    driver.finish("the recording")
    assert answer.step_button.stepper.view.timeline.recording.steps


def test_a_group_gets_one_comment_and_a_suspect_case_is_dropped(driver, graded):
    page = graded({f"{name}.py": RIGHT for name in "abc"} | {"d.py": HALF}, "? 4 ==> 9")
    view = page.view
    assert "Suspect cases: 1" in view.outcome.text()
    view.lists.setCurrentWidget(view.mistakes)
    view.mistakes.groups.setFocus()
    for keys in "Home", "Return", "Tab":
        driver.press(keys)
    driver.type("Not your fault\n")
    assert [row[2] for row in view.table.texts()] == ["double: Not your fault"] * 3 + [""]
    view.lists.setCurrentWidget(view.cases)
    view.cases.groups.setFocus()
    driver.press("Home")
    assert len(view.cases.members.texts()) == 4
    driver.click(view.cases.drop_button)
    driver.finish("the new marks")
    assert [row[1] for row in marks(page)] == ["1 / 1"] * 3 + ["0.5 / 1"]
    driver.click(page.undo_button)
    driver.finish("the old marks")
    assert marks(page)[0][1] == "0.67 / 1"


def test_a_mark_waits_while_the_book_is_locked(driver, graded, tmp_path, monkeypatch):
    page = graded({"Ada.py": HALF})
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0.01)
    with closing(sqlite3.connect(tmp_path / "class-marks/collaudo-marks.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        for keys in "Ctrl+Down", "1", "Return":
            driver.press(keys)
        driver.wait_until(lambda: "locked" in page.trouble.text(), "a message")
        with driver.answering("Cancel"):
            assert not driver.window.close()
    assert page.may_close() and saved(tmp_path / "class-marks") == {"Ada": 1}


def test_the_worksheet_is_filled_in(driver, graded, tmp_path, monkeypatch):
    page = graded({"Ada_7_assignsubmission_file/a.py": HALF})
    sheet = "Id,Name,Status,Grade,Max,Open,Modified\nP 7,Ada,In,,30,Yes,-\nP 8,Bo,No,,30,Yes,-\n"
    write_file(tmp_path / "sheet.csv", sheet)
    monkeypatch.setattr(uploading, "pick_file", lambda *_: tmp_path / "sheet.csv")
    monkeypatch.setattr(uploading, "pick_destination", lambda page, title, suggestion, kind: suggestion)
    with driver.answering("OK"):
        page.upload_button.menu().actions()[0].trigger()
    assert (tmp_path / "sheet-marks.csv").read_text() == sheet.replace("In,,", "In,15.00,")
    assert "Bo (8)" in driver.messages[-1]


def test_the_layout_is_shown_and_can_be_overruled(driver, graded):
    page = graded(dict.fromkeys(["A/Ada.py", "A/Bo.py", "B/Cy.py", "exam.pdf"], RIGHT))
    view = page.view
    assert "(folders)" in view.outcome.text() and view.overview.left_over.texts()[0][0] == "exam.pdf"
    assert [(row[0], bool(row[2])) for row in view.table.texts()] == [("A", True), ("B", False)]
    page.layouts.setCurrentIndex(page.layouts.findData("groups"))
    driver.press("F5")
    driver.finish("the marks")
    assert [row[:3] for row in view.table.texts()] == [[name, "1 / 1", ""] for name in ("Ada", "Bo", "Cy")]
