"""Tests of vending.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from vending import VendingMachine


def test_new_vending_machine_with_float_coins_1():
    vending_machine = VendingMachine(1)
    assert vending_machine.slots == {}
    assert vending_machine.till == {200: 1, 100: 1, 50: 1, 20: 1, 10: 1}
    assert vending_machine.inserted == []
    assert vending_machine.credit == 0
    assert vending_machine.affordable() == []
    assert vending_machine.display() == "exact change only"


def test_stock_when_price_mod_10_is_not_zero_raises_value_error():
    vending_machine = VendingMachine()
    with pytest.raises(ValueError, match="^a price is a positive multiple of 10$"):
        vending_machine.stock("apple", 12)


def test_insert_with_coin_6_returns_false():
    vending_machine = VendingMachine()
    vending_machine.insert(201)
    vending_machine.insert(11)
    vending_machine.stock("tree", 500, 13)
    assert vending_machine.insert(6) is False


def test_affordable_when_price_at_most_credit_returns_1_item():
    vending_machine = VendingMachine()
    vending_machine.insert(10)
    vending_machine.stock("kiwi", 10)
    assert vending_machine.affordable() == ["kiwi"]


def test_display_when_till_item_at_least_2_returns_insert_coins():
    vending_machine = VendingMachine(2)
    assert vending_machine.display() == "insert coins"


def test_display_when_inserted_returns_text():
    vending_machine = VendingMachine()
    vending_machine.insert(20)
    assert vending_machine.display() == "0.20"
