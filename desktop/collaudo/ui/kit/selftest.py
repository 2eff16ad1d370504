"""The self-test of what the tabs share: the editor, and its completion in a sandboxed child."""

from typing import TYPE_CHECKING

from collaudo.ui.kit.editor import CodeEditor

if TYPE_CHECKING:
    from collaudo.ui.driver import Driver


def run(driver: "Driver") -> None:
    editor = CodeEditor("editor")
    editor.setParent(driver.window)
    editor.setGeometry(driver.window.rect())
    editor.show()
    editor.set_modules({"lamp": "class Lamp:\n    def switch_on(self): ...\n"})
    editor.setFocus()
    for typed, word in (
        ("import lamp, pytest\ndef test():\nlamp.Lamp().sw", "switch_on"),
        ("\npytest.rai", "raises"),
    ):
        driver.type(typed)
        driver.wait_until(editor.pane.is_offering, f"the editor offers '{word}'")
        editor.pane.autoCComplete()
        driver.check(editor.text().endswith(word), f"the editor completes '{word}'")
    driver.check("\n    pytest" in editor.text(), "the editor indents a block")
