import pytest
from cache import Cache, CacheFull


@pytest.fixture
def full():
    cache = Cache(2)
    cache.put("a", 1)
    cache.put("b", 2)
    return cache


def test_the_capacity_is_at_least_one():
    assert Cache(1).keys() == []
    with pytest.raises(ValueError):
        Cache(0)


def test_the_least_recently_used_entry_makes_room(full):
    assert full.get("a") == 1
    assert full.put("c", 3) == "b"
    assert full.keys() == ["a", "c"]


def test_replacing_a_value_needs_no_room(full):
    assert full.put("a", 9) is None
    assert (full.keys(), full.get("a")) == (["b", "a"], 9)


def test_a_pin_protects_an_entry_even_after_it_is_replaced(full):
    full.pin("a")
    full.put("a", 5)
    full.get("b")
    assert full.put("c", 3) == "b"
    full.pin("c")
    with pytest.raises(CacheFull):
        full.put("d", 4)


def test_only_what_is_there_can_be_pinned(full):
    with pytest.raises(KeyError):
        full.pin("z")


def test_an_entry_expires_at_the_very_end_of_its_lifetime():
    cache = Cache(5)
    cache.wait(7)
    for key, lifetime in ("brief", 1), ("long", 10), ("for ever", None):
        cache.put(key, 0, lifetime)
    assert [cache.wait(seconds) for seconds in (0, 9, 1)] == [[], ["brief"], ["long"]]
    assert cache.keys() == ["for ever"]


@pytest.mark.parametrize("lifetime", [0, -1])
def test_a_lifetime_is_positive(full, lifetime):
    with pytest.raises(ValueError):
        full.put("c", 3, lifetime)


def test_time_does_not_run_backwards(full):
    with pytest.raises(ValueError):
        full.wait(-1)


def test_the_hit_rate(full):
    assert full.hit_rate() == 0
    assert full.get("z") is None
    assert full.hit_rate() == 0
    assert [full.get(key) for key in "abyax"] == [1, 2, None, 1, None]
    assert full.hit_rate() == 0.5
