"""Tests of word_guess.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from word_guess import GameOver, WordGuess


def test_new_word_guess_with_secret_apple():
    word_guess = WordGuess("apple", 1)
    assert word_guess.secret == "apple"
    assert word_guess.lives == 1
    assert word_guess.tried == set()
    assert word_guess.board() == "_____"
    assert word_guess.score() == 0


def test_new_word_guess_when_secret_length_less_than_3_raises_value_error():
    with pytest.raises(
        ValueError, match="^the secret is a word of three letters or more$"
    ):
        WordGuess("u")


def test_new_word_guess_when_lives_out_of_range_raises_value_error():
    with pytest.raises(ValueError, match="^lives go from 1 to 9$"):
        WordGuess("apple", 10)


def test_solve_with_word_apple_returns_false():
    word_guess = WordGuess("Ada")
    assert word_guess.solve("apple") is False
    assert word_guess.lives == 0


def test_solve_when_lives_is_zero_raises_game_over():
    word_guess = WordGuess("level")
    word_guess.solve("apple")
    with pytest.raises(GameOver, match="^the word was level$"):
        word_guess.solve("")
