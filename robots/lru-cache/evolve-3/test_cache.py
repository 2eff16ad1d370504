"""Tests of cache.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from cache import Cache, CacheFull


def test_new_cache_with_capacity_2():
    cache = Cache(2)
    assert cache.capacity == 2
    assert cache.now == 0
    assert cache.hits == 0
    assert cache.misses == 0
    assert cache.keys() == []
    assert cache.hit_rate() == pytest.approx(0.0)


def test_new_cache_when_capacity_less_than_1_raises_value_error():
    with pytest.raises(ValueError, match="^the capacity is at least 1$"):
        Cache(0)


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


def test_put_when_lifetime_is_not_positive_raises_value_error():
    cache = Cache(1)
    with pytest.raises(ValueError, match="^a lifetime is positive$"):
        cache.put("apple", 0, 0)


def test_put_with_pinned_raises_cache_full():
    cache = Cache(1)
    cache.put("0", 1)
    cache.pin("0")
    with pytest.raises(CacheFull, match="^every entry is pinned$"):
        cache.put("apple", 1)


def test_get_with_key_apple_updates_hits():
    cache = Cache(2)
    cache.put("apple", -1)
    assert cache.get("apple") == -1
    assert cache.hits == 1
    assert cache.hit_rate() == pytest.approx(1.0)


def test_pin_with_key_tree_changes_nothing():
    cache = Cache(1)
    cache.get("river")
    cache.put("riber", 1)
    cache.put("tree", 2, 2)
    cache.get("tree")
    assert cache.pin("tree") is None
    assert cache.capacity == 1
    assert cache.now == 0


def test_pin_when_key_not_in_entries_raises_key_error():
    cache = Cache(1)
    with pytest.raises(KeyError, match="^'apple'$"):
        cache.pin("apple")


def test_wait_with_zero_seconds_returns_empty_list():
    cache = Cache(3)
    assert cache.wait(0) == []


def test_wait_when_seconds_is_negative_raises_value_error():
    cache = Cache(13)
    with pytest.raises(ValueError, match="^time does not run backwards$"):
        cache.wait(-1)


def test_hit_rate_when_lookups_is_not_positive_returns_zero():
    cache = Cache(13)
    assert cache.hit_rate() == pytest.approx(0.0)


def test_hit_rate_after_get_2_times_returns_0_point_5():
    cache = Cache(1)
    cache.put("apple", 1)
    cache.get("apple")
    cache.get("T")
    assert cache.hit_rate() == pytest.approx(0.5)
