"""Tests of word_guess.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from word_guess import WordGuess


def test_new_word_guess_when_lives_out_of_range_raises_value_error():
    with pytest.raises(ValueError, match="^lives go from 1 to 9$"):
        WordGuess("apple", 10)


def test_guess_when_letter_in_aeiou_updates_lives():
    word_guess = WordGuess("level")
    assert word_guess.guess("a") == 0
    assert word_guess.lives == 1
    assert word_guess.tried == {"a"}


def test_guess_with_letter_a_updates_lives():
    word_guess = WordGuess("level", 1)
    assert word_guess.guess("a") == 0
    assert word_guess.lives == 0
    assert word_guess.tried == {"a"}


def test_guess_when_letter_length_is_not_1_raises_value_error():
    word_guess = WordGuess("apple")
    with pytest.raises(ValueError, match="^guess one letter$"):
        word_guess.guess("")


def test_board_after_solve_returns_text():
    word_guess = WordGuess("abbcbacc", 8)
    word_guess.guess("Z")
    word_guess.solve("Never odd or even")
    assert word_guess.board() == "________"


def test_score_when_secret_length_at_least_8_returns_60():
    word_guess = WordGuess("aaaaaaaa")
    word_guess.guess("a")
    assert word_guess.score() == 60


def test_score_after_guess_returns_60():
    word_guess = WordGuess("aaaaaaaaa")
    word_guess.guess("a")
    assert word_guess.score() == 60
