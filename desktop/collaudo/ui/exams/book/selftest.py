"""Grades a small class, and goes through its mark book."""

from pathlib import Path

from collaudo.ui.driver import Driver


def grade_a_class(driver: Driver, exam_set: Path, answer: str, score: float) -> None:
    """`answer` is a wrong one to the set that is chosen, and `score` is what it earns."""
    answers = driver.folder / "class"
    answers.mkdir()
    (answers / "Ada.py").write_bytes((exam_set / "solution.py").read_bytes())
    (answers / "Bo.py").write_text(answer, "utf-8")
    (answers / "Cy.py").write_text(answer.replace("numbers", "values"), "utf-8")
    (answers / "Zoë.py").write_text("def mean(numbers)", "utf-8")
    page = driver.tab.pages.open("grading")
    driver.screenshot("exams-before-grading")
    page.submissions.set_path(answers)
    driver.click(page.grade_button)
    driver.wait_until(lambda: page.session, "the class is graded")
    driver.finish("the mark book")
    view, grades = page.view, page.session.grades
    driver.check([each.score for each in grades.values()] == [10, score, score, 0], "the marks are right")
    driver.check((driver.folder / "class-marks" / "grades.csv").is_file(), "the spreadsheet is written")
    driver.screenshot("exams-grades")

    view.table.step(1)
    driver.finish("the first student")
    driver.check("def mean" in view.student.answer.code.text(), "the answer that needs a look comes first")
    driver.screenshot("exams-needs-a-look")
    view.student.fields.begin()
    driver.type("1,5\n")
    driver.finish("the mark by hand")
    driver.check(list(grades.values())[-1].score == 1.5, "the mark by hand counts")

    for name, groups in ("mistakes", view.mistakes), ("cases", view.cases), ("alike", view.alike):
        view.lists.setCurrentWidget(groups)
        driver.finish(name)
        groups.groups.setCurrentIndex(groups.groups.model().index(0, 0))
        driver.finish(name)
        driver.screenshot(f"exams-{name}")
    driver.check("values" in view.side_by_side.sides[1].code.text(), "answers that are alike are shown")
