import pytest

from months import Year


@pytest.mark.parametrize("month, days", list(enumerate([31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31], 1)))
def test_days(month, days):
    assert Year().days_in(month) == days
