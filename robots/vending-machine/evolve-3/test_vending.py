"""Tests of vending.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from vending import Refused, Slot, VendingMachine


def test_new_vending_machine_when_float_coins_is_negative_raises_value_error():
    with pytest.raises(ValueError, match="^the number of coins cannot be negative$"):
        VendingMachine(-1)


def test_stock_when_count_less_than_1_raises_value_error():
    vending_machine = VendingMachine()
    with pytest.raises(ValueError, match="^stock at least one$"):
        vending_machine.stock("a", 10, 0)


def test_stock_when_price_mod_10_is_not_zero_raises_value_error():
    vending_machine = VendingMachine()
    with pytest.raises(ValueError, match="^a price is a positive multiple of 10$"):
        vending_machine.stock("apple", 6)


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


def test_insert_with_coin_10_returns_true():
    vending_machine = VendingMachine()
    vending_machine.cancel()
    vending_machine.cancel()
    vending_machine.cancel()
    vending_machine.cancel()
    vending_machine.cancel()
    assert vending_machine.insert(10) is True
    assert vending_machine.inserted == [10]
    assert vending_machine.credit == 10
    assert vending_machine.display() == "0.10"


def test_buy_with_snack_a_returns_3_items():
    vending_machine = VendingMachine(2)
    vending_machine.insert(100)
    vending_machine.stock("a", 10)
    vending_machine.stock("a", 10)
    assert vending_machine.buy("a") == [50, 20, 20]
    assert vending_machine.slots == {"a": Slot(10, 1)}
    assert vending_machine.till == {200: 2, 100: 3, 50: 1, 20: 0, 10: 2}
    assert vending_machine.inserted == []
    assert vending_machine.credit == 0
    assert vending_machine.affordable() == []
    assert vending_machine.display() == "insert coins"


def test_buy_when_snack_not_in_slots_raises_key_error():
    vending_machine = VendingMachine()
    with pytest.raises(KeyError, match="^'apple'$"):
        vending_machine.buy("apple")


def test_buy_when_amount_is_positive_raises_refused():
    vending_machine = VendingMachine()
    vending_machine.insert(100)
    vending_machine.insert(100)
    vending_machine.stock("a", 10)
    with pytest.raises(Refused, match="^no change$"):
        vending_machine.buy("a")


def test_buy_when_count_is_zero_raises_refused():
    vending_machine = VendingMachine()
    vending_machine.insert(20)
    vending_machine.insert(20)
    vending_machine.insert(20)
    vending_machine.insert(20)
    vending_machine.insert(20)
    vending_machine.stock("a", 100)
    vending_machine.buy("a")
    with pytest.raises(Refused, match="^sold out$"):
        vending_machine.buy("a")


def test_buy_when_credit_less_than_price_raises_refused():
    vending_machine = VendingMachine()
    vending_machine.insert(10)
    vending_machine.stock("a", 100)
    with pytest.raises(Refused, match="^insert 90 more$"):
        vending_machine.buy("a")


def test_display_when_till_item_less_than_2_returns_text():
    vending_machine = VendingMachine()
    assert vending_machine.display() == "exact change only"
