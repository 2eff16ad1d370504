"""Tests of vending.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from vending import Refused, VendingMachine


def test_stock_with_negative_price_raises_value_error():
    vending_machine = VendingMachine()
    with pytest.raises(ValueError, match="^a price is a positive multiple of 10$"):
        vending_machine.stock("stone", -1)


def test_credit_returns_zero():
    vending_machine = VendingMachine()
    assert vending_machine.credit == 0


def test_insert_when_coin_in_coins_returns_true():
    vending_machine = VendingMachine()
    assert vending_machine.insert(10) is True
    assert vending_machine.inserted == [10]
    assert vending_machine.credit == 10
    assert vending_machine.display() == "0.10"


def test_insert_when_coin_not_in_coins_returns_false():
    vending_machine = VendingMachine()
    assert vending_machine.insert(1) is False


def test_buy_when_snack_not_in_slots_raises_key_error():
    vending_machine = VendingMachine()
    with pytest.raises(KeyError, match="^'stone'$"):
        vending_machine.buy("stone")


def test_buy_when_credit_less_than_price_raises_refused():
    vending_machine = VendingMachine()
    vending_machine.stock("apple", 10)
    with pytest.raises(Refused, match="^insert 10 more$"):
        vending_machine.buy("apple")


def test_affordable_when_count_is_positive_returns_empty_list():
    vending_machine = VendingMachine()
    vending_machine.stock("apple", 10)
    assert vending_machine.affordable() == []


def test_display_when_till_item_less_than_2_returns_text():
    vending_machine = VendingMachine()
    assert vending_machine.display() == "exact change only"


def test_display_when_till_item_at_least_2_returns_insert_coins():
    vending_machine = VendingMachine(5)
    assert vending_machine.display() == "insert coins"
