"""Properties' part of `collaudo selftest`: it drives each page through its main job."""

from collaudo.ui.driver import Driver

_OWN_LAW = """

@given(st.lists(st.integers()))
def test_nothing_is_added(values):
    assert set(quick_sort(values)) <= set(values)
"""


def run(driver: Driver) -> None:
    for check in _laws, _functions, _sql:
        check(driver)


def _laws(driver: Driver) -> None:
    page = driver.tab.pages.open("laws")
    driver.screenshot("laws-empty")
    page.open_demo("shrinking.py")
    driver.finish("the proposed laws")
    steps = page.result.shrinking.texts()
    driver.check(steps and steps[-1][1] == "values=[0, 0]", "the sort's bug shrinks to [0, 0]")
    driver.screenshot("laws")

    driver.click(page.result.test_button)
    page.editor.append(_OWN_LAW)
    driver.click(page.run_button)
    driver.finish("the run of the edited laws")
    driver.check(
        page.result.report.properties[-1].law.startswith("set(quick_sort(values))"), "a new law is run"
    )


def _functions(driver: Driver) -> None:
    page = driver.tab.pages.open("functions")
    driver.click(page.demo_button)
    driver.finish("the comparison of two functions")
    driver.check("binary_search([0], 0)" in page.script.text(), "the two searches differ on [0]")
    driver.screenshot("functions")


def _sql(driver: Driver) -> None:
    page = driver.tab.pages.open("sql")
    page.seconds.box.setValue(1)
    driver.click(page.compare_button)
    driver.finish("the comparison of IN and ANY")
    driver.check("status TEXT" in page.result.script.text(), "the schema of IN and ANY is inferred")
    driver.check(page.result.copy_button.isVisible() and not page.result.grids, "IN and ANY do not differ")
    driver.screenshot("sql-same")

    page.demos.menu().actions()[1].trigger()
    driver.finish("the comparison of NOT IN and NOT EXISTS")
    counts = [len(grid.texts()) for grid in page.result.grids]
    driver.check(counts == [1, 1, 0, 1], "one employee without a department empties NOT IN")
    driver.screenshot("sql-different")

    page.dialect.setCurrentIndex(1)
    driver.click(page.compare_button)
    driver.finish("the comparison in SQLite")
    driver.check("NULL)" in page.result.script.text(), "SQLite shows the same difference")
