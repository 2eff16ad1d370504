"""Tests of dragon.py, generated from what it does now. Check that it should."""

from dragon import Dragon


def test_feed_when_hunger_is_zero_returns_zero():
    dragon = Dragon("Ada")
    dragon.feed("steak")
    dragon.feed("apple")
    assert dragon.feed("s") == 0


def test_feed_with_food_steak_updates_hunger():
    dragon = Dragon("Ada")
    dragon.feed("steak")
    assert dragon.feed("steak") == 0
    assert dragon.hunger == 0


def test_play_with_hours_2_updates_hunger():
    dragon = Dragon("Bob")
    dragon.feed("apple")
    dragon.sleep()
    dragon.feed("apple")
    dragon.play(2)
    assert dragon.hunger == 7
    assert dragon.energy == 6


def test_sleep_after_sleep_updates_hunger():
    dragon = Dragon("Bob")
    dragon.play(1)
    dragon.sleep()
    assert dragon.sleep() == 10
    assert dragon.hunger == 10
    assert dragon.energy == 10
    assert dragon.days == 2
