"""Tests of word_guess.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from word_guess import GameOver, WordGuess


def test_new_word_guess_when_secret_length_less_than_3_raises_value_error():
    with pytest.raises(
        ValueError, match="^the secret is a word of three letters or more$"
    ):
        WordGuess("")


def test_new_word_guess_when_lives_out_of_range_raises_value_error():
    with pytest.raises(ValueError, match="^lives go from 1 to 9$"):
        WordGuess("apple", 16)


def test_solve_when_word_lower_is_secret_returns_true():
    word_guess = WordGuess("apple")
    assert word_guess.solve("apple") is True
    assert word_guess.tried == {"a", "e", "l", "p"}
    assert word_guess.board() == "apple"
    assert word_guess.score() == 30


def test_solve_when_word_lower_is_not_secret_returns_false():
    word_guess = WordGuess("apple")
    assert word_guess.solve("a") is False
    assert word_guess.lives == 0


def test_solve_when_the_word_was_apple_raises_game_over():
    word_guess = WordGuess("apple")
    word_guess.solve("apple")
    with pytest.raises(GameOver, match="^the word was apple$"):
        word_guess.solve("apple")
