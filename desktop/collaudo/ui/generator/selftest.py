"""The Generator's part of `collaudo selftest`: from a file to saved tests that pass and cover it."""

from collaudo.base.files import read_source, write_file
from collaudo.measure.engine import measure
from collaudo.ui.driver import Driver

MODULE = '''\
def postage(grams: int, express: bool = False) -> int:
    """The price of a letter, in cents."""
    if grams <= 0:
        raise ValueError("a letter weighs something")
    cents = 130 if grams <= 20 else 290
    return cents * 2 if express else cents


def heaviest(letters: list[int]) -> int:
    return sorted(letters)[-1]
'''


def run(driver: Driver) -> None:
    tab = driver.tab
    driver.screenshot("generator-empty")
    module = driver.folder / "post" / "letters.py"
    write_file(module, MODULE)
    tab.file.set_path(module)
    driver.wait_until(lambda: tab.module, "the file is read")
    driver.check(tab.ticks.ticked() == ["postage", "heaviest"], "both functions are ticked")

    driver.click(tab.generate_button)
    driver.wait_until(lambda: tab.generation, "tests are generated")
    driver.check(set(tab.view.lines.values()) == {"full"}, "every line is green")
    driver.check(tab.curve.points[-1][1] == 100, "the curve ends at 100%")
    driver.screenshot("generator-tests")

    saved = module.with_name("test_letters.py")
    driver.click(tab.tests.save_button)
    driver.wait_until(saved.exists, "the tests are saved beside the module")
    driver.check(read_source(saved) == tab.tests.editor.text(), "the file holds what the tab shows")
    result = measure(module, saved)
    driver.check(result.tests and result.none_failed, "the saved tests pass")
