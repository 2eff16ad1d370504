"""Tests of cache.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from cache import Cache


def test_new_cache_with_capacity_2():
    cache = Cache(2)
    assert cache.capacity == 2
    assert cache.now == 0
    assert cache.hits == 0
    assert cache.misses == 0
    assert cache.keys() == []
    assert cache.hit_rate() == pytest.approx(0.0)


def test_new_cache_when_capacity_less_than_1_raises_value_error():
    with pytest.raises(ValueError, match="^the capacity is at least 1$"):
        Cache(0)


def test_wait_with_zero_seconds_returns_empty_list():
    cache = Cache(11)
    cache.put("river", 1, 14)
    assert cache.wait(0) == []


def test_wait_with_seconds_1_returns_1_item():
    cache = Cache(1)
    cache.put("apple", 1, 1)
    assert cache.wait(1) == ["apple"]
    assert cache.now == 1
    assert cache.keys() == []


def test_wait_when_seconds_is_negative_raises_value_error():
    cache = Cache(1)
    with pytest.raises(ValueError, match="^time does not run backwards$"):
        cache.wait(-1)


def test_keys_after_put_returns_1_item():
    cache = Cache(1)
    cache.put("apple", 13)
    assert cache.keys() == ["apple"]
