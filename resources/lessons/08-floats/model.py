import pytest

from trip import Trip


def test_fractions_add_up():
    assert Trip([0.1, 0.2]).length() == pytest.approx(0.3)


def test_speed_is_not_rounded():
    assert Trip([10]).speed(3) == pytest.approx(3.3333333)
