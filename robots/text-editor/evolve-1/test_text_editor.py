"""Tests of text_editor.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from text_editor import Editor


def test_find_without_wanted_raises_value_error():
    editor = Editor()
    with pytest.raises(ValueError, match="^nothing to look for$"):
        editor.find("")


def test_write_after_move_updates_text():
    editor = Editor("apple")
    editor.write("apple")
    editor.move(1)
    editor.write("apple")
    assert editor.text == "appleaapplepple"
    assert editor.cursor == 11
    assert editor.anchor == 11


def test_write_with_text_newline_updates_text():
    editor = Editor("babbbaa")
    editor.find("aa")
    editor.write("ababbbbbbaabaa")
    editor.find("stone")
    editor.write("\n")
    editor.write("\n")
    assert editor.text == "babbbababbbbbbaabaa\n\n"
    assert editor.cursor == 21
    assert editor.anchor == 21


def test_new_line_when_done_length_more_than_history_updates_text():
    editor = Editor()
    editor.new_line()
    editor.new_line()
    editor.new_line()
    editor.new_line()
    editor.new_line()
    editor.new_line()
    assert editor.text == "\n\n\n\n\n\n"
    assert editor.cursor == 6
    assert editor.anchor == 6


def test_new_line_after_write_3_times_updates_text():
    editor = Editor("5\n3\n:")
    editor.find("5\n3\n:")
    editor.go_to_line(3)
    editor.find("5\n3\n:")
    editor.write("5\n3\n:")
    editor.write("5\n3\n:")
    editor.write(" b\n:")
    editor.new_line()
    assert editor.text == "5\n3\n:5\n3\n: b\n:\n    "
    assert editor.cursor == 19
    assert editor.anchor == 19


def test_backspace_when_anchor_is_cursor_returns_true():
    editor = Editor()
    editor.new_line()
    assert editor.backspace() is True
    assert editor.text == ""
    assert editor.cursor == 0
    assert editor.anchor == 0
