"""Tests of cache.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from cache import Cache, CacheFull


def test_new_cache_when_capacity_less_than_1_raises_value_error():
    with pytest.raises(ValueError, match="the capacity is at least 1"):
        Cache(0)


def test_put_when_old_is_not_none_changes_nothing():
    cache = Cache(4)
    cache.put("1", 1)
    assert cache.put("1", 1) is None


def test_put_after_put_returns_empty_text():
    cache = Cache(1)
    cache.put("", 1)
    assert cache.put("apple", 2) == ""
    assert cache.keys() == ["apple"]


def test_put_after_wait_2_times_changes_nothing():
    cache = Cache(34)
    cache.put("miwuzkde", 34)
    cache.get("miwuzkde")
    cache.wait(0)
    cache.put("abicfazgfwxphhij", 9, 2)
    cache.wait(10)
    assert cache.put("miwuzkde", 4, 11) is None


def test_put_when_lifetime_is_not_positive_raises_value_error():
    cache = Cache(1)
    with pytest.raises(ValueError, match="a lifetime is positive"):
        cache.put("Ada", 1, 0)


def test_put_with_pinned_raises_cache_full():
    cache = Cache(1)
    cache.put("bABbabA", 7)
    cache.pin("bABbabA")
    with pytest.raises(CacheFull, match="every entry is pinned"):
        cache.put("apple", 2)


def test_put_with_zero_value_raises_value_error():
    cache = Cache(1)
    with pytest.raises(ValueError, match="a lifetime is positive"):
        cache.put("apple", 0, -1)


def test_pin_when_key_in_entries_changes_nothing():
    cache = Cache(2)
    cache.put("BbA1bA1a", 5)
    assert cache.pin("BbA1bA1a") is None
    assert cache.capacity == 2
    assert cache.now == 0


def test_pin_when_key_not_in_entries_raises_key_error():
    cache = Cache(1)
    with pytest.raises(KeyError, match="'tree'"):
        cache.pin("tree")


def test_wait_when_expires_at_most_now_returns_1_item():
    cache = Cache(3)
    cache.put("apple", 0, 1)
    assert cache.wait(1) == ["apple"]
    assert cache.now == 1
    assert cache.keys() == []


def test_wait_after_put_3_times_returns_empty_list():
    cache = Cache(2)
    cache.put("one two two three", 6, 3)
    cache.get("Ada")
    cache.get("a")
    cache.put("river", 5, 4)
    cache.put("a", 2)
    assert cache.wait(2) == []
    assert cache.now == 2


def test_wait_when_seconds_is_negative_raises_value_error():
    cache = Cache(1)
    with pytest.raises(ValueError, match="time does not run backwards"):
        cache.wait(-1)


def test_hit_rate_after_get_2_times_returns_0_point_5():
    cache = Cache(3)
    cache.put("level", 1)
    cache.get("level")
    cache.get("Ada")
    assert cache.hit_rate() == pytest.approx(0.5)
