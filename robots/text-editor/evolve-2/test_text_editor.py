"""Tests of text_editor.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from text_editor import Editor


def test_move_after_write_4_times_returns_35():
    editor = Editor()
    editor.write("Never odd or even")
    editor.backspace()
    editor.write("Never odd or even")
    editor.write(" ")
    editor.backspace()
    editor.write("100")
    assert editor.move(-1, select=False) == 35
    assert editor.cursor == 35
    assert editor.anchor == 35


def test_go_to_line_without_select_returns_1():
    editor = Editor("\n")
    assert editor.go_to_line(2) == 1
    assert editor.cursor == 1
    assert editor.anchor == 1


def test_go_to_line_after_write_5_times_returns_zero():
    editor = Editor()
    editor.write("To be, or not to be. That is the question!")
    editor.write("first line\n  second line\n\nlast line\n")
    editor.write("The quick brown fox jumps over the lazy dog")
    editor.write("To")
    editor.write(" To\n")
    assert editor.go_to_line(1) == 0
    assert editor.cursor == 0
    assert editor.anchor == 0


def test_go_to_line_when_line_out_of_range_raises_index_error():
    editor = Editor()
    with pytest.raises(IndexError, match="there is no line 2"):
        editor.go_to_line(2)


def test_find_when_start_is_negative_returns_false():
    editor = Editor()
    assert editor.find("Never odd or even") is False


def test_write_with_empty_text_changes_nothing():
    editor = Editor()
    assert editor.write("") is None
    assert editor.text == ""
    assert editor.cursor == 0


def test_write_when_cursor_in_range_updates_text():
    editor = Editor()
    editor.write("a")
    editor.write("a")
    assert editor.text == "aa"
    assert editor.cursor == 2
    assert editor.anchor == 2


def test_write_of_hello_world_updates_text():
    editor = Editor("hello world")
    editor.write("hello world")
    editor.move(1)
    editor.write("hello world")
    assert editor.text == "hello worldhhello worldello world"
    assert editor.cursor == 23
    assert editor.anchor == 23


def test_write_after_find_updates_text():
    editor = Editor()
    editor.write("Z")
    editor.find("Z")
    editor.write("c")
    assert editor.text == "c"
    assert editor.anchor == 1
    assert editor.selection() == ""


def test_new_line_when_done_length_at_most_history_updates_text():
    editor = Editor()
    editor.new_line()
    assert editor.text == "\n"
    assert editor.cursor == 1
    assert editor.anchor == 1


def test_new_line_when_line_endswith_colon_updates_text():
    editor = Editor()
    editor.write(":")
    editor.new_line()
    assert editor.text == ":\n    "
    assert editor.cursor == 6
    assert editor.anchor == 6


def test_backspace_after_find_returns_true():
    editor = Editor("river")
    editor.find("river")
    assert editor.backspace() is True
    assert editor.text == ""
    assert editor.cursor == 0
    assert editor.selection() == ""


def test_backspace_after_go_to_line_3_times_returns_false():
    editor = Editor()
    editor.go_to_line(1)
    editor.write("first line\n  second line\n\nlast line\n")
    editor.go_to_line(1)
    editor.write("c\ta\ncfirst line\n  second line\n\nlast line\na c")
    editor.move(4, select=True)
    editor.go_to_line(1)
    assert editor.backspace() is False


def test_cut_when_anchor_is_not_cursor_returns_d():
    editor = Editor()
    editor.write("hello world")
    editor.move(-1, select=True)
    assert editor.cut() == "d"
    assert editor.text == "hello worl"
    assert editor.anchor == 10
    assert editor.clipboard == "d"
    assert editor.selection() == ""


def test_cut_after_move_3_times_returns_l():
    editor = Editor("hello world")
    editor.move(1, select=True)
    editor.cut()
    editor.move(8, select=False)
    editor.move(1, select=True)
    assert editor.cut() == "l"
    assert editor.text == "ello word"
    assert editor.cursor == 8
    assert editor.clipboard == "l"
    assert editor.selection() == ""


def test_paste_with_clipboard_updates_text():
    editor = Editor("\n")
    editor.find("\n")
    editor.cut()
    editor.paste()
    assert editor.text == "\n"
    assert editor.cursor == 1
    assert editor.anchor == 1


def test_undo_without_done_returns_false():
    editor = Editor()
    assert editor.undo() is False


def test_redo_without_undone_returns_false():
    editor = Editor()
    assert editor.redo() is False
