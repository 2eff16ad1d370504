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


def test_new_word_guess_when_not_secret_isalpha_raises_value_error():
    with pytest.raises(
        ValueError, match="^the secret is a word of three letters or more$"
    ):
        WordGuess("ai_")


def test_new_word_guess_when_lives_out_of_range_raises_value_error():
    with pytest.raises(ValueError, match="^lives go from 1 to 9$"):
        WordGuess("stone", 0)


def test_guess_when_hits_is_zero_updates_lives():
    word_guess = WordGuess("apple")
    assert word_guess.guess("Z") == 0
    assert word_guess.lives == 2
    assert word_guess.tried == {"z"}


def test_guess_with_letter_z_updates_lives():
    word_guess = WordGuess("apple", 1)
    assert word_guess.guess("Z") == 0
    assert word_guess.lives == 0
    assert word_guess.tried == {"z"}


def test_guess_when_letter_length_is_not_1_raises_value_error():
    word_guess = WordGuess("apple")
    with pytest.raises(ValueError, match="^guess one letter$"):
        word_guess.guess("")


def test_guess_when_letter_in_tried_raises_value_error():
    word_guess = WordGuess("apple")
    word_guess.guess("a")
    with pytest.raises(ValueError, match="^a was already tried$"):
        word_guess.guess("a")


def test_guess_when_not_letter_isalpha_raises_value_error():
    word_guess = WordGuess("apple")
    with pytest.raises(ValueError, match="^guess one letter$"):
        word_guess.guess("7")


def test_guess_with_letter_le_raises_value_error():
    word_guess = WordGuess("apple")
    with pytest.raises(ValueError, match="^guess one letter$"):
        word_guess.guess("le")


def test_solve_when_lives_is_zero_raises_game_over():
    word_guess = WordGuess("pear")
    word_guess.solve("apple")
    with pytest.raises(GameOver, match="^the word was pear$"):
        word_guess.solve("apple")


def test_board_after_solve_returns_a___a():
    word_guess = WordGuess("ccbbabbcac", 4)
    word_guess.guess("a")
    word_guess.solve("u_u_o")
    assert word_guess.board() == "____a___a_"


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
