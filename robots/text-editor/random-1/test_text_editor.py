"""Tests of text_editor.py, generated from what it does now. Check that it should."""

from text_editor import Editor


def test_go_to_line_with_line_4_updates_cursor():
    editor = Editor("\n\n\n\n")
    assert editor.go_to_line(4) == 3
    assert editor.cursor == 3
    assert editor.anchor == 3


def test_selection_returns_empty_text():
    editor = Editor()
    assert editor.selection() == ""


def test_write_when_cursor_out_of_range_updates_text():
    editor = Editor("apple")
    editor.write("apple")
    editor.move(2)
    editor.write("apple")
    assert editor.text == "appleapappleple"
    assert editor.cursor == 12
    assert editor.anchor == 12


def test_backspace_when_cursor_is_zero_returns_false():
    editor = Editor()
    assert editor.backspace() is False
