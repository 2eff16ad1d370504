"""Tests of wildcards.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from wildcards import BadPattern, IgnoreList, Pattern, _Step


def test_step_accepts_with_character_1_returns_true():
    step = _Step((("", "apple"),))
    assert step.accepts("1") is True


def test_new_pattern_with_ignore_case():
    pattern = Pattern("T", ignore_case=True)
    assert pattern.ignore_case is True
    assert pattern.matches("T") is True


def test_new_pattern_when_low_more_than_high_raises_bad_pattern():
    with pytest.raises(BadPattern, match="^c-a runs backwards$"):
        Pattern("[c-a]")


def test_new_pattern_when_position_is_text_length_raises_bad_pattern():
    with pytest.raises(BadPattern, match="^the brackets are empty$"):
        Pattern("*[]")


def test_new_pattern_without_bracket_raises_bad_pattern():
    with pytest.raises(BadPattern, match=r"^\] is missing$"):
        Pattern("**[")


def test_pattern_matches_with_name_of_20_characters_returns_false():
    pattern = Pattern("[6/1]\\3*?9")
    pattern.matches("6 / 11 ! 11 *? 3 / 10")
    pattern.matches("29936600270861419283")
    pattern.matches("6 / 11 ! 11 *? 3 / 10")
    pattern.matches("69075098638732588372")
    pattern.matches("69075098638732588372")
    assert pattern.matches("13357983637642456822") is False


def test_ignore_list_add_without_line_returns_false():
    ignore_list = IgnoreList()
    assert ignore_list.add("\t") is False


def test_ignore_list_add_without_ignore_returns_true():
    ignore_list = IgnoreList()
    assert ignore_list.add("!") is True
    assert ignore_list.ignores("!") is False


def test_ignore_list_add_with_line_of_2_characters_returns_true():
    ignore_list = IgnoreList()
    assert ignore_list.add("**") is True
    assert ignore_list.ignores("**") is True


def test_ignore_list_add_with_line_of_21_characters_returns_true():
    ignore_list = IgnoreList()
    ignore_list.add("12 *? 11 *? 5 - 6 \\ 4")
    ignore_list.add("6\\9-0 7/0")
    ignore_list.add("12 *? 11 *? 5 - 6 \\ 4")
    ignore_list.add("6\\9-0 7/0")
    ignore_list.add("12 *? 11 *? 5 - 6 \\ 4")
    ignore_list.add("[612 *? 11 *? 5 - 6 \\ 43*?8#5]")
    assert ignore_list.add("12 *? 11 *? 5 - 6 \\ 4") is True


def test_ignore_list_add_without_text_raises_bad_pattern():
    ignore_list = IgnoreList()
    with pytest.raises(BadPattern, match="^nothing follows the backslash$"):
        ignore_list.add("\\")


def test_ignore_list_ignores_without_following_returns_false():
    ignore_list = IgnoreList()
    ignore_list.add("/")
    assert ignore_list.ignores("f") is False
