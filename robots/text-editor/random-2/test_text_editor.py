"""Tests of text_editor.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from text_editor import Editor, NothingSelected


def test_move_with_distance_2_returns_1():
    editor = Editor()
    editor.undo()
    editor.undo()
    editor.new_line()
    editor.go_to_line(2)
    assert editor.move(2) == 1


def test_go_to_line_with_line_4_updates_cursor():
    editor = Editor("\n\n\n")
    assert editor.go_to_line(4) == 3
    assert editor.cursor == 3
    assert editor.anchor == 3


def test_go_to_line_when_line_out_of_range_raises_index_error():
    editor = Editor()
    with pytest.raises(IndexError, match="^there is no line 8$"):
        editor.go_to_line(8)


def test_find_without_wanted_raises_value_error():
    editor = Editor()
    with pytest.raises(ValueError, match="^nothing to look for$"):
        editor.find("")


def test_write_with_empty_text_changes_nothing():
    editor = Editor()
    assert editor.write("") is None
    assert editor.text == ""
    assert editor.cursor == 0


def test_backspace_when_anchor_is_cursor_returns_false():
    editor = Editor()
    assert editor.backspace() is False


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


def test_cut_when_anchor_is_cursor_raises_nothing_selected():
    editor = Editor()
    with pytest.raises(NothingSelected, match="^select something to cut$"):
        editor.cut()


def test_redo_without_undone_returns_false():
    editor = Editor()
    assert editor.redo() is False
