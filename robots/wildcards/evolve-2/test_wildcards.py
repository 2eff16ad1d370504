"""Tests of wildcards.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from wildcards import BadPattern, IgnoreList, Pattern, _Step


def test_step_accepts_with_character_level_returns_true():
    step = _Step((("apple", "p"),))
    assert step.accepts("level") is True


def test_new_pattern_when_first_is_star():
    pattern = Pattern("*")
    assert pattern.ignore_case is False
    assert pattern.matches("*") is True


def test_new_pattern_with_ignore_case():
    pattern = Pattern("hello world", ignore_case=True)
    assert pattern.ignore_case is True
    assert pattern.matches("hello world") is True


def test_new_pattern_with_negated():
    pattern = Pattern("[!c]")
    assert pattern.ignore_case is False
    assert pattern.matches("[!c]") is False


def test_new_pattern_with_text_question_mark():
    pattern = Pattern("?")
    assert pattern.ignore_case is False
    assert pattern.matches("?") is True


def test_new_pattern_without_bracket_raises_bad_pattern():
    with pytest.raises(BadPattern, match=r"^\] is missing$"):
        Pattern("[")


def test_pattern_matches_when_steps_item_accepts_character_returns_true():
    pattern = Pattern("[[]*")
    assert pattern.matches("[") is True


def test_pattern_matches_with_name_bob_returns_false():
    pattern = Pattern("![-#]\\a]")
    pattern.matches("![-#]\\a]")
    pattern.matches("![-#]\\a]")
    pattern.matches("Ada")
    pattern.matches("Bob")
    pattern.matches("Bob")
    pattern.matches("Ada")
    assert pattern.matches("Bob") is False


def test_ignore_list_add_when_line_startswith_hash_returns_false():
    ignore_list = IgnoreList()
    assert ignore_list.add("#") is False


def test_ignore_list_add_when_low_at_most_high_returns_true():
    ignore_list = IgnoreList()
    assert ignore_list.add("[a-a]") is True


def test_ignore_list_add_with_line_of_8_characters_returns_true():
    ignore_list = IgnoreList()
    assert ignore_list.add("[a-ba a]") is True


def test_ignore_list_add_when_position_is_text_length_raises_bad_pattern():
    ignore_list = IgnoreList()
    with pytest.raises(BadPattern, match="^the brackets are empty$"):
        ignore_list.add("[]")


def test_ignore_list_add_without_text_raises_bad_pattern():
    ignore_list = IgnoreList()
    with pytest.raises(BadPattern, match="^nothing follows the backslash$"):
        ignore_list.add("\\")
