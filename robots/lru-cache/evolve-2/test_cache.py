"""Tests of cache.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from cache import Cache


def test_put_when_lifetime_is_not_positive_raises_value_error():
    cache = Cache(1)
    with pytest.raises(ValueError, match="^a lifetime is positive$"):
        cache.put("Rome", 1, 0)


def test_get_with_key_rome_updates_misses():
    cache = Cache(1)
    cache.put("Rome", 1)
    cache.put("m", 1, 4)
    cache.put("Romce", 2)
    cache.wait(1)
    cache.put("me", 1, 4)
    cache.put("Romea", 1, 1)
    cache.get("Rome")
    assert cache.misses == 1


def test_wait_when_expires_at_most_now_returns_1_item():
    cache = Cache(1)
    cache.put("apple", 2, 8)
    assert cache.wait(13) == ["apple"]
    assert cache.now == 13
    assert cache.keys() == []


def test_wait_when_expires_is_none_returns_empty_list():
    cache = Cache(1)
    cache.put("Rome", 1)
    assert cache.wait(1) == []
    assert cache.now == 1


def test_wait_with_seconds_4_returns_1_item():
    cache = Cache(4)
    cache.put("apple", 7, 11)
    cache.wait(7)
    assert cache.wait(4) == ["apple"]
    assert cache.now == 11
    assert cache.keys() == []


def test_keys_after_put_returns_1_item():
    cache = Cache(1)
    cache.put("apple", 1)
    assert cache.keys() == ["apple"]


def test_hit_rate_when_lookups_is_not_positive_returns_zero():
    cache = Cache(1)
    assert cache.hit_rate() == pytest.approx(0.0)


def test_hit_rate_after_get_2_times_returns_0_point_5():
    cache = Cache(4)
    cache.put("apple", 4)
    cache.get("h")
    cache.get("apple")
    assert cache.hit_rate() == pytest.approx(0.5)
