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


def test_put_with_zero_value_changes_nothing():
    cache = Cache(1)
    cache.put("tree", 2)
    assert cache.put("tree", 0) is None


def test_put_with_negative_lifetime_raises_value_error():
    cache = Cache(1)
    with pytest.raises(ValueError, match="^a lifetime is positive$"):
        cache.put("tree", 2, -1)


def test_get_when_key_not_in_entries_updates_misses():
    cache = Cache(3)
    cache.get("apple")
    assert cache.misses == 1


def test_get_after_put_updates_hits():
    cache = Cache(1)
    cache.put("apple", 0)
    assert cache.get("apple") == 0
    assert cache.hits == 1
    assert cache.hit_rate() == pytest.approx(1.0)


def test_wait_when_expires_is_not_none_returns_empty_list():
    cache = Cache(1)
    cache.put("banana", 2, 2)
    assert cache.wait(1) == []
    assert cache.now == 1


def test_keys_after_get_2_times_returns_1_item():
    cache = Cache(1)
    cache.put("Ada", 0)
    cache.get("Ada")
    cache.get("Ada")
    assert cache.keys() == ["Ada"]
    assert cache.hits == 2
