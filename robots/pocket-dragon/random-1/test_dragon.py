"""Tests of dragon.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from dragon import Dragon


def test_new_dragon_when_not_name_strip_raises_value_error():
    with pytest.raises(ValueError, match="^a dragon needs a name$"):
        Dragon("")


def test_feed_when_food_is_apple_updates_hunger():
    dragon = Dragon("Ada")
    assert dragon.feed("apple") == 4
    assert dragon.hunger == 4


def test_feed_when_food_is_chilli_updates_fiery():
    dragon = Dragon("Ada")
    assert dragon.feed("chilli") == 5
    assert dragon.fiery is True


def test_feed_with_food_stone_raises_value_error():
    dragon = Dragon("a")
    with pytest.raises(ValueError, match="^dragons do not eat stone$"):
        dragon.feed("stone")


def test_play_when_hours_at_least_1_updates_hunger():
    dragon = Dragon("1")
    dragon.play(1)
    assert dragon.hunger == 6
    assert dragon.energy == 3


def test_breathe_without_fiery_returns_air():
    dragon = Dragon("a")
    assert dragon.breathe() == "air"
