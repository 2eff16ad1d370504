"""Tests of text_editor.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from text_editor import Editor


def test_go_to_line_with_line_2_updates_cursor():
    editor = Editor("\n")
    assert editor.go_to_line(2) == 1
    assert editor.cursor == 1
    assert editor.anchor == 1


def test_go_to_line_after_redo_updates_cursor():
    editor = Editor("banana\nriver\nbanana\nAda\n\ntree")
    editor.write("banana\nriver\nbanana\nAda\n\ntree")
    editor.write("banana\nriver\nbanana\nAda\n\ntree")
    editor.new_line()
    editor.write("banana\nriver\nbanana\nAda\n\ntree")
    editor.redo()
    assert editor.go_to_line(2) == 7
    assert editor.cursor == 7
    assert editor.anchor == 7


def test_selection_after_find_returns_e():
    editor = Editor("ee")
    editor.find("e")
    assert editor.selection() == "e"
    assert editor.cursor == 1


def test_find_when_not_wanted_raises_value_error():
    editor = Editor()
    with pytest.raises(ValueError, match="^nothing to look for$"):
        editor.find("")


def test_write_with_empty_text_changes_nothing():
    editor = Editor()
    assert editor.write("") is None
    assert editor.text == ""
    assert editor.cursor == 0


def test_write_when_done_updates_text():
    editor = Editor()
    editor.write("stone")
    editor.write("hello world")
    assert editor.text == "stonehello world"
    assert editor.cursor == 16
    assert editor.anchor == 16


def test_new_line_when_line_endswith_colon_updates_text():
    editor = Editor()
    editor.write(":")
    editor.new_line()
    assert editor.text == ":\n    "
    assert editor.cursor == 6
    assert editor.anchor == 6


def test_backspace_when_cursor_is_not_zero_returns_true():
    editor = Editor()
    editor.new_line()
    assert editor.backspace() is True
    assert editor.text == ""
    assert editor.cursor == 0
    assert editor.anchor == 0


def test_undo_when_not_done_returns_false():
    editor = Editor()
    assert editor.undo() is False


def test_redo_after_find_2_times_returns_false():
    editor = Editor(" a ")
    editor.find("a")
    editor.find(" ")
    assert editor.redo() is False
    assert editor.cursor == 3
