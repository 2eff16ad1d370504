"""Tests of wildcards.py, generated from what it does now. Check that it should."""

from wildcards import Pattern


def test_new_pattern_when_position_is_not_text_length():
    pattern = Pattern("[c-caca]")
    assert pattern.ignore_case is False
    assert pattern.matches("[c-caca]") is False
