"""Tests of wildcards.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from wildcards import BadPattern, IgnoreList, Pattern


def test_new_pattern_with_ignore_case():
    result = Pattern("*", ignore_case=True)
    assert isinstance(result, Pattern)
    assert result.ignore_case is True
    assert result.matches("*") is True


def test_new_pattern_with_text_of_5_characters():
    result = Pattern("[\t-\t]")
    assert isinstance(result, Pattern)
    assert result.ignore_case is False
    assert result.matches("[\t-\t]") is False


def test_new_pattern_without_text_raises_bad_pattern():
    with pytest.raises(BadPattern, match="nothing follows the backslash"):
        Pattern("\\")


def test_new_pattern_when_position_is_text_length_raises_bad_pattern():
    with pytest.raises(BadPattern, match="the brackets are empty"):
        Pattern("\\a[]")


def test_new_pattern_without_bracket_raises_bad_pattern():
    with pytest.raises(BadPattern, match="\\] is missing"):
        Pattern("[")


def test_pattern_matches_of_a_returns_true():
    pattern = Pattern("[a-b]")
    assert pattern.matches("a") is True


def test_pattern_matches_after_matches_2_times_returns_false():
    pattern = Pattern("*?-##*?#*-", ignore_case=False)
    pattern.matches(" apear*/AZB")
    pattern.matches("BB6c//!/")
    assert pattern.matches("Astoneriver/B#/!") is False


def test_ignore_list_add_when_line_startswith_hash_returns_false():
    ignore_list = IgnoreList()
    assert ignore_list.add("#") is False


def test_ignore_list_add_after_add_6_times_returns_true():
    ignore_list = IgnoreList()
    ignore_list.add("babaab")
    ignore_list.add("10!7*1")
    ignore_list.add("7\\11-11")
    ignore_list.add("babaab")
    ignore_list.add("To be, or not to be. That is the question!")
    ignore_list.add("1")
    assert ignore_list.add("[ a 1 b ]") is True


def test_ignore_list_add_when_position_is_text_length_raises_bad_pattern():
    ignore_list = IgnoreList()
    with pytest.raises(BadPattern, match="the brackets are empty"):
        ignore_list.add("[!]")
