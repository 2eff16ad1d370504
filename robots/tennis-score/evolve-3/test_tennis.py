"""Tests of tennis.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from tennis import MatchOver, Umpire


def test_new_umpire_when_first_is_second_raises_value_error():
    with pytest.raises(ValueError, match="^the players need different names$"):
        Umpire(second="Ada")


def test_new_umpire_when_games_less_than_1_raises_value_error():
    with pytest.raises(ValueError, match="^a match has at least one game$"):
        Umpire("apple", games=0)


def test_point_with_player_1_returns_game_bob():
    umpire = Umpire()
    umpire.point(0)
    umpire.point(1)
    umpire.point(0)
    umpire.point(1)
    umpire.point(1)
    umpire.point(0)
    umpire.point(1)
    assert umpire.point(1) == "game Bob"
    assert umpire.points == [0, 0]
    assert umpire.games == [0, 1]
    assert umpire.call() == "love all"
    assert umpire.server() == "Bob"


def test_point_when_player_not_in_zero_raises_value_error():
    umpire = Umpire()
    with pytest.raises(ValueError, match="^the player is 0 or 1$"):
        umpire.point(9)


def test_point_when_winner_is_not_none_raises_match_over():
    umpire = Umpire()
    umpire.point(1)
    umpire.point(1)
    umpire.point(1)
    umpire.point(1)
    umpire.point(1)
    umpire.point(1)
    umpire.point(1)
    umpire.point(1)
    with pytest.raises(MatchOver, match="^the match is over$"):
        umpire.point(1)


def test_call_after_point_8_times_returns_deuce():
    umpire = Umpire()
    umpire.point(0)
    umpire.point(0)
    umpire.point(1)
    umpire.point(1)
    umpire.point(1)
    umpire.point(0)
    umpire.point(1)
    umpire.point(0)
    assert umpire.call() == "deuce"
