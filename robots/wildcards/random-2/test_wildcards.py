"""Tests of wildcards.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from wildcards import BadPattern, IgnoreList, Pattern, _Step


def test_step_accepts_with_character_aabb_returns_false():
    step = _Step(
        (("apple", "acb"), ("acb", "b"), ("level", "pear")),
        negated=False,
        repeats=False,
    )
    step.accepts("banana")
    step.accepts("banana")
    assert step.accepts("aabb") is False


def test_new_pattern_without_bracket_raises_bad_pattern():
    with pytest.raises(BadPattern, match=r"^\] is missing$"):
        Pattern("*[")


def test_new_pattern_when_low_more_than_high_raises_bad_pattern():
    with pytest.raises(BadPattern, match="^a-! runs backwards$"):
        Pattern("[aa-!]")


def test_ignore_list_add_with_empty_line_returns_false():
    ignore_list = IgnoreList()
    assert ignore_list.add("") is False


def test_ignore_list_add_without_ignore_returns_true():
    ignore_list = IgnoreList()
    assert ignore_list.add("!") is True


def test_ignore_list_add_without_text_raises_bad_pattern():
    ignore_list = IgnoreList()
    with pytest.raises(BadPattern, match="^nothing follows the backslash$"):
        ignore_list.add("\\")


def test_ignore_list_add_without_bracket_raises_bad_pattern():
    ignore_list = IgnoreList()
    with pytest.raises(BadPattern, match=r"^\] is missing$"):
        ignore_list.add("**[")


def test_ignore_list_add_when_position_is_text_length_raises_bad_pattern():
    ignore_list = IgnoreList()
    with pytest.raises(BadPattern, match="^the brackets are empty$"):
        ignore_list.add("[]")


def test_ignore_list_add_when_low_more_than_high_raises_bad_pattern():
    ignore_list = IgnoreList()
    with pytest.raises(BadPattern, match="^4-1 runs backwards$"):
        ignore_list.add("[4-1]")


def test_ignore_list_add_with_line_of_2_characters_raises_bad_pattern():
    ignore_list = IgnoreList()
    with pytest.raises(BadPattern, match=r"^\] is missing$"):
        ignore_list.add("?[")
