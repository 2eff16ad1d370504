"""Tests of text_editor.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from text_editor import Editor, NothingSelected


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


def test_find_with_wanted_space_returns_true():
    editor = Editor("hello world")
    assert editor.find(" ") is True
    assert editor.cursor == 6
    assert editor.anchor == 5
    assert editor.selection() == " "


def test_find_with_wanted_62_returns_true():
    editor = Editor()
    editor.write("1   3  3 b 3  2")
    editor.write("6256Ada265")
    editor.paste()
    editor.paste()
    assert editor.find("62") is True
    assert editor.cursor == 17
    assert editor.anchor == 15
    assert editor.selection() == "62"


def test_find_without_wanted_raises_value_error():
    editor = Editor()
    with pytest.raises(ValueError, match="^nothing to look for$"):
        editor.find("")


def test_write_with_done_updates_text():
    editor = Editor()
    editor.write("a")
    editor.write(" ")
    assert editor.text == "a "
    assert editor.cursor == 2
    assert editor.anchor == 2


def test_new_line_after_backspace_2_times_updates_text():
    editor = Editor()
    editor.new_line()
    editor.backspace()
    editor.new_line()
    editor.backspace()
    editor.new_line()
    assert editor.text == "\n"
    assert editor.cursor == 1
    assert editor.anchor == 1


def test_new_line_after_write_2_times_updates_text():
    editor = Editor()
    editor.find("level")
    editor.backspace()
    editor.undo()
    editor.write("level")
    editor.write(":")
    editor.new_line()
    assert editor.text == "level:\n    "
    assert editor.cursor == 11
    assert editor.anchor == 11


def test_backspace_when_done_length_more_than_history_returns_true():
    editor = Editor()
    editor.new_line()
    editor.new_line()
    editor.new_line()
    editor.new_line()
    editor.new_line()
    assert editor.backspace() is True
    assert editor.text == "\n\n\n\n"
    assert editor.cursor == 4
    assert editor.anchor == 4


def test_backspace_when_anchor_is_not_cursor_returns_true():
    editor = Editor("T")
    editor.find("T")
    assert editor.backspace() is True
    assert editor.text == ""
    assert editor.cursor == 0
    assert editor.selection() == ""


def test_backspace_after_move_2_times_returns_true():
    editor = Editor("hello world")
    editor.move(7)
    editor.move(-1, select=True)
    assert editor.backspace() is True
    assert editor.text == "hello orld"
    assert editor.anchor == 6
    assert editor.selection() == ""


def test_cut_when_anchor_is_cursor_raises_nothing_selected():
    editor = Editor()
    with pytest.raises(NothingSelected, match="^select something to cut$"):
        editor.cut()


def test_paste_with_clipboard_updates_text():
    editor = Editor("a")
    editor.find("a")
    editor.cut()
    editor.paste()
    assert editor.text == "a"
    assert editor.cursor == 1
    assert editor.anchor == 1


def test_undo_after_write_2_times_returns_true():
    editor = Editor()
    editor.write("T")
    editor.write("T")
    assert editor.undo() is True
    assert editor.text == ""
    assert editor.cursor == 0
    assert editor.anchor == 0


def test_undo_after_new_line_returns_true():
    editor = Editor("c3b\ncc")
    editor.backspace()
    editor.write("c3b\ncc")
    editor.write("cbac")
    editor.new_line()
    assert editor.undo() is True
    assert editor.text == "c3b\ncccbacc3b\ncc"
    assert editor.cursor == 10
    assert editor.anchor == 10


def test_redo_without_undone_returns_false():
    editor = Editor()
    assert editor.redo() is False


def test_redo_after_undo_2_times_returns_true():
    editor = Editor()
    editor.undo()
    editor.new_line()
    editor.backspace()
    editor.undo()
    assert editor.redo() is True
    assert editor.text == ""
    assert editor.cursor == 0
    assert editor.anchor == 0
