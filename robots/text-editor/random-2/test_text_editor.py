"""Tests of text_editor.py, generated from what it does now. Check that it should."""

from text_editor import Editor


def test_go_to_line_without_select_updates_cursor():
    editor = Editor("\n")
    assert editor.go_to_line(2) == 1
    assert editor.cursor == 1
    assert editor.anchor == 1


def test_find_when_wanted_returns_true():
    editor = Editor("b")
    assert editor.find("b") is True
    assert editor.cursor == 1
    assert editor.selection() == "b"


def test_write_when_cursor_out_of_range_updates_text():
    editor = Editor()
    editor.write("apple")
    editor.go_to_line(1)
    editor.write("apple")
    assert editor.text == "appleapple"
    assert editor.cursor == 5
    assert editor.anchor == 5


def test_write_when_done_length_more_than_history_updates_text():
    editor = Editor()
    editor.write(" ")
    editor.write(" ")
    editor.write(" ")
    editor.write(" ")
    editor.write(" ")
    editor.write(" ")
    assert editor.text == "      "
    assert editor.cursor == 6
    assert editor.anchor == 6


def test_write_with_text_space_updates_text():
    editor = Editor()
    editor.write(" ")
    editor.write(" ")
    editor.write(" ")
    editor.write(" ")
    editor.write(" ")
    assert editor.text == "     "
    assert editor.cursor == 5
    assert editor.anchor == 5


def test_cut_when_anchor_is_not_cursor_returns_e():
    editor = Editor("hello world")
    editor.find("e")
    assert editor.cut() == "e"
    assert editor.text == "hllo world"
    assert editor.cursor == 1
    assert editor.clipboard == "e"
    assert editor.selection() == ""


def test_redo_when_not_undone_returns_false():
    editor = Editor()
    assert editor.redo() is False
