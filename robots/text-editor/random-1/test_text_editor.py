"""Tests of text_editor.py, generated from what it does now. Check that it should."""

from text_editor import Editor


def test_go_to_line_without_select_returns_1():
    editor = Editor("\n")
    assert editor.go_to_line(2) == 1
    assert editor.cursor == 1
    assert editor.anchor == 1


def test_go_to_line_after_write_3_times_returns_zero():
    editor = Editor("0878")
    editor.write("To be, or not to be. That is the question!")
    editor.redo()
    editor.redo()
    editor.write("10 12\n82")
    editor.write("8\n\n")
    assert editor.go_to_line(1) == 0
    assert editor.cursor == 0
    assert editor.anchor == 0


def test_paste_without_clipboard_changes_nothing():
    editor = Editor()
    assert editor.paste() is None
    assert editor.text == ""
    assert editor.cursor == 0
