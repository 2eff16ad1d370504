"""Tests of word_guess.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from word_guess import GameOver, WordGuess


def test_new_word_guess_of_apple_and_1():
    result = WordGuess("apple", 1)
    assert isinstance(result, WordGuess)
    assert result.secret == "apple"
    assert result.lives == 1
    assert result.tried == set()
    assert result.board() == "_____"
    assert result.score() == 0


def test_guess_when_lives_is_zero_raises_game_over():
    word_guess = WordGuess("ccc")
    word_guess.solve("apple")
    with pytest.raises(GameOver, match="the word was ccc"):
        word_guess.guess("a")


def test_solve_when_word_lower_is_secret_returns_true():
    word_guess = WordGuess("bcadb")
    assert word_guess.solve("bcadb") is True
    assert word_guess.tried == {"a", "b", "c", "d"}
    assert word_guess.board() == "bcadb"
    assert word_guess.score() == 30


def test_solve_of_c_returns_false():
    word_guess = WordGuess("banana")
    assert word_guess.solve("c") is False
    assert word_guess.lives == 0


def test_score_when_secret_length_at_least_8_returns_60():
    word_guess = WordGuess("aaaaaaaaaaaaaaaaaaaaaaaaaaaaaa")
    word_guess.solve("aaaaaaaaaaaaaaaaaaaaaaaaaaaaaa")
    assert word_guess.score() == 60
