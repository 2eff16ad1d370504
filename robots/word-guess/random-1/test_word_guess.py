"""Tests of word_guess.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from word_guess import GameOver, WordGuess


def test_new_word_guess_when_not_secret_isalpha_raises_value_error():
    with pytest.raises(
        ValueError, match="^the secret is a word of three letters or more$"
    ):
        WordGuess("6ab")


def test_solve_with_word_of_16_characters_returns_false():
    word_guess = WordGuess("acaecaae")
    assert word_guess.solve("ddcbccbecdbacaae") is False
    assert word_guess.lives == 0


def test_solve_when_the_word_was_apple_raises_game_over():
    word_guess = WordGuess("apple")
    word_guess.solve("apple")
    with pytest.raises(GameOver, match="^the word was apple$"):
        word_guess.solve("apple")
