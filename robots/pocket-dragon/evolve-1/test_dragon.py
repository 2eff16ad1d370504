"""Tests of dragon.py, generated from what it does now. Check that it should."""

from dragon import Dragon


def test_play_with_hours_4_updates_hunger():
    dragon = Dragon("Ada")
    dragon.play(1)
    dragon.sleep()
    dragon.play(4)
    assert dragon.hunger == 10
    assert dragon.energy == 0


def test_sleep_after_feed_2_times_updates_hunger():
    dragon = Dragon("Grace Hopper")
    dragon.sleep()
    dragon.feed("apple")
    dragon.sleep()
    dragon.sleep()
    dragon.feed("steak")
    assert dragon.sleep() == 10
    assert dragon.hunger == 8
    assert dragon.days == 4
    assert dragon.mood() == "grumpy"


def test_mood_when_hunger_at_least_8_returns_grumpy():
    dragon = Dragon("a")
    dragon.sleep()
    dragon.sleep()
    assert dragon.mood() == "grumpy"
    assert dragon.energy == 10
    assert dragon.days == 2


def test_mood_after_feed_2_times_returns_delighted():
    dragon = Dragon("Ada")
    dragon.sleep()
    dragon.sleep()
    dragon.sleep()
    dragon.feed("steak")
    dragon.feed("steak")
    assert dragon.mood() == "delighted"


def test_mood_with_name_ada_returns_delighted():
    dragon = Dragon("Ada")
    dragon.sleep()
    dragon.play(1)
    dragon.feed("steak")
    dragon.feed("steak")
    assert dragon.mood() == "delighted"
    assert dragon.hunger == 0


def test_mood_after_play_returns_calm():
    dragon = Dragon("Ada")
    dragon.play(1)
    assert dragon.mood() == "calm"
