"""Tests of wildcards.py, generated from what it does now. Check that it should."""

from wildcards import IgnoreList, Pattern


def test_new_pattern_with_ignore_case():
    pattern = Pattern("hello world", ignore_case=True)
    assert pattern.ignore_case is True
    assert pattern.matches("hello world") is True


def test_new_pattern_when_first_is_star():
    pattern = Pattern("*")
    assert pattern.ignore_case is False
    assert pattern.matches("*") is True


def test_ignore_list_add_with_empty_line_returns_false():
    ignore_list = IgnoreList()
    assert ignore_list.add("") is False
