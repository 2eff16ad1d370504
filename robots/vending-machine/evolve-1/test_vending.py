"""Tests of vending.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from vending import Refused, Slot, VendingMachine


def test_stock_with_snack_apple_updates_slots():
    vending_machine = VendingMachine()
    assert vending_machine.stock("apple", 20, 10) == 2
    assert vending_machine.slots == {"apple": Slot(20, 8)}


def test_stock_when_price_mod_10_is_not_zero_raises_value_error():
    vending_machine = VendingMachine()
    with pytest.raises(ValueError, match="^a price is a positive multiple of 10$"):
        vending_machine.stock("Ada", 6)


def test_stock_when_price_is_not_positive_raises_value_error():
    vending_machine = VendingMachine()
    with pytest.raises(ValueError, match="^a price is a positive multiple of 10$"):
        vending_machine.stock("apple", 0)


def test_stock_with_negative_price_raises_value_error():
    vending_machine = VendingMachine()
    with pytest.raises(ValueError, match="^a price is a positive multiple of 10$"):
        vending_machine.stock("apple", -1)


def test_insert_with_coin_200_returns_false():
    vending_machine = VendingMachine()
    vending_machine.insert(200)
    vending_machine.insert(200)
    assert vending_machine.insert(200) is False


def test_insert_with_coin_200_returns_true():
    vending_machine = VendingMachine()
    vending_machine.insert(100)
    vending_machine.insert(200)
    assert vending_machine.insert(200) is True
    assert vending_machine.inserted == [100, 200, 200]
    assert vending_machine.credit == 500
    assert vending_machine.display() == "5.00"


def test_buy_when_amount_is_positive_raises_refused():
    vending_machine = VendingMachine()
    vending_machine.stock("pear", 10)
    vending_machine.insert(100)
    with pytest.raises(Refused, match="^no change$"):
        vending_machine.buy("pear")


def test_affordable_when_count_is_positive_returns_empty_list():
    vending_machine = VendingMachine()
    vending_machine.stock("apple", 10)
    assert vending_machine.affordable() == []
    assert vending_machine.slots == {"apple": Slot(10, 1)}


def test_affordable_when_price_at_most_credit_returns_1_item():
    vending_machine = VendingMachine()
    vending_machine.stock("apple", 10)
    vending_machine.insert(10)
    assert vending_machine.affordable() == ["apple"]


def test_affordable_after_insert_returns_1_item():
    vending_machine = VendingMachine()
    vending_machine.stock("apple", 10)
    vending_machine.insert(100)
    assert vending_machine.affordable() == ["apple"]


def test_display_when_till_item_at_least_2_returns_insert_coins():
    vending_machine = VendingMachine(2)
    assert vending_machine.display() == "insert coins"


def test_display_with_inserted_returns_text():
    vending_machine = VendingMachine()
    vending_machine.insert(20)
    assert vending_machine.display() == "0.20"


def test_display_with_float_coins_10_returns_insert_coins():
    vending_machine = VendingMachine(10)
    assert vending_machine.display() == "insert coins"
