import pytest

from piggy import PiggyBank


def test_taking_coins():
    bank = PiggyBank(5)
    bank.take(2)
    assert bank.coins == 3
