"""Tests of dragon.py, generated from what it does now. Check that it should."""

from dragon import Dragon


def test_feed_when_food_is_apple_updates_hunger():
    dragon = Dragon("Ada")
    assert dragon.feed("apple") == 4
    assert dragon.hunger == 4


def test_feed_with_food_steak_updates_hunger():
    dragon = Dragon("Ada")
    dragon.feed("steak")
    assert dragon.feed("steak") == 0
    assert dragon.hunger == 0


def test_mood_when_hunger_at_most_2_returns_calm():
    dragon = Dragon("Ada")
    dragon.feed("steak")
    assert dragon.mood() == "calm"
    assert dragon.hunger == 1


def test_mood_when_hunger_at_least_8_returns_grumpy():
    dragon = Dragon("Bob")
    dragon.sleep()
    dragon.sleep()
    assert dragon.mood() == "grumpy"
    assert dragon.energy == 10
    assert dragon.days == 2


def test_mood_when_energy_at_least_8_returns_delighted():
    dragon = Dragon("Ada")
    dragon.feed("steak")
    dragon.feed("steak")
    dragon.sleep()
    assert dragon.mood() == "delighted"


def test_mood_after_sleep_returns_grumpy():
    dragon = Dragon("Bob")
    dragon.play(1)
    dragon.sleep()
    assert dragon.mood() == "grumpy"
    assert dragon.energy == 8


def test_mood_after_sleep_returns_delighted():
    dragon = Dragon("Ada")
    dragon.feed("steak")
    dragon.play(1)
    dragon.feed("steak")
    dragon.sleep()
    assert dragon.mood() == "delighted"


def test_mood_after_play_returns_calm():
    dragon = Dragon("Bob")
    dragon.play(1)
    assert dragon.mood() == "calm"
