"""Tests of cache.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from cache import Cache


def test_wait_with_seconds_1_returns_1_item():
    cache = Cache(1)
    cache.put("apple", 1, 1)
    assert cache.wait(1) == ["apple"]
    assert cache.now == 1
    assert cache.keys() == []


def test_wait_with_seconds_26_returns_1_item():
    cache = Cache(1)
    cache.put("tree", 2, None)
    cache.put("tree", 0)
    cache.put("banana", 2, 4)
    cache.put("banana", 0, 8)
    assert cache.wait(26) == ["banana"]
    assert cache.now == 26
    assert cache.keys() == []


def test_wait_when_seconds_is_negative_raises_value_error():
    cache = Cache(2)
    with pytest.raises(ValueError, match="^time does not run backwards$"):
        cache.wait(-1)


def test_hit_rate_when_lookups_is_not_positive_returns_zero():
    cache = Cache(1)
    assert cache.hit_rate() == pytest.approx(0.0)


def test_hit_rate_after_get_2_times_returns_0_point_5():
    cache = Cache(1)
    cache.get("apple")
    cache.put("apple", 0)
    cache.get("apple")
    assert cache.hit_rate() == pytest.approx(0.5)
