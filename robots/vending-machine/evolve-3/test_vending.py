"""Tests of vending.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from vending import Refused, Slot, VendingMachine


def test_new_vending_machine_when_float_coins_is_negative_raises_value_error():
    with pytest.raises(ValueError, match="^the number of coins cannot be negative$"):
        VendingMachine(-1)


def test_stock_when_snack_in_slots_updates_slots():
    vending_machine = VendingMachine()
    vending_machine.stock("Ada", 10)
    assert vending_machine.stock("Ada", 10) == 0
    assert vending_machine.slots == {"Ada": Slot(10, 2)}


def test_stock_with_price_10_updates_slots():
    vending_machine = VendingMachine()
    vending_machine.cancel()
    vending_machine.insert(0)
    vending_machine.insert(1)
    assert vending_machine.stock("stone", 10) == 0
    assert vending_machine.slots == {"stone": Slot(10, 1)}


def test_stock_when_count_less_than_1_raises_value_error():
    vending_machine = VendingMachine()
    with pytest.raises(ValueError, match="^stock at least one$"):
        vending_machine.stock("Ada", 10, 0)


def test_stock_with_negative_price_raises_value_error():
    vending_machine = VendingMachine()
    with pytest.raises(ValueError, match="^a price is a positive multiple of 10$"):
        vending_machine.stock("apple", -1)


def test_buy_when_till_item_is_positive_returns_3_items():
    vending_machine = VendingMachine(4)
    vending_machine.stock("level", 10)
    vending_machine.insert(100)
    assert vending_machine.buy("level") == [50, 20, 20]
    assert vending_machine.slots == {"level": Slot(10, 0)}
    assert vending_machine.till == {200: 4, 100: 5, 50: 3, 20: 2, 10: 4}
    assert vending_machine.inserted == []
    assert vending_machine.credit == 0
    assert vending_machine.affordable() == []
    assert vending_machine.display() == "insert coins"


def test_buy_with_snack_level_returns_empty_list():
    vending_machine = VendingMachine()
    vending_machine.stock("level", 10, 2)
    vending_machine.insert(10)
    assert vending_machine.buy("level") == []
    assert vending_machine.slots == {"level": Slot(10, 1)}
    assert vending_machine.till == {200: 0, 100: 0, 50: 0, 20: 0, 10: 1}
    assert vending_machine.inserted == []
    assert vending_machine.credit == 0
    assert vending_machine.affordable() == []
    assert vending_machine.display() == "exact change only"


def test_buy_when_snack_not_in_slots_raises_key_error():
    vending_machine = VendingMachine()
    with pytest.raises(KeyError, match="^'apple'$"):
        vending_machine.buy("apple")


def test_buy_when_count_is_zero_raises_refused():
    vending_machine = VendingMachine()
    vending_machine.stock("level", 10)
    vending_machine.insert(10)
    vending_machine.buy("level")
    with pytest.raises(Refused, match="^sold out$"):
        vending_machine.buy("level")


def test_buy_when_credit_less_than_price_raises_refused():
    vending_machine = VendingMachine()
    vending_machine.stock("Ada", 100)
    vending_machine.insert(20)
    with pytest.raises(Refused, match="^insert 80 more$"):
        vending_machine.buy("Ada")


def test_buy_when_no_change_raises_refused():
    vending_machine = VendingMachine()
    vending_machine.stock("level", 50)
    vending_machine.insert(100)
    with pytest.raises(Refused, match="^no change$"):
        vending_machine.buy("level")


def test_display_when_inserted_returns_text():
    vending_machine = VendingMachine()
    vending_machine.insert(20)
    assert vending_machine.display() == "0.20"


def test_display_when_not_inserted_returns_insert_coins():
    vending_machine = VendingMachine(10)
    assert vending_machine.display() == "insert coins"
