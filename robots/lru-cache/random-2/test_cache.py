"""Tests of cache.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from cache import Cache


def test_new_cache_with_capacity_3():
    cache = Cache(3)
    assert cache.capacity == 3
    assert cache.now == 0
    assert cache.hits == 0
    assert cache.misses == 0
    assert cache.keys() == []
    assert cache.hit_rate() == pytest.approx(0.0)


def test_put_when_lifetime_is_not_positive_raises_value_error():
    cache = Cache(1)
    with pytest.raises(ValueError, match="^a lifetime is positive$"):
        cache.put("tree", 2, 0)


def test_get_when_key_in_entries_updates_hits():
    cache = Cache(2)
    cache.put("apple", 0)
    assert cache.get("apple") == 0
    assert cache.hits == 1
    assert cache.hit_rate() == pytest.approx(1.0)


def test_wait_when_seconds_is_negative_raises_value_error():
    cache = Cache(2)
    with pytest.raises(ValueError, match="^time does not run backwards$"):
        cache.wait(-1)


def test_hit_rate_after_get_2_times_returns_0_point_5():
    cache = Cache(2)
    cache.put("apple", 0)
    cache.get("a")
    cache.get("apple")
    assert cache.hit_rate() == pytest.approx(0.5)
