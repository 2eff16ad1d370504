"""Tests of wildcards.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from wildcards import BadPattern, Pattern


def test_new_pattern_with_text_of_5_characters():
    pattern = Pattern("[*-a]")
    assert pattern.ignore_case is False
    assert pattern.matches("[*-a]") is False


def test_new_pattern_when_position_is_text_length_raises_bad_pattern():
    with pytest.raises(BadPattern, match="^the brackets are empty$"):
        Pattern("[]")


def test_new_pattern_without_bracket_raises_bad_pattern():
    with pytest.raises(BadPattern, match=r"^\] is missing$"):
        Pattern("[")


def test_pattern_matches_with_ignore_case_returns_false():
    pattern = Pattern("\t", ignore_case=True)
    assert pattern.matches("\ta") is False
