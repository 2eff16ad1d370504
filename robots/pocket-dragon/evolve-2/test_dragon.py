"""Tests of dragon.py, generated from what it does now. Check that it should."""

from dragon import Dragon


def test_feed_when_hunger_is_zero_returns_zero():
    dragon = Dragon("Ada")
    dragon.feed("steak")
    dragon.feed("steak")
    assert dragon.feed("s") == 0
    assert dragon.hunger == 0


def test_play_with_hours_5_updates_hunger():
    dragon = Dragon("Ada")
    dragon.breathe()
    dragon.breathe()
    dragon.breathe()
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


def test_breathe_when_days_at_least_3_returns_fire():
    dragon = Dragon("Ada")
    dragon.feed("chilli")
    dragon.sleep()
    dragon.sleep()
    dragon.sleep()
    assert dragon.breathe() == "fire"
    assert dragon.fiery is False
    assert dragon.hunger == 10


def test_breathe_after_sleep_4_times_returns_fire():
    dragon = Dragon("Ada")
    dragon.feed("chilli")
    dragon.sleep()
    dragon.sleep()
    dragon.sleep()
    dragon.sleep()
    assert dragon.breathe() == "fire"
    assert dragon.fiery is False


def test_mood_when_hunger_at_most_2_returns_calm():
    dragon = Dragon("Ada")
    dragon.feed("steak")
    assert dragon.mood() == "calm"
    assert dragon.hunger == 1


def test_mood_when_energy_at_least_8_returns_delighted():
    dragon = Dragon("Ada")
    dragon.feed("steak")
    dragon.feed("steak")
    dragon.sleep()
    assert dragon.mood() == "delighted"


def test_mood_after_sleep_returns_delighted():
    dragon = Dragon("Ada")
    dragon.feed("steak")
    dragon.play(1)
    dragon.feed("steak")
    dragon.sleep()
    assert dragon.mood() == "delighted"


def test_mood_after_play_returns_calm():
    dragon = Dragon("Bob")
    dragon.play(1)
    assert dragon.mood() == "calm"
