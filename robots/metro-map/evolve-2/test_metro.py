"""Tests of metro.py, generated from what it does now. Check that it should."""

from metro import Metro, Route


def test_route_fare_when_stops_is_not_positive_returns_zero():
    route = Route((), 20, 2)
    assert route.fare() == 0


def test_route_fare_of_2_items_returns_100():
    route = Route(("apple", "apple"), 0, 10)
    assert route.fare() == 100


def test_metro_add_line_with_line_of_43_characters_updates_interchanges():
    metro = Metro(5)
    metro.add_line("BbA 1", ["stone", "kiwi", "banbna", "pear", "peab"], 6)
    metro.toggle("kiwi")
    stations = [
        "Ada",
        "The quick brown fox jumps over the lazy ",
        "stone",
        "pear",
        "kiwi",
    ]
    metro.add_line("The quick brown fox jumps over the lazy dog", stations, 9)
    assert metro.interchanges() == ["pear", "stone"]


def test_metro_interchanges_when_station_not_in_closed_returns_1_item():
    metro = Metro()
    metro.add_line("hello world", ["", "c"])
    metro.add_line("c", ["apple", ""])
    assert metro.interchanges() == [""]


def test_metro_route_with_start_apple_returns_route():
    metro = Metro()
    metro.add_line("h", ["", "apple", "c"])
    metro.add_line("c", ["apple", ""])
    assert metro.route("apple", "c") == Route(("apple", "c"), 2, 0)


def test_metro_route_with_start_rome_returns_route():
    metro = Metro()
    metro.add_line("Never odd or even", ["Rome", "apple", "Rome", "stone", "tree"], 3)
    assert metro.route("Rome", "apple") == Route(("Rome", "apple"), 3, 0)
