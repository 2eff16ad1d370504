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


def test_put_when_lifetime_is_not_none_updates_keys():
    cache = Cache(1)
    cache.put("Ada", 1, 7)
    assert cache.keys() == ["Ada"]


def test_get_when_key_not_in_entries_updates_misses():
    cache = Cache(2)
    cache.get("river")
    assert cache.misses == 1


def test_wait_when_seconds_is_negative_raises_value_error():
    cache = Cache(20)
    with pytest.raises(ValueError, match="^time does not run backwards$"):
        cache.wait(-1)
