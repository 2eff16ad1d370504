"""Tests of text_editor.py, generated from what it does now. Check that it should."""

from text_editor import Editor


def test_move_with_select_returns_zero():
    editor = Editor()
    assert editor.move(6, select=True) == 0


def test_find_with_wanted_returns_true():
    editor = Editor("b")
    assert editor.find("b") is True
    assert editor.cursor == 1
    assert editor.selection() == "b"


def test_find_with_wanted_b_returns_true():
    editor = Editor("9b")
    assert editor.find("b") is True
    assert editor.cursor == 2
    assert editor.anchor == 1
    assert editor.selection() == "b"


def test_write_when_cursor_out_of_range_updates_text():
    editor = Editor()
    editor.write("apple")
    editor.go_to_line(1)
    editor.write("apple")
    assert editor.text == "appleapple"
    assert editor.cursor == 5
    assert editor.anchor == 5


def test_write_when_not_inserted_isalpha_updates_text():
    editor = Editor()
    editor.write(" ")
    editor.write(" ")
    assert editor.text == "  "
    assert editor.cursor == 2
    assert editor.anchor == 2


def test_write_when_text_isalpha_updates_text():
    editor = Editor()
    editor.write("d")
    editor.write("d")
    assert editor.text == "dd"
    assert editor.cursor == 2
    assert editor.anchor == 2


def test_write_with_text_apple_updates_text():
    editor = Editor("apple")
    editor.write("apple")
    editor.move(2, select=True)
    editor.write("apple")
    assert editor.text == "appleappleple"
    assert editor.cursor == 10
    assert editor.anchor == 10
    assert editor.selection() == ""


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


def test_backspace_after_move_2_times_returns_true():
    editor = Editor("hello world")
    editor.move(2)
    editor.move(-1, select=True)
    assert editor.backspace() is True
    assert editor.text == "hllo world"
    assert editor.anchor == 1
    assert editor.selection() == ""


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


def test_cut_after_undo_2_times_returns_space():
    editor = Editor(" ")
    editor.write(" ")
    editor.find("kiwi")
    editor.undo()
    editor.find(" ")
    editor.find(" ")
    editor.undo()
    assert editor.cut() == " "
    assert editor.text == ""
    assert editor.cursor == 0
    assert editor.clipboard == " "
    assert editor.selection() == ""


def test_paste_after_write_2_times_changes_nothing():
    editor = Editor()
    editor.write("baaaababbbbbbabbbb")
    editor.new_line()
    editor.write("aaaaabaab")
    assert editor.paste() is None
    assert editor.text == "baaaababbbbbbabbbb\naaaaabaab"
    assert editor.cursor == 28
