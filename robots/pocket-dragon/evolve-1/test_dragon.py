"""Tests of dragon.py, generated from what it does now. Check that it should."""

from dragon import Dragon


def test_feed_with_food_steak_updates_hunger():
    dragon = Dragon("Ada")
    dragon.sleep()
    dragon.sleep()
    assert dragon.feed("steak") == 5
    assert dragon.hunger == 5
    assert dragon.mood() == "calm"


def test_feed_with_food_tree_returns_zero():
    dragon = Dragon("Ada")
    dragon.feed("steak")
    dragon.feed("steak")
    assert dragon.feed("tree") == 0


def test_play_with_hours_5_updates_hunger():
    dragon = Dragon("Ada")
    dragon.sleep()
    dragon.play(5)
    assert dragon.hunger == 10
    assert dragon.energy == 0
    assert dragon.mood() == "grumpy"


def test_sleep_when_hunger_at_least_8_updates_hunger():
    dragon = Dragon("Ada")
    dragon.sleep()
    dragon.sleep()
    assert dragon.sleep() == 10
    assert dragon.hunger == 10
    assert dragon.days == 3


def test_sleep_after_sleep_2_times_updates_hunger():
    dragon = Dragon("Ada")
    dragon.feed("apple")
    dragon.sleep()
    dragon.sleep()
    assert dragon.sleep() == 10
    assert dragon.hunger == 10
    assert dragon.days == 3


def test_mood_after_feed_4_times_returns_calm():
    dragon = Dragon("Ada")
    dragon.feed("apple")
    dragon.feed("apple")
    dragon.feed("apple")
    dragon.feed("apple")
    assert dragon.mood() == "calm"


def test_mood_after_sleep_2_times_returns_grumpy():
    dragon = Dragon("Ada")
    dragon.feed("apple")
    dragon.sleep()
    dragon.sleep()
    assert dragon.mood() == "grumpy"


def test_mood_after_play_returns_calm():
    dragon = Dragon("Ada")
    dragon.play(1)
    assert dragon.mood() == "calm"
