import pytest
from word_guess import GameOver, WordGuess


@pytest.mark.parametrize("arguments", [("ox",), ("r2d2",), ("cat", 0), ("cat", 10)])
def test_a_bad_game_is_refused(arguments):
    with pytest.raises(ValueError):
        WordGuess(*arguments)


def test_a_hit_shows_every_occurrence():
    game = WordGuess("Banana")
    assert game.guess("A") == 3
    assert (game.board(), game.lives, game.score()) == ("_a_a_a", 3, 0)


@pytest.mark.parametrize("letter", ["", "ab", "7", "C"])
def test_a_guess_is_one_new_letter(letter):
    game = WordGuess("cat")
    game.guess("c")
    with pytest.raises(ValueError):
        game.guess(letter)


@pytest.mark.parametrize(("lives", "letter", "left"), [(9, "z", 8), (9, "e", 7), (1, "e", 0)])
def test_a_missed_vowel_costs_double(lives, letter, left):
    game = WordGuess("cat", lives)
    assert game.guess(letter) == 0
    assert game.lives == left


def test_finding_every_letter_ends_the_game():
    game = WordGuess("cat")
    for letter in "tac":
        game.guess(letter)
    assert game.score() == 30
    with pytest.raises(GameOver):
        game.guess("z")


@pytest.mark.parametrize("word", ["ant", "dog"])
def test_a_wrong_solution_loses_everything(word):
    game = WordGuess("cat")
    assert not game.solve(word)
    with pytest.raises(GameOver):
        game.solve("cat")


@pytest.mark.parametrize(("word", "score"), [("giraffe", 30), ("elephant", 60), ("crocodile", 60)])
def test_long_words_score_double(word, score):
    game = WordGuess(word)
    assert game.solve(word.upper())
    assert game.score() == score
