"""Tests of word_guess.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from word_guess import GameOver, WordGuess


def test_new_word_guess_with_secret_apple():
    word_guess = WordGuess("apple", 9)
    assert word_guess.secret == "apple"
    assert word_guess.lives == 9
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
        WordGuess("Ada", 16)


def test_guess_when_letter_isalpha_updates_tried():
    word_guess = WordGuess("pear")
    assert word_guess.guess("a") == 1
    assert word_guess.tried == {"a"}
    assert word_guess.board() == "__a_"
    assert word_guess.lives == 3


def test_guess_when_letter_length_is_not_1_raises_value_error():
    word_guess = WordGuess("apple")
    with pytest.raises(ValueError, match="^guess one letter$"):
        word_guess.guess("ai")


def test_guess_when_letter_in_tried_raises_value_error():
    word_guess = WordGuess("banana")
    word_guess.guess("Z")
    with pytest.raises(ValueError, match="^z was already tried$"):
        word_guess.guess("Z")


def test_guess_with_empty_letter_raises_value_error():
    word_guess = WordGuess("apple")
    with pytest.raises(ValueError, match="^guess one letter$"):
        word_guess.guess("")


def test_solve_with_word_o_returns_false():
    word_guess = WordGuess("banana")
    assert word_guess.solve("o") is False
    assert word_guess.lives == 0


def test_solve_when_lives_is_zero_raises_game_over():
    word_guess = WordGuess("ccb")
    word_guess.solve("apple")
    with pytest.raises(GameOver, match="^the word was ccb$"):
        word_guess.solve("apple")


def test_board_when_letter_not_in_tried_returns_text():
    word_guess = WordGuess("kiwi", 1)
    assert word_guess.board() == "____"


def test_score_when_letter_in_tried_returns_30():
    word_guess = WordGuess("apple")
    word_guess.solve("apple")
    assert word_guess.score() == 30


def test_score_when_secret_length_at_least_8_returns_60():
    word_guess = WordGuess("aaaaaaaa")
    word_guess.solve("aaaaaaaa")
    assert word_guess.score() == 60


def test_score_after_solve_returns_60():
    word_guess = WordGuess("aaaaaaaaa")
    word_guess.solve("aaaaaaaaa")
    assert word_guess.score() == 60
