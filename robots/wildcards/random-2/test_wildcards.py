"""Tests of wildcards.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from wildcards import BadPattern, IgnoreList, Pattern


def test_new_pattern_without_text_raises_bad_pattern():
    with pytest.raises(BadPattern, match="^nothing follows the backslash$"):
        Pattern("\\", ignore_case=True)


def test_new_pattern_when_position_is_text_length_raises_bad_pattern():
    with pytest.raises(BadPattern, match="^the brackets are empty$"):
        Pattern("[!]")


def test_ignore_list_add_without_line_returns_false():
    ignore_list = IgnoreList()
    assert ignore_list.add("\t") is False


def test_ignore_list_add_without_ignore_returns_true():
    ignore_list = IgnoreList()
    assert ignore_list.add("!") is True


def test_ignore_list_add_with_line_of_21_characters_returns_true():
    ignore_list = IgnoreList()
    ignore_list.add("10 *? 1 / 12 - [ 11 ]")
    ignore_list.add("10 *? 1 / 12 - [ 11 ]")
    ignore_list.add("10 *? 1 / 12 - [ 11 ]")
    ignore_list.add("10 *? 1 / 12 - [ 11 ]")
    ignore_list.add("10 *? 1 / 12 - [ 11 ]")
    assert ignore_list.add("10 *? 1 / 12 - [ 11 ]") is True


def test_ignore_list_add_with_line_of_18_characters_returns_true():
    ignore_list = IgnoreList()
    ignore_list.add("[ 0 / 3 / 12 ] \\ 6")
    assert ignore_list.add("[ 0 / 3 / 12 ] \\ 6") is True


def test_ignore_list_add_when_low_more_than_high_raises_bad_pattern():
    ignore_list = IgnoreList()
    with pytest.raises(BadPattern, match="^l-k runs backwards$"):
        ignore_list.add("[l-k]")


def test_ignore_list_add_without_text_raises_bad_pattern():
    ignore_list = IgnoreList()
    with pytest.raises(BadPattern, match="^nothing follows the backslash$"):
        ignore_list.add("\\")
