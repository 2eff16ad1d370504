"""Tests of metro.py, generated from what it does now. Check that it should."""

from metro import Metro, Route


def test_route_fare_when_changes_at_least_2_returns_100():
    route = Route(("apple", "a"), 6, 3)
    assert route.fare() == 100


def test_route_fare_when_changes_less_than_2_returns_150():
    route = Route(("apple", "apple"), 1, 0)
    assert route.fare() == 150


def test_route_fare_of_5_items_returns_120():
    route = Route(("tree", "level", "apple", "pear", "tree"), 5, 2)
    assert route.fare() == 120


def test_new_metro_with_zero_change_minutes():
    metro = Metro(0)
    assert metro.change_minutes == 0
    assert metro.closed == set()
    assert metro.interchanges() == []


def test_metro_add_line_when_minutes_is_positive_changes_nothing():
    metro = Metro()
    assert metro.add_line("hello world", ["apple", "b"]) is None
    assert metro.change_minutes == 3
    assert metro.closed == set()
    assert metro.interchanges() == []


def test_metro_interchanges_after_add_line_2_times_returns_1_item():
    metro = Metro()
    metro.add_line("hello world", ["g", "d"])
    metro.add_line("a", ["d", "c"])
    assert metro.interchanges() == ["d"]


def test_metro_route_with_start_apple_returns_route():
    metro = Metro()
    metro.add_line("apple", ["apple", "tree", "banana"])
    metro.add_line("apple", ["banana", "t"])
    assert metro.route("apple", "t") == Route(("apple", "tree", "banana", "t"), 6, 0)
