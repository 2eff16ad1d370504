"""Tests of tennis.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from tennis import Umpire


def test_new_umpire_when_first_is_not_second():
    umpire = Umpire()
    assert umpire.names == ["Ada", "Bob"]
    assert umpire.games_to_win == 2
    assert umpire.points == [0, 0]
    assert umpire.games == [0, 0]
    assert umpire.call() == "love all"
    assert umpire.server() == "Ada"


def test_new_umpire_when_games_less_than_1_raises_value_error():
    with pytest.raises(ValueError, match="^a match has at least one game$"):
        Umpire("apple", games=0)


def test_point_when_first_at_least_3_returns_deuce():
    umpire = Umpire()
    umpire.point(0)
    umpire.point(1)
    umpire.point(0)
    umpire.point(1)
    umpire.point(0)
    assert umpire.point(1) == "deuce"
    assert umpire.points == [3, 3]
    assert umpire.call() == "deuce"


def test_point_with_player_1_returns_love_forty():
    umpire = Umpire()
    umpire.point(1)
    umpire.point(1)
    assert umpire.point(1) == "love forty"
    assert umpire.points == [0, 3]
    assert umpire.call() == "love forty"


def test_call_when_first_is_second_returns_love_all():
    umpire = Umpire(games=1)
    assert umpire.call() == "love all"
