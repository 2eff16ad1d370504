from collaudo.ui.properties import sql_selftest
from collaudo.ui.properties.sql_page import SqlPage


def sql_page(driver):
    page = SqlPage(driver.context)
    page.setParent(driver.window)
    page.setAutoFillBackground(True)
    page.setGeometry(driver.window.rect().adjusted(0, 105, 0, 0))
    page.show()
    driver.settle()
    return page


def compare(driver, page):
    driver.press("F5")
    driver.wait_until(lambda: not page.task.running, "the comparison")


def test_the_examples_give_their_verdicts(driver):
    page = sql_page(driver)
    driver.screenshot("sql-empty")
    sql_selftest.run(driver, page)
    assert page.result.grids[-1].texts() == [["≠", "'a'"]]
    page.editors["B"].append(" ")
    assert not page.result.headline.isVisible()


def test_a_mistake_is_marked_on_its_line(driver):
    page = sql_page(driver)
    page.editors["B"].set_text("SELECT a\nFROM t\nWHERE a >")
    compare(driver, page)
    driver.screenshot("sql-error")
    assert page.result.headline.text().startswith("Query B, line 3")
    assert list(page.editors["B"].problems) == [3]


def test_the_inferred_schema_can_be_edited(driver):
    page = sql_page(driver)
    page.editors["B"].set_text("status = 'A'")
    compare(driver, page)
    driver.screenshot("sql-inferred")
    driver.click(page.result.adopt_button)
    assert page.request.schema == "CREATE TABLE t (status TEXT);"


def test_dropped_files_fill_the_page_and_typed_text_is_kept(driver):
    page = sql_page(driver)
    for name, text in {"a": "x > 1", "s": "create table t (x int)", "b": "x > 2", "c": "x > 3"}.items():
        (driver.folder / f"{name}.sql").write_text(text)
    for name in "asb":
        page.open_file(driver.folder / f"{name}.sql")
    page.editors["A"].append("0")
    with driver.answering("Cancel"):
        page.open_file(driver.folder / "c.sql")
    request = page.request
    assert (request.left, request.right, request.schema) == ("x > 10", "x > 2", "create table t (x int)")
    page.save()
    driver.restart()
    page = sql_page(driver)
    driver.wait_until(lambda: page.request == request, "the draft")
