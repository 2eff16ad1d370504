"""Tests of vending.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from vending import Slot, VendingMachine


def test_new_vending_machine_when_float_coins_is_not_negative():
    vending_machine = VendingMachine()
    assert vending_machine.slots == {}
    assert vending_machine.till == {200: 0, 100: 0, 50: 0, 20: 0, 10: 0}
    assert vending_machine.inserted == []
    assert vending_machine.credit == 0
    assert vending_machine.affordable() == []
    assert vending_machine.display() == "exact change only"


def test_stock_when_snack_in_slots_updates_slots():
    vending_machine = VendingMachine()
    vending_machine.stock("apple", 10)
    assert vending_machine.stock("apple", 10) == 0
    assert vending_machine.slots == {"apple": Slot(10, 2)}


def test_stock_with_snack_level_updates_slots():
    vending_machine = VendingMachine(100)
    vending_machine.cancel()
    vending_machine.cancel()
    assert vending_machine.stock("level", 100, 2) == 0
    assert vending_machine.slots == {"level": Slot(100, 2)}


def test_stock_when_price_mod_10_is_not_zero_raises_value_error():
    vending_machine = VendingMachine()
    with pytest.raises(ValueError, match="^a price is a positive multiple of 10$"):
        vending_machine.stock("apple", 1)


def test_insert_when_coin_in_coins_returns_true():
    vending_machine = VendingMachine()
    assert vending_machine.insert(10) is True
    assert vending_machine.inserted == [10]
    assert vending_machine.credit == 10
    assert vending_machine.display() == "0.10"
