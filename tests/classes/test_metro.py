import pytest
from metro import Metro, NoRoute, Route


def network(change_minutes=3):
    metro = Metro(change_minutes)
    metro.add_line("red", list("ABCDE"), 4)
    metro.add_line("blue", list("BXE"), 3)
    metro.add_line("green", list("XY"), 1)
    metro.add_line("island", list("PQ"))
    return metro


def test_a_change_cannot_save_time():
    with pytest.raises(ValueError):
        Metro(-1)


@pytest.mark.parametrize(
    ("line", "stations", "minutes"),
    [("", "AB", 2), ("red", "A", 2), ("red", "AB", 0), ("red", "AB", -1), ("red", "ZABB", 2)],
)
def test_a_bad_line_is_refused(line, stations, minutes):
    with pytest.raises(ValueError):
        Metro().add_line(line, list(stations), minutes)


@pytest.mark.parametrize(
    ("change_minutes", "stations", "minutes", "changes"),
    [(0, "ABXE", 10, 1), (5, "ABXE", 15, 1), (6, "ABCDE", 16, 0)],
)
def test_a_change_is_made_only_when_it_saves_time(change_minutes, stations, minutes, changes):
    assert network(change_minutes).route("A", "E") == Route(tuple(stations), minutes, changes)


def test_tracks_run_both_ways():
    assert network().route("Y", "A") == Route(tuple("YXBA"), 14, 2)


def test_trains_run_through_a_closed_station_but_nobody_changes_there():
    metro = network()
    assert not metro.toggle("B")
    assert metro.route("A", "X").stations == tuple("ABCDEX")
    assert metro.interchanges() == ["E", "X"]
    with pytest.raises(NoRoute, match="closed"):
        metro.route("A", "B")
    assert metro.toggle("B")
    assert metro.interchanges() == ["B", "E", "X"]


def test_separate_lines_have_no_route():
    with pytest.raises(NoRoute, match="cannot be reached"):
        network().route("A", "P")


def test_an_unknown_station_is_a_key_error():
    with pytest.raises(KeyError):
        network().route("A", "Z")


@pytest.mark.parametrize(
    ("stations", "changes", "cents"),
    [("", 0, 0), ("A", 0, 0), ("AB", 0, 150), ("ABCD", 1, 150), ("ABCDE", 2, 120), ("ABCDEFG", 3, 160)],
)
def test_fares(stations, changes, cents):
    assert Route(tuple(stations), 10, changes).fare() == cents
