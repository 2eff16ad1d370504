import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from collaudo.measure.results import Colour, Line
from collaudo.ui.kit.coverage_view import CoverageView
from collaudo.ui.kit.editor import CodeEditor
from collaudo.ui.kit.signature_tip import SignatureTip
from collaudo.ui.kit.syntax import LEXERS, language_of, toggle_comments


@pytest.fixture
def editor(show):
    return show(CodeEditor("tests"))


@pytest.mark.parametrize("text", ["è = '😀'\n", "a\0b", "", "\tx\n\n"])
def test_text_comes_back_as_it_went_in_and_is_no_edit(editor, qtbot, text):
    with qtbot.assertNotEmitted(editor.changed):
        editor.set_text(text)
    assert editor.text() == text


def test_blocks_are_indented_as_they_are_typed(editor, driver):
    driver.type("def f(x):  # why\nif x == '#:':\nreturn 1\nx = ':'\ny")
    assert editor.text() == "def f(x):  # why\n    if x == '#:':\n        return 1\n    x = ':'\n    y"


@pytest.mark.parametrize(
    ("typed", "last_line"),
    [
        ("def test_a():\nwith x:\ny\n\ndef test_b():", "def test_b():"),
        ("class TestA:\ndef test_a(self):\nx\n@given(y)", "    @given(y)"),
        ("def test_a():\ndef helper():", "    def helper():"),
    ],
)
def test_a_new_test_does_not_end_up_inside_the_last_one(editor, driver, typed, last_line):
    driver.type(typed)
    assert editor.text().splitlines()[-1] == last_line


def test_enter_before_a_line_leaves_its_indentation(editor, driver):
    editor.set_text("if x:\n    y")
    for position in 6, 11:
        editor.pane.select(position, position)
        driver.type("\n")
        assert editor.text().endswith("\n    y")


def test_a_file_that_is_indented_with_tabs_stays_so(editor, driver):
    editor.set_text("def f():\r\n\tif x:")
    editor.pane.select(editor.pane.end(), editor.pane.end())
    driver.type("\ny = [1,\n\t2]")
    assert editor.text() == "def f():\n\tif x:\n\t\ty = [1,\n\t\t\t2]"


def test_pasted_windows_line_ends_become_plain(editor, driver):
    QApplication.clipboard().setText("a\r\nb")
    driver.press("Ctrl+V")
    assert editor.text() == "a\nb"


def test_comments_toggle_in_one_undo_step(editor, driver):
    editor.set_text("if è:\n\n    b\nc")
    editor.pane.select(0, editor.pane.line_start(4))
    driver.press("Ctrl+K")
    assert editor.text() == "# if è:\n\n#     b\nc"
    driver.press("Ctrl+Z")
    assert editor.text() == "if è:\n\n    b\nc"


@given(st.lists(st.text(" \tab#", max_size=6)))
def test_toggling_twice_changes_nothing(lines):
    lines.append("code")
    assert toggle_comments(toggle_comments(lines, "#"), "#") == lines


def test_find_wraps_and_replace_all_does_not_chase_its_own_tail(editor, driver):
    editor.set_text("è a A a")
    driver.press("Ctrl+H")
    driver.type("a\n\n\n")
    assert editor.pane.selection() == (3, 4)
    editor.find_bar.replacement.setText("aa\\1")
    editor.find_bar.replace_all()
    assert editor.text() == "è aa\\1 aa\\1 aa\\1"
    driver.press("Escape")
    driver.press("Ctrl+Z")
    assert editor.text() == "è a A a"


def test_a_locked_editor_cannot_be_changed(editor, driver):
    editor.set_text("if x:\n    y")
    editor.set_read_only(True)
    driver.type("z\n")
    driver.press("Ctrl+K")
    editor.append("more")
    assert editor.text() == "if x:\n    y"


def test_a_syntax_error_is_marked_on_its_line_until_it_is_mended(editor, driver):
    driver.type("def f()\nx = 1")
    driver.wait_until(lambda: editor.problems, "a mark")
    assert b"expected ':'" in editor.pane.annotationText(0).data()
    editor.pane.replace(7, 7, ": pass")
    driver.wait_until(lambda: not editor.problems, "no mark")
    assert editor.pane.annotationText(0).isEmpty()


def test_completion_reads_a_module_without_running_it(editor, driver):
    editor.set_modules({"lamp": "while True: pass\nclass Lamp:\n    def switch(self): ...\n"})
    editor.append("from lamp import Lamp\nè = Lamp()\nè")
    driver.type(".")
    driver.wait_until(editor.pane.is_offering, "an offer")
    driver.press("Tab")
    assert editor.text().endswith("è.switch")


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("f(x[0", "f(x[0])"),
        ("è = f'a", "è = f'a'"),
        ("x = {'a': (", "x = {'a': ()}"),
        ("# it's (", "# it's ("),
        ("s = 'a (", "s = 'a ('"),
        ('"""doc', '"""doc'),
        ("f(\b", "f"),
        ("f()\b", "f("),
    ],
)
def test_brackets_and_quotes_are_closed_in_code_only(editor, driver, typed, text):
    editor.append(typed[: typed.startswith("è")])
    driver.type(typed.lstrip("è").rstrip("\b"))
    if typed.endswith("\b"):
        driver.press("Backspace")
    assert editor.text() == text


def test_a_bracket_typed_before_a_word_or_an_old_bracket_is_left_alone(editor, driver):
    editor.set_text("x)")
    driver.type("(")
    editor.pane.select(2, 2)
    driver.type(")")
    assert editor.text() == "(x))"


EXPRESSIONS = st.recursive(
    st.text("a ()[]'\"#\\", max_size=4).map(repr) | st.sampled_from(["x", "f''", '"""a "b" """', "''''''"]),
    lambda inner: st.tuples(st.sampled_from(["f({})", "[{}]", "{{{}}}"]), st.lists(inner, max_size=3)).map(
        lambda pair: pair[0].format(", ".join(pair[1]))
    ),
    max_leaves=5,
)


@settings(max_examples=60)
@given(EXPRESSIONS)
def test_whoever_types_every_bracket_gets_what_they_typed(editor, driver, source):
    editor.set_text("")
    driver.type(source)
    assert editor.text() == source


def test_names_are_offered_unasked_but_enter_still_begins_a_line(editor, driver):
    editor.append("total_price = 1\n")
    for key, line in ("Return", "tot"), ("Tab", "total_price"):
        driver.type("tot")
        driver.wait_until(editor.pane.is_offering, "an offer")
        driver.press(key)
        assert editor.text().splitlines()[-1] == line


def test_a_signature_is_shown_while_the_call_is_typed(editor, driver):
    editor.set_modules({"shop": "def price(age: int, is_student: bool = False): ...\n"})
    editor.append("from shop import price\n\n\n")
    driver.type("assert price(30, ")
    tip = editor.findChild(SignatureTip)
    driver.wait_until(tip.isVisible, "the signature")
    assert "price(age: int, <b" in tip.text() and "is_student: bool=False</b>" in tip.text()
    driver.screenshot("editor-signature")
    driver.type("True)")
    driver.wait_until(lambda: not tip.isVisible(), "the signature goes")
    driver.type("\nprint(")
    driver.wait_until(tip.isVisible, "the signature")
    assert "*values</b>, sep=" in tip.text()


def test_an_editor_can_turn_to_sql(editor, driver):
    editor.set_language(language_of("Answer.SQL"))
    driver.type("select count(*")
    editor.pane.colourise(0, -1)
    assert editor.pane.styleAt(0) in LEXERS["sql"].styles["keyword"]
    driver.press("Ctrl+K")
    assert editor.text() == "-- select count(*)"


def test_zoom_is_remembered_and_f6_leaves_the_editor(editor, driver):
    driver.press("Ctrl+=")
    assert CodeEditor("another").pane.zoom_level() == 1
    driver.press("F6")
    assert QApplication.focusWidget() is not editor.pane


def test_the_list_says_what_the_colours_say(show, driver):
    view = show(CoverageView("module", "you", "robot"))
    view.set_source("def f(x):\n    return 1 if x else 2\n")
    view.show_coverage({1: Line(Colour.FULL), 2: Line(Colour.PARTIAL, gaps=("`x` was never false",))})
    view.show_robot({1: Line(Colour.FULL), 2: Line(Colour.NONE)})
    clicked = []
    view.line_clicked.connect(clicked.append)
    driver.settle()
    QTest.mouseClick(
        view.pane.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(200, view.pane.textHeight(0) + 4)
    )
    driver.press("Tab")
    assert view.list_button.hasFocus()
    driver.press("Ctrl+L")
    view.list.select(1)
    assert clicked == [2, 1]
    assert view.list.texts()[1] == [
        "2",
        "◐ partly",
        "✗ missed",
        "return 1 if x else 2",
        "`x` was never false",
    ]
