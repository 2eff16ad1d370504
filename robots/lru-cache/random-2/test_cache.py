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


def test_put_when_old_is_not_none_changes_nothing():
    cache = Cache(1)
    cache.put("apple", 8)
    assert cache.put("apple", 1, 5) is None


def test_get_when_key_not_in_entries_updates_misses():
    cache = Cache(1)
    cache.get("apple")
    assert cache.misses == 1


def test_wait_when_expires_is_none_returns_empty_list():
    cache = Cache(3)
    cache.put("level", 7)
    assert cache.wait(7) == []
    assert cache.now == 7


def test_wait_when_expires_is_not_none_returns_empty_list():
    cache = Cache(1)
    cache.put("apple", 1, 2)
    assert cache.wait(1) == []
    assert cache.now == 1
