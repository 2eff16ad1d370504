"""Tests of cache.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from cache import Cache, CacheFull


def test_new_cache_when_capacity_less_than_1_raises_value_error():
    with pytest.raises(ValueError, match="^the capacity is at least 1$"):
        Cache(0)


def test_put_with_key_a_returns_empty_text():
    cache = Cache(3)
    cache.put("tree", 4)
    cache.put("", 1)
    cache.pin("tree")
    cache.put("apple", 8)
    assert cache.put("a", 2) == ""
    assert cache.keys() == ["tree", "apple", "a"]


def test_put_when_lifetime_is_not_positive_raises_value_error():
    cache = Cache(3)
    with pytest.raises(ValueError, match="^a lifetime is positive$"):
        cache.put("apple", 1, 0)


def test_put_with_pinned_raises_cache_full():
    cache = Cache(1)
    cache.put("Ada", 1)
    cache.pin("Ada")
    with pytest.raises(CacheFull, match="^every entry is pinned$"):
        cache.put("banana", 1)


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


def test_pin_with_key_ccbcaaac_changes_nothing():
    cache = Cache(19)
    cache.put("ccbcaaac", 20)
    cache.put("ccbcaaac", 20)
    cache.wait(10)
    cache.put("ccbcaaac", 20, 7)
    cache.get("ccbcaaac")
    assert cache.pin("ccbcaaac") is None
    assert cache.capacity == 19
    assert cache.now == 10


def test_pin_when_key_not_in_entries_raises_key_error():
    cache = Cache(12)
    with pytest.raises(KeyError, match="^'Ada'$"):
        cache.pin("Ada")


def test_wait_with_zero_seconds_returns_empty_list():
    cache = Cache(1)
    assert cache.wait(0) == []


def test_wait_when_expires_more_than_now_returns_empty_list():
    cache = Cache(2)
    cache.put("apple", 3)
    cache.put("river", 3, 10)
    assert cache.wait(6) == []
    assert cache.now == 6


def test_wait_with_seconds_6_returns_1_item():
    cache = Cache(1)
    cache.put("kiwi", 2, 3)
    assert cache.wait(6) == ["kiwi"]
    assert cache.now == 6
    assert cache.keys() == []


def test_wait_when_seconds_is_negative_raises_value_error():
    cache = Cache(20)
    with pytest.raises(ValueError, match="^time does not run backwards$"):
        cache.wait(-1)


def test_keys_after_put_returns_1_item():
    cache = Cache(5)
    cache.put("apple", 4)
    assert cache.keys() == ["apple"]


def test_hit_rate_after_get_2_times_returns_0_point_5():
    cache = Cache(12)
    cache.put("apple", 5)
    cache.get("apple")
    cache.get("kiwi")
    assert cache.hit_rate() == pytest.approx(0.5)


def test_hit_rate_after_get_2_times_returns_zero():
    cache = Cache(1)
    cache.get("pear")
    cache.get("pear")
    assert cache.hit_rate() == pytest.approx(0.0)
    assert cache.misses == 2
