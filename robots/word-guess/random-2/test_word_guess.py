"""Tests of word_guess.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from word_guess import WordGuess


def test_new_word_guess_with_secret_ada():
    word_guess = WordGuess("Ada", 1)
    assert word_guess.secret == "ada"
    assert word_guess.lives == 1
    assert word_guess.tried == set()
    assert word_guess.board() == "___"
    assert word_guess.score() == 0


def test_guess_with_empty_letter_raises_value_error():
    word_guess = WordGuess("apple")
    with pytest.raises(ValueError, match="^guess one letter$"):
        word_guess.guess("")


def test_solve_with_word_abacabca_returns_true():
    word_guess = WordGuess("abacabca", 5)
    assert word_guess.solve("abacabca") is True
    assert word_guess.tried == {"a", "b", "c"}
    assert word_guess.board() == "abacabca"
    assert word_guess.score() == 100
