"""Tests of wildcards.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from wildcards import BadPattern, IgnoreList, Pattern


def test_new_pattern_when_text_startswith_star():
    pattern = Pattern("**?")
    assert pattern.ignore_case is False
    assert pattern.matches("**?") is True


def test_new_pattern_with_text_a():
    pattern = Pattern("A", ignore_case=True)
    assert pattern.ignore_case is True
    assert pattern.matches("A") is True


def test_new_pattern_without_bracket_raises_bad_pattern():
    with pytest.raises(BadPattern, match=r"^\] is missing$"):
        Pattern("[")


def test_pattern_matches_with_name_of_36_characters_returns_true():
    pattern = Pattern("first line\n  second line\n\nlast line\n", ignore_case=False)
    assert pattern.matches("first line\n  second line\n\nlast line\n") is True


def test_pattern_matches_with_name_bob_returns_false():
    pattern = Pattern("b/[b!b]\\a")
    pattern.matches("b/[b!b]\\a")
    assert pattern.matches("Bob") is False


def test_ignore_list_add_with_empty_line_returns_false():
    ignore_list = IgnoreList()
    assert ignore_list.add("") is False
    assert ignore_list.ignores("") is False


def test_ignore_list_add_when_not_line_startswith_hash_returns_true():
    ignore_list = IgnoreList()
    assert ignore_list.add("!") is True
    assert ignore_list.ignores("!") is False


def test_ignore_list_add_with_negated_returns_true():
    ignore_list = IgnoreList()
    assert ignore_list.add("[!A]") is True
    assert ignore_list.ignores("[!A]") is False


def test_ignore_list_add_when_low_more_than_high_raises_bad_pattern():
    ignore_list = IgnoreList()
    with pytest.raises(BadPattern, match="^d-a runs backwards$"):
        ignore_list.add("[d-a]")


def test_ignore_list_add_without_text_raises_bad_pattern():
    ignore_list = IgnoreList()
    with pytest.raises(BadPattern, match="^nothing follows the backslash$"):
        ignore_list.add("\\")


def test_ignore_list_add_with_line_of_3_characters_raises_bad_pattern():
    ignore_list = IgnoreList()
    with pytest.raises(BadPattern, match="^the brackets are empty$"):
        ignore_list.add("[]]")


def test_ignore_list_ignores_with_path_slash_returns_true():
    ignore_list = IgnoreList()
    ignore_list.add("*")
    assert ignore_list.ignores("/") is True
