import pytest

from months import Year


def test_days():
    assert Year().days_in(1) == 31
    assert Year().days_in(2) == 28
    assert Year().days_in(4) == 30
