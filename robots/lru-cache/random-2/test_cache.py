"""Tests of cache.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from cache import Cache


def test_put_with_key_yt_updates_keys():
    cache = Cache(2707)
    cache.get("kiwi")
    cache.put("stone", 2706, 6)
    cache.put("jxytg", 5, 6)
    cache.put("stone", 5)
    cache.put("stone", 2706, 6)
    cache.put("yt", 2706)
    assert cache.keys() == ["jxytg", "stone", "yt"]


def test_wait_when_expires_more_than_now_returns_empty_list():
    cache = Cache(2)
    cache.put("apple", 3)
    cache.put("river", 3, 10)
    assert cache.wait(6) == []
    assert cache.now == 6


def test_hit_rate_when_lookups_is_not_positive_returns_zero():
    cache = Cache(2)
    assert cache.hit_rate() == pytest.approx(0.0)
