"""Tests of text_editor.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from text_editor import Editor, NothingSelected


def test_go_to_line_with_line_1_updates_cursor():
    editor = Editor("abbabbababababab")
    editor.backspace()
    editor.write("abbabbababababab")
    editor.write("abbabbababababab")
    editor.new_line()
    assert editor.go_to_line(1) == 0
    assert editor.cursor == 0
    assert editor.anchor == 0
    assert editor.text == "abbabbababababababbabbababababab\nabbabbababababab"


def test_go_to_line_when_line_out_of_range_raises_index_error():
    editor = Editor()
    with pytest.raises(IndexError, match="^there is no line 14$"):
        editor.go_to_line(14)


def test_find_with_wanted_114_returns_true():
    editor = Editor()
    editor.write("first line\n  second line\n\nlast line\n")
    editor.find("stone")
    editor.write("stone")
    editor.write("hello world")
    editor.write("114 4 10 9")
    editor.write("stone")
    assert editor.find("114 ") is True
    assert editor.cursor == 56
    assert editor.anchor == 52
    assert editor.selection() == "114 "


def test_find_when_not_wanted_raises_value_error():
    editor = Editor()
    with pytest.raises(ValueError, match="^nothing to look for$"):
        editor.find("")


def test_write_with_text_hello_world_updates_text():
    editor = Editor("\n\n\n\n")
    editor.new_line()
    editor.go_to_line(6)
    editor.new_line()
    editor.go_to_line(6)
    editor.write("hello world")
    assert editor.text == "\n\n\n\n\nhello world\n"
    assert editor.cursor == 16
    assert editor.anchor == 16


def test_new_line_when_line_endswith_colon_updates_text():
    editor = Editor()
    editor.write(":")
    editor.new_line()
    assert editor.text == ":\n    "
    assert editor.cursor == 6
    assert editor.anchor == 6


def test_new_line_when_done_length_more_than_history_updates_text():
    editor = Editor()
    editor.write("hello world")
    editor.new_line()
    editor.write(" ")
    editor.write(" ")
    editor.write(" ")
    editor.new_line()
    assert editor.text == "hello world\n   \n   "
    assert editor.cursor == 19
    assert editor.anchor == 19


def test_new_line_after_undo_2_times_updates_text():
    editor = Editor()
    editor.write("Never odd or even")
    editor.backspace()
    editor.write("Never odd or even")
    editor.undo()
    editor.write("Never odd or even")
    editor.undo()
    editor.new_line()
    assert editor.text == "Never odd or eve\n"
    assert editor.cursor == 17
    assert editor.anchor == 17


def test_cut_when_anchor_is_cursor_raises_nothing_selected():
    editor = Editor()
    with pytest.raises(NothingSelected, match="^select something to cut$"):
        editor.cut()


def test_paste_with_clipboard_updates_text():
    editor = Editor("hello world")
    editor.move(6, select=True)
    editor.cut()
    editor.paste()
    assert editor.text == "hello world"
    assert editor.cursor == 6
    assert editor.anchor == 6


def test_undo_when_not_done_returns_false():
    editor = Editor()
    assert editor.undo() is False


def test_redo_when_undone_returns_true():
    editor = Editor()
    editor.new_line()
    editor.undo()
    assert editor.redo() is True
    assert editor.text == "\n"
    assert editor.cursor == 1
    assert editor.anchor == 1


def test_redo_after_find_2_times_returns_false():
    editor = Editor(" a ")
    editor.find("a")
    editor.find(" ")
    assert editor.redo() is False
    assert editor.cursor == 3


def test_redo_after_write_4_times_returns_false():
    editor = Editor()
    editor.go_to_line(1)
    editor.write("hello world")
    editor.write("A well-known fact: 2 + 2 = 4")
    editor.redo()
    editor.write("A well-known fact: 2 + 2 = 4")
    editor.write("A well-known fact: 2 + 2 = 4")
    assert editor.redo() is False
