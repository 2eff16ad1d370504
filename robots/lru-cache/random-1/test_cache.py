"""Tests of cache.py, generated from what it does now. Check that it should."""

from cache import Cache


def test_put_with_value_zero_updates_keys():
    cache = Cache(8)
    cache.wait(4)
    cache.wait(4)
    cache.get("apple")
    cache.wait(4)
    cache.get("river")
    cache.put("tree", 0, 1024)
    assert cache.keys() == ["tree"]
