"""Tests of cache.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from cache import Cache


def test_new_cache_with_capacity_4():
    cache = Cache(4)
    assert cache.capacity == 4
    assert cache.now == 0
    assert cache.hits == 0
    assert cache.misses == 0
    assert cache.keys() == []
    assert cache.hit_rate() == pytest.approx(0.0)


def test_put_with_key_of_16_characters_updates_keys():
    cache = Cache(6)
    cache.put("7512560293607462", 5)
    cache.wait(7)
    cache.wait(3)
    cache.get("000001")
    cache.put("000001", 61, 11)
    cache.wait(0)
    cache.put("7512560293607462", 61, None)
    assert cache.keys() == ["000001", "7512560293607462"]
    assert cache.now == 10


def test_wait_when_seconds_is_negative_raises_value_error():
    cache = Cache(20)
    with pytest.raises(ValueError, match="^time does not run backwards$"):
        cache.wait(-1)


def test_hit_rate_after_get_2_times_returns_1():
    cache = Cache(2)
    cache.put("apple", 1)
    cache.get("apple")
    cache.get("apple")
    assert cache.hit_rate() == pytest.approx(1.0)
    assert cache.hits == 2
