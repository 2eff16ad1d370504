"""Tests of dragon.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from dragon import Dragon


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


def test_play_when_hours_at_least_1_updates_hunger():
    dragon = Dragon("1")
    dragon.play(1)
    assert dragon.hunger == 6
    assert dragon.energy == 3


def test_play_with_hours_5_updates_hunger():
    dragon = Dragon("Bob")
    dragon.breathe()
    dragon.breathe()
    dragon.sleep()
    dragon.breathe()
    dragon.breathe()
    dragon.breathe()
    dragon.play(5)
    assert dragon.hunger == 10
    assert dragon.energy == 0
    assert dragon.mood() == "grumpy"


def test_sleep_after_sleep_updates_hunger():
    dragon = Dragon("Bob")
    dragon.play(1)
    dragon.play(1)
    dragon.sleep()
    assert dragon.sleep() == 8
    assert dragon.hunger == 10
    assert dragon.energy == 8
    assert dragon.days == 2


def test_mood_when_energy_at_most_2_returns_sleepy():
    dragon = Dragon("1")
    dragon.play(1)
    dragon.play(1)
    assert dragon.mood() == "sleepy"
