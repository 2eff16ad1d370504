"""Tests of text_editor.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from text_editor import Editor


def test_go_to_line_with_line_2_updates_cursor():
    editor = Editor()
    editor.new_line()
    editor.new_line()
    editor.new_line()
    editor.new_line()
    assert editor.go_to_line(2) == 1
    assert editor.cursor == 1
    assert editor.anchor == 1


def test_go_to_line_when_line_out_of_range_raises_index_error():
    editor = Editor()
    with pytest.raises(IndexError, match="^there is no line 8$"):
        editor.go_to_line(8)


def test_find_without_wanted_raises_value_error():
    editor = Editor()
    with pytest.raises(ValueError, match="^nothing to look for$"):
        editor.find("")


def test_write_when_text_isalpha_updates_text():
    editor = Editor()
    editor.write("a")
    editor.write("a")
    assert editor.text == "aa"
    assert editor.cursor == 2
    assert editor.anchor == 2


def test_write_when_cursor_out_of_range_updates_text():
    editor = Editor("T")
    editor.new_line()
    editor.find("T")
    editor.write("Rome")
    assert editor.text == "\nRome"
    assert editor.cursor == 5
    assert editor.anchor == 5
    assert editor.selection() == ""


def test_write_with_text_of_43_characters_updates_text():
    editor = Editor()
    editor.backspace()
    editor.go_to_line(1)
    editor.backspace()
    editor.write("e ")
    editor.write("The quick brown fox jumps over the lazy dog")
    assert editor.text == "e The quick brown fox jumps over the lazy dog"
    assert editor.cursor == 45
    assert editor.anchor == 45


def test_new_line_when_line_endswith_colon_updates_text():
    editor = Editor()
    editor.write(":")
    editor.new_line()
    assert editor.text == ":\n    "
    assert editor.cursor == 6
    assert editor.anchor == 6


def test_undo_without_done_returns_false():
    editor = Editor()
    assert editor.undo() is False
