import pytest

from collaudo.store.records import FeatKind

LAW = """from hypothesis import given, strategies as st
from halves import half

@given(st.integers())
def test_doubling_undoes_it(n):
    assert half(n) * 2 == n
"""


@pytest.fixture
def module(tmp_path):
    path = tmp_path / "halves.py"
    path.write_text("def half(n):\n    return n // 2\n")
    return path


def run(driver, page):
    driver.click(page.run_button)
    driver.wait_until(lambda: not page.task.running, "the run")


def test_a_student_writes_a_law_sees_it_shrink_and_finds_it_again(driver, module):
    tab = driver.open("properties")
    assert tab.open_file(module)
    tab.laws.editor.set_text(LAW)
    run(driver, tab.laws)
    assert tab.laws.table.texts()[0][:2] == ["fails", "half(n) * 2 == n"]
    assert tab.laws.details.shrinking.texts()[-1] == ["Smallest", "n=1"]
    context = driver.context
    driver.wait_until(lambda: len(context.store.feats(context.profile)) == 2, "the feats")
    kinds = {feat.kind for feat in context.store.feats(context.profile)}
    assert kinds == {FeatKind.PROPERTY_WRITTEN, FeatKind.COUNTEREXAMPLE_FOUND}

    with driver.answering("Cancel"):
        driver.click(tab.laws.propose_button)
    driver.restart()
    assert driver.open("properties").laws.editor.text() == LAW


def test_the_starter_runs_and_a_broken_file_is_explained(driver, module):
    page = driver.open("properties").laws
    page.open_file(module)
    run(driver, page)
    assert page.table.texts()[0][0] == "holds"
    page.editor.set_text("def test(:\n")
    run(driver, page)
    assert "line 1" in page.summary.text() and not page.table.texts()


def test_a_changed_choice_clears_the_comparison(driver):
    tab = driver.open("properties")
    page = tab.functions
    tab.pages.setCurrentWidget(page)
    assert not page.compare_button.isEnabled()
    driver.click(page.demo_button)
    driver.wait_until(lambda: not page.task.running, "the comparison")
    assert "binary_search(" in page.script.text()
    page.candidate.names.setCurrentText("linear_search")
    assert not page.script.text()
