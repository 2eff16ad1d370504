"""Tests of wildcards.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from wildcards import BadPattern, IgnoreList, Pattern


def test_new_pattern_without_text_raises_bad_pattern():
    with pytest.raises(BadPattern, match="^nothing follows the backslash$"):
        Pattern("\\")


def test_new_pattern_when_position_is_text_length_raises_bad_pattern():
    with pytest.raises(BadPattern, match="^the brackets are empty$"):
        Pattern("*[]")


def test_pattern_matches_with_name_ada_returns_false():
    pattern = Pattern("[8-l]")
    assert pattern.matches("Ada") is False


def test_ignore_list_add_when_not_line_startswith_hash_returns_true():
    ignore_list = IgnoreList()
    assert ignore_list.add("!") is True
    assert ignore_list.ignores("!") is False


def test_ignore_list_add_with_negated_returns_true():
    ignore_list = IgnoreList()
    assert ignore_list.add("[!A]") is True
    assert ignore_list.ignores("[!A]") is False


def test_ignore_list_add_with_bracket_raises_bad_pattern():
    ignore_list = IgnoreList()
    with pytest.raises(BadPattern, match=r"^\] is missing$"):
        ignore_list.add("[d-daaa][")


def test_ignore_list_add_with_line_of_6_characters_raises_bad_pattern():
    ignore_list = IgnoreList()
    with pytest.raises(BadPattern, match=r"^\] is missing$"):
        ignore_list.add("[d!a][")


def test_ignore_list_add_with_ignore_raises_bad_pattern():
    ignore_list = IgnoreList()
    with pytest.raises(BadPattern, match=r"^\] is missing$"):
        ignore_list.add("[D-a][")


def test_ignore_list_ignores_with_repeats_returns_true():
    ignore_list = IgnoreList()
    ignore_list.add("*")
    assert ignore_list.ignores("notes.txt") is True
