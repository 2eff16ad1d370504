"""Tests of cache.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from cache import Cache


def test_put_when_lifetime_is_not_positive_raises_value_error():
    cache = Cache(1)
    with pytest.raises(ValueError, match="^a lifetime is positive$"):
        cache.put("apple", 0, 0)


def test_wait_with_zero_seconds_returns_empty_list():
    cache = Cache(3)
    assert cache.wait(0) == []


def test_wait_when_expires_is_not_none_returns_empty_list():
    cache = Cache(1)
    cache.put("apple", 1, 2)
    assert cache.wait(1) == []
    assert cache.now == 1
