"""Tests of word_guess.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from word_guess import GameOver, WordGuess


def test_new_word_guess_of_stone_and_9():
    result = WordGuess("stone", 9)
    assert isinstance(result, WordGuess)
    assert result.secret == "stone"
    assert result.lives == 9
    assert result.tried == set()
    assert result.board() == "_____"
    assert result.score() == 0


def test_new_word_guess_when_lives_out_of_range_raises_value_error():
    with pytest.raises(ValueError, match="lives go from 1 to 9"):
        WordGuess("stone", 0)


def test_new_word_guess_when_not_secret_isalpha_raises_value_error():
    with pytest.raises(
        ValueError, match="the secret is a word of three letters or more"
    ):
        WordGuess("a3b")


def test_guess_when_letter_isalpha_returns_1():
    word_guess = WordGuess("cab")
    assert word_guess.guess("b") == 1
    assert word_guess.tried == {"b"}
    assert word_guess.board() == "__b"


def test_guess_when_not_letter_isalpha_raises_value_error():
    word_guess = WordGuess("apple")
    with pytest.raises(ValueError, match="guess one letter"):
        word_guess.guess("7")


def test_guess_when_lives_is_zero_raises_game_over():
    word_guess = WordGuess("ccc")
    word_guess.solve("apple")
    with pytest.raises(GameOver, match="the word was ccc"):
        word_guess.guess("a")


def test_guess_when_letter_in_tried_raises_value_error():
    word_guess = WordGuess("apple")
    word_guess.guess("Z")
    with pytest.raises(ValueError, match="z was already tried"):
        word_guess.guess("Z")


def test_solve_after_guess_returns_false():
    word_guess = WordGuess("vle", 7)
    word_guess.guess("Z")
    assert word_guess.solve("stone") is False
    assert word_guess.lives == 0


def test_score_when_secret_length_at_least_8_returns_60():
    word_guess = WordGuess("aaaaaaaaaaaaaaaaaaaaaaaaaaaaaa")
    word_guess.solve("aaaaaaaaaaaaaaaaaaaaaaaaaaaaaa")
    assert word_guess.score() == 60


def test_score_after_solve_returns_20():
    word_guess = WordGuess("daa")
    word_guess.guess("Z")
    word_guess.solve("daa")
    assert word_guess.score() == 20
