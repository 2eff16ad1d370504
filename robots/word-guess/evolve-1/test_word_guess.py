"""Tests of word_guess.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from word_guess import GameOver, WordGuess


def test_new_word_guess_with_lives_9():
    word_guess = WordGuess("tree", 9)
    assert word_guess.secret == "tree"
    assert word_guess.lives == 9
    assert word_guess.tried == set()
    assert word_guess.board() == "____"
    assert word_guess.score() == 0


def test_new_word_guess_when_not_secret_isalpha_raises_value_error():
    with pytest.raises(
        ValueError, match="^the secret is a word of three letters or more$"
    ):
        WordGuess("ai_")


def test_new_word_guess_when_lives_out_of_range_raises_value_error():
    with pytest.raises(ValueError, match="^lives go from 1 to 9$"):
        WordGuess("tree", 10)


def test_guess_when_not_letter_isalpha_raises_value_error():
    word_guess = WordGuess("stone")
    with pytest.raises(ValueError, match="^guess one letter$"):
        word_guess.guess("7")


def test_guess_when_letter_length_is_not_1_raises_value_error():
    word_guess = WordGuess("tree")
    with pytest.raises(ValueError, match="^guess one letter$"):
        word_guess.guess("")


def test_guess_when_guess_one_letter_raises_value_error():
    word_guess = WordGuess("apple")
    with pytest.raises(ValueError, match="^guess one letter$"):
        word_guess.guess("ia")


def test_solve_with_word_of_18_characters_returns_false():
    word_guess = WordGuess("pqzbbpfhuimlybrkob", 1)
    assert word_guess.solve("xtaxopwwowfmkuwgfm") is False
    assert word_guess.lives == 0


def test_solve_when_lives_is_zero_raises_game_over():
    word_guess = WordGuess("tree")
    word_guess.solve("apple")
    with pytest.raises(GameOver, match="^the word was tree$"):
        word_guess.solve("apple")


def test_score_with_secret_tree_returns_zero():
    word_guess = WordGuess("tree")
    assert word_guess.score() == 0


def test_score_when_secret_length_at_least_8_returns_60():
    word_guess = WordGuess("jrejzxsu")
    word_guess.solve("jrejzxsu")
    assert word_guess.score() == 60


def test_score_after_solve_returns_60():
    word_guess = WordGuess("bblevelbb")
    word_guess.solve("bblevelbb")
    assert word_guess.score() == 60
