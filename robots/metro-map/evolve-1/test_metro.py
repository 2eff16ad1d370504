"""Tests of metro.py, generated from what it does now. Check that it should."""

from metro import Metro, Route


def test_route_fare_when_changes_at_least_2_returns_100():
    route = Route(("apple", "apple"), 1, 5)
    assert route.fare() == 100


def test_route_fare_of_5_items_returns_170():
    route = Route(("c", "e", "e", "d", "c"), 0, 0)
    assert route.fare() == 170


def test_route_fare_of_2_items_returns_100():
    route = Route(("c", "a"), 0, 2)
    assert route.fare() == 100


def test_metro_route_when_here_not_in_closed_returns_route():
    metro = Metro()
    metro.add_line("hello world", [" ", "-"])
    metro.add_line("Ada", ["a", "-", "apple"])
    assert metro.route("apple", "a") == Route(("apple", "-", "a"), 4, 0)


def test_metro_route_with_start_apple_returns_route():
    metro = Metro()
    metro.add_line("hello world", ["a", "4"])
    metro.add_line("Ada", ["a", "apple"])
    metro.route("apple", "4")
    assert metro.route("apple", "apple") == Route(("apple",), 0, 0)
