"""Tests of text_editor.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from text_editor import Editor, NothingSelected


def test_go_to_line_without_select_returns_1():
    editor = Editor("\n")
    assert editor.go_to_line(2) == 1
    assert editor.cursor == 1
    assert editor.anchor == 1


def test_go_to_line_after_write_3_times_returns_zero():
    editor = Editor("0878")
    editor.write("To be, or not to be. That is the question!")
    editor.redo()
    editor.redo()
    editor.write("10 12\n82")
    editor.write("8\n\n")
    assert editor.go_to_line(1) == 0
    assert editor.cursor == 0
    assert editor.anchor == 0


def test_go_to_line_when_line_out_of_range_raises_index_error():
    editor = Editor()
    with pytest.raises(IndexError, match="there is no line 2"):
        editor.go_to_line(2)


def test_write_with_done_updates_text():
    editor = Editor()
    editor.write("a")
    editor.write("a")
    assert editor.text == "aa"
    assert editor.cursor == 2
    assert editor.anchor == 2


def test_write_when_not_text_isalpha_updates_text():
    editor = Editor()
    editor.write("l")
    editor.write("hello world")
    assert editor.text == "lhello world"
    assert editor.cursor == 12
    assert editor.anchor == 12


def test_write_when_done_length_more_than_history_updates_text():
    editor = Editor()
    editor.write("Never odd or even")
    editor.backspace()
    editor.write("Never odd or even")
    editor.write(" ")
    editor.backspace()
    editor.write("hello world")
    assert editor.text == "Never odd or eveNever odd or evenhello world"
    assert editor.cursor == 44
    assert editor.anchor == 44


def test_cut_when_anchor_is_cursor_raises_nothing_selected():
    editor = Editor()
    with pytest.raises(NothingSelected, match="select something to cut"):
        editor.cut()


def test_paste_without_clipboard_changes_nothing():
    editor = Editor()
    assert editor.paste() is None
    assert editor.text == ""
    assert editor.cursor == 0
