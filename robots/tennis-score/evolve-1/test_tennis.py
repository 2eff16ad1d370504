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


def test_new_umpire_with_first_apple():
    umpire = Umpire("apple")
    assert umpire.names == ["apple", "Bob"]
    assert umpire.games_to_win == 2
    assert umpire.points == [0, 0]
    assert umpire.games == [0, 0]
    assert umpire.call() == "love all"
    assert umpire.server() == "apple"


def test_new_umpire_when_first_is_second_raises_value_error():
    with pytest.raises(ValueError, match="^the players need different names$"):
        Umpire(second="Ada")


def test_point_with_zero_player_returns_deuce():
    umpire = Umpire()
    umpire.point(0)
    umpire.point(1)
    umpire.point(1)
    umpire.point(0)
    umpire.point(1)
    assert umpire.point(0) == "deuce"
    assert umpire.points == [3, 3]
    assert umpire.call() == "deuce"
