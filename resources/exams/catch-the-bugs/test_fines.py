import pytest
from fines import fine, may_borrow


@pytest.mark.parametrize(("days", "cents"), [(0, 0), (3, 0), (4, 50), (23, 1000), (24, 1000)])
def test_an_adults_fine(days, cents):
    assert fine(days) == cents


def test_a_child_pays_half():
    assert fine(5, is_child=True) == 50


def test_negative_days_are_refused():
    with pytest.raises(ValueError):
        fine(-1)


def test_fines_add_up_to_a_ban():
    assert may_borrow([250, 249])
    assert not may_borrow([250, 250])
