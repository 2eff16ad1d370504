"""Tests of dragon.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from dragon import Dragon, TooTired


def test_new_dragon_when_not_name_strip_raises_value_error():
    with pytest.raises(ValueError, match="^a dragon needs a name$"):
        Dragon("")


def test_feed_when_food_is_apple_updates_hunger():
    dragon = Dragon("Ada")
    assert dragon.feed("apple") == 4
    assert dragon.hunger == 4


def test_feed_when_hunger_is_zero_returns_zero():
    dragon = Dragon("Ada")
    dragon.feed("steak")
    dragon.feed("steak")
    assert dragon.feed("apple") == 0
    assert dragon.hunger == 0


def test_feed_with_food_t_raises_value_error():
    dragon = Dragon("Ada")
    with pytest.raises(ValueError, match="^dragons do not eat t$"):
        dragon.feed("t")


def test_play_with_hours_4_updates_hunger():
    dragon = Dragon("Ada")
    dragon.play(1)
    dragon.sleep()
    dragon.play(4)
    assert dragon.hunger == 10
    assert dragon.energy == 0


def test_play_with_hours_1_updates_hunger():
    dragon = Dragon("Bob")
    dragon.breathe()
    dragon.breathe()
    dragon.sleep()
    dragon.breathe()
    dragon.breathe()
    dragon.breathe()
    dragon.play(1)
    assert dragon.hunger == 8
    assert dragon.energy == 8
    assert dragon.mood() == "grumpy"


def test_play_when_hours_less_than_1_raises_value_error():
    dragon = Dragon("Ada")
    with pytest.raises(ValueError, match="^play for at least an hour$"):
        dragon.play(0)


def test_play_when_hours_times_2_more_than_energy_raises_too_tired():
    dragon = Dragon("Ada")
    with pytest.raises(TooTired, match="^Ada yawns$"):
        dragon.play(3)


def test_sleep_after_sleep_4_times_updates_hunger():
    dragon = Dragon("Ada")
    dragon.sleep()
    dragon.sleep()
    dragon.sleep()
    dragon.feed("steak")
    dragon.sleep()
    assert dragon.sleep() == 10
    assert dragon.hunger == 10
    assert dragon.days == 5


def test_breathe_when_days_at_least_3_returns_fire():
    dragon = Dragon("Ada")
    dragon.sleep()
    dragon.feed("chilli")
    dragon.sleep()
    dragon.sleep()
    assert dragon.breathe() == "fire"
    assert dragon.fiery is False


def test_breathe_after_feed_returns_fire():
    dragon = Dragon("Ada")
    dragon.sleep()
    dragon.sleep()
    dragon.sleep()
    dragon.sleep()
    dragon.feed("chilli")
    assert dragon.breathe() == "fire"
    assert dragon.fiery is False


def test_mood_when_hunger_at_most_2_returns_calm():
    dragon = Dragon("Ada")
    dragon.feed("steak")
    assert dragon.mood() == "calm"
    assert dragon.hunger == 1


def test_mood_when_hunger_at_least_8_returns_grumpy():
    dragon = Dragon("a")
    dragon.sleep()
    dragon.sleep()
    assert dragon.mood() == "grumpy"
    assert dragon.energy == 10
    assert dragon.days == 2


def test_mood_when_energy_at_most_2_returns_sleepy():
    dragon = Dragon("Bob")
    dragon.play(1)
    dragon.play(1)
    assert dragon.mood() == "sleepy"
    assert dragon.hunger == 7
    assert dragon.energy == 1


def test_mood_after_feed_2_times_returns_delighted():
    dragon = Dragon("Ada")
    dragon.sleep()
    dragon.sleep()
    dragon.sleep()
    dragon.feed("steak")
    dragon.feed("steak")
    assert dragon.mood() == "delighted"
