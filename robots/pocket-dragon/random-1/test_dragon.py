"""Tests of dragon.py, generated from what it does now. Check that it should."""

from dragon import Dragon


def test_play_with_hours_5_updates_hunger():
    dragon = Dragon("Bob")
    dragon.sleep()
    dragon.play(5)
    assert dragon.hunger == 10
    assert dragon.energy == 0
    assert dragon.mood() == "grumpy"


def test_sleep_when_hunger_at_least_8_updates_hunger():
    dragon = Dragon("Ada")
    dragon.sleep()
    dragon.play(1)
    assert dragon.sleep() == 10
    assert dragon.hunger == 10
    assert dragon.energy == 10
    assert dragon.days == 2
