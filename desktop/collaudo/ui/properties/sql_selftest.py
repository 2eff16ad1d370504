"""Drives the SQL page through a pair that is the same, one that differs, and the other dialect."""

from collaudo.ui.driver import Driver
from collaudo.ui.properties.sql_page import SqlPage


def run(driver: Driver, page: SqlPage) -> None:
    def compare() -> None:
        driver.click(page.compare_button)
        driver.wait_until(lambda: not page.task.running, "the comparison of two queries")

    page.seconds.setValue(1)
    compare()
    driver.check("status TEXT" in page.result.script.text(), "the schema of IN and ANY is inferred")
    driver.check(page.result.copy_button.isVisible() and not page.result.grids, "IN and ANY do not differ")
    driver.screenshot("sql-same")

    page.examples.actions()[1].trigger()
    driver.wait_until(lambda: not page.task.running, "the comparison of NOT IN and NOT EXISTS")
    counts = [len(grid.texts()) for grid in page.result.grids]
    driver.check(counts == [1, 1, 0, 1], "one employee without a department empties NOT IN")
    driver.screenshot("sql-different")

    page.dialect.setCurrentIndex(1)
    compare()
    driver.check("NULL)" in page.result.script.text(), "SQLite shows the same difference")
