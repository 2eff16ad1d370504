"""Tests of vending.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from vending import Refused, Slot, VendingMachine


def test_stock_when_snack_in_slots_returns_zero():
    vending_machine = VendingMachine()
    vending_machine.stock("9232", 10)
    assert vending_machine.stock("9232", 10) == 0
    assert vending_machine.slots == {"9232": Slot(10, 2)}


def test_stock_of_apple_and_10_and_10_returns_2():
    vending_machine = VendingMachine()
    assert vending_machine.stock("apple", 10, 10) == 2
    assert vending_machine.slots == {"apple": Slot(10, 8)}


def test_stock_when_price_is_not_positive_raises_value_error():
    vending_machine = VendingMachine()
    with pytest.raises(ValueError, match="a price is a positive multiple of 10"):
        vending_machine.stock("apple", 0)


def test_stock_when_price_mod_10_is_not_zero_raises_value_error():
    vending_machine = VendingMachine()
    with pytest.raises(ValueError, match="a price is a positive multiple of 10"):
        vending_machine.stock("apple", 1)


def test_stock_with_negative_price_raises_value_error():
    vending_machine = VendingMachine()
    with pytest.raises(ValueError, match="a price is a positive multiple of 10"):
        vending_machine.stock("apple", -1)


def test_insert_when_coin_not_in_coins_returns_false():
    vending_machine = VendingMachine()
    assert vending_machine.insert(3) is False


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


def test_buy_when_snack_not_in_slots_raises_key_error():
    vending_machine = VendingMachine()
    with pytest.raises(KeyError, match="'apple'"):
        vending_machine.buy("apple")


def test_buy_when_amount_is_positive_raises_refused():
    vending_machine = VendingMachine()
    vending_machine.stock(".a b", 10)
    vending_machine.insert(100)
    with pytest.raises(Refused, match="no change"):
        vending_machine.buy(".a b")


def test_buy_when_credit_less_than_price_raises_refused():
    vending_machine = VendingMachine()
    vending_machine.stock(".a b", 100)
    vending_machine.insert(10)
    with pytest.raises(Refused, match="insert 90 more"):
        vending_machine.buy(".a b")


def test_display_when_till_item_less_than_2_returns_text():
    vending_machine = VendingMachine()
    assert vending_machine.display() == "exact change only"


def test_display_when_till_item_at_least_2_returns_insert_coins():
    vending_machine = VendingMachine(3)
    assert vending_machine.display() == "insert coins"


def test_display_with_inserted_returns_text():
    vending_machine = VendingMachine()
    vending_machine.insert(10)
    assert vending_machine.display() == "0.10"


def test_display_returns_insert_coins():
    vending_machine = VendingMachine(2)
    assert vending_machine.display() == "insert coins"
