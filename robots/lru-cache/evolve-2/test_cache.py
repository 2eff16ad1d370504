"""Tests of cache.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from cache import Cache


def test_new_cache_when_capacity_less_than_1_raises_value_error():
    with pytest.raises(ValueError, match="^the capacity is at least 1$"):
        Cache(0)


def test_put_with_key_apple_returns_empty_text():
    cache = Cache(2)
    cache.put("", 1)
    cache.put("1", 2)
    assert cache.put("apple", 1) == ""
    assert cache.keys() == ["1", "apple"]


def test_put_with_key_b1bab_1b_updates_keys():
    cache = Cache(4)
    cache.get("level")
    cache.get("Ada")
    cache.put("Rome", 5, 5)
    cache.wait(4)
    cache.wait(6)
    cache.put("B1BAB 1B", 6)
    assert cache.keys() == ["B1BAB 1B"]
    assert cache.now == 10
    assert cache.misses == 2


def test_wait_with_zero_seconds_returns_empty_list():
    cache = Cache(3)
    assert cache.wait(0) == []


def test_wait_with_seconds_7_returns_1_item():
    cache = Cache(2)
    cache.put("apple", 1, 2)
    assert cache.wait(7) == ["apple"]
    assert cache.now == 7
    assert cache.keys() == []


def test_hit_rate_when_lookups_is_not_positive_returns_zero():
    cache = Cache(13)
    assert cache.hit_rate() == pytest.approx(0.0)


def test_hit_rate_after_get_2_times_returns_0_point_5():
    cache = Cache(1)
    cache.put("apple", 1)
    cache.get("apple")
    cache.get("T")
    assert cache.hit_rate() == pytest.approx(0.5)
