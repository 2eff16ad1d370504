"""Tests of text_editor.py, generated from what it does now. Check that it should."""

from text_editor import Editor


def test_write_with_empty_text_changes_nothing():
    editor = Editor()
    assert editor.write("") is None
    assert editor.text == ""
    assert editor.cursor == 0


def test_write_with_text_apple_updates_text():
    editor = Editor()
    editor.write("apple")
    editor.go_to_line(1)
    editor.write("apple")
    assert editor.text == "appleapple"
    assert editor.cursor == 5
    assert editor.anchor == 5


def test_new_line_when_line_endswith_colon_updates_text():
    editor = Editor()
    editor.write(":a")
    editor.backspace()
    editor.new_line()
    assert editor.text == ":\n    "
    assert editor.cursor == 6
    assert editor.anchor == 6


def test_redo_without_undone_returns_false():
    editor = Editor()
    assert editor.redo() is False
