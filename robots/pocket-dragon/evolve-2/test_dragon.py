"""Tests of dragon.py, generated from what it does now. Check that it should."""

from dragon import Dragon


def test_new_dragon_when_name_strip():
    dragon = Dragon("Ada")
    assert dragon.name == "Ada"
    assert dragon.hunger == 5
    assert dragon.energy == 5
    assert dragon.days == 0
    assert dragon.fiery is False
    assert dragon.mood() == "calm"


def test_feed_when_food_is_apple_updates_hunger():
    dragon = Dragon("Bob")
    assert dragon.feed("apple") == 4
    assert dragon.hunger == 4


def test_feed_when_hunger_is_zero_returns_zero():
    dragon = Dragon("Bob")
    dragon.feed("steak")
    dragon.feed("steak")
    assert dragon.feed("apple") == 0


def test_play_with_hours_1_updates_hunger():
    dragon = Dragon("Bob")
    dragon.play(1)
    assert dragon.hunger == 6
    assert dragon.energy == 3


def test_breathe_when_days_at_least_3_returns_fire():
    dragon = Dragon("Ada")
    dragon.sleep()
    dragon.sleep()
    dragon.sleep()
    dragon.feed("chilli")
    assert dragon.breathe() == "fire"
    assert dragon.fiery is False
    assert dragon.hunger == 10


def test_breathe_after_feed_returns_fire():
    dragon = Dragon("Ada")
    dragon.sleep()
    dragon.sleep()
    dragon.sleep()
    dragon.sleep()
    dragon.feed("chilli")
    assert dragon.breathe() == "fire"
    assert dragon.fiery is False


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


def test_mood_after_sleep_returns_grumpy():
    dragon = Dragon("Bob")
    dragon.play(1)
    dragon.sleep()
    assert dragon.mood() == "grumpy"
