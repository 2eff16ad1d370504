"""Tests of dragon.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from dragon import Dragon


def test_new_dragon_when_not_name_strip_raises_value_error():
    with pytest.raises(ValueError, match="^a dragon needs a name$"):
        Dragon("")


def test_play_when_hours_less_than_1_raises_value_error():
    dragon = Dragon("Ada")
    with pytest.raises(ValueError, match="^play for at least an hour$"):
        dragon.play(0)


def test_sleep_after_sleep_updates_hunger():
    dragon = Dragon("Bob")
    dragon.play(1)
    dragon.sleep()
    assert dragon.sleep() == 10
    assert dragon.hunger == 10
    assert dragon.energy == 10
    assert dragon.days == 2
