"""Tests of vending.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from vending import Refused, Slot, VendingMachine


def test_new_vending_machine_with_float_coins_1():
    vending_machine = VendingMachine(1)
    assert vending_machine.slots == {}
    assert vending_machine.till == {200: 1, 100: 1, 50: 1, 20: 1, 10: 1}
    assert vending_machine.inserted == []
    assert vending_machine.credit == 0
    assert vending_machine.affordable() == []
    assert vending_machine.display() == "exact change only"


def test_new_vending_machine_when_float_coins_is_negative_raises_value_error():
    with pytest.raises(ValueError, match="^the number of coins cannot be negative$"):
        VendingMachine(-1)


def test_stock_when_snack_in_slots_updates_slots():
    vending_machine = VendingMachine()
    vending_machine.stock("one two two three", 10)
    assert vending_machine.stock("one two two three", 10) == 0
    assert vending_machine.slots == {"one two two three": Slot(10, 2)}


def test_stock_when_count_less_than_1_raises_value_error():
    vending_machine = VendingMachine()
    with pytest.raises(ValueError, match="^stock at least one$"):
        vending_machine.stock("apple", 10, 0)


def test_stock_when_price_is_not_positive_raises_value_error():
    vending_machine = VendingMachine()
    with pytest.raises(ValueError, match="^a price is a positive multiple of 10$"):
        vending_machine.stock("apple", 0)


def test_stock_with_negative_price_raises_value_error():
    vending_machine = VendingMachine()
    with pytest.raises(ValueError, match="^a price is a positive multiple of 10$"):
        vending_machine.stock("apple", -1)


def test_insert_with_coin_200_returns_false():
    vending_machine = VendingMachine()
    vending_machine.insert(200)
    vending_machine.insert(200)
    assert vending_machine.insert(200) is False


def test_insert_with_coin_10_returns_true():
    vending_machine = VendingMachine()
    vending_machine.cancel()
    vending_machine.cancel()
    vending_machine.insert(3)
    vending_machine.cancel()
    vending_machine.cancel()
    assert vending_machine.insert(10) is True
    assert vending_machine.inserted == [10]
    assert vending_machine.credit == 10
    assert vending_machine.display() == "0.10"


def test_buy_with_snack_apple_returns_2_items():
    vending_machine = VendingMachine()
    vending_machine.stock("apple", 10, 8)
    vending_machine.insert(10)
    vending_machine.insert(10)
    vending_machine.insert(10)
    assert vending_machine.buy("apple") == [10, 10]
    assert vending_machine.slots == {"apple": Slot(10, 7)}
    assert vending_machine.till == {200: 0, 100: 0, 50: 0, 20: 0, 10: 1}
    assert vending_machine.inserted == []
    assert vending_machine.credit == 0
    assert vending_machine.affordable() == []
    assert vending_machine.display() == "exact change only"


def test_buy_when_snack_not_in_slots_raises_key_error():
    vending_machine = VendingMachine()
    with pytest.raises(KeyError, match="^'apple'$"):
        vending_machine.buy("apple")


def test_buy_when_amount_is_positive_raises_refused():
    vending_machine = VendingMachine()
    vending_machine.stock("pear", 10)
    vending_machine.insert(100)
    with pytest.raises(Refused, match="^no change$"):
        vending_machine.buy("pear")


def test_buy_when_count_is_zero_raises_refused():
    vending_machine = VendingMachine()
    vending_machine.stock("pear", 10)
    vending_machine.insert(10)
    vending_machine.buy("pear")
    with pytest.raises(Refused, match="^sold out$"):
        vending_machine.buy("pear")


def test_buy_when_credit_less_than_price_raises_refused():
    vending_machine = VendingMachine()
    vending_machine.stock("pear", 100)
    vending_machine.insert(10)
    with pytest.raises(Refused, match="^insert 90 more$"):
        vending_machine.buy("pear")


def test_affordable_when_price_at_most_credit_returns_1_item():
    vending_machine = VendingMachine()
    vending_machine.stock("apple", 10)
    vending_machine.insert(10)
    assert vending_machine.affordable() == ["apple"]
