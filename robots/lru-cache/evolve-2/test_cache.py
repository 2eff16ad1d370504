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


def test_put_when_lifetime_is_not_positive_raises_value_error():
    cache = Cache(1)
    with pytest.raises(ValueError, match="a lifetime is positive"):
        cache.put("Ada", 1, 0)


def test_put_with_zero_value_raises_value_error():
    cache = Cache(1)
    with pytest.raises(ValueError, match="a lifetime is positive"):
        cache.put("apple", 0, -1)


def test_get_when_key_in_entries_returns_5():
    cache = Cache(2)
    cache.put("BbA1bA1a", 5)
    assert cache.get("BbA1bA1a") == 5
    assert cache.hits == 1
    assert cache.hit_rate() == pytest.approx(1.0)


def test_wait_with_zero_seconds_returns_empty_list():
    cache = Cache(1)
    assert cache.wait(0) == []


def test_wait_when_expires_at_most_now_returns_1_item():
    cache = Cache(3)
    cache.put("apple", 0, 1)
    assert cache.wait(1) == ["apple"]
    assert cache.now == 1
    assert cache.keys() == []


def test_wait_after_put_returns_1_item():
    cache = Cache(3)
    cache.put("apple", 0, 1)
    assert cache.wait(2) == ["apple"]
    assert cache.now == 2
    assert cache.keys() == []


def test_wait_after_put_3_times_returns_empty_list():
    cache = Cache(2)
    cache.put("one two two three", 6, 3)
    cache.get("Ada")
    cache.get("a")
    cache.put("river", 5, 4)
    cache.put("a", 2)
    assert cache.wait(2) == []
    assert cache.now == 2


def test_keys_after_put_returns_1_item():
    cache = Cache(1)
    cache.put("apple", 19)
    assert cache.keys() == ["apple"]


def test_hit_rate_after_get_2_times_returns_0_point_5():
    cache = Cache(3)
    cache.put("level", 1)
    cache.get("level")
    cache.get("Ada")
    assert cache.hit_rate() == pytest.approx(0.5)
