"""Tests of dragon.py, generated from what it does now. Check that it should."""

from dragon import Dragon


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


def test_breathe_after_feed_returns_fire():
    dragon = Dragon("Ada")
    dragon.sleep()
    dragon.sleep()
    dragon.sleep()
    dragon.sleep()
    dragon.feed("chilli")
    assert dragon.breathe() == "fire"
    assert dragon.fiery is False


def test_breathe_after_sleep_2_times_returns_smoke():
    dragon = Dragon("Bob")
    dragon.sleep()
    dragon.feed("chilli")
    dragon.sleep()
    assert dragon.breathe() == "smoke"
    assert dragon.fiery is False


def test_mood_when_hunger_less_than_8_returns_calm():
    dragon = Dragon("Bob")
    assert dragon.mood() == "calm"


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
