"""Tests of wildcards.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from wildcards import BadPattern, Pattern, _Step


def test_step_accepts_with_character_a_returns_true():
    step = _Step((("a", "apple"),))
    assert step.accepts("a") is True


def test_new_pattern_when_first_is_star():
    pattern = Pattern("*")
    assert pattern.ignore_case is False
    assert pattern.matches("*") is True


def test_new_pattern_when_text_item_is_dash():
    pattern = Pattern("[a-a]")
    assert pattern.ignore_case is False
    assert pattern.matches("[a-a]") is False


def test_new_pattern_with_ignore_case_false():
    pattern = Pattern(
        "[*apple*Ada\\/\\banana//*]treelevel\\**stone]", ignore_case=False
    )
    assert pattern.ignore_case is False
    assert pattern.matches("[*apple*Ada\\/\\banana//*]treelevel\\**stone]") is False


def test_new_pattern_when_a_runs_backwards_raises_bad_pattern():
    with pytest.raises(BadPattern, match="^a-  runs backwards$"):
        Pattern("[aa- ]")


def test_pattern_matches_with_ignore_case_returns_false():
    pattern = Pattern("hello world", ignore_case=True)
    assert pattern.matches("Ada") is False


def test_pattern_matches_with_name_of_7_characters_returns_true():
    pattern = Pattern("[[a]*b]", ignore_case=False)
    assert pattern.matches("[[a]*b]") is True
