"""Tests of text_editor.py, generated from what it does now. Check that it should."""

from text_editor import Editor


def test_go_to_line_without_select_updates_cursor():
    editor = Editor("\n")
    assert editor.go_to_line(2) == 1
    assert editor.cursor == 1
    assert editor.anchor == 1


def test_backspace_when_anchor_is_cursor_returns_false():
    editor = Editor()
    assert editor.backspace() is False


def test_backspace_when_cursor_is_not_zero_returns_true():
    editor = Editor()
    editor.write("hello world")
    assert editor.backspace() is True
    assert editor.text == "hello worl"
    assert editor.cursor == 10
    assert editor.anchor == 10


def test_paste_without_clipboard_changes_nothing():
    editor = Editor()
    assert editor.paste() is None
    assert editor.text == ""
    assert editor.cursor == 0


def test_redo_when_not_undone_returns_false():
    editor = Editor()
    assert editor.redo() is False
