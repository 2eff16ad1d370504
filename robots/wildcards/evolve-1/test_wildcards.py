"""Tests of wildcards.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from wildcards import BadPattern, Pattern


def test_new_pattern_with_text():
    pattern = Pattern("\\b")
    assert pattern.ignore_case is False
    assert pattern.matches("\\b") is False


def test_new_pattern_without_bracket_raises_bad_pattern():
    with pytest.raises(BadPattern, match=r"^\] is missing$"):
        Pattern("[")


def test_new_pattern_with_text_of_6_characters_raises_bad_pattern():
    with pytest.raises(BadPattern, match="^8-7 runs backwards$"):
        Pattern("[a8-7]")


def test_pattern_matches_with_name_ada_returns_false():
    pattern = Pattern("[8-l]")
    assert pattern.matches("Ada") is False


def test_pattern_matches_with_name_of_36_characters_returns_true():
    pattern = Pattern("first line\n  second line\n\nlast line\n", ignore_case=False)
    assert pattern.matches("first line\n  second line\n\nlast line\n") is True


def test_pattern_matches_with_name_grace_hopper_returns_false():
    pattern = Pattern("**a")
    assert pattern.matches("Grace Hopper") is False


def test_pattern_matches_with_name_bob_returns_false():
    pattern = Pattern("b/[b!b]\\a")
    pattern.matches("b/[b!b]\\a")
    assert pattern.matches("Bob") is False
