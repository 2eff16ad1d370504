"""Tests of word_guess.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from word_guess import GameOver, WordGuess


def test_new_word_guess_with_secret_banana():
    word_guess = WordGuess("banana", 1)
    assert word_guess.secret == "banana"
    assert word_guess.lives == 1
    assert word_guess.tried == set()
    assert word_guess.board() == "______"
    assert word_guess.score() == 0


def test_new_word_guess_when_lives_out_of_range_raises_value_error():
    with pytest.raises(ValueError, match="^lives go from 1 to 9$"):
        WordGuess("apple", 10)


def test_guess_when_lives_is_zero_raises_game_over():
    word_guess = WordGuess("fin")
    word_guess.solve("apple")
    with pytest.raises(GameOver, match="^the word was fin$"):
        word_guess.guess("7")


def test_solve_when_word_lower_is_not_secret_returns_false():
    word_guess = WordGuess("Rome")
    assert word_guess.solve("tree") is False
    assert word_guess.lives == 0
