"""Tests of vending.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from vending import Refused, Slot, VendingMachine


def test_new_vending_machine_when_float_coins_is_not_negative():
    vending_machine = VendingMachine()
    assert vending_machine.slots == {}
    assert vending_machine.till == {200: 0, 100: 0, 50: 0, 20: 0, 10: 0}
    assert vending_machine.inserted == []
    assert vending_machine.credit == 0
    assert vending_machine.affordable() == []
    assert vending_machine.display() == "exact change only"


def test_stock_with_snack_stone_updates_slots():
    vending_machine = VendingMachine(0)
    vending_machine.insert(9)
    assert vending_machine.stock("stone", 100, 99) == 91
    assert vending_machine.slots == {"stone": Slot(100, 8)}


def test_stock_when_price_is_not_positive_raises_value_error():
    vending_machine = VendingMachine()
    with pytest.raises(ValueError, match="^a price is a positive multiple of 10$"):
        vending_machine.stock("kiwi", 0)


def test_stock_when_price_mod_10_is_not_zero_raises_value_error():
    vending_machine = VendingMachine()
    with pytest.raises(ValueError, match="^a price is a positive multiple of 10$"):
        vending_machine.stock("apple", 2)


def test_stock_with_negative_price_raises_value_error():
    vending_machine = VendingMachine()
    with pytest.raises(ValueError, match="^a price is a positive multiple of 10$"):
        vending_machine.stock("apple", -1)


def test_insert_when_coin_not_in_coins_returns_false():
    vending_machine = VendingMachine()
    assert vending_machine.insert(1) is False


def test_insert_with_coin_100_returns_true():
    vending_machine = VendingMachine()
    vending_machine.insert(100)
    vending_machine.insert(100)
    vending_machine.insert(100)
    vending_machine.insert(100)
    assert vending_machine.insert(100) is True
    assert vending_machine.inserted == [100, 100, 100, 100, 100]
    assert vending_machine.credit == 500
    assert vending_machine.display() == "5.00"


def test_cancel_after_insert_returns_1_item():
    vending_machine = VendingMachine()
    vending_machine.insert(10)
    assert vending_machine.cancel() == [10]
    assert vending_machine.inserted == []
    assert vending_machine.credit == 0
    assert vending_machine.display() == "exact change only"


def test_buy_when_amount_is_positive_raises_refused():
    vending_machine = VendingMachine()
    vending_machine.insert(20)
    vending_machine.stock("apple", 10)
    with pytest.raises(Refused, match="^no change$"):
        vending_machine.buy("apple")


def test_display_without_inserted_returns_insert_coins():
    vending_machine = VendingMachine(5)
    assert vending_machine.display() == "insert coins"


def test_display_with_inserted_returns_text():
    vending_machine = VendingMachine()
    vending_machine.insert(10)
    assert vending_machine.display() == "0.10"


def test_display_with_float_coins_2_returns_insert_coins():
    vending_machine = VendingMachine(2)
    assert vending_machine.display() == "insert coins"
