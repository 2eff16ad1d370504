import time
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QUrl

from collaudo.base.errors import CollaudoError
from collaudo.base.files import write_file
from collaudo.base.folders import shipped
from collaudo.ui.exams import timer

SET = 'exam "<b>Mine</b>" is\ntask "1" "T"\ntest f\n? 1 ==> "<i>1"\n? 2 ==> "<i>2"\nend\nendexam'
STUB = "def f(n):\n    raise NotImplementedError\n"
RIGHT = "def f(n):\n    return f'<i>{n}'\n"


@pytest.fixture
def page(driver, home):
    folder = home / "exams" / "mine"
    folder.mkdir(parents=True)
    for name, text in ("test.dsl", SET), ("stub.py", STUB), ("config.toml", "seconds = 200"):
        (folder / name).write_text(text)
    tab = driver.open("exams")
    driver.wait_until(lambda: tab.sets.findText("<b>Mine</b>") >= 0, "the set is listed")
    assert tab.open_file(folder)
    driver.wait_until(lambda: tab.folder == folder, "the set is chosen")
    return tab.practice


def write(page, text):
    page.editor.replace_text(text)


def marked(driver, page, score):
    driver.wait_until(lambda: page.result and page.result.score == score, f"a score of {score}")


def test_a_draft_and_its_attempts_outlive_the_window(driver, page):
    assert page.editor.text() == STUB
    for text, score in (RIGHT.replace("{n}", "1"), 0.5), (RIGHT, 1):
        write(page, text)
        driver.press("F5")
        marked(driver, page, score)
        assert ("'<i>2'" in page.details.toPlainText()) == (score < 1)
    driver.wait_until(lambda: len(page.attempts.chart.points) == 2, "both attempts")
    driver.restart()
    page = driver.open("exams").practice
    driver.wait_until(lambda: page.attempts.chart.points == [(1, 50), (2, 100)], "the chart")
    assert page.editor.text() == RIGHT
    with driver.answering("Replace"):
        driver.click(page.answer.stub_button)
    assert page.editor.text() == STUB
    page.editor.pane.undo()
    assert page.editor.text() == RIGHT


def test_a_finding_brings_its_details_to_the_front(driver, page):
    page.panes.setCurrentWidget(page.attempts)
    write(page, RIGHT.replace("def f", "def F"))
    driver.press("F5")
    marked(driver, page, 0)
    assert page.tree.functions[0].text(1) == "Not found"
    assert page.details.isVisible() and "Did you mean 'f'" in page.details.toPlainText()


def test_a_file_is_run_at_each_save_from_another_editor(driver, page, tmp_path):
    path = tmp_path / "svar.py"
    path.write_text("def f(n)")
    driver.tab.open_file(path)
    marked(driver, page, 0)
    assert list(page.editor.problems) == [1] and "^" in page.details.toPlainText()
    path.write_text(RIGHT)
    marked(driver, page, 1)
    assert page.editor.text() == RIGHT


def test_edits_are_saved_as_the_file_was_and_never_over_anothers(driver, page, tmp_path):
    path = tmp_path / "svar.py"
    path.write_bytes(b"# coding: latin-1\r\n# \xe6\r\n")
    page.open_file(path)
    page.editor.append(RIGHT)
    driver.press("F5")
    marked(driver, page, 1)
    assert path.read_bytes() == b"# coding: latin-1\r\n# \xe6\r\n" + RIGHT.replace("\n", "\r\n").encode()

    page.editor.append("# mine\n")
    path.write_text("# theirs\n")
    with driver.answering("Cancel"):
        driver.press("F5")
    assert path.read_text() == "# theirs\n" and "# mine" in page.editor.text()
    with driver.answering("Cancel"):
        assert not driver.tab.may_close()


def test_unsaved_edits_to_a_file_outlive_a_crash(driver, page, tmp_path):
    path = tmp_path / "svar.py"
    path.write_text(STUB)
    page.open_file(path)
    write(page, RIGHT)
    driver.wait_until(lambda: driver.context.store.draft(driver.context.profile, f"answer:{path}"), "a draft")
    driver.restart(crash=True)
    with driver.answering("Bring them back"):
        driver.open("exams").open_file(path)
    assert driver.tab.practice.editor.text() == RIGHT and path.read_text() == STUB
    with driver.answering("Discard"):
        driver.restart()
    driver.open("exams").open_file(path)
    marked(driver, driver.tab.practice, 0)


def test_a_full_disk_loses_no_draft_when_the_set_is_changed(driver, page, monkeypatch):
    def refuse(*arguments):
        raise CollaudoError("The disk is full.")

    tab, mine = driver.tab, driver.tab.folder
    monkeypatch.setattr(driver.context.store, "save_draft", refuse)
    write(page, RIGHT)
    driver.wait_until(lambda: "The disk is full." in "".join(driver.window.toasts.texts()), "a warning")
    for folder in shipped("resources") / "exams" / "first-steps", mine:
        tab.choose_set(folder)
        driver.finish("the set")
    assert page.editor.text() == RIGHT


def test_the_sets_own_files_cannot_be_edited(driver, page):
    page.open_file(driver.tab.folder / "stub.py")
    assert page.editor.is_read_only()


def test_skip_gives_up_one_case(driver, page):
    write(page, "def f(n):\n    while n == 1:\n        pass\n    return '<i>2'\n")
    driver.press("F5")
    driver.wait_until(lambda: page.tree.functions[0].text(1) == "Running…", "the function runs")
    page._slow.start(0)
    driver.wait_until(lambda: "Skip gives up" in page.details.toPlainText(), "advice")

    def skipped():
        # On a busy machine, a first press may only skip the loading.
        return page.result or page.skip_button.click()

    driver.wait_until(skipped, "the case is skipped")
    assert page.result.score < 1 and "Run interrupted" in page.report.text()


def test_the_answer_is_tried_when_time_is_up(driver, page):
    write(page, RIGHT)
    page.timer.start(0.1)
    marked(driver, page, 1)
    assert page.timer.clock.text() == "Time is up" and page.editor.is_read_only()
    driver.screenshot("exams-time-is-up")
    driver.restart()
    page = driver.open("exams").practice
    driver.finish("the set")
    assert page.editor.is_read_only() and not page.answer.stub_button.isEnabled() and not page.result
    driver.click(page.timer.end_button)
    assert not page.editor.is_read_only()


def test_the_timer_runs_on_while_the_window_is_closed(driver, page, monkeypatch):
    write(page, RIGHT)
    page.timer.start(3600)
    now = time.time()
    for minutes, shown in (20, ("39:", "40:")), (61, "Time is up"):
        driver.finish("the draft is saved")
        driver.restart()
        monkeypatch.setattr(timer, "time", SimpleNamespace(time=lambda later=now + 60 * minutes: later))
        page = driver.open("exams").practice
        driver.finish("the set")
        assert page.timer.clock.text().startswith(shown)
    marked(driver, page, 1)
    assert page.editor.is_read_only()


def test_a_failing_case_is_one_click_from_the_stepper(driver, page):
    write(page, "def f(n):\n    print('got', n)\n    return 1 / (n - 2)\n")
    driver.press("F5")
    marked(driver, page, 0)
    page.editor.append("# edited since\n")
    page.details.anchorClicked.emit(QUrl("step#1"))
    driver.finish("the case is recorded")
    view = page.step_button.stepper.view
    assert view.sentence.text().startswith("Line 3 raises ZeroDivisionError")
    assert (view.variables.texts(), view.output.toPlainText()) == ({"n": "2"}, "got 2\n")


def test_the_tasks_stay_in_view_when_the_stub_is_gone(driver, page):
    driver.tab.choose_set(shipped("resources") / "exams" / "first-steps")
    driver.finish("the set")
    write(page, "def longest_rise(xs):\n    pass\n")
    page.editor.go_to(2, focus=True)
    driver.wait_until(page.paper.verticalScrollBar().value, "the text follows the caret")
    assert "The longest run of neighbours" in page.paper.toPlainText() and page.paper.isVisible()


def test_the_draft_runs_in_the_console(driver, page):
    write(page, RIGHT + "print(f(input('Number? ')))\n")
    driver.press("Ctrl+R")
    for line in "7\n", "f(8)\n":
        driver.finish("the console waits")
        driver.type(line)
    driver.finish("the console waits")
    assert page.console.transcript.toPlainText() == "Number? 7\n<i>7\n>>> f(8)\n'<i>8'\n"
    driver.screenshot("exams-console")


def test_a_broken_set_is_refused_and_the_old_one_stays(driver, page, tmp_path):
    (tmp_path / "test.dsl").write_text('exam "x" is\ntask "1" ""')
    with driver.answering("OK"):
        driver.tab.choose_set(tmp_path)
    driver.finish("the list of sets")
    assert "test.dsl, line 2" in driver.messages[0] and driver.tab.sets.currentText() == "<b>Mine</b>"


KINDS = {
    "program": (
        {
            "test.dsl": 'exam "P" is\ntask "1" "T"\nprogram "sum.py"\n'
            '? typing "2\\n3\\n" ::: prints "5"\nend\nendexam'
        },
        "a = input()\nb = input()\nprint(a + b)\n",
    ),
    "test files": (
        {"test_f.py": "from answer import f\n\ndef test_one():\n    secret = 2\n    assert f(1) == secret\n"},
        "def f(n):\n    return n\n",
    ),
    "suite": (
        {
            "test.dsl": 'exam "S" is\ntask "1" "T"\nsuite "fees.py"\nend\nendexam',
            "fees.py": "def fee(age):\n    return 5 if age < 18 else 9\n",
        },
        "from fees import fee\n\ndef test_child():\n    assert fee(3) == 5\n",
    ),
}


@pytest.mark.parametrize("kind", KINDS)
def test_the_page_serves_each_kind_of_task(driver, page, tmp_path, kind):
    files, answer = KINDS[kind]
    for name, text in files.items():
        write_file(tmp_path / "set" / name, text)
    driver.tab.choose_set(tmp_path / "set")
    driver.finish("the set")
    assert ("age < 18" in page.paper.toPlainText()) == (kind == "suite")
    write(page, answer)
    driver.press("F5")
    driver.finish("the marks")
    assert page.result.functions[0].counterexamples and page.details.toPlainText()
    driver.screenshot(f"exams-{kind}")
    assert page.step_button.isEnabled() == (kind != "suite")
    if kind != "suite":
        driver.click(page.step_button)
        driver.finish("the recording")
        view = page.step_button.stepper.view
        assert view.variables.texts() == ({"a": "'2'", "b": "'3'"} if kind == "program" else {"n": "1"})
        assert list(view.timeline.recording.sources.values()) == [answer]
        driver.screenshot(f"stepper-{kind}", page.step_button.stepper)


def test_after_a_syntax_error_a_function_is_not_called_unwritten(driver, page):
    page.editor.set_text("def f(n)\n    return n\n")
    driver.press("F5")
    driver.finish("the run")
    assert page.tree.functions[0].text(1) == "Not run"
