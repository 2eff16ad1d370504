"""Tests of dragon.py, generated from what it does now. Check that it should."""

from dragon import Dragon


def test_feed_when_food_is_apple_updates_hunger():
    dragon = Dragon("Bob")
    assert dragon.feed("apple") == 4
    assert dragon.hunger == 4


def test_feed_when_hunger_is_zero_returns_zero():
    dragon = Dragon("Bob")
    dragon.feed("steak")
    dragon.feed("steak")
    assert dragon.feed("b") == 0


def test_play_with_hours_1_updates_hunger():
    dragon = Dragon("Bob")
    dragon.play(1)
    assert dragon.hunger == 6
    assert dragon.energy == 3


def test_sleep_when_hunger_less_than_8_updates_hunger():
    dragon = Dragon("Bob")
    assert dragon.sleep() == 10
    assert dragon.hunger == 7
    assert dragon.energy == 10
    assert dragon.days == 1
