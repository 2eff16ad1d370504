"""Tests of text_editor.py, generated from what it does now. Check that it should."""

from text_editor import Editor


def test_find_when_wanted_returns_true():
    editor = Editor("b")
    assert editor.find("b") is True
    assert editor.cursor == 1
    assert editor.selection() == "b"


def test_write_with_empty_text_changes_nothing():
    editor = Editor()
    assert editor.write("") is None
    assert editor.text == ""
    assert editor.cursor == 0


def test_write_when_undone_updates_text():
    editor = Editor()
    editor.write(" ")
    editor.write(" ")
    editor.undo()
    editor.write(" ")
    assert editor.text == "  "
    assert editor.cursor == 2
    assert editor.anchor == 2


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


def test_new_line_after_move_updates_text():
    editor = Editor(" :")
    editor.move(10)
    editor.new_line()
    assert editor.text == " :\n     "
    assert editor.cursor == 8
    assert editor.anchor == 8


def test_backspace_when_anchor_is_cursor_returns_false():
    editor = Editor()
    assert editor.backspace() is False


def test_backspace_after_write_2_times_returns_true():
    editor = Editor("jjhznjbbwx")
    editor.write("xznwv")
    editor.find("level")
    editor.write("jjhznjbbwx")
    assert editor.backspace() is True
    assert editor.text == "xznwvjjhznjbbwjjhznjbbwx"
    assert editor.cursor == 14
    assert editor.anchor == 14


def test_cut_after_find_4_times_returns_text():
    editor = Editor("A well-known fact: 2 + 2 = 4")
    editor.find(" =")
    editor.find(" =")
    editor.find(" =")
    editor.find("tree")
    assert editor.cut() == " ="
    assert editor.text == "A well-known fact: 2 + 2 4"
    assert editor.cursor == 24
    assert editor.clipboard == " ="
    assert editor.selection() == ""


def test_undo_when_not_done_returns_false():
    editor = Editor()
    assert editor.undo() is False
