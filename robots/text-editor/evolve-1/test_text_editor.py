"""Tests of text_editor.py, generated from what it does now. Check that it should."""

from text_editor import Editor


def test_go_to_line_with_line_2_updates_cursor():
    editor = Editor("first line\n  second line\n\nlast line\n")
    editor.write("first line\n  second line\n\nlast line\n")
    editor.write("first line\n  second line\n\nlast line\n")
    assert editor.go_to_line(2) == 11
    assert editor.cursor == 11
    assert editor.anchor == 11


def test_find_with_wanted_rome_returns_false():
    editor = Editor("A well-known fact: 2 + 2 = 4")
    editor.write("Never odd or even")
    editor.write("The quick brown fox jumps over the lazy dog")
    assert editor.find("Rome") is False


def test_write_with_empty_text_changes_nothing():
    editor = Editor()
    assert editor.write("") is None
    assert editor.text == ""
    assert editor.cursor == 0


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


def test_new_line_after_find_updates_text():
    editor = Editor("  ")
    editor.find(" ")
    editor.new_line()
    assert editor.text == "\n "
    assert editor.anchor == 1
    assert editor.selection() == ""


def test_new_line_after_find_2_times_updates_text():
    editor = Editor("  ")
    editor.find(" ")
    editor.find(" ")
    editor.new_line()
    assert editor.text == " \n "
    assert editor.cursor == 3
    assert editor.anchor == 3
    assert editor.selection() == ""


def test_backspace_when_anchor_is_cursor_returns_true():
    editor = Editor()
    editor.write("hello world")
    assert editor.backspace() is True
    assert editor.text == "hello worl"
    assert editor.cursor == 10
    assert editor.anchor == 10


def test_redo_without_undone_returns_false():
    editor = Editor()
    assert editor.redo() is False
    assert editor.text == ""
    assert editor.cursor == 0
    assert editor.anchor == 0
    assert editor.clipboard == ""
