"""Tests of dragon.py, generated from what it does now. Check that it should."""

from dragon import Dragon


def test_play_with_hours_1_updates_hunger():
    dragon = Dragon("Bob")
    dragon.play(1)
    assert dragon.hunger == 6
    assert dragon.energy == 3


def test_sleep_after_play_updates_energy():
    dragon = Dragon("Bob")
    dragon.sleep()
    dragon.sleep()
    dragon.sleep()
    dragon.play(2)
    assert dragon.sleep() == 8
    assert dragon.energy == 8
    assert dragon.days == 4


def test_mood_when_hunger_at_least_8_returns_grumpy():
    dragon = Dragon("Ada")
    dragon.sleep()
    dragon.sleep()
    assert dragon.mood() == "grumpy"
