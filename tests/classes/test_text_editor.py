import pytest
from text_editor import Editor, NothingSelected


def typed(keys):
    editor = Editor()
    for key in keys:
        editor.write(key)
    return editor


def test_the_cursor_stops_at_both_ends():
    editor = Editor("hello")
    assert [editor.move(distance) for distance in (-1, 2, 9)] == [0, 2, 5]


def test_a_selection_can_be_made_backwards_and_typed_over():
    editor = typed("hello")
    editor.move(-3, select=True)
    assert editor.selection() == "llo"
    editor.write("y")
    assert editor.text == "hey"


def test_going_to_a_line():
    editor = Editor("one\ntwo\nthree")
    assert [editor.go_to_line(line) for line in (3, 2, 1)] == [8, 4, 0]
    for line in 0, 4:
        with pytest.raises(IndexError):
            editor.go_to_line(line)


def test_find_wraps_round():
    editor = Editor("ab ab")
    assert [(editor.find("ab"), editor.anchor) for _ in range(3)] == [(True, 0), (True, 3), (True, 0)]
    assert not editor.find("z")
    with pytest.raises(ValueError):
        editor.find("")


def test_undo_takes_back_a_word_at_a_time():
    editor = typed("hi you")
    assert [editor.text for _ in range(3) if editor.undo()] == ["hi ", "hi", ""]
    assert not editor.undo()
    assert [editor.text for _ in range(4) if editor.redo()] == ["hi", "hi ", "hi you"]


@pytest.mark.parametrize(("distance", "select"), [(-1, False), (1, False), (1, True)])
def test_moving_ends_the_word(distance, select):
    editor = Editor("...")
    editor.write("ab")
    editor.move(distance, select)
    editor.write("c")
    editor.undo()
    assert editor.text == "ab..."


def test_a_new_edit_ends_the_chance_to_redo():
    editor = typed("a b")
    editor.undo()
    editor.write("c")
    assert not editor.redo()


def test_only_five_edits_are_remembered():
    editor = typed("123456")
    while editor.undo():
        pass
    assert editor.text == "1"


def test_writing_or_pasting_nothing_is_no_edit():
    editor = typed([""])
    editor.paste()
    assert not editor.undo()


@pytest.mark.parametrize(("line", "indent"), [("x", ""), ("  x = 1", "  "), ("a\nb\n  if x:", "      ")])
def test_a_new_line_is_indented(line, indent):
    editor = typed([line])
    editor.new_line()
    assert editor.text == f"{line}\n{indent}"


def test_backspace_takes_a_character_or_the_selection():
    editor = typed("abcd")
    assert editor.backspace()
    editor.move(-2, select=True)
    assert editor.backspace()
    assert editor.text == "a"
    assert [editor.backspace(), editor.backspace()] == [True, False]


def test_cut_and_paste():
    editor = Editor("one two ")
    with pytest.raises(NothingSelected):
        editor.cut()
    editor.move(4, select=True)
    assert editor.cut() == "one "
    editor.move(4)
    editor.paste()
    assert editor.text == "two one "
