"""Tests of cache.py, generated from what it does now. Check that it should."""

from cache import Cache


def test_put_when_lifetime_is_positive_updates_keys():
    cache = Cache(2)
    cache.put("tree", 1, 5)
    assert cache.keys() == ["tree"]


def test_wait_when_expires_is_none_returns_empty_list():
    cache = Cache(1)
    cache.put("Rome", 1)
    assert cache.wait(1) == []
    assert cache.now == 1


def test_wait_with_zero_seconds_returns_empty_list():
    cache = Cache(11)
    cache.put("river", 1, 14)
    assert cache.wait(0) == []
