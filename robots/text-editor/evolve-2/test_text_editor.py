"""Tests of text_editor.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from text_editor import Editor, NothingSelected


def test_go_to_line_with_line_2_updates_cursor():
    editor = Editor("first line\n  second line\n\nlast line\n")
    editor.write("first line\n  second line\n\nlast line\n")
    editor.write("first line\n  second line\n\nlast line\n")
    assert editor.go_to_line(2) == 11
    assert editor.cursor == 11
    assert editor.anchor == 11


def test_find_with_wanted_a_returns_true():
    editor = Editor("A")
    editor.write("hello world")
    assert editor.find("A") is True
    assert editor.cursor == 12
    assert editor.selection() == "A"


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


def test_write_with_text_a_updates_text():
    editor = Editor("hello world")
    editor.write("a")
    editor.write("a")
    assert editor.text == "aahello world"
    assert editor.cursor == 2
    assert editor.anchor == 2


def test_new_line_when_line_endswith_colon_updates_text():
    editor = Editor()
    editor.write(":")
    editor.new_line()
    assert editor.text == ":\n    "
    assert editor.cursor == 6
    assert editor.anchor == 6


def test_new_line_when_done_length_more_than_history_updates_text():
    editor = Editor()
    editor.new_line()
    editor.new_line()
    editor.new_line()
    editor.write("hello world")
    editor.new_line()
    editor.new_line()
    assert editor.text == "\n\n\nhello world\n\n"
    assert editor.cursor == 16
    assert editor.anchor == 16


def test_backspace_when_anchor_is_not_cursor_returns_true():
    editor = Editor("hello world")
    editor.move(1, select=True)
    assert editor.backspace() is True
    assert editor.text == "ello world"
    assert editor.cursor == 0
    assert editor.selection() == ""


def test_backspace_after_undo_3_times_returns_false():
    editor = Editor("aababbabaa")
    editor.find("bbbababbca")
    editor.undo()
    editor.undo()
    editor.find("cabbbabbba")
    editor.write("aababbabaa")
    editor.undo()
    assert editor.backspace() is False


def test_cut_when_anchor_is_cursor_raises_nothing_selected():
    editor = Editor()
    with pytest.raises(NothingSelected, match="^select something to cut$"):
        editor.cut()


def test_redo_after_paste_returns_false():
    editor = Editor()
    editor.new_line()
    editor.find("aabbbba")
    editor.paste()
    assert editor.redo() is False
