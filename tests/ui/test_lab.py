from collaudo.lab.profile_file import export_profile
from collaudo.store.store import Store
from collaudo.ui.lab import selftest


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
    dialog.save_as(tmp_path / "quiz")
    driver.wait_until(dialog.error.text, "the message")
    driver.screenshot("lab-course-error", dialog)
    assert "is not an exam set" in dialog.error.text()


def test_a_namesake_can_be_kept_apart(driver, tmp_path):
    store, name, elsewhere = driver.context.store, driver.context.profile, Store(tmp_path / "pc")
    store.save_draft(name, "answer", "mine")
    elsewhere.save_draft(name, "answer", "theirs")
    with driver.answering("Keep them apart"), driver.answering("OK"):
        driver.window.open_path(export_profile(elsewhere, name, tmp_path / "theirs"))
    assert [store.draft(each, "answer") for each in (name, f"{name} 2")] == ["mine", "theirs"]
