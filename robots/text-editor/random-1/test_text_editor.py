"""Tests of text_editor.py, generated from what it does now. Check that it should."""

from text_editor import Editor


def test_write_without_done_updates_text():
    editor = Editor()
    editor.write("hello world")
    assert editor.text == "hello world"
    assert editor.cursor == 11
    assert editor.anchor == 11


def test_write_with_empty_text_changes_nothing():
    editor = Editor()
    assert editor.write("") is None
    assert editor.text == ""
    assert editor.cursor == 0


def test_new_line_when_line_endswith_colon_updates_text():
    editor = Editor()
    editor.write(":")
    editor.new_line()
    assert editor.text == ":\n    "
    assert editor.cursor == 6
    assert editor.anchor == 6


def test_backspace_when_anchor_is_not_cursor_returns_true():
    editor = Editor("hello world")
    editor.move(1, select=True)
    assert editor.backspace() is True
    assert editor.text == "ello world"
    assert editor.cursor == 0
    assert editor.selection() == ""


def test_backspace_when_done_length_more_than_history_returns_true():
    editor = Editor()
    editor.new_line()
    editor.new_line()
    editor.new_line()
    editor.new_line()
    editor.new_line()
    assert editor.backspace() is True
    assert editor.text == "\n\n\n\n"
    assert editor.cursor == 4
    assert editor.anchor == 4


def test_paste_without_clipboard_changes_nothing():
    editor = Editor()
    assert editor.paste() is None
    assert editor.text == ""
    assert editor.cursor == 0
