"""Tests of word_guess.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from word_guess import GameOver, WordGuess


def test_guess_when_letter_length_is_not_1_raises_value_error():
    word_guess = WordGuess("Ada")
    with pytest.raises(ValueError, match="^guess one letter$"):
        word_guess.guess("ll")


def test_guess_when_lives_is_zero_raises_game_over():
    word_guess = WordGuess("apple")
    word_guess.solve("a")
    with pytest.raises(GameOver, match="^the word was apple$"):
        word_guess.guess("a")
