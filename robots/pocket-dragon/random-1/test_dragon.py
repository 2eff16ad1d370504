"""Tests of dragon.py, generated from what it does now. Check that it should."""

from dragon import Dragon


def test_play_after_sleep_updates_hunger():
    dragon = Dragon("Ada")
    dragon.sleep()
    dragon.play(5)
    assert dragon.hunger == 10
    assert dragon.energy == 0
    assert dragon.mood() == "grumpy"


def test_sleep_when_hunger_less_than_8_returns_10():
    dragon = Dragon("Ada")
    assert dragon.sleep() == 10
    assert dragon.hunger == 7
    assert dragon.energy == 10
    assert dragon.days == 1


def test_sleep_when_hunger_at_least_8_returns_10():
    dragon = Dragon("Ada")
    dragon.play(1)
    dragon.sleep()
    assert dragon.sleep() == 10
    assert dragon.hunger == 10
    assert dragon.energy == 10
    assert dragon.days == 2
