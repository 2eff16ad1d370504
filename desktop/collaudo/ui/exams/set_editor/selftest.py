"""Starts a set from an example, and makes and mends a mistake in it."""

from pathlib import Path

from collaudo.exam.new_sets import copy_as_set
from collaudo.ui.driver import Driver

_SET = 'exam "Signs" is\n\ntask "1" "Numbers"\n  test sign\n    ? 5  ==> 1\n    ? -5 ==> -1\nend\n\nendexam\n'
_SOLUTION = "def sign(n):\n    if n == 0:\n        return 0\n    return 1 if n > 0 else -1\n"


def write_a_set(driver: Driver) -> None:
    page = driver.tab.pages.open("editing")
    driver.screenshot("exams-no-set")
    example = driver.folder / "example"
    example.mkdir()
    (example / "test.dsl").write_text(_SET, "utf-8")
    (example / "solution.py").write_text(_SOLUTION, "utf-8")
    folder: Path = driver.folder / "signs"
    page.make_set(folder, lambda: copy_as_set(example, folder))
    driver.wait_until(lambda: page.review, "the new set is checked")
    driver.check(page.findings.reference.lines[3] == "none", "the line that no case runs is red")
    driver.screenshot("exams-findings")
    page.files.editor.replace_text(_SET.replace("5  ==> 1", "5"))
    driver.wait_until(lambda: list(page.files.editor.problems) == [5], "the mistake is on its line")
    driver.finish("the check")
    driver.screenshot("exams-set-mistake")
