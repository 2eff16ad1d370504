"""Tests of dragon.py, generated from what it does now. Check that it should."""

from dragon import Dragon


def test_feed_with_food_steak_updates_hunger():
    dragon = Dragon("Ada")
    dragon.sleep()
    dragon.sleep()
    assert dragon.feed("steak") == 5
    assert dragon.hunger == 5
    assert dragon.mood() == "calm"


def test_sleep_after_sleep_2_times_updates_hunger():
    dragon = Dragon("Ada")
    dragon.feed("apple")
    dragon.sleep()
    dragon.sleep()
    assert dragon.sleep() == 10
    assert dragon.hunger == 10
    assert dragon.days == 3


def test_breathe_with_fiery_returns_smoke():
    dragon = Dragon("Ada")
    dragon.feed("chilli")
    assert dragon.breathe() == "smoke"
    assert dragon.fiery is False


def test_breathe_when_days_at_least_3_returns_fire():
    dragon = Dragon("Ada")
    dragon.feed("chilli")
    dragon.sleep()
    dragon.sleep()
    dragon.sleep()
    assert dragon.breathe() == "fire"
    assert dragon.fiery is False


def test_breathe_after_sleep_4_times_returns_fire():
    dragon = Dragon("Ada")
    dragon.feed("chilli")
    dragon.sleep()
    dragon.sleep()
    dragon.sleep()
    dragon.sleep()
    assert dragon.breathe() == "fire"
    assert dragon.fiery is False


def test_mood_when_energy_at_most_2_returns_sleepy():
    dragon = Dragon("Ada")
    dragon.play(2)
    assert dragon.mood() == "sleepy"
    assert dragon.hunger == 7
    assert dragon.energy == 1


def test_mood_when_energy_at_least_8_returns_delighted():
    dragon = Dragon("Ada")
    dragon.feed("apple")
    dragon.feed("apple")
    dragon.feed("apple")
    dragon.feed("apple")
    dragon.sleep()
    dragon.feed("apple")
    assert dragon.mood() == "delighted"


def test_mood_after_play_returns_calm():
    dragon = Dragon("Ada")
    dragon.play(1)
    assert dragon.mood() == "calm"
