"""Tests of wildcards.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from wildcards import BadPattern, Pattern


def test_new_pattern_without_text_raises_bad_pattern():
    with pytest.raises(BadPattern, match="nothing follows the backslash"):
        Pattern("\\")


def test_new_pattern_without_bracket_raises_bad_pattern():
    with pytest.raises(BadPattern, match="\\] is missing"):
        Pattern("\\a[")


def test_pattern_matches_after_matches_6_times_returns_false():
    pattern = Pattern("[8\\8/0]", ignore_case=False)
    pattern.matches("/b/a")
    pattern.matches("6#0/0/6")
    pattern.matches("4 \\ 8 - 1 / 2")
    pattern.matches("3/9\\9/11")
    pattern.matches("6#0/0/6")
    pattern.matches("a")
    assert pattern.matches("7#9/8/4") is False
