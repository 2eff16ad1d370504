"""Tests of wildcards.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from wildcards import BadPattern, IgnoreList, Pattern, _Step


def test_step_accepts_with_character_1_returns_true():
    step = _Step((("", "apple"),))
    assert step.accepts("1") is True


def test_step_accepts_with_character_rome_returns_true():
    step = _Step(
        (
            ("pear", "Ada"),
            ("tree", "stone"),
            ("kiwi", "kiwi"),
            ("apple", "Ada"),
            ("level", "apple"),
            ("river", "el"),
            ("tree", "teer"),
        ),
        negated=True,
    )
    step.accepts("stone")
    step.accepts("Adac")
    step.accepts("Adac")
    step.accepts("Rome")
    step.accepts("Rome")
    step.accepts("Adac")
    assert step.accepts("Rome") is True


def test_new_pattern_with_text_of_10_characters():
    pattern = Pattern("[b-c*?b]*b")
    assert pattern.ignore_case is False
    assert pattern.matches("[b-c*?b]*b") is False


def test_ignore_list_add_without_line_returns_false():
    ignore_list = IgnoreList()
    assert ignore_list.add("\t") is False


def test_ignore_list_add_with_line_of_21_characters_returns_true():
    ignore_list = IgnoreList()
    ignore_list.add("12 *? 11 *? 5 - 6 \\ 4")
    ignore_list.add("6\\9-0 7/0")
    ignore_list.add("12 *? 11 *? 5 - 6 \\ 4")
    ignore_list.add("6\\9-0 7/0")
    ignore_list.add("12 *? 11 *? 5 - 6 \\ 4")
    ignore_list.add("[612 *? 11 *? 5 - 6 \\ 43*?8#5]")
    assert ignore_list.add("12 *? 11 *? 5 - 6 \\ 4") is True


def test_ignore_list_add_when_position_is_text_length_raises_bad_pattern():
    ignore_list = IgnoreList()
    with pytest.raises(BadPattern, match="^the brackets are empty$"):
        ignore_list.add("[]")
