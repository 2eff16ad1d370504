"""Tests of dragon.py, generated from what it does now. Check that it should."""

from dragon import Dragon


def test_feed_when_hunger_is_zero_returns_zero():
    dragon = Dragon("Ada")
    dragon.feed("steak")
    dragon.feed("steak")
    assert dragon.feed("a") == 0


def test_feed_with_food_apple_updates_hunger():
    dragon = Dragon("Bob")
    dragon.sleep()
    dragon.play(2)
    assert dragon.feed("apple") == 8
    assert dragon.hunger == 8
