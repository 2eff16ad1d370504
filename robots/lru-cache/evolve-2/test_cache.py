"""Tests of cache.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from cache import Cache


def test_put_with_zero_value_returns_ada():
    cache = Cache(1)
    cache.put("Ada", 1)
    assert cache.put("banana", 0) == "Ada"
    assert cache.keys() == ["banana"]


def test_put_when_lifetime_is_not_positive_raises_value_error():
    cache = Cache(3)
    with pytest.raises(ValueError, match="^a lifetime is positive$"):
        cache.put("apple", 1, 0)


def test_put_with_negative_lifetime_raises_value_error():
    cache = Cache(3)
    with pytest.raises(ValueError, match="^a lifetime is positive$"):
        cache.put("apple", 1, -1)


def test_get_after_wait_4_times_updates_hits():
    cache = Cache(3)
    cache.put("rhxlbipretedfg", 8, 7)
    cache.wait(7)
    cache.wait(2)
    cache.wait(7)
    cache.put("banana", 0)
    cache.wait(3)
    assert cache.get("banana") == 0
    assert cache.hits == 1
    assert cache.hit_rate() == pytest.approx(1.0)


def test_wait_when_expires_more_than_now_returns_empty_list():
    cache = Cache(2)
    cache.put("apple", 3)
    cache.put("river", 3, 10)
    assert cache.wait(6) == []
    assert cache.now == 6


def test_hit_rate_when_lookups_is_not_positive_returns_zero():
    cache = Cache(2)
    assert cache.hit_rate() == pytest.approx(0.0)


def test_hit_rate_after_get_2_times_returns_0_point_5():
    cache = Cache(12)
    cache.put("apple", 5)
    cache.get("apple")
    cache.get("kiwi")
    assert cache.hit_rate() == pytest.approx(0.5)


def test_hit_rate_after_get_2_times_returns_1():
    cache = Cache(2)
    cache.put("apple", 1)
    cache.get("apple")
    cache.get("apple")
    assert cache.hit_rate() == pytest.approx(1.0)
    assert cache.hits == 2
