"""Tests of tennis.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from tennis import Umpire


def test_new_umpire_with_games_1():
    umpire = Umpire(games=1)
    assert umpire.names == ["Ada", "Bob"]
    assert umpire.games_to_win == 1
    assert umpire.points == [0, 0]
    assert umpire.games == [0, 0]
    assert umpire.call() == "love all"
    assert umpire.server() == "Ada"


def test_new_umpire_when_first_is_second_raises_value_error():
    with pytest.raises(ValueError, match="^the players need different names$"):
        Umpire(second="Ada")


def test_new_umpire_when_games_less_than_1_raises_value_error():
    with pytest.raises(ValueError, match="^a match has at least one game$"):
        Umpire("apple", games=0)


def test_point_when_player_not_in_zero_raises_value_error():
    umpire = Umpire()
    with pytest.raises(ValueError, match="^the player is 0 or 1$"):
        umpire.point(9)


def test_winner_when_games_item_is_not_games_to_win_returns_none():
    umpire = Umpire()
    assert umpire.winner() is None
