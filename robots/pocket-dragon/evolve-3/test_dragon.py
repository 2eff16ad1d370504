"""Tests of dragon.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from dragon import Dragon, TooTired


def test_new_dragon_when_not_name_strip_raises_value_error():
    with pytest.raises(ValueError, match="a dragon needs a name"):
        Dragon("")


def test_feed_when_hunger_is_zero_returns_zero():
    dragon = Dragon("Ada")
    dragon.feed("apple")
    dragon.feed("steak")
    assert dragon.feed("apple") == 0


def test_feed_after_sleep_2_times_returns_5():
    dragon = Dragon("Ada")
    dragon.sleep()
    dragon.sleep()
    assert dragon.feed("steak") == 5
    assert dragon.hunger == 5
    assert dragon.mood() == "calm"


def test_feed_when_food_is_not_chilli_raises_value_error():
    dragon = Dragon("Ada")
    with pytest.raises(ValueError, match="dragons do not eat a"):
        dragon.feed("a")


def test_feed_of_u_raises_value_error():
    dragon = Dragon("Ada")
    with pytest.raises(ValueError, match="dragons do not eat u"):
        dragon.feed("u")


def test_play_after_sleep_updates_hunger():
    dragon = Dragon("Ada")
    dragon.sleep()
    dragon.play(5)
    assert dragon.hunger == 10
    assert dragon.energy == 0
    assert dragon.mood() == "grumpy"


def test_play_after_sleep_3_times_updates_energy():
    dragon = Dragon("Grace Hopper")
    dragon.breathe()
    dragon.sleep()
    dragon.play(4)
    dragon.sleep()
    dragon.sleep()
    dragon.play(2)
    assert dragon.energy == 2


def test_play_when_hours_times_2_more_than_energy_raises_too_tired():
    dragon = Dragon("Ada")
    with pytest.raises(TooTired, match="Ada yawns"):
        dragon.play(6)


def test_play_when_hours_less_than_1_raises_value_error():
    dragon = Dragon("Ada")
    with pytest.raises(ValueError, match="play for at least an hour"):
        dragon.play(0)


def test_sleep_after_feed_returns_10():
    dragon = Dragon("Ada")
    dragon.sleep()
    dragon.sleep()
    dragon.feed("apple")
    assert dragon.sleep() == 10
    assert dragon.hunger == 10
    assert dragon.days == 3


def test_sleep_after_play_returns_8():
    dragon = Dragon("10011")
    dragon.play(1)
    assert dragon.sleep() == 8
    assert dragon.hunger == 8
    assert dragon.energy == 8
    assert dragon.days == 1
    assert dragon.mood() == "grumpy"


def test_breathe_with_fiery_returns_smoke():
    dragon = Dragon("Ada")
    dragon.breathe()
    dragon.feed("chilli")
    assert dragon.breathe() == "smoke"
    assert dragon.fiery is False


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
