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


def test_play_with_hours_5_updates_hunger():
    dragon = Dragon("Bob")
    dragon.sleep()
    dragon.play(5)
    assert dragon.hunger == 10
    assert dragon.energy == 0
    assert dragon.mood() == "grumpy"


def test_play_when_hours_less_than_1_raises_value_error():
    dragon = Dragon("Bob")
    with pytest.raises(ValueError, match="^play for at least an hour$"):
        dragon.play(0)


def test_mood_when_hunger_at_most_2_returns_calm():
    dragon = Dragon("Bob")
    dragon.feed("steak")
    assert dragon.mood() == "calm"


def test_mood_when_hunger_at_least_8_returns_grumpy():
    dragon = Dragon("Ada")
    dragon.sleep()
    dragon.sleep()
    assert dragon.mood() == "grumpy"
    assert dragon.energy == 10
    assert dragon.days == 2


def test_mood_when_energy_at_least_8_returns_delighted():
    dragon = Dragon("Bob")
    dragon.feed("steak")
    dragon.feed("steak")
    dragon.sleep()
    assert dragon.mood() == "delighted"


def test_mood_after_sleep_returns_delighted():
    dragon = Dragon("Bob")
    dragon.play(1)
    dragon.feed("steak")
    dragon.feed("steak")
    dragon.sleep()
    assert dragon.mood() == "delighted"
    assert dragon.energy == 8


def test_mood_after_sleep_returns_grumpy():
    dragon = Dragon("Bob")
    dragon.play(1)
    dragon.sleep()
    assert dragon.mood() == "grumpy"
