"""Tests of vending.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from vending import Refused, Slot, VendingMachine


def test_new_vending_machine_when_float_coins_is_negative_raises_value_error():
    with pytest.raises(ValueError, match="^the number of coins cannot be negative$"):
        VendingMachine(-1)


def test_stock_when_snack_in_slots_updates_slots():
    vending_machine = VendingMachine()
    vending_machine.stock("kiwi", 10)
    assert vending_machine.stock("kiwi", 10) == 0
    assert vending_machine.slots == {"kiwi": Slot(10, 2)}


def test_stock_when_price_mod_10_is_not_zero_raises_value_error():
    vending_machine = VendingMachine()
    with pytest.raises(ValueError, match="^a price is a positive multiple of 10$"):
        vending_machine.stock("apple", 12)


def test_stock_when_count_less_than_1_raises_value_error():
    vending_machine = VendingMachine()
    with pytest.raises(ValueError, match="^stock at least one$"):
        vending_machine.stock("apple", 10, 0)


def test_insert_with_coin_6_returns_false():
    vending_machine = VendingMachine()
    vending_machine.insert(201)
    vending_machine.insert(11)
    vending_machine.stock("tree", 500, 13)
    assert vending_machine.insert(6) is False


def test_cancel_after_insert_returns_1_item():
    vending_machine = VendingMachine()
    vending_machine.insert(20)
    assert vending_machine.cancel() == [20]
    assert vending_machine.inserted == []
    assert vending_machine.credit == 0
    assert vending_machine.display() == "exact change only"


def test_buy_when_credit_less_than_price_raises_refused():
    vending_machine = VendingMachine()
    vending_machine.stock("Ada", 10)
    with pytest.raises(Refused, match="^insert 10 more$"):
        vending_machine.buy("Ada")


def test_display_when_inserted_returns_text():
    vending_machine = VendingMachine()
    vending_machine.insert(20)
    assert vending_machine.display() == "0.20"


def test_display_with_float_coins_10_returns_insert_coins():
    vending_machine = VendingMachine(10)
    assert vending_machine.display() == "insert coins"
