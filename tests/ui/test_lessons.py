from collaudo.store.records import EventKind
from collaudo.ui.lessons.page import LessonsPage


def open_lessons(driver):
    tab = driver.open("play")
    driver.wait_until(lambda: tab.history, "the history")
    tab.lessons_button.click()
    driver.settle()
    return tab, next(page for page in tab.findChildren(LessonsPage) if page.isVisible())


def check(driver, page):
    page.check_button.click()
    driver.wait_until(lambda: not page.task.running, "the check")
    return page.goals.toPlainText()


def test_a_lesson_is_tried_done_and_remembered(driver):
    tab, page = open_lessons(driver)
    assert "No test checks anything" in check(driver, page)
    page.tests.replace_text(page.lesson.model.replace("21", "20"))
    assert "assert 21 == 20" in check(driver, page) and page.step_button.isEnabled() and page.tests.problems
    page.tests.replace_text(page.lesson.model + "# mine")
    assert "return self.pizzas * 6" in check(driver, page)
    context = tab.context
    driver.wait_until(lambda: context.store.events(context.profile, EventKind.LESSON_DONE), "the record")
    page.back.click()
    driver.wait_until(lambda: tab.history.lessons_done, "the new history")
    _, page = open_lessons(driver)
    assert page.lesson.name == "02-boundaries"
    page.choice.setCurrentIndex(0)
    assert page.tests.text().endswith("# mine") and "✓" in page.choice.currentText()
