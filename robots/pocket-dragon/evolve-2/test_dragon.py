"""Tests of dragon.py, generated from what it does now. Check that it should."""

from dragon import Dragon


def test_feed_when_food_is_chilli_returns_5():
    dragon = Dragon("Ada")
    assert dragon.feed("chilli") == 5
    assert dragon.fiery is True


def test_feed_after_sleep_2_times_returns_5():
    dragon = Dragon("Ada")
    dragon.sleep()
    dragon.sleep()
    assert dragon.feed("steak") == 5
    assert dragon.hunger == 5
    assert dragon.mood() == "calm"


def test_play_after_sleep_updates_hunger():
    dragon = Dragon("Ada")
    dragon.sleep()
    dragon.play(5)
    assert dragon.hunger == 10
    assert dragon.energy == 0
    assert dragon.mood() == "grumpy"


def test_sleep_after_feed_returns_10():
    dragon = Dragon("Ada")
    dragon.sleep()
    dragon.sleep()
    dragon.feed("apple")
    assert dragon.sleep() == 10
    assert dragon.hunger == 10
    assert dragon.days == 3


def test_breathe_when_days_at_least_3_returns_fire():
    dragon = Dragon("Ada")
    dragon.sleep()
    dragon.sleep()
    dragon.sleep()
    dragon.feed("chilli")
    assert dragon.breathe() == "fire"
    assert dragon.fiery is False


def test_breathe_after_feed_returns_fire():
    dragon = Dragon("Ada")
    dragon.sleep()
    dragon.sleep()
    dragon.sleep()
    dragon.sleep()
    dragon.feed("chilli")
    assert dragon.breathe() == "fire"
    assert dragon.fiery is False


def test_mood_when_hunger_at_least_8_returns_grumpy():
    dragon = Dragon("Ada")
    dragon.sleep()
    dragon.play(2)
    assert dragon.mood() == "grumpy"


def test_mood_when_energy_at_least_8_returns_delighted():
    dragon = Dragon("Ada")
    dragon.sleep()
    dragon.feed("apple")
    dragon.feed("apple")
    dragon.feed("apple")
    dragon.feed("apple")
    dragon.feed("apple")
    assert dragon.mood() == "delighted"


def test_mood_after_play_returns_grumpy():
    dragon = Dragon("Grace Hopper")
    dragon.sleep()
    dragon.play(1)
    assert dragon.mood() == "grumpy"


def test_mood_after_feed_4_times_returns_calm():
    dragon = Dragon("Ada")
    dragon.feed("apple")
    dragon.feed("apple")
    dragon.feed("apple")
    dragon.feed("apple")
    assert dragon.mood() == "calm"


def test_mood_after_feed_6_times_returns_delighted():
    dragon = Dragon("Ada")
    dragon.sleep()
    dragon.play(1)
    dragon.feed("apple")
    dragon.feed("apple")
    dragon.feed("apple")
    dragon.feed("apple")
    dragon.feed("apple")
    dragon.feed("apple")
    assert dragon.mood() == "delighted"
