"""Tests of vending.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from vending import Refused, VendingMachine


def test_new_vending_machine_when_float_coins_is_negative_raises_value_error():
    with pytest.raises(ValueError, match="^the number of coins cannot be negative$"):
        VendingMachine(-1)


def test_stock_when_price_is_not_positive_raises_value_error():
    vending_machine = VendingMachine()
    with pytest.raises(ValueError, match="^a price is a positive multiple of 10$"):
        vending_machine.stock("a", 0)


def test_stock_when_count_less_than_1_raises_value_error():
    vending_machine = VendingMachine()
    with pytest.raises(ValueError, match="^stock at least one$"):
        vending_machine.stock("a", 10, 0)


def test_stock_when_price_mod_10_is_not_zero_raises_value_error():
    vending_machine = VendingMachine()
    with pytest.raises(ValueError, match="^a price is a positive multiple of 10$"):
        vending_machine.stock("apple", 6)


def test_stock_with_negative_price_raises_value_error():
    vending_machine = VendingMachine()
    with pytest.raises(ValueError, match="^a price is a positive multiple of 10$"):
        vending_machine.stock("tree", -1)


def test_insert_when_coin_not_in_coins_returns_false():
    vending_machine = VendingMachine()
    assert vending_machine.insert(5) is False


def test_insert_with_coin_10_returns_false():
    vending_machine = VendingMachine()
    vending_machine.insert(100)
    vending_machine.insert(100)
    vending_machine.insert(100)
    vending_machine.insert(100)
    vending_machine.insert(100)
    assert vending_machine.insert(10) is False


def test_buy_when_amount_is_positive_raises_refused():
    vending_machine = VendingMachine()
    vending_machine.insert(100)
    vending_machine.insert(100)
    vending_machine.stock("a", 10)
    with pytest.raises(Refused, match="^no change$"):
        vending_machine.buy("a")


def test_buy_with_snack_a_raises_refused():
    vending_machine = VendingMachine()
    vending_machine.insert(100)
    vending_machine.stock("a", 90)
    with pytest.raises(Refused, match="^no change$"):
        vending_machine.buy("a")


def test_display_when_till_item_at_least_2_returns_insert_coins():
    vending_machine = VendingMachine(2)
    assert vending_machine.display() == "insert coins"


def test_display_after_affordable_returns_insert_coins():
    vending_machine = VendingMachine(10)
    vending_machine.affordable()
    assert vending_machine.display() == "insert coins"
