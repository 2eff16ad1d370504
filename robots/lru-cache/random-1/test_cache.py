"""Tests of cache.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from cache import Cache


def test_new_cache_of_2():
    result = Cache(2)
    assert isinstance(result, Cache)
    assert result.capacity == 2
    assert result.now == 0
    assert result.hits == 0
    assert result.misses == 0
    assert result.keys() == []
    assert result.hit_rate() == pytest.approx(0.0)


def test_new_cache_when_capacity_less_than_1_raises_value_error():
    with pytest.raises(ValueError, match="the capacity is at least 1"):
        Cache(0)


def test_put_when_lifetime_is_positive_updates_keys():
    cache = Cache(1)
    cache.put("apple", 2, 6)
    assert cache.keys() == ["apple"]


def test_put_when_old_is_not_none_changes_nothing():
    cache = Cache(2)
    cache.put("tree", 1)
    assert cache.put("tree", 7) is None


def test_put_with_negative_lifetime_raises_value_error():
    cache = Cache(2)
    with pytest.raises(ValueError, match="a lifetime is positive"):
        cache.put("apple", 4, -1)


def test_wait_when_seconds_is_negative_raises_value_error():
    cache = Cache(1)
    with pytest.raises(ValueError, match="time does not run backwards"):
        cache.wait(-1)
