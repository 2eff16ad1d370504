"""Tests of wildcards.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from wildcards import BadPattern, IgnoreList, Pattern, _Step


def test_step_accepts_with_character_a_returns_true():
    step = _Step((("a", "apple"),))
    assert step.accepts("a") is True


def test_new_pattern_with_ignore_case():
    pattern = Pattern("hello world", ignore_case=True)
    assert pattern.ignore_case is True
    assert pattern.matches("hello world") is True


def test_new_pattern_when_text_item_is_dash():
    pattern = Pattern("[a-a]")
    assert pattern.ignore_case is False
    assert pattern.matches("[a-a]") is False


def test_new_pattern_without_text_raises_bad_pattern():
    with pytest.raises(BadPattern, match="^nothing follows the backslash$"):
        Pattern("\\")


def test_new_pattern_without_bracket_raises_bad_pattern():
    with pytest.raises(BadPattern, match=r"^\] is missing$"):
        Pattern("[")


def test_new_pattern_when_a_runs_backwards_raises_bad_pattern():
    with pytest.raises(BadPattern, match="^a-  runs backwards$"):
        Pattern("[aa- ]")


def test_ignore_list_add_with_line_returns_true():
    ignore_list = IgnoreList()
    assert ignore_list.add("!") is True
    assert ignore_list.ignores("!") is False


def test_ignore_list_add_when_line_startswith_hash_returns_false():
    ignore_list = IgnoreList()
    assert ignore_list.add("#") is False


def test_ignore_list_add_when_text_startswith_star_returns_true():
    ignore_list = IgnoreList()
    assert ignore_list.add("**") is True
    assert ignore_list.ignores("**") is True


def test_ignore_list_add_when_position_is_text_length_raises_bad_pattern():
    ignore_list = IgnoreList()
    with pytest.raises(BadPattern, match="^the brackets are empty$"):
        ignore_list.add("\\a[]")


def test_ignore_list_ignores_when_steps_item_accepts_character_returns_true():
    ignore_list = IgnoreList()
    ignore_list.add("*")
    assert ignore_list.ignores("notes.txt") is True


def test_ignore_list_ignores_with_path_slash_returns_true():
    ignore_list = IgnoreList()
    ignore_list.add("/")
    assert ignore_list.ignores("/") is True


def test_ignore_list_ignores_with_path_of_3_characters_returns_false():
    ignore_list = IgnoreList()
    ignore_list.add("[8]\\7*8#1")
    ignore_list.add("a?[a!b\\c]")
    ignore_list.add("a?[a!b\\c]")
    ignore_list.add("a?[a!b\\c]")
    ignore_list.add("[0/1]*4/2")
    ignore_list.add("[8]\\7*8#1")
    assert ignore_list.ignores("a/a") is False
