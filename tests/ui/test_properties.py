import pytest
from PySide6.QtWidgets import QLabel

from collaudo.stepping.runs import record_snippet
from collaudo.store.records import EventKind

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


def run(driver):
    driver.finish("the page")
    driver.press("F5")
    driver.finish("the run")


def events(driver):
    return {event.kind for event in driver.context.store.events(driver.context.profile)}


@pytest.fixture
def laws(driver, module):
    assert driver.open("properties").open_file(module)
    driver.finish("the module")
    driver.finish("its laws")
    return driver.tab.pages.get("laws")


@pytest.fixture
def sql(driver):
    return driver.open("properties").pages.open("sql")


def test_a_student_writes_a_law_and_sees_it_shrink(driver, laws):
    laws.editor.replace_text(LAW)
    run(driver)
    assert laws.result.table.texts()[0] == ["half", "fails", "half(n) * 2 == n"]
    assert laws.result.shrinking.texts()[-1] == ["Smallest", "n=1"]
    assert events(driver) == {EventKind.PROPERTY_WRITTEN, EventKind.COUNTEREXAMPLE_FOUND}
    with driver.answering("Cancel"):
        driver.click(laws.propose_button)
    assert laws.editor.text() == LAW


def test_laws_are_saved_as_they_are_typed(driver, laws, module):
    laws.editor.replace_text(LAW)
    driver.wait_until(lambda: driver.context.store.draft(driver.context.profile, f"laws:{module}"), "a draft")
    driver.restart(crash=True)
    laws = driver.open("properties").pages.get("laws")
    driver.wait_until(lambda: laws.editor.text() == LAW, "the laws")


def test_opening_proposes_laws_that_run_and_a_broken_file_is_explained(driver, laws):
    assert ["half", "holds"] in [row[:2] for row in laws.result.table.texts()]
    run(driver)
    assert ["half", "holds"] in [row[:2] for row in laws.result.table.texts()]
    laws.editor.set_text("def test(:\n")
    run(driver)
    assert "line 1" in laws.result.summary.text() and not laws.result.table.texts()


def test_a_question_is_stepped_through_and_answered_and_a_function_without_laws_is_marked(driver, tmp_path):
    module = tmp_path / "ends.py"
    module.write_text(
        "def last(values):\n    return values[-1]\n\ndef ask(prompt):\n    return input(prompt)\n"
    )
    driver.open("properties").open_file(module)
    driver.finish("the module")
    driver.finish("its laws")
    result = driver.tab.pages.get("laws").result
    assert [result.table.texts()[at][:2] for at in (0, -1)] == [["last", "question"], ["ask", "no law"]]
    recording = record_snippet(module, result.table.current_key().replay)
    assert result.step_button.isEnabled() and "IndexError" in recording.verdict
    driver.click(result.bug_button)
    driver.finish("the laws, again")
    assert result.table.texts()[0][:2] == ["last", "fails"] and not result.bug_button.isVisible()


def test_functions_can_be_typed_and_the_file_stays_as_it_is(driver, module):
    page = driver.open("properties").pages.open("functions")
    page.open_file(module)
    driver.finish("the file")
    page.reference.source.replace_text("def half(n):\n    return n // 2 + (n == 5)\n")
    page.candidate.source.replace_text("def shifted(n):\n    return n >> 1\n")
    run(driver)
    assert "shifted(5)" in page.script.text() and "n == 5" not in module.read_text()
    driver.click(page.reference.revert_button)
    assert page.reference.source.text() == module.read_text()


def test_demos_earn_nothing_and_a_changed_choice_clears_the_verdict(driver, sql):
    sql.demos.menu().actions()[1].trigger()
    driver.finish("the queries")
    assert sql.result.grids[-1].texts() == [["≠", "'a'"]]
    sql.editors["B"].append(" ")
    assert not sql.result.headline.isVisible()

    page = driver.tab.pages.open("functions")
    assert not page.compare_button.isEnabled()
    driver.click(page.demo_button)
    driver.finish("the functions")
    assert "binary_search(" in page.script.text()
    page.candidate.names.textActivated.emit("linear_search")
    assert not page.script.text()

    page = driver.tab.pages.open("laws")
    page.open_demo("shrinking.py")
    driver.finish("the laws")
    assert page.result.report.failures and not events(driver)


def test_a_candidate_that_is_broken_can_be_mended(driver, module):
    page = driver.open("properties").pages.open("functions")
    other = module.with_name("other.py")
    other.write_text("def half(n:")
    for path in module, other:
        driver.tab.open_file(path)
        driver.finish("the file")
    assert "other.py" in page.candidate.fault.text()
    other.write_text("def first(): ...\ndef half(n):\n    return round(n / 2)\n")
    run(driver)
    assert page.candidate.name == "half" and not page.candidate.fault.isVisible()
    assert "half(" in page.script.text() and events(driver) == {EventKind.COUNTEREXAMPLE_FOUND}


def test_a_mistake_in_a_query_is_marked_on_its_line(driver, sql):
    sql.editors["B"].set_text("SELECT a\nFROM t\nWHERE a >")
    run(driver)
    assert sql.result.notice.findChildren(QLabel)[1].text().startswith("Query B, line 3")
    assert list(sql.editors["B"].problems) == [3]


def test_the_inferred_schema_can_be_edited(driver, sql):
    sql.editors["B"].set_text("status = 'A'")
    run(driver)
    driver.click(sql.result.adopt_button)
    assert sql.request.schema == "CREATE TABLE t (status TEXT);"


def test_dropped_files_fill_the_page_and_typed_text_is_kept(driver, sql):
    for name, text in {"a": "x > 1", "s": "create table t (x int)", "b": "x > 2", "c": "x > 3"}.items():
        (driver.folder / f"{name}.sql").write_text(text)
    for name in "asb":
        driver.tab.open_file(driver.folder / f"{name}.sql")
    sql.editors["A"].append("0")
    with driver.answering("Cancel"):
        sql.open_file(driver.folder / "c.sql")
    request = sql.request
    assert (request.left, request.right, request.schema) == ("x > 10", "x > 2", "create table t (x int)")
    driver.restart()
    assert driver.open("properties").pages.built["sql"].request == request
