"""Tests of word_guess.py, generated from what it does now. Check that it should."""

from word_guess import WordGuess


def test_new_word_guess_with_secret_apple():
    word_guess = WordGuess("apple", 9)
    assert word_guess.secret == "apple"
    assert word_guess.lives == 9
    assert word_guess.tried == set()
    assert word_guess.board() == "_____"
    assert word_guess.score() == 0


def test_guess_when_letter_in_aeiou_updates_lives():
    word_guess = WordGuess("apple")
    assert word_guess.guess("i") == 0
    assert word_guess.lives == 1
    assert word_guess.tried == {"i"}


def test_solve_with_word_o_returns_false():
    word_guess = WordGuess("banana")
    assert word_guess.solve("o") is False
    assert word_guess.lives == 0


def test_solve_with_word_u_returns_false():
    word_guess = WordGuess("banana")
    word_guess.guess("Z")
    assert word_guess.solve(" u_") is False
    assert word_guess.lives == 0


def test_board_when_letter_not_in_tried_returns_text():
    word_guess = WordGuess("kiwi", 1)
    assert word_guess.board() == "____"


def test_score_when_letter_not_in_tried_returns_zero():
    word_guess = WordGuess("apple")
    assert word_guess.score() == 0
    assert word_guess.secret == "apple"
    assert word_guess.lives == 3
