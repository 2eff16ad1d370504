"""The Project tab, on a real folder."""

import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from collaudo.base.errors import CollaudoError
from collaudo.base.files import write_file
from collaudo.ui.project.disk_file import DiskFile
from collaudo.ui.project.selftest import BETTER, FILES


@pytest.fixture
def folder(tmp_path):
    for name, text in FILES.items():
        write_file(tmp_path / "my shop" / name, text)
    return (tmp_path / "my shop").resolve()


def open_project(driver, folder):
    driver.window.open_path(folder)
    tab = driver.window.tab("project")
    driver.wait_until(lambda: tab.folder == folder, "the folder is read")
    return tab


@pytest.fixture
def tab(driver, folder):
    driver.open("profile")
    return open_project(driver, folder)


def run(driver, tab):
    driver.click(tab.run_button)
    driver.wait_until(lambda: not tab.runner.task.running, "the run ends")
    assert tab.runner.figures, tab.message.text()


def lines(tab):
    return tab.runner.figures and str(tab.runner.figures.in_total()["line"])


def test_a_dropped_folder_opens_and_nothing_runs(driver, tab, folder):
    assert driver.window.current_tab_name() == "project"
    assert (tab.bench.sources.path.name, tab.bench.tests.path.name) == ("cart.py", "test_cart.py")
    assert not tab.runner.task.running and not tab.runner.figures
    driver.restart()
    again = driver.open("project")
    driver.wait_until(lambda: again.folder == folder, "the project comes back")


def test_the_window_keeps_the_focus_when_the_tab_is_first_shown(driver):
    driver.open("project")
    assert driver.window.isActiveWindow()


def test_a_set_still_goes_to_exams(driver, folder):
    (folder / "test.dsl").write_text('exam "Mine" is\ntask "1" "T"\ntest f\n? 1 ==> 1\nend\nendexam')
    driver.open("project")
    driver.window.open_path(folder)
    assert driver.window.current_tab_name() == "exams"


def test_the_last_hint_gives_a_test_that_closes_the_gap(driver, tab, folder):
    source = folder / "shop" / "postage.py"
    source.write_text("RATES = [n for n in range(3) if n]\n" + source.read_text())
    run(driver, tab)
    assert tab.bench.sources.path == folder / "shop" / "postage.py"
    assert [row[0] for row in tab.bench.gaps.table.texts()] == ["3", "4"] and tab.bench.bugs.listed
    for _ in range(4):
        driver.click(tab.hint_button)
        driver.wait_until(lambda: not tab.bench.gaps.searching.running, "the hint")
    assert tab.bench.tests.current.is_edited
    run(driver, tab)
    assert lines(tab) == "100%"


def test_the_missing_tests_are_written_and_run(driver, tab, folder):
    run(driver, tab)
    driver.click(tab.bench.gap_button.button)
    driver.wait_until(lambda: lines(tab) == "100%", "the run with the new tests")
    assert tab.bench.tests.path == folder / "tests" / "test_postage_gaps.py"


def test_a_failure_is_shown_on_its_line_and_can_be_stepped_through(driver, tab):
    tab.bench.tests.current.editor.append("\n\ndef test_wrong(prices):\n    assert total(prices) == 1\n")
    run(driver, tab)
    assert "Failed: 1" in tab.summary.text()
    assert "1740 == 1" in tab.bench.tests.current.editor.problems[9]
    driver.screenshot("project-failure")
    step = tab.bench.outcomes.step_button
    driver.click(step)
    driver.wait_until(lambda: step.stepper.view.isVisible(), "the run is recorded")
    assert "1740" in step.stepper.view.sentence.text()


def test_live_follows_another_editor_and_typing(driver, tab, folder):
    tab.live.setChecked(True)
    driver.wait_until(lambda: lines(tab), "the first run")
    tests = folder / "tests" / "test_cart.py"
    tests.write_text(tests.read_text() + BETTER)
    driver.wait_until(lambda: lines(tab) == "100%", "the run after the other editor's save")
    editor = tab.bench.tests.current.editor
    driver.wait_until(lambda: editor.text().endswith(BETTER), "the editor follows")
    editor.append("\n\ndef test_typed():\n    assert False\n")
    driver.wait_until(lambda: "Failed: 1" in tab.summary.text(), "the run after typing")


@pytest.mark.parametrize(("answer", "kept"), [(0, "# theirs\n"), (1, "# mine\n")])
def test_another_editor_is_never_overwritten_unasked(driver, tab, answer, kept):
    current = tab.bench.sources.current
    before = current.saved_text
    current.editor.append("# mine\n")
    current.path.write_text(before + "# theirs\n")
    tab.run()
    assert current.path.read_text() == before + "# theirs\n" and not tab.runner.task.running
    driver.screenshot("project-conflict")
    driver.click(current.question.buttons[answer])
    assert current.path.read_text() == current.editor.text() == before + kept


def test_a_file_that_is_removed_can_be_saved_again(driver, tab):
    current = tab.bench.sources.current
    current.path.unlink()
    driver.wait_until(current.question.isVisible, "the question")
    driver.click(current.question.buttons[0])
    assert current.path.read_text() == FILES["shop/cart.py"]


def test_edits_survive_a_crash_and_are_asked_about_on_closing(driver, tab, folder):
    tab.bench.sources.current.editor.append("# mine\n")
    driver.context.drafts.save()
    driver.restart(crash=True)
    current = open_project(driver, folder).bench.sources.current
    driver.click(current.question.buttons[0])
    with driver.answering("Save"):
        assert driver.window.close()
    assert current.path.read_text().endswith("# mine\n")


def test_a_crash_just_after_a_save_offers_no_older_draft(driver, tab, folder):
    current = tab.bench.sources.current
    current.editor.append("# older\n")
    driver.context.drafts.save()
    current.editor.append("# newer\n")
    assert current.save()
    stored = driver.context.store.draft(driver.context.profile, f"project/{current.path}")
    assert stored in ("", current.path.read_text())


def test_a_first_test_file_can_be_started(driver, tmp_path):
    write_file(tmp_path / "new" / "fees.py", "def fee():\n    return 1\n")
    tab = open_project(driver, (tmp_path / "new").resolve())
    driver.screenshot("project-no-tests")
    driver.click(tab.bench.new_button)
    assert tab.bench.tests.path == tab.folder / "test_fees.py"
    run(driver, tab)
    assert "Passed: 1" in tab.summary.text()


def test_the_environment_is_run_only_with_consent_and_serves_the_generator(driver, folder, tmp_path):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder / ".venv"], check=True)
    packages, trace = next(folder.glob(".venv/**/site-packages")), tmp_path / "ran"
    (packages / "rates.py").write_text("FEE = 4321\n")
    (packages / "a.pth").write_text(f"import os; os.path.isdir({str(trace)!r}) or os.mkdir({str(trace)!r})\n")
    (folder / "shop" / "cart.py").write_text("import rates\n\ndef fee():\n    return rates.FEE\n")
    with driver.answering("Go on without it"):
        tab = open_project(driver, folder)
    assert tab.python.python.is_ours and not trace.exists()
    with driver.answering("Use it"):
        driver.window.open_path(folder)
    driver.wait_until(lambda: tab.python.environment, "the environment is examined")
    tab.bench.sources.current.editor.append("\ndef twice():\n    return 2 * fee()\n")
    generator = driver.open("generator")
    driver.wait_until(lambda: generator.module, "the Generator has the project's file")
    driver.click(generator.generate_button)
    driver.wait_until(lambda: generator.generation, "tests are generated")
    assert "8642" in generator.tests.editor.text()


@given(
    st.lists(st.text("aè \t", max_size=5), min_size=1, max_size=4),
    st.sampled_from(["\n", "\r\n"]),
    st.sampled_from([("", "utf-8"), ("", "utf-8-sig"), ("# coding: latin-1", "latin-1")]),
)
def test_saving_keeps_the_form_of_a_file(tmp_path_factory, rows, ending, form):
    path, (first, encoding) = tmp_path_factory.getbasetemp() / "form.py", form
    path.write_bytes(ending.join([first, *rows]).encode(encoding))
    file = DiskFile(path)
    file.write(file.text + "è")
    assert path.read_bytes() == (ending.join([first, *rows]) + "è").encode(encoding)
    assert not file.was_changed()


def test_text_that_the_encoding_cannot_hold_is_not_saved(tmp_path):
    (tmp_path / "a.py").write_bytes(before := b"# coding: latin-1\n")
    with pytest.raises(CollaudoError, match="encoding"):
        DiskFile(tmp_path / "a.py").write("# coding: latin-1\n# →\n")
    assert (tmp_path / "a.py").read_bytes() == before


def test_a_source_file_opens_beside_the_tests_that_reach_it(driver, tmp_path):
    files = {
        "menu.py": "def main():\n    print('Welcome')\n",
        "party.py": "def guests(count):\n    if count < 0:\n        return 0\n    return count\n",
        "tests/__init__.py": "",
        "tests/test_constants.py": "MANY = 10\n",
        "tests/test_wave_1.py": "from party import guests\n\ndef test_one():\n    assert guests(1) == 1\n",
    }
    for name, text in files.items():
        write_file(tmp_path / "waves" / name, text)
    driver.open("profile")
    tab = open_project(driver, (tmp_path / "waves").resolve())
    run(driver, tab)
    assert (tab.bench.sources.path.name, tab.bench.tests.path.name) == ("party.py", "test_wave_1.py")


def test_the_first_hint_passes_over_lines_that_only_an_import_runs(driver, tab, folder):
    write_file(folder / "shop" / "till.py", "class Till:\n    def change(self, paid):\n        return paid\n")
    run(driver, tab)
    tab.bench.open_source(folder / "shop" / "till.py")
    driver.click(tab.hint_button)
    assert tab.bench.gaps.table.current_key().line == 3
    assert "Till.change" in tab.bench.gaps.text.toPlainText()


def test_bugs_that_no_test_can_judge_are_counted_and_not_listed(driver, tab, folder):
    # Only a measured run explains its asserts, so this test fails whenever a bug is to be judged.
    once = (
        "from shop.cart import total\n\ndef test_it():\n    assert total([1]) and '@pytest_ar' in globals()\n"
    )
    write_file(folder / "tests" / "test_cart.py", once)
    run(driver, tab)
    tab.bench.open_source(folder / "shop" / "cart.py")
    assert "Bugs not tried" in tab.message.text() and not tab.bench.bugs.listed
