"""Tests of cache.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from cache import Cache


def test_new_cache_when_capacity_less_than_1_raises_value_error():
    with pytest.raises(ValueError, match="^the capacity is at least 1$"):
        Cache(0)


def test_put_when_lifetime_is_positive_updates_keys():
    cache = Cache(2)
    cache.put("tree", 1, 5)
    assert cache.keys() == ["tree"]


def test_put_when_lifetime_is_not_positive_raises_value_error():
    cache = Cache(1)
    with pytest.raises(ValueError, match="^a lifetime is positive$"):
        cache.put("Rome", 1, 0)


def test_put_with_negative_lifetime_raises_value_error():
    cache = Cache(1)
    with pytest.raises(ValueError, match="^a lifetime is positive$"):
        cache.put("Rome", 1, -1)


def test_get_with_key_apple_updates_hits():
    cache = Cache(4)
    cache.put("apple", 4)
    assert cache.get("apple") == 4
    assert cache.hits == 1
    assert cache.hit_rate() == pytest.approx(1.0)


def test_get_with_key_apple_updates_misses():
    cache = Cache(1)
    cache.get("apple")
    cache.get("apple")
    assert cache.misses == 2


def test_wait_when_expires_is_none_returns_empty_list():
    cache = Cache(1)
    cache.put("Rome", 1)
    assert cache.wait(1) == []
    assert cache.now == 1


def test_keys_with_capacity_1_returns_empty_list():
    cache = Cache(1)
    assert cache.keys() == []


def test_hit_rate_when_lookups_is_not_positive_returns_zero():
    cache = Cache(1)
    assert cache.hit_rate() == pytest.approx(0.0)


def test_hit_rate_after_get_2_times_returns_1():
    cache = Cache(17)
    cache.put("kiwi", 1)
    cache.get("kiwi")
    cache.put("Rome", 5)
    cache.get("Rome")
    assert cache.hit_rate() == pytest.approx(1.0)
    assert cache.hits == 2


def test_hit_rate_after_put_3_times_returns_zero():
    cache = Cache(7)
    cache.put("apple", 7)
    cache.put("Rome", 7)
    cache.put("apple", 12)
    assert cache.hit_rate() == pytest.approx(0.0)
    assert cache.keys() == ["Rome", "apple"]
