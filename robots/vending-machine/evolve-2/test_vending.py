"""Tests of vending.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from vending import Slot, VendingMachine


def test_stock_when_snack_in_slots_updates_slots():
    vending_machine = VendingMachine()
    vending_machine.stock("Ada", 10)
    assert vending_machine.stock("Ada", 10) == 0
    assert vending_machine.slots == {"Ada": Slot(10, 2)}


def test_stock_when_price_is_not_positive_raises_value_error():
    vending_machine = VendingMachine()
    with pytest.raises(ValueError, match="^a price is a positive multiple of 10$"):
        vending_machine.stock("kiwi", 0)


def test_insert_with_coin_10_returns_false():
    vending_machine = VendingMachine()
    vending_machine.insert(100)
    vending_machine.insert(100)
    vending_machine.insert(100)
    vending_machine.insert(200)
    assert vending_machine.insert(10) is False


def test_insert_with_coin_10_returns_true():
    vending_machine = VendingMachine()
    vending_machine.stock("tree", 10)
    vending_machine.stock("tree", 10, 11)
    vending_machine.stock("tree", 10, 11)
    vending_machine.stock("e", 10, 10)
    assert vending_machine.insert(10) is True
    assert vending_machine.inserted == [10]
    assert vending_machine.credit == 10
    assert vending_machine.affordable() == ["e", "tree"]
    assert vending_machine.display() == "0.10"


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


def test_buy_with_snack_level_returns_1_item():
    vending_machine = VendingMachine(1)
    vending_machine.stock("level", 50)
    vending_machine.insert(100)
    assert vending_machine.buy("level") == [50]
    assert vending_machine.slots == {"level": Slot(50, 0)}
    assert vending_machine.till == {200: 1, 100: 2, 50: 0, 20: 1, 10: 1}
    assert vending_machine.inserted == []
    assert vending_machine.credit == 0
    assert vending_machine.affordable() == []
    assert vending_machine.display() == "exact change only"


def test_buy_when_snack_not_in_slots_raises_key_error():
    vending_machine = VendingMachine()
    with pytest.raises(KeyError, match="^'apple'$"):
        vending_machine.buy("apple")
