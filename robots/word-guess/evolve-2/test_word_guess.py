"""Tests of word_guess.py, generated from what it does now. Check that it should."""

from word_guess import WordGuess


def test_guess_when_letter_in_aeiou_updates_lives():
    word_guess = WordGuess("Bst")
    assert word_guess.guess("a") == 0
    assert word_guess.lives == 1
    assert word_guess.tried == {"a"}


def test_guess_when_hits_is_not_zero_updates_tried():
    word_guess = WordGuess("apple")
    assert word_guess.guess("a") == 1
    assert word_guess.tried == {"a"}
    assert word_guess.board() == "a____"


def test_guess_when_letter_not_in_aeiou_updates_lives():
    word_guess = WordGuess("tree")
    assert word_guess.guess("Z") == 0
    assert word_guess.lives == 2
    assert word_guess.tried == {"z"}


def test_solve_when_word_lower_is_not_secret_returns_false():
    word_guess = WordGuess("tree")
    assert word_guess.solve("apple") is False
    assert word_guess.lives == 0


def test_solve_with_word_of_18_characters_returns_false():
    word_guess = WordGuess("pqzbbpfhuimlybrkob", 1)
    assert word_guess.solve("xtaxopwwowfmkuwgfm") is False
    assert word_guess.lives == 0


def test_score_when_secret_length_less_than_8_returns_30():
    word_guess = WordGuess("tree")
    word_guess.solve("tree")
    assert word_guess.score() == 30


def test_score_when_secret_length_at_least_8_returns_60():
    word_guess = WordGuess("jrejzxsu")
    word_guess.solve("jrejzxsu")
    assert word_guess.score() == 60
