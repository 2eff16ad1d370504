"""Tests of vending.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from vending import Refused, Slot, VendingMachine


def test_new_vending_machine_when_float_coins_is_negative_raises_value_error():
    with pytest.raises(ValueError, match="the number of coins cannot be negative"):
        VendingMachine(-1)


def test_stock_when_snack_in_slots_returns_zero():
    vending_machine = VendingMachine()
    vending_machine.stock("9232", 10)
    assert vending_machine.stock("9232", 10) == 0
    assert vending_machine.slots == {"9232": Slot(10, 2)}


def test_stock_when_price_mod_10_is_not_zero_raises_value_error():
    vending_machine = VendingMachine()
    with pytest.raises(ValueError, match="a price is a positive multiple of 10"):
        vending_machine.stock("apple", 1)


def test_stock_when_count_less_than_1_raises_value_error():
    vending_machine = VendingMachine()
    with pytest.raises(ValueError, match="stock at least one"):
        vending_machine.stock("apple", 10, 0)


def test_insert_after_insert_4_times_returns_true():
    vending_machine = VendingMachine()
    vending_machine.insert(100)
    vending_machine.insert(100)
    vending_machine.insert(100)
    vending_machine.insert(100)
    assert vending_machine.insert(100) is True
    assert vending_machine.inserted == [100, 100, 100, 100, 100]
    assert vending_machine.credit == 500
    assert vending_machine.display() == "5.00"


def test_cancel_after_stock_returns_empty_list():
    vending_machine = VendingMachine()
    vending_machine.insert(2871)
    vending_machine.stock("adebe", 2870, 2871)
    assert vending_machine.cancel() == []


def test_buy_when_amount_at_least_coin_returns_2_items():
    vending_machine = VendingMachine()
    vending_machine.stock(".a b", 100)
    vending_machine.insert(100)
    vending_machine.insert(100)
    vending_machine.insert(100)
    assert vending_machine.buy(".a b") == [100, 100]
    assert vending_machine.slots == {".a b": Slot(100, 0)}
    assert vending_machine.till == {200: 0, 100: 1, 50: 0, 20: 0, 10: 0}
    assert vending_machine.inserted == []
    assert vending_machine.credit == 0
    assert vending_machine.affordable() == []
    assert vending_machine.display() == "exact change only"


def test_buy_when_amount_is_positive_raises_refused():
    vending_machine = VendingMachine()
    vending_machine.stock(".a b", 10)
    vending_machine.insert(100)
    with pytest.raises(Refused, match="no change"):
        vending_machine.buy(".a b")


def test_buy_when_count_is_zero_raises_refused():
    vending_machine = VendingMachine()
    vending_machine.stock(".a b", 100)
    vending_machine.insert(100)
    vending_machine.buy(".a b")
    with pytest.raises(Refused, match="sold out"):
        vending_machine.buy(".a b")


def test_buy_when_credit_less_than_price_raises_refused():
    vending_machine = VendingMachine()
    vending_machine.stock(".a b", 100)
    vending_machine.insert(10)
    with pytest.raises(Refused, match="insert 90 more"):
        vending_machine.buy(".a b")


def test_affordable_when_price_at_most_credit_returns_1_item():
    vending_machine = VendingMachine()
    vending_machine.stock("apple", 10)
    vending_machine.insert(10)
    assert vending_machine.affordable() == ["apple"]


def test_display_when_till_item_at_least_2_returns_insert_coins():
    vending_machine = VendingMachine(3)
    assert vending_machine.display() == "insert coins"
