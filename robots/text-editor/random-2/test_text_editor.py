"""Tests of text_editor.py, generated from what it does now. Check that it should."""

from text_editor import Editor


def test_go_to_line_with_line_2_updates_cursor():
    editor = Editor()
    editor.new_line()
    editor.redo()
    editor.redo()
    editor.new_line()
    editor.new_line()
    editor.new_line()
    assert editor.go_to_line(2) == 1
    assert editor.cursor == 1
    assert editor.anchor == 1


def test_new_line_when_line_endswith_colon_updates_text():
    editor = Editor(": ")
    editor.find(" ")
    editor.new_line()
    assert editor.text == ":\n    "
    assert editor.cursor == 6
    assert editor.anchor == 6
    assert editor.selection() == ""


def test_backspace_when_cursor_is_zero_returns_false():
    editor = Editor()
    assert editor.backspace() is False


def test_backspace_when_anchor_is_not_cursor_returns_true():
    editor = Editor("T")
    editor.find("T")
    assert editor.backspace() is True
    assert editor.text == ""
    assert editor.cursor == 0
    assert editor.selection() == ""


def test_paste_without_clipboard_changes_nothing():
    editor = Editor()
    assert editor.paste() is None
    assert editor.text == ""
    assert editor.cursor == 0
