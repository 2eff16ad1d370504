"""Tests of wildcards.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from wildcards import BadPattern, IgnoreList, Pattern


def test_new_pattern_with_ignore_case():
    result = Pattern("*", ignore_case=True)
    assert isinstance(result, Pattern)
    assert result.ignore_case is True
    assert result.matches("*") is True


def test_new_pattern_when_text_startswith_star():
    result = Pattern("**")
    assert isinstance(result, Pattern)
    assert result.ignore_case is False
    assert result.matches("**") is True


def test_new_pattern_without_text_raises_bad_pattern():
    with pytest.raises(BadPattern, match="nothing follows the backslash"):
        Pattern("\\")


def test_new_pattern_when_position_is_text_length_raises_bad_pattern():
    with pytest.raises(BadPattern, match="the brackets are empty"):
        Pattern("\\a[]")


def test_new_pattern_without_bracket_raises_bad_pattern():
    with pytest.raises(BadPattern, match="\\] is missing"):
        Pattern("[")


def test_pattern_matches_when_steps_item_accepts_character_returns_true():
    pattern = Pattern("*")
    assert pattern.matches("Ada") is True


def test_pattern_matches_of_a_returns_true():
    pattern = Pattern("[a-b]")
    assert pattern.matches("a") is True


def test_ignore_list_add_when_line_startswith_hash_returns_false():
    ignore_list = IgnoreList()
    assert ignore_list.add("#") is False


def test_ignore_list_add_without_ignore_returns_true():
    ignore_list = IgnoreList()
    assert ignore_list.add("!") is True


def test_ignore_list_add_when_low_more_than_high_raises_bad_pattern():
    ignore_list = IgnoreList()
    with pytest.raises(BadPattern, match="b-a runs backwards"):
        ignore_list.add("[b-a]")


def test_ignore_list_ignores_when_pattern_matches_returns_true():
    ignore_list = IgnoreList()
    ignore_list.add("aacb")
    assert ignore_list.ignores("aacb") is True


def test_ignore_list_ignores_after_add_5_times_returns_false():
    ignore_list = IgnoreList()
    ignore_list.add(" *2")
    ignore_list.add("BaA1bA")
    ignore_list.add("-Z-aZ/ *2#")
    ignore_list.add("*?/*#*")
    ignore_list.add("[[* /\\]*?")
    assert ignore_list.ignores("[[* /\\]*?") is False
