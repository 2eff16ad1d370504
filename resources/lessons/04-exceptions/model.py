import pytest

from piggy import PiggyBank


def test_a_negative_count_is_refused():
    with pytest.raises(ValueError):
        PiggyBank(5).take(-1)


def test_too_many_are_refused_and_nothing_changes():
    bank = PiggyBank(5)
    with pytest.raises(ValueError):
        bank.take(6)
    assert bank.coins == 5
