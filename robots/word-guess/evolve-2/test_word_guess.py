"""Tests of word_guess.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from word_guess import WordGuess


def test_new_word_guess_with_secret_apple():
    word_guess = WordGuess("apple", 9)
    assert word_guess.secret == "apple"
    assert word_guess.lives == 9
    assert word_guess.tried == set()
    assert word_guess.board() == "_____"
    assert word_guess.score() == 0


def test_guess_when_letter_isalpha_updates_tried():
    word_guess = WordGuess("pear")
    assert word_guess.guess("a") == 1
    assert word_guess.tried == {"a"}
    assert word_guess.board() == "__a_"
    assert word_guess.lives == 3


def test_guess_with_letter_a_updates_lives():
    word_guess = WordGuess("tree", 2)
    assert word_guess.guess("a") == 0
    assert word_guess.lives == 0
    assert word_guess.tried == {"a"}


def test_guess_when_not_letter_isalpha_raises_value_error():
    word_guess = WordGuess("Ada")
    with pytest.raises(ValueError, match="^guess one letter$"):
        word_guess.guess(" ")


def test_guess_when_letter_length_is_not_1_raises_value_error():
    word_guess = WordGuess("apple")
    with pytest.raises(ValueError, match="^guess one letter$"):
        word_guess.guess("ai")


def test_guess_with_empty_letter_raises_value_error():
    word_guess = WordGuess("apple")
    with pytest.raises(ValueError, match="^guess one letter$"):
        word_guess.guess("")


def test_board_when_letter_not_in_tried_returns_text():
    word_guess = WordGuess("kiwi", 1)
    assert word_guess.board() == "____"


def test_score_when_secret_length_at_least_8_returns_60():
    word_guess = WordGuess("aaaaaaaa")
    word_guess.solve("aaaaaaaa")
    assert word_guess.score() == 60


def test_score_after_solve_returns_60():
    word_guess = WordGuess("aaaaaaaaa")
    word_guess.solve("aaaaaaaaa")
    assert word_guess.score() == 60


def test_score_after_solve_returns_10():
    word_guess = WordGuess("level")
    word_guess.guess("a")
    word_guess.solve("level")
    assert word_guess.score() == 10
