"""Tests of text_editor.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from text_editor import Editor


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


def test_write_with_undone_updates_text():
    editor = Editor()
    editor.new_line()
    editor.backspace()
    editor.undo()
    editor.write("Rome")
    assert editor.text == "\nRome"
    assert editor.cursor == 5
    assert editor.anchor == 5


def test_write_with_text_of_17_characters_updates_text():
    editor = Editor("\n\n\n\n")
    editor.write("Never odd or even")
    editor.go_to_line(5)
    editor.write("Never odd or even")
    assert editor.text == "Never odd or even\n\n\n\nNever odd or even"
    assert editor.cursor == 38
    assert editor.anchor == 38


def test_write_with_text_hello_world_updates_text():
    editor = Editor()
    editor.write("hello world")
    editor.go_to_line(1)
    editor.write("hello world")
    assert editor.text == "hello worldhello world"
    assert editor.cursor == 11
    assert editor.anchor == 11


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


def test_backspace_when_anchor_is_cursor_returns_false():
    editor = Editor()
    assert editor.backspace() is False


def test_backspace_after_write_2_times_returns_true():
    editor = Editor("hello world")
    editor.write("a")
    editor.write("a")
    assert editor.backspace() is True
    assert editor.text == "ahello world"
    assert editor.cursor == 1
    assert editor.anchor == 1


def test_backspace_after_find_2_times_returns_true():
    editor = Editor()
    editor.write("a")
    editor.write("a")
    editor.write("a")
    editor.find("a")
    editor.find("a")
    assert editor.backspace() is True
    assert editor.text == "aa"
    assert editor.cursor == 1
    assert editor.selection() == ""


def test_cut_after_move_2_times_returns_w():
    editor = Editor("hello world")
    editor.move(7)
    editor.move(-1, select=True)
    assert editor.cut() == "w"
    assert editor.text == "hello orld"
    assert editor.anchor == 6
    assert editor.clipboard == "w"
    assert editor.selection() == ""


def test_cut_after_find_returns_7771684():
    editor = Editor("7771684")
    editor.find("7771684")
    assert editor.cut() == "7771684"
    assert editor.text == ""
    assert editor.cursor == 0
    assert editor.clipboard == "7771684"
    assert editor.selection() == ""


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
