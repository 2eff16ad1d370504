"""Tests of wildcards.py, generated from what it does now. Check that it should."""

from wildcards import IgnoreList, Pattern


def test_new_pattern_with_negated():
    pattern = Pattern("[!a]")
    assert pattern.ignore_case is False
    assert pattern.matches("[!a]") is False


def test_new_pattern_when_text_item_is_dash():
    pattern = Pattern("[1-1]")
    assert pattern.ignore_case is False
    assert pattern.matches("[1-1]") is False


def test_new_pattern_with_text_of_12_characters():
    pattern = Pattern("[[11/10-12]]", ignore_case=True)
    assert pattern.ignore_case is True
    assert pattern.matches("[[11/10-12]]") is False


def test_new_ignore_list():
    result = IgnoreList()
    assert isinstance(result, IgnoreList)
