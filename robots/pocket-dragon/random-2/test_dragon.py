"""Tests of dragon.py, generated from what it does now. Check that it should."""

from dragon import Dragon


def test_feed_when_food_is_chilli_returns_5():
    dragon = Dragon("Ada")
    assert dragon.feed("chilli") == 5
    assert dragon.fiery is True


def test_sleep_when_hunger_at_least_8_returns_10():
    dragon = Dragon("Ada")
    dragon.play(1)
    dragon.sleep()
    assert dragon.sleep() == 10
    assert dragon.hunger == 10
    assert dragon.energy == 10
    assert dragon.days == 2


def test_mood_when_hunger_at_least_8_returns_grumpy():
    dragon = Dragon("Ada")
    dragon.play(1)
    dragon.sleep()
    assert dragon.mood() == "grumpy"
