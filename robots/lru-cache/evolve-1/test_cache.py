"""Tests of cache.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from cache import Cache


def test_new_cache_when_capacity_at_least_1():
    result = Cache(1)
    assert isinstance(result, Cache)
    assert result.capacity == 1
    assert result.now == 0
    assert result.hits == 0
    assert result.misses == 0
    assert result.keys() == []
    assert result.hit_rate() == pytest.approx(0.0)


def test_put_when_old_is_not_none_changes_nothing():
    cache = Cache(4)
    cache.put("1", 1)
    assert cache.put("1", 1) is None


def test_put_when_lifetime_is_not_positive_raises_value_error():
    cache = Cache(1)
    with pytest.raises(ValueError, match="a lifetime is positive"):
        cache.put("Ada", 1, 0)


def test_put_with_zero_value_raises_value_error():
    cache = Cache(1)
    with pytest.raises(ValueError, match="a lifetime is positive"):
        cache.put("apple", 0, -1)


def test_wait_with_zero_seconds_returns_empty_list():
    cache = Cache(1)
    assert cache.wait(0) == []


def test_wait_when_expires_more_than_now_returns_empty_list():
    cache = Cache(9)
    cache.put("apple", 7, 10)
    assert cache.wait(9) == []
    assert cache.now == 9


def test_hit_rate_after_get_2_times_returns_0_point_5():
    cache = Cache(3)
    cache.put("level", 1)
    cache.get("level")
    cache.get("Ada")
    assert cache.hit_rate() == pytest.approx(0.5)
