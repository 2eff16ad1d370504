from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPlainTextEdit

from collaudo.base.files import write_file
from collaudo.lab.course_file import read_course
from collaudo.lab.courses import install
from collaudo.lab.profile_file import export_profile
from collaudo.store.store import Store
from collaudo.ui.lab import selftest
from collaudo.ui.lab.handouts import HandoutsDialog


def test_a_course_a_profile_and_the_leaderboard(driver):
    selftest.run(driver)
    assert "Add the course Testing 1?" in driver.messages[0]
    assert "already had everything" in driver.messages[1]
    with driver.answering("testing-1"):
        driver.window.lab.remove_course()
    driver.wait_until(lambda: "is removed" in "".join(driver.window.toasts.texts()), "the removal")


def test_an_import_does_not_change_who_is_working(driver, tmp_path):
    elsewhere, working = Store(tmp_path / "pc"), driver.context.profile
    elsewhere.save_draft("<b>Bo", "answer", "text")
    with driver.answering("OK"):
        driver.window.open_path(export_profile(elsewhere, "<b>Bo", tmp_path / "bo"))
    assert driver.context.store.draft("<b>Bo", "answer") == "text"
    assert driver.context.profile == working


def test_a_damaged_course_file_gets_a_message(driver, tmp_path):
    (tmp_path / "x.COLLAUDO-COURSE").write_text("half a download")
    with driver.answering("OK"):
        driver.window.open_path(tmp_path / "x.COLLAUDO-COURSE")
    assert "x.COLLAUDO-COURSE" in driver.messages[0]


def test_the_course_dialog_names_a_folder_that_is_no_set(driver, tmp_path):
    dialog = driver.window.lab.make_course()
    driver.wait_until(lambda: not dialog.task.running, "the lists")
    assert not dialog.save_button.isEnabled()
    dialog.title.setText("Quiz")
    dialog.add_set(tmp_path)
    driver.wait_until(dialog.error.text, "the message")
    driver.screenshot("lab-course-error", dialog)
    assert "is not an exam set" in dialog.error.text()


def test_the_course_dialog_saves_what_it_lists_and_a_student_reads_the_handout(driver, tmp_path):
    write_file(tmp_path / "quiz/test.dsl", 'exam "Q" is\ntask "1" "N"\ntest f\n? 2 ==> 4\nend\nendexam\n')
    for name in "README.md", "sheet.pdf", "class list.pdf", "solutions.pdf", "grades.csv", "answers/ada.py":
        write_file(tmp_path / "quiz" / name, "<b>Read me")
    file = tmp_path / "q.collaudo-course"
    file.write_text("something else")
    dialog = driver.window.lab.make_course()
    dialog.title.setText("Quiz")
    dialog.add_set(tmp_path / "quiz")
    driver.wait_until(dialog.save_button.isEnabled, "the list")
    (item,) = dialog.files.findItems("exams/quiz/class list.pdf", Qt.MatchFlag.MatchExactly)
    item.setCheckState(1, Qt.CheckState.Unchecked)
    driver.screenshot("lab-course-files", dialog)
    write_file(tmp_path / "quiz/never listed.pdf", "")
    with driver.answering("Replace"):
        dialog.save_as(file)
    driver.wait_until(lambda: file.read_bytes().startswith(b"PK"), "the course file")
    assert {parts[-1] for parts in read_course(file).files} == {"test.dsl", "README.md", "sheet.pdf"}

    install(read_course(file))
    driver.window.lab.show_handouts()
    driver.wait_until(lambda: driver.window.findChild(HandoutsDialog), "the handouts")
    handouts = driver.window.findChild(HandoutsDialog)
    assert handouts.table.texts() == [["quiz", "quiz", "README.md"], ["quiz", "quiz", "sheet.pdf"]]
    driver.screenshot("lab-handouts", handouts)
    handouts.table.chosen.emit(handouts.table.current_key())
    driver.wait_until(
        lambda: "<b>Read me" in [view.toPlainText() for view in driver.window.findChildren(QPlainTextEdit)],
        "the README",
    )


def test_an_export_asks_before_it_replaces_another_file(driver, tmp_path):
    file = tmp_path / "notes.collaudo-profile"
    file.write_text("my notes")
    with driver.answering("Cancel"):
        driver.window.lab.export_profile(tmp_path / "notes")
    assert file.read_text() == "my notes"


def test_a_namesake_can_be_kept_apart(driver, tmp_path):
    store, name, elsewhere = driver.context.store, driver.context.profile, Store(tmp_path / "pc")
    store.save_draft(name, "answer", "mine")
    elsewhere.save_draft(name, "answer", "theirs")
    with driver.answering("Keep them apart"), driver.answering("OK"):
        driver.window.open_path(export_profile(elsewhere, name, tmp_path / "theirs"))
    assert [store.draft(each, "answer") for each in (name, f"{name} 2")] == ["mine", "theirs"]
