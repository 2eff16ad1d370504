"""Tests of wildcards.py, generated from what it does now. Check that it should."""

from wildcards import IgnoreList, Pattern, _Step


def test_step_accepts_with_character_level_returns_true():
    step = _Step((("apple", "p"),))
    assert step.accepts("level") is True


def test_new_pattern_with_text_of_9_characters():
    pattern = Pattern("[[c]/a*b]", ignore_case=False)
    assert pattern.ignore_case is False
    assert pattern.matches("[[c]/a*b]") is False


def test_ignore_list_add_when_low_at_most_high_returns_true():
    ignore_list = IgnoreList()
    assert ignore_list.add("[a-a]") is True


def test_ignore_list_add_with_line_of_8_characters_returns_true():
    ignore_list = IgnoreList()
    assert ignore_list.add("[a-ba a]") is True
