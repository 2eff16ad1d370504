def test_the_sets_problems_come_before_the_counterexamples(driver, home):
    folder = home / "exams" / "faulty"
    folder.mkdir(parents=True)
    cases = "? 1 ==> 1\n? 2 ==> undefined\n? random 50 solution.f (integers(1, 99))"
    (folder / "test.dsl").write_text(f'exam "Faulty" is\ntask "1" "T"\ntest f\n{cases}\nend\nendexam')
    (folder / "solution.py").write_text("def f(n):\n    return n\n")
    tab = driver.open("exams")
    driver.wait_until(lambda: tab.sets.findText("Faulty") >= 0, "the set is listed")
    assert tab.open_file(folder)
    driver.wait_until(lambda: tab.folder == folder, "the set is chosen")
    page = tab.practice
    page.editor.replace_text("def f(n):\n    return 1\n")
    driver.press("F5")
    driver.wait_until(lambda: page.result, "the result")
    text = page.details.toPlainText()
    assert text.startswith("A mistake in the set") and "more were not run" in text
