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
    cache = Cache(2)
    cache.put("tree", 1)
    assert cache.put("tree", 7) is None


def test_get_after_put_2_times_updates_misses():
    cache = Cache(2)
    cache.wait(2)
    cache.put("bababb", 6, 4)
    cache.wait(0)
    cache.put("bababb", 1, 5)
    cache.get("BBBb A1BbBbb")
    assert cache.misses == 1
