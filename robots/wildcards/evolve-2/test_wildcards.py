"""Tests of wildcards.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from wildcards import BadPattern, IgnoreList, Pattern, _Step


def test_step_accepts_with_character_a_returns_true():
    step = _Step((("a", "apple"),))
    assert step.accepts("a") is True


def test_new_pattern_when_position_is_not_text_length():
    pattern = Pattern("[a8a]")
    assert pattern.ignore_case is False
    assert pattern.matches("[a8a]") is False


def test_new_pattern_when_text_item_is_dash():
    pattern = Pattern("[a-a]")
    assert pattern.ignore_case is False
    assert pattern.matches("[a-a]") is False


def test_new_pattern_with_text_of_2_characters():
    pattern = Pattern("\\c")
    assert pattern.ignore_case is False
    assert pattern.matches("\\c") is False


def test_new_pattern_with_ignore_case_false():
    pattern = Pattern(
        "[*apple*Ada\\/\\banana//*]treelevel\\**stone]", ignore_case=False
    )
    assert pattern.ignore_case is False
    assert pattern.matches("[*apple*Ada\\/\\banana//*]treelevel\\**stone]") is False


def test_pattern_matches_with_ignore_case_returns_false():
    pattern = Pattern("hello world", ignore_case=True)
    assert pattern.matches("Ada") is False


def test_pattern_matches_with_name_slash_returns_false():
    pattern = Pattern("*")
    assert pattern.matches("/") is False


def test_ignore_list_add_when_negated_returns_true():
    ignore_list = IgnoreList()
    assert ignore_list.add("[!a]") is True


def test_ignore_list_add_with_line_of_5_characters_returns_true():
    ignore_list = IgnoreList()
    assert ignore_list.add("[9-a]") is True


def test_ignore_list_add_when_is_missing_raises_bad_pattern():
    ignore_list = IgnoreList()
    with pytest.raises(BadPattern, match=r"^\] is missing$"):
        ignore_list.add("**[")


def test_ignore_list_ignores_when_not_pattern_matches_returns_false():
    ignore_list = IgnoreList()
    ignore_list.add("6*")
    assert ignore_list.ignores("notes.txt") is False
