"""Tests of metro.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from metro import Metro, Route


def test_route_fare_of_1_item_returns_zero():
    route = Route(("apple",), 2, 17)
    assert route.fare() == 0


def test_route_fare_of_5_items_returns_170():
    route = Route(("c", "e", "e", "d", "c"), 0, 0)
    assert route.fare() == 170


def test_route_fare_of_2_items_returns_100():
    route = Route(("c", "a"), 0, 2)
    assert route.fare() == 100


def test_new_metro_when_change_minutes_is_negative_raises_value_error():
    with pytest.raises(ValueError, match="^a change cannot save time$"):
        Metro(-1)


def test_metro_add_line_with_line_of_42_characters_updates_interchanges():
    metro = Metro()
    metro.add_line(
        "one two two three",
        ["e two two three", "level", "1111", "one two two three"],
        4,
    )
    stations = [
        "pear",
        "stone",
        "river",
        "kiwi",
        "one two two three",
        "Ada",
        "level",
        "river",
    ]
    metro.add_line("To be, or not to be. That is the question!", stations)
    assert metro.interchanges() == ["level", "one two two three"]


def test_metro_add_line_without_line_raises_value_error():
    metro = Metro()
    with pytest.raises(ValueError, match="^a line needs a name$"):
        metro.add_line("", [])


def test_metro_add_line_when_minutes_is_not_positive_raises_value_error():
    metro = Metro()
    with pytest.raises(
        ValueError, match="^a line needs two stations, and time between them$"
    ):
        metro.add_line("hello world", ["d", "c"], 0)


def test_metro_add_line_when_any_raises_value_error():
    metro = Metro()
    with pytest.raises(ValueError, match="^a station cannot follow itself$"):
        metro.add_line("hello world", ["e", "e"])


def test_metro_toggle_when_station_in_closed_returns_true():
    metro = Metro()
    metro.add_line("hello world", ["apple", "0"])
    metro.toggle("0")
    assert metro.toggle("0") is True
    assert metro.closed == set()


def test_metro_toggle_with_station_pear_returns_false():
    metro = Metro(0)
    metro.add_line(
        "To be, or not to be. That is the question!",
        ["level", "kiwi", "stone", "pear", "", "stone", "apple"],
        3,
    )
    assert metro.toggle("pear") is False
    assert metro.closed == {"pear"}


def test_metro_route_when_station_not_in_tracks_raises_key_error():
    metro = Metro()
    with pytest.raises(KeyError, match="^'apple'$"):
        metro.route("apple", "apple")
