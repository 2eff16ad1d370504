"""Tests of text_editor.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from text_editor import Editor


def test_go_to_line_when_line_out_of_range_raises_index_error():
    editor = Editor()
    with pytest.raises(IndexError, match="^there is no line 10$"):
        editor.go_to_line(10)


def test_write_with_done_updates_text():
    editor = Editor()
    editor.write("c")
    editor.write("hello world")
    assert editor.text == "chello world"
    assert editor.cursor == 12
    assert editor.anchor == 12


def test_write_with_text_of_17_characters_updates_text():
    editor = Editor()
    editor.move(1, select=False)
    editor.write("To be, or not to be. That is the question!")
    editor.backspace()
    editor.backspace()
    editor.backspace()
    editor.write("one two two three")
    assert editor.text == "To be, or not to be. That is the questione two two three"
    assert editor.cursor == 56
    assert editor.anchor == 56


def test_backspace_when_cursor_is_zero_returns_false():
    editor = Editor()
    assert editor.backspace() is False
