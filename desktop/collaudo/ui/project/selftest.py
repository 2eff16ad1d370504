"""The Project tab's part of `collaudo selftest`: from a folder to its figures, and a better test."""

from collaudo.base.files import read_source, write_file
from collaudo.ui.driver import Driver

FILES = {
    "shop/__init__.py": "",
    "shop/cart.py": '''\
from shop.postage import postage


def total(prices: list[int]) -> int:
    """What is due for a cart, in cents."""
    goods = sum(prices)
    return goods + postage(goods)
''',
    "shop/postage.py": """\
def postage(cents: int) -> int:
    if cents >= 5000:
        return 0
    return 490
""",
    "tests/conftest.py": "import pytest\n\n\n@pytest.fixture\ndef prices():\n    return [250, 1000]\n",
    "tests/test_cart.py": "from shop.cart import total\n\n\ndef test_total(prices):\n"
    "    assert total(prices) == 1740\n",
    "pyproject.toml": '[tool.pytest.ini_options]\npythonpath = ["."]\n',
}
BETTER = "\n\ndef test_free_postage():\n    assert total([5000]) == 5000\n"


def run(driver: Driver) -> None:
    tab, bench = driver.tab, driver.tab.bench
    driver.screenshot("project-empty")
    folder = driver.folder / "homework"
    for name, text in FILES.items():
        write_file(folder / name, text)
    driver.window.open_path(folder)
    driver.wait_until(lambda: tab.folder, "the folder is read")
    driver.screenshot("project-open")

    driver.click(tab.run_button)
    driver.wait_until(lambda: tab.runner.figures and tab.runner.figures.bugs, "the project is measured")
    driver.check(bench.files.texts()[0][:2] == ["postage.py", "75%"], "the weakest file comes first")
    bench.files.select(tab.folder / "shop" / "postage.py")
    driver.click(tab.hint_button)
    driver.screenshot("project-measured")

    bench.tests.current.editor.append(BETTER)
    driver.click(tab.run_button)
    driver.check(read_source(folder / "tests" / "test_cart.py").endswith(BETTER), "the test is saved")
    driver.finish("the project is measured again")
    driver.check(str(tab.runner.figures.in_total()["line"]) == "100%", "every line is covered")
