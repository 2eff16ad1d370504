"""Tests of text_editor.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from text_editor import Editor, NothingSelected


def test_move_with_distance_5_returns_zero():
    editor = Editor()
    editor.write("hello world")
    editor.undo()
    editor.redo()
    editor.undo()
    assert editor.move(5) == 0


def test_move_with_distance_7_updates_cursor():
    editor = Editor("abbababaabbbaa")
    editor.undo()
    editor.write("bbbbbbbaabaabbbbbb")
    editor.undo()
    editor.redo()
    assert editor.move(7, select=True) == 25
    assert editor.cursor == 25
    assert editor.selection() == "abbabab"


def test_go_to_line_with_line_5_updates_cursor():
    editor = Editor("a\na\nc\nb\nb")
    editor.new_line()
    editor.write("a\na\nc\nb\nb")
    assert editor.go_to_line(5) == 7
    assert editor.cursor == 7
    assert editor.anchor == 7


def test_go_to_line_when_line_out_of_range_raises_index_error():
    editor = Editor()
    with pytest.raises(IndexError, match="^there is no line 4$"):
        editor.go_to_line(4)


def test_find_when_start_is_negative_returns_false():
    editor = Editor()
    assert editor.find("apple") is False


def test_find_with_wanted_b_returns_true():
    editor = Editor("9b")
    assert editor.find("b") is True
    assert editor.cursor == 2
    assert editor.anchor == 1
    assert editor.selection() == "b"


def test_find_without_wanted_raises_value_error():
    editor = Editor()
    with pytest.raises(ValueError, match="^nothing to look for$"):
        editor.find("")


def test_write_with_done_updates_text():
    editor = Editor()
    editor.write("c")
    editor.write("hello world")
    assert editor.text == "chello world"
    assert editor.cursor == 12
    assert editor.anchor == 12


def test_write_with_text_apple_updates_text():
    editor = Editor("apple")
    editor.write("apple")
    editor.move(2, select=True)
    editor.write("apple")
    assert editor.text == "appleappleple"
    assert editor.cursor == 10
    assert editor.anchor == 10
    assert editor.selection() == ""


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


def test_backspace_after_undo_returns_true():
    editor = Editor()
    editor.write("hello world")
    editor.move(1)
    editor.write("hello world")
    editor.move(1)
    editor.move(1, select=False)
    editor.undo()
    assert editor.backspace() is True
    assert editor.text == "hello worl"
    assert editor.cursor == 10
    assert editor.anchor == 10


def test_cut_when_anchor_is_not_cursor_returns_b():
    editor = Editor("b")
    editor.find("b")
    assert editor.cut() == "b"
    assert editor.text == ""
    assert editor.cursor == 0
    assert editor.clipboard == "b"
    assert editor.selection() == ""


def test_cut_when_anchor_is_cursor_raises_nothing_selected():
    editor = Editor()
    with pytest.raises(NothingSelected, match="^select something to cut$"):
        editor.cut()


def test_paste_without_clipboard_changes_nothing():
    editor = Editor()
    assert editor.paste() is None
    assert editor.text == ""
    assert editor.cursor == 0


def test_paste_with_clipboard_updates_text():
    editor = Editor("b")
    editor.find("b")
    editor.cut()
    editor.paste()
    assert editor.text == "b"
    assert editor.cursor == 1
    assert editor.anchor == 1


def test_undo_after_write_2_times_returns_true():
    editor = Editor()
    editor.write("c")
    editor.write("c")
    assert editor.undo() is True
    assert editor.text == ""
    assert editor.cursor == 0
    assert editor.anchor == 0


def test_redo_after_move_returns_false():
    editor = Editor()
    editor.backspace()
    editor.write("one two two three")
    editor.backspace()
    editor.write(
        "applea t one two two three6b waccbcaone two two three one two two three"
    )
    editor.write("one two two three")
    editor.move(1)
    assert editor.redo() is False
