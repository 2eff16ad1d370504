"""Tests of word_guess.py, generated from what it does now. Check that it should."""

from word_guess import WordGuess


def test_new_word_guess_of_stone_and_9():
    result = WordGuess("stone", 9)
    assert isinstance(result, WordGuess)
    assert result.secret == "stone"
    assert result.lives == 9
    assert result.tried == set()
    assert result.board() == "_____"
    assert result.score() == 0


def test_new_word_guess_of_apple_and_1():
    result = WordGuess("apple", 1)
    assert isinstance(result, WordGuess)
    assert result.secret == "apple"
    assert result.lives == 1
    assert result.tried == set()
    assert result.board() == "_____"
    assert result.score() == 0


def test_guess_when_hits_is_not_zero_returns_1():
    word_guess = WordGuess("cab")
    assert word_guess.guess("b") == 1
    assert word_guess.tried == {"b"}
    assert word_guess.board() == "__b"


def test_solve_of_banana_returns_false():
    word_guess = WordGuess("apple")
    assert word_guess.solve("banana") is False
    assert word_guess.lives == 0


def test_solve_after_guess_2_times_returns_false():
    word_guess = WordGuess("apple", 5)
    word_guess.guess("Z")
    word_guess.guess("a")
    assert word_guess.solve("Ada") is False
    assert word_guess.lives == 0
