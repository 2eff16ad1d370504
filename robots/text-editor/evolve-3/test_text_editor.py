"""Tests of text_editor.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from text_editor import Editor, NothingSelected


def test_go_to_line_when_line_out_of_range_raises_index_error():
    editor = Editor()
    with pytest.raises(IndexError, match="there is no line 2"):
        editor.go_to_line(2)


def test_find_when_start_is_negative_returns_false():
    editor = Editor()
    assert editor.find("Never odd or even") is False


def test_find_without_wanted_raises_value_error():
    editor = Editor()
    with pytest.raises(ValueError, match="nothing to look for"):
        editor.find("")


def test_write_when_cursor_in_range_updates_text():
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


def test_write_after_find_updates_text():
    editor = Editor()
    editor.write("Z")
    editor.find("Z")
    editor.write("c")
    assert editor.text == "c"
    assert editor.anchor == 1
    assert editor.selection() == ""


def test_new_line_when_line_endswith_colon_updates_text():
    editor = Editor()
    editor.write(":")
    editor.new_line()
    assert editor.text == ":\n    "
    assert editor.cursor == 6
    assert editor.anchor == 6


def test_backspace_after_go_to_line_3_times_returns_false():
    editor = Editor()
    editor.go_to_line(1)
    editor.write("first line\n  second line\n\nlast line\n")
    editor.go_to_line(1)
    editor.write("c\ta\ncfirst line\n  second line\n\nlast line\na c")
    editor.move(4, select=True)
    editor.go_to_line(1)
    assert editor.backspace() is False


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


def test_cut_when_anchor_is_cursor_raises_nothing_selected():
    editor = Editor()
    with pytest.raises(NothingSelected, match="select something to cut"):
        editor.cut()


def test_paste_with_clipboard_updates_text():
    editor = Editor("\n")
    editor.find("\n")
    editor.cut()
    editor.paste()
    assert editor.text == "\n"
    assert editor.cursor == 1
    assert editor.anchor == 1


def test_paste_after_undo_changes_nothing():
    editor = Editor("2\n7c4c5")
    editor.write("\n7c")
    editor.write("one two two three")
    editor.go_to_line(2)
    editor.write("2\n7c4c5")
    editor.write("")
    editor.undo()
    assert editor.paste() is None
    assert editor.text == "\n7cone two two three2\n7c4c5"
    assert editor.cursor == 1


def test_undo_with_done_returns_true():
    editor = Editor()
    editor.new_line()
    assert editor.undo() is True
    assert editor.text == ""
    assert editor.cursor == 0
    assert editor.anchor == 0


def test_redo_with_undone_returns_true():
    editor = Editor()
    editor.write("hello world")
    editor.undo()
    assert editor.redo() is True
    assert editor.text == "hello world"
    assert editor.cursor == 11
    assert editor.anchor == 11


def test_redo_after_paste_returns_false():
    editor = Editor()
    editor.write("_3Z0b ")
    editor.undo()
    editor.write("_3Z0b   _3Z0b 1c")
    editor.write("caccacc")
    editor.redo()
    editor.paste()
    assert editor.redo() is False
