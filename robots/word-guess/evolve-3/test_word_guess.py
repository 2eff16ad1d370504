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


def test_new_word_guess_with_lives_9():
    word_guess = WordGuess("banana", 9)
    assert word_guess.secret == "banana"
    assert word_guess.lives == 9
    assert word_guess.tried == set()
    assert word_guess.board() == "______"
    assert word_guess.score() == 0


def test_new_word_guess_when_secret_length_less_than_3_raises_value_error():
    with pytest.raises(
        ValueError, match="^the secret is a word of three letters or more$"
    ):
        WordGuess("9")


def test_new_word_guess_when_lives_out_of_range_raises_value_error():
    with pytest.raises(ValueError, match="^lives go from 1 to 9$"):
        WordGuess("apple", 10)


def test_guess_when_letter_length_is_not_1_raises_value_error():
    word_guess = WordGuess("apple")
    with pytest.raises(ValueError, match="^guess one letter$"):
        word_guess.guess("")


def test_guess_when_letter_in_tried_raises_value_error():
    word_guess = WordGuess("level")
    word_guess.guess("Z")
    with pytest.raises(ValueError, match="^z was already tried$"):
        word_guess.guess("Z")


def test_guess_when_lives_is_zero_raises_game_over():
    word_guess = WordGuess("fin")
    word_guess.solve("apple")
    with pytest.raises(GameOver, match="^the word was fin$"):
        word_guess.guess("7")


def test_guess_with_letter_zb_raises_value_error():
    word_guess = WordGuess("level")
    with pytest.raises(ValueError, match="^guess one letter$"):
        word_guess.guess("Zb")


def test_board_after_solve_returns_text():
    word_guess = WordGuess("abbcbacc", 8)
    word_guess.guess("Z")
    word_guess.solve("Never odd or even")
    assert word_guess.board() == "________"


def test_score_when_letter_in_tried_returns_30():
    word_guess = WordGuess("river")
    word_guess.solve("river")
    assert word_guess.score() == 30


def test_score_when_secret_length_at_least_8_returns_60():
    word_guess = WordGuess("aaaaaaaa")
    word_guess.guess("a")
    assert word_guess.score() == 60


def test_score_after_guess_returns_60():
    word_guess = WordGuess("aaaaaaaaa")
    word_guess.guess("a")
    assert word_guess.score() == 60
