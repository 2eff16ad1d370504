"""Tests of dragon.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from dragon import Dragon, TooTired


def test_new_dragon_when_name_strip():
    dragon = Dragon("Ada")
    assert dragon.name == "Ada"
    assert dragon.hunger == 5
    assert dragon.energy == 5
    assert dragon.days == 0
    assert dragon.fiery is False
    assert dragon.mood() == "calm"


def test_new_dragon_when_not_name_strip_raises_value_error():
    with pytest.raises(ValueError, match="^a dragon needs a name$"):
        Dragon("")


def test_feed_when_food_is_apple_updates_hunger():
    dragon = Dragon("Ada")
    assert dragon.feed("apple") == 4
    assert dragon.hunger == 4


def test_feed_with_food_tree_returns_zero():
    dragon = Dragon("Ada")
    dragon.feed("steak")
    dragon.feed("steak")
    assert dragon.feed("tree") == 0


def test_feed_with_food_apple_updates_hunger():
    dragon = Dragon("Bob")
    dragon.sleep()
    dragon.sleep()
    dragon.feed("apple")
    dragon.sleep()
    dragon.sleep()
    dragon.sleep()
    assert dragon.feed("apple") == 9
    assert dragon.hunger == 9


def test_feed_when_food_is_not_chilli_raises_value_error():
    dragon = Dragon("Bob")
    with pytest.raises(ValueError, match="^dragons do not eat B$"):
        dragon.feed("B")


def test_feed_when_dragons_do_not_eat_t_raises_value_error():
    dragon = Dragon("Ada")
    with pytest.raises(ValueError, match="^dragons do not eat t$"):
        dragon.feed("t")


def test_play_with_hours_5_updates_hunger():
    dragon = Dragon("Ada")
    dragon.sleep()
    dragon.play(5)
    assert dragon.hunger == 10
    assert dragon.energy == 0
    assert dragon.mood() == "grumpy"


def test_play_when_hours_times_2_more_than_energy_raises_too_tired():
    dragon = Dragon("Ada")
    with pytest.raises(TooTired, match="^Ada yawns$"):
        dragon.play(3)


def test_play_when_hours_less_than_1_raises_value_error():
    dragon = Dragon("Ada")
    with pytest.raises(ValueError, match="^play for at least an hour$"):
        dragon.play(0)


def test_sleep_after_breathe_4_times_updates_hunger():
    dragon = Dragon("Bob")
    dragon.play(1)
    dragon.breathe()
    dragon.breathe()
    dragon.breathe()
    dragon.breathe()
    assert dragon.sleep() == 8
    assert dragon.hunger == 8
    assert dragon.energy == 8
    assert dragon.days == 1
    assert dragon.mood() == "grumpy"


def test_breathe_when_days_at_least_3_returns_fire():
    dragon = Dragon("Ada")
    dragon.feed("chilli")
    dragon.sleep()
    dragon.sleep()
    dragon.sleep()
    assert dragon.breathe() == "fire"
    assert dragon.fiery is False


def test_breathe_after_sleep_4_times_returns_fire():
    dragon = Dragon("Ada")
    dragon.feed("chilli")
    dragon.sleep()
    dragon.sleep()
    dragon.sleep()
    dragon.sleep()
    assert dragon.breathe() == "fire"
    assert dragon.fiery is False


def test_mood_when_energy_at_most_2_returns_sleepy():
    dragon = Dragon("Ada")
    dragon.play(2)
    assert dragon.mood() == "sleepy"
    assert dragon.hunger == 7
    assert dragon.energy == 1


def test_mood_when_energy_at_least_8_returns_delighted():
    dragon = Dragon("Ada")
    dragon.feed("apple")
    dragon.feed("apple")
    dragon.feed("apple")
    dragon.feed("apple")
    dragon.sleep()
    dragon.feed("apple")
    assert dragon.mood() == "delighted"


def test_mood_after_sleep_2_times_returns_grumpy():
    dragon = Dragon("Ada")
    dragon.feed("apple")
    dragon.sleep()
    dragon.sleep()
    assert dragon.mood() == "grumpy"
