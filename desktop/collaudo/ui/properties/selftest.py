"""Drives each page of the Properties tab through its main job."""

from collaudo.ui.driver import Driver
from collaudo.ui.properties.sql_selftest import run as run_sql_page
from collaudo.ui.properties.tab import PropertiesTab

_OWN_LAW = """

@given(st.lists(st.integers()))
def test_nothing_is_added(values):
    assert set(quick_sort(values)) <= set(values)
"""


def run(driver: Driver) -> None:
    tab = driver.tab
    assert isinstance(tab, PropertiesTab)
    laws = tab.laws
    laws.open_demo("shrinking.py")
    driver.wait_until(lambda: not laws.task.running, "the proposed laws")
    steps = laws.details.shrinking.texts()
    driver.check(bool(steps) and steps[-1][1] == "values=[0, 0]", "the sort's bug shrinks to [0, 0]")
    driver.screenshot("laws")

    laws.editor.set_text(laws.editor.text() + _OWN_LAW)
    driver.click(laws.run_button)
    driver.wait_until(lambda: not laws.task.running, "the run of the edited laws")
    driver.check(laws.table.texts()[-1][1].startswith("set(quick_sort(values))"), "a new law is run")

    tab.pages.setCurrentWidget(tab.functions)
    driver.click(tab.functions.demo_button)
    driver.wait_until(lambda: not tab.functions.task.running, "the comparison")
    driver.check("binary_search([0], 0)" in tab.functions.script.text(), "the two searches differ on [0]")
    driver.screenshot("functions")

    tab.pages.setCurrentWidget(tab.sql)
    run_sql_page(driver, tab.sql)
