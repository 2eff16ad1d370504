"""Tests of vending.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from vending import Slot, VendingMachine


def test_stock_with_negative_price_raises_value_error():
    vending_machine = VendingMachine()
    with pytest.raises(ValueError, match="^a price is a positive multiple of 10$"):
        vending_machine.stock("apple", -1)


def test_insert_with_coin_10_returns_true():
    vending_machine = VendingMachine()
    vending_machine.stock("tree", 10)
    vending_machine.stock("ee", 100, 4)
    vending_machine.stock("banana", 10)
    assert vending_machine.insert(10) is True
    assert vending_machine.inserted == [10]
    assert vending_machine.credit == 10
    assert vending_machine.affordable() == ["banana", "tree"]
    assert vending_machine.display() == "0.10"


def test_cancel_after_insert_returns_1_item():
    vending_machine = VendingMachine()
    vending_machine.insert(10)
    assert vending_machine.cancel() == [10]
    assert vending_machine.inserted == []
    assert vending_machine.credit == 0
    assert vending_machine.display() == "exact change only"


def test_buy_with_snack_apple_returns_2_items():
    vending_machine = VendingMachine()
    vending_machine.insert(10)
    vending_machine.insert(10)
    vending_machine.insert(10)
    vending_machine.stock("apple", 10)
    assert vending_machine.buy("apple") == [10, 10]
    assert vending_machine.slots == {"apple": Slot(10, 0)}
    assert vending_machine.till == {200: 0, 100: 0, 50: 0, 20: 0, 10: 1}
    assert vending_machine.inserted == []
    assert vending_machine.credit == 0
    assert vending_machine.affordable() == []
    assert vending_machine.display() == "exact change only"


def test_buy_with_snack_apple_returns_1_item():
    vending_machine = VendingMachine(11)
    vending_machine.insert(20)
    vending_machine.stock("apple", 10)
    assert vending_machine.buy("apple") == [10]
    assert vending_machine.slots == {"apple": Slot(10, 0)}
    assert vending_machine.till == {200: 11, 100: 11, 50: 11, 20: 12, 10: 10}
    assert vending_machine.inserted == []
    assert vending_machine.credit == 0
    assert vending_machine.affordable() == []
    assert vending_machine.display() == "insert coins"


def test_affordable_when_price_at_most_credit_returns_1_item():
    vending_machine = VendingMachine()
    vending_machine.insert(20)
    vending_machine.stock("apple", 10)
    assert vending_machine.affordable() == ["apple"]
