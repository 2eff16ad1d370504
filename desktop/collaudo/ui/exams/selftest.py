"""Takes a practice exam, and then grades a small class on it."""

from collaudo.base.folders import shipped
from collaudo.ui.driver import Driver
from collaudo.ui.exams.book.selftest import grade_a_class
from collaudo.ui.exams.set_editor.selftest import write_a_set

ANSWER = """\
def is_leap_year(year):
    return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)


def mean(numbers):
    return sum(numbers) / len(numbers)


def longest_rise(numbers):
    return sorted(numbers)[:3]


print(mean([1, 2]))
"""


def run(driver: Driver) -> None:
    folder = shipped("resources") / "exams" / "first-steps"
    tab, page = driver.tab, driver.tab.practice
    tab.choose_set(folder)
    driver.wait_until(lambda: tab.folder == folder and "def mean" in page.editor.text(), "the stub is shown")
    driver.screenshot("exams-stub")

    page.editor.replace_text(ANSWER)
    driver.press("F5")
    driver.wait_until(lambda: page.result, "the answer is marked")
    passed = {function.name: function.passed for function in page.result.functions}
    driver.check(
        (passed["is_leap_year"], passed["mean"], passed["divisors"]) == (44, 4, 0), "the cases count"
    )
    driver.check("ZeroDivisionError" in page.details.toPlainText(), "the first counterexample is shown")
    driver.check(list(page.editor.problems) == [6], "the line that raised is marked")
    driver.screenshot("exams-exception")
    page.tree.setCurrentItem(page.tree.functions[-1])
    driver.screenshot("exams-difference")
    driver.wait_until(lambda: page.attempts.chart.points, "the attempt is kept")
    page.panes.setCurrentWidget(page.attempts)
    driver.screenshot("exams-progress")

    grade_a_class(driver, folder, ANSWER, page.result.score)
    write_a_set(driver)
