"""Tests of dragon.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from dragon import Dragon


def test_feed_when_food_is_not_chilli_raises_value_error():
    dragon = Dragon("Ada")
    with pytest.raises(ValueError, match="dragons do not eat a"):
        dragon.feed("a")


def test_feed_of_u_raises_value_error():
    dragon = Dragon("Ada")
    with pytest.raises(ValueError, match="dragons do not eat u"):
        dragon.feed("u")


def test_sleep_when_hunger_at_least_8_returns_2():
    dragon = Dragon("Ada")
    dragon.sleep()
    dragon.play(5)
    assert dragon.sleep() == 2
    assert dragon.energy == 2
    assert dragon.days == 2


def test_sleep_after_feed_returns_10():
    dragon = Dragon("Ada")
    dragon.sleep()
    dragon.sleep()
    dragon.feed("apple")
    assert dragon.sleep() == 10
    assert dragon.hunger == 10
    assert dragon.days == 3


def test_mood_when_energy_at_most_2_returns_sleepy():
    dragon = Dragon("Grace Hopper")
    dragon.play(1)
    dragon.play(1)
    assert dragon.mood() == "sleepy"


def test_mood_when_energy_at_least_8_returns_delighted():
    dragon = Dragon("Ada")
    dragon.sleep()
    dragon.feed("apple")
    dragon.feed("apple")
    dragon.feed("apple")
    dragon.feed("apple")
    dragon.feed("apple")
    assert dragon.mood() == "delighted"


def test_mood_after_feed_4_times_returns_calm():
    dragon = Dragon("Ada")
    dragon.feed("apple")
    dragon.feed("apple")
    dragon.feed("apple")
    dragon.feed("apple")
    assert dragon.mood() == "calm"


def test_mood_after_feed_3_times_returns_sleepy():
    dragon = Dragon("Ada")
    dragon.sleep()
    dragon.play(1)
    dragon.play(1)
    dragon.play(1)
    dragon.play(1)
    dragon.feed("apple")
    dragon.feed("apple")
    dragon.feed("apple")
    assert dragon.mood() == "sleepy"


def test_mood_after_feed_6_times_returns_delighted():
    dragon = Dragon("Ada")
    dragon.sleep()
    dragon.play(1)
    dragon.feed("apple")
    dragon.feed("apple")
    dragon.feed("apple")
    dragon.feed("apple")
    dragon.feed("apple")
    dragon.feed("apple")
    assert dragon.mood() == "delighted"
