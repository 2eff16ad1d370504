"""Tests of cache.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from cache import Cache, CacheFull


def test_new_cache_when_capacity_less_than_1_raises_value_error():
    with pytest.raises(ValueError, match="^the capacity is at least 1$"):
        Cache(0)


def test_put_when_lifetime_is_not_positive_raises_value_error():
    cache = Cache(2)
    with pytest.raises(ValueError, match="^a lifetime is positive$"):
        cache.put("apple", 1, 0)


def test_put_when_pinned_raises_cache_full():
    cache = Cache(1)
    cache.put("tree", 2)
    cache.pin("tree")
    with pytest.raises(CacheFull, match="^every entry is pinned$"):
        cache.put("banana", 2)


def test_put_with_negative_lifetime_raises_value_error():
    cache = Cache(1)
    with pytest.raises(ValueError, match="^a lifetime is positive$"):
        cache.put("tree", 2, -1)


def test_get_with_key_apple_updates_hits():
    cache = Cache(1)
    cache.put("apple", -1)
    assert cache.get("apple") == -1
    assert cache.hits == 1
    assert cache.hit_rate() == pytest.approx(1.0)


def test_get_with_key_r_updates_hits():
    cache = Cache(7)
    cache.put("pear", 6, 7)
    cache.put("pear", 6, 7)
    cache.wait(7)
    cache.put("r", 6)
    assert cache.get("r") == 6
    assert cache.hits == 1
    assert cache.hit_rate() == pytest.approx(1.0)
    assert cache.keys() == ["r"]


def test_pin_when_key_not_in_entries_raises_key_error():
    cache = Cache(1)
    with pytest.raises(KeyError, match="^'apple'$"):
        cache.pin("apple")


def test_wait_with_zero_seconds_returns_empty_list():
    cache = Cache(2)
    assert cache.wait(0) == []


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


def test_hit_rate_after_get_2_times_returns_0_point_5():
    cache = Cache(1)
    cache.get("apple")
    cache.put("apple", 0)
    cache.get("apple")
    assert cache.hit_rate() == pytest.approx(0.5)
