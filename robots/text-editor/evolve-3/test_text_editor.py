"""Tests of text_editor.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from text_editor import Editor, NothingSelected


def test_go_to_line_when_line_in_range_updates_cursor():
    editor = Editor("\n\n\n")
    assert editor.go_to_line(4) == 3
    assert editor.cursor == 3
    assert editor.anchor == 3


def test_go_to_line_with_line_1_returns_zero():
    editor = Editor()
    assert editor.go_to_line(1) == 0


def test_go_to_line_when_line_out_of_range_raises_index_error():
    editor = Editor()
    with pytest.raises(IndexError, match="^there is no line 2$"):
        editor.go_to_line(2)


def test_find_without_wanted_raises_value_error():
    editor = Editor()
    with pytest.raises(ValueError, match="^nothing to look for$"):
        editor.find("")


def test_write_with_text_of_36_characters_updates_text():
    editor = Editor("first line\n  second line\n\nlast line\n")
    editor.find("first line\n  second line\n\nlast line\n")
    editor.find("Ada")
    editor.find("0463557688")
    editor.backspace()
    editor.backspace()
    editor.write("first line\n  second line\n\nlast line\n")
    assert editor.text == "first line\n  second line\n\nlast line\n"
    assert editor.cursor == 36
    assert editor.anchor == 36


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


def test_new_line_after_find_2_times_updates_text():
    editor = Editor("  ")
    editor.find(" ")
    editor.find(" ")
    editor.new_line()
    assert editor.text == " \n "
    assert editor.cursor == 3
    assert editor.anchor == 3
    assert editor.selection() == ""


def test_new_line_after_write_2_times_updates_text():
    editor = Editor()
    editor.write("first line\n  second line\n\nlast line\n")
    editor.redo()
    editor.write("A well-known fact: 2 + 2 = 4")
    editor.new_line()
    assert editor.text == (
        "first line\n"
        "  second line\n"
        "\n"
        "last line\n"
        "A well-known fact: 2 + 2 = 4\n"
    )
    assert editor.cursor == 65
    assert editor.anchor == 65


def test_backspace_when_anchor_is_cursor_returns_true():
    editor = Editor()
    editor.write("hello world")
    assert editor.backspace() is True
    assert editor.text == "hello worl"
    assert editor.cursor == 10
    assert editor.anchor == 10


def test_cut_after_undo_4_times_returns_h():
    editor = Editor("The quick brown fox jumps over the lazy dog")
    editor.undo()
    editor.undo()
    editor.undo()
    editor.move(1)
    editor.move(1, select=True)
    editor.undo()
    assert editor.cut() == "h"
    assert editor.text == "Te quick brown fox jumps over the lazy dog"
    assert editor.cursor == 1
    assert editor.clipboard == "h"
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
    editor = Editor("A")
    editor.find("A")
    editor.cut()
    editor.paste()
    assert editor.text == "A"
    assert editor.cursor == 1
    assert editor.anchor == 1


def test_undo_after_write_2_times_returns_true():
    editor = Editor()
    editor.write("a")
    editor.write("a")
    assert editor.undo() is True
    assert editor.text == ""
    assert editor.cursor == 0
    assert editor.anchor == 0


def test_undo_after_redo_returns_true():
    editor = Editor()
    editor.write("hello world")
    editor.undo()
    editor.redo()
    assert editor.undo() is True
    assert editor.text == ""
    assert editor.cursor == 0
    assert editor.anchor == 0
