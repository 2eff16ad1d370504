"""Tests of wildcards.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from wildcards import BadPattern, Pattern


def test_new_pattern_when_text_startswith_star():
    result = Pattern("**")
    assert isinstance(result, Pattern)
    assert result.ignore_case is False
    assert result.matches("**") is True


def test_new_pattern_with_text_of_5_characters():
    result = Pattern("[\t-\t]")
    assert isinstance(result, Pattern)
    assert result.ignore_case is False
    assert result.matches("[\t-\t]") is False


def test_new_pattern_with_text_of_11_characters():
    result = Pattern("[[0\\11]]*11")
    assert isinstance(result, Pattern)
    assert result.ignore_case is False
    assert result.matches("[[0\\11]]*11") is False


def test_new_pattern_without_text_raises_bad_pattern():
    with pytest.raises(BadPattern, match="nothing follows the backslash"):
        Pattern("\\")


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
