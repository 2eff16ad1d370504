"""Tests of word_guess.py, generated from what it does now. Check that it should."""

from word_guess import WordGuess


def test_guess_when_letter_not_in_aeiou_updates_lives():
    word_guess = WordGuess("level")
    assert word_guess.guess("Z") == 0
    assert word_guess.lives == 2
    assert word_guess.tried == {"z"}


def test_guess_with_letter_a_updates_lives():
    word_guess = WordGuess("level", 1)
    assert word_guess.guess("a") == 0
    assert word_guess.lives == 0
    assert word_guess.tried == {"a"}


def test_score_when_secret_length_at_least_8_returns_60():
    word_guess = WordGuess("aaaaaaaa")
    word_guess.guess("a")
    assert word_guess.score() == 60


def test_score_after_guess_returns_60():
    word_guess = WordGuess("aaaaaaaaa")
    word_guess.guess("a")
    assert word_guess.score() == 60
