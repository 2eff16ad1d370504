import pytest

from trip import Trip


def test_whole_numbers():
    trip = Trip([4, 6])
    assert trip.length() == 10
    assert trip.speed(2) == 5
