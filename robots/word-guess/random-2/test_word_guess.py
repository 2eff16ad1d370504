"""Tests of word_guess.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from word_guess import WordGuess


def test_new_word_guess_with_secret_banana():
    word_guess = WordGuess("banana", 1)
    assert word_guess.secret == "banana"
    assert word_guess.lives == 1
    assert word_guess.tried == set()
    assert word_guess.board() == "______"
    assert word_guess.score() == 0


def test_guess_when_not_letter_isalpha_raises_value_error():
    word_guess = WordGuess("apple")
    with pytest.raises(ValueError, match="^guess one letter$"):
        word_guess.guess("7")


def test_guess_when_letter_length_is_not_1_raises_value_error():
    word_guess = WordGuess("apple")
    with pytest.raises(ValueError, match="^guess one letter$"):
        word_guess.guess("")


def test_score_after_solve_returns_20():
    word_guess = WordGuess("Ada", 2)
    word_guess.solve("Ada")
    assert word_guess.score() == 20
