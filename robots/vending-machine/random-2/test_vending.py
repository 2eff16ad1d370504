"""Tests of vending.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from vending import Refused, VendingMachine


def test_new_vending_machine_when_float_coins_is_not_negative():
    result = VendingMachine()
    assert isinstance(result, VendingMachine)
    assert result.slots == {}
    assert result.till == {200: 0, 100: 0, 50: 0, 20: 0, 10: 0}
    assert result.inserted == []
    assert result.credit == 0
    assert result.affordable() == []
    assert result.display() == "exact change only"


def test_new_vending_machine_when_float_coins_is_negative_raises_value_error():
    with pytest.raises(ValueError, match="the number of coins cannot be negative"):
        VendingMachine(-1)


def test_stock_when_price_mod_10_is_not_zero_raises_value_error():
    vending_machine = VendingMachine()
    with pytest.raises(ValueError, match="a price is a positive multiple of 10"):
        vending_machine.stock("apple", 1)


def test_stock_when_count_less_than_1_raises_value_error():
    vending_machine = VendingMachine()
    with pytest.raises(ValueError, match="stock at least one"):
        vending_machine.stock("Ada", 10, 0)


def test_insert_when_coin_not_in_coins_returns_false():
    vending_machine = VendingMachine()
    assert vending_machine.insert(3) is False


def test_insert_after_insert_2_times_returns_true():
    vending_machine = VendingMachine()
    vending_machine.insert(200)
    vending_machine.insert(200)
    assert vending_machine.insert(100) is True
    assert vending_machine.inserted == [200, 200, 100]
    assert vending_machine.credit == 500
    assert vending_machine.display() == "5.00"


def test_buy_when_credit_less_than_price_raises_refused():
    vending_machine = VendingMachine()
    vending_machine.stock("abab", 10)
    with pytest.raises(Refused, match="insert 10 more"):
        vending_machine.buy("abab")


def test_affordable_when_count_is_positive_returns_empty_list():
    vending_machine = VendingMachine()
    vending_machine.stock("apple", 10)
    assert vending_machine.affordable() == []
