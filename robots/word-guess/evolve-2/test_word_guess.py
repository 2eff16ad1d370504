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


def test_guess_with_letter_a_updates_lives():
    word_guess = WordGuess("hrtienkfphthfbhr")
    assert word_guess.guess("a") == 0
    assert word_guess.lives == 1
    assert word_guess.tried == {"a"}


def test_guess_when_letter_length_is_not_1_raises_value_error():
    word_guess = WordGuess("apple")
    with pytest.raises(ValueError, match="^guess one letter$"):
        word_guess.guess("")


def test_guess_with_letter_le_raises_value_error():
    word_guess = WordGuess("apple")
    with pytest.raises(ValueError, match="^guess one letter$"):
        word_guess.guess("le")


def test_score_when_secret_length_at_least_8_returns_60():
    word_guess = WordGuess("aaaaaaaa")
    word_guess.solve("aaaaaaaa")
    assert word_guess.score() == 60


def test_score_when_letter_not_in_tried_returns_zero():
    word_guess = WordGuess("banana", 9)
    assert word_guess.score() == 0


def test_score_after_solve_returns_60():
    word_guess = WordGuess("aaaaaaaaa")
    word_guess.solve("aaaaaaaaa")
    assert word_guess.score() == 60


def test_score_after_guess_returns_zero():
    word_guess = WordGuess("abbbcaaabb")
    word_guess.guess("Z")
    assert word_guess.score() == 0
