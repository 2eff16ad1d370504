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


def test_get_when_key_in_entries_updates_hits():
    cache = Cache(1)
    cache.put("apple", 1)
    assert cache.get("apple") == 1
    assert cache.hits == 1
    assert cache.hit_rate() == pytest.approx(1.0)


def test_wait_when_expires_at_most_now_returns_1_item():
    cache = Cache(1)
    cache.put("apple", 2, 1)
    assert cache.wait(1) == ["apple"]
    assert cache.now == 1
    assert cache.keys() == []
