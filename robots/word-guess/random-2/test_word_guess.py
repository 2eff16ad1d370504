"""Tests of word_guess.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from word_guess import WordGuess


def test_guess_when_letter_length_is_not_1_raises_value_error():
    word_guess = WordGuess("apple")
    with pytest.raises(ValueError, match="^guess one letter$"):
        word_guess.guess("")


def test_solve_with_word_apple_returns_false():
    word_guess = WordGuess("Ada")
    assert word_guess.solve("apple") is False
    assert word_guess.lives == 0


def test_score_after_solve_returns_10():
    word_guess = WordGuess("kiwi", 1)
    word_guess.solve("kiwi")
    assert word_guess.score() == 10
