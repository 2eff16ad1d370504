"""Tests of wildcards.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from wildcards import BadPattern, IgnoreList, Pattern


def test_new_pattern_with_negated():
    pattern = Pattern("[!c]")
    assert pattern.ignore_case is False
    assert pattern.matches("[!c]") is False


def test_new_pattern_without_text_raises_bad_pattern():
    with pytest.raises(BadPattern, match="^nothing follows the backslash$"):
        Pattern("\\")


def test_new_pattern_when_position_is_text_length_raises_bad_pattern():
    with pytest.raises(BadPattern, match="^the brackets are empty$"):
        Pattern("[]")


def test_pattern_matches_with_ignore_case_returns_false():
    pattern = Pattern("hello world", ignore_case=True)
    assert pattern.matches("Ada") is False


def test_ignore_list_add_without_ignore_returns_true():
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


def test_ignore_list_add_when_low_at_most_high_returns_true():
    ignore_list = IgnoreList()
    assert ignore_list.add("[a-a]") is True


def test_ignore_list_add_with_line_of_8_characters_returns_true():
    ignore_list = IgnoreList()
    assert ignore_list.add("[a-ba a]") is True


def test_ignore_list_add_with_line_hello_world_returns_true():
    ignore_list = IgnoreList()
    ignore_list.add("\\B")
    assert ignore_list.add("hello world") is True
    assert ignore_list.ignores("hello world") is True


def test_ignore_list_add_when_low_more_than_high_raises_bad_pattern():
    ignore_list = IgnoreList()
    with pytest.raises(BadPattern, match="^c-b runs backwards$"):
        ignore_list.add("[c-b]")


def test_ignore_list_add_with_line_of_2_characters_raises_bad_pattern():
    ignore_list = IgnoreList()
    with pytest.raises(BadPattern, match=r"^\] is missing$"):
        ignore_list.add("?[")


def test_ignore_list_ignores_with_path_of_17_characters_returns_true():
    ignore_list = IgnoreList()
    ignore_list.add("Never odd or even")
    ignore_list.add("Never odd or even")
    ignore_list.add("one two two three")
    ignore_list.add("nphh")
    ignore_list.add("one two two three")
    ignore_list.add("]*!#ac ")
    assert ignore_list.ignores("Never odd or even") is True
