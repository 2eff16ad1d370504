"""Tests of wildcards.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from wildcards import BadPattern, IgnoreList


def test_ignore_list_add_without_ignore_returns_true():
    ignore_list = IgnoreList()
    assert ignore_list.add("!") is True


def test_ignore_list_add_when_text_item_is_dash_returns_true():
    ignore_list = IgnoreList()
    assert ignore_list.add("[ba-a]") is True


def test_ignore_list_add_without_text_raises_bad_pattern():
    ignore_list = IgnoreList()
    with pytest.raises(BadPattern, match="nothing follows the backslash"):
        ignore_list.add("\\")


def test_ignore_list_add_without_bracket_raises_bad_pattern():
    ignore_list = IgnoreList()
    with pytest.raises(BadPattern, match="\\] is missing"):
        ignore_list.add("[")


def test_ignore_list_add_when_position_is_text_length_raises_bad_pattern():
    ignore_list = IgnoreList()
    with pytest.raises(BadPattern, match="the brackets are empty"):
        ignore_list.add("[]")
