"""Tests of cache.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from cache import Cache


def test_new_cache_when_capacity_at_least_1():
    cache = Cache(1)
    assert cache.capacity == 1
    assert cache.now == 0
    assert cache.hits == 0
    assert cache.misses == 0
    assert cache.keys() == []
    assert cache.hit_rate() == pytest.approx(0.0)


def test_new_cache_when_capacity_less_than_1_raises_value_error():
    with pytest.raises(ValueError, match="^the capacity is at least 1$"):
        Cache(0)


def test_put_when_entries_length_is_capacity_returns_empty_text():
    cache = Cache(1)
    cache.put("", 1)
    assert cache.put("e", 3) == ""
    assert cache.keys() == ["e"]


def test_put_when_lifetime_is_not_positive_raises_value_error():
    cache = Cache(1)
    with pytest.raises(ValueError, match="^a lifetime is positive$"):
        cache.put("Rome", 1, 0)


def test_put_with_negative_lifetime_raises_value_error():
    cache = Cache(1)
    with pytest.raises(ValueError, match="^a lifetime is positive$"):
        cache.put("Rome", 1, -1)


def test_pin_when_key_not_in_entries_raises_key_error():
    cache = Cache(1)
    with pytest.raises(KeyError, match="^'apple'$"):
        cache.pin("apple")


def test_wait_when_expires_at_most_now_returns_1_item():
    cache = Cache(1)
    cache.put("apple", 2, 8)
    assert cache.wait(13) == ["apple"]
    assert cache.now == 13
    assert cache.keys() == []


def test_wait_with_seconds_zero_returns_empty_list():
    cache = Cache(11)
    cache.get("river")
    cache.put("river", 25)
    cache.put("river", 25, 14)
    cache.pin("river")
    assert cache.wait(0) == []


def test_wait_when_seconds_is_negative_raises_value_error():
    cache = Cache(1)
    with pytest.raises(ValueError, match="^time does not run backwards$"):
        cache.wait(-1)


def test_hit_rate_after_get_2_times_returns_0_point_5():
    cache = Cache(4)
    cache.put("apple", 4)
    cache.get("h")
    cache.get("apple")
    assert cache.hit_rate() == pytest.approx(0.5)
