"""Tests of vending.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from vending import Refused, Slot, VendingMachine


def test_new_vending_machine_when_float_coins_is_negative_raises_value_error():
    with pytest.raises(ValueError, match="^the number of coins cannot be negative$"):
        VendingMachine(-1)


def test_stock_when_snack_in_slots_updates_slots():
    vending_machine = VendingMachine()
    vending_machine.stock("apple", 10)
    assert vending_machine.stock("apple", 10) == 0
    assert vending_machine.slots == {"apple": Slot(10, 2)}


def test_stock_with_snack_stone_updates_slots():
    vending_machine = VendingMachine(0)
    vending_machine.insert(9)
    assert vending_machine.stock("stone", 100, 99) == 91
    assert vending_machine.slots == {"stone": Slot(100, 8)}


def test_stock_when_price_is_not_positive_raises_value_error():
    vending_machine = VendingMachine()
    with pytest.raises(ValueError, match="^a price is a positive multiple of 10$"):
        vending_machine.stock("kiwi", 0)


def test_stock_when_price_mod_10_is_not_zero_raises_value_error():
    vending_machine = VendingMachine()
    with pytest.raises(ValueError, match="^a price is a positive multiple of 10$"):
        vending_machine.stock("apple", 2)


def test_stock_when_count_less_than_1_raises_value_error():
    vending_machine = VendingMachine()
    with pytest.raises(ValueError, match="^stock at least one$"):
        vending_machine.stock("apple", 10, 0)


def test_stock_with_negative_price_raises_value_error():
    vending_machine = VendingMachine()
    with pytest.raises(ValueError, match="^a price is a positive multiple of 10$"):
        vending_machine.stock("apple", -1)


def test_insert_with_coin_200_returns_false():
    vending_machine = VendingMachine()
    vending_machine.insert(200)
    vending_machine.insert(200)
    assert vending_machine.insert(200) is False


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


def test_buy_with_snack_apple_returns_empty_list():
    vending_machine = VendingMachine()
    vending_machine.insert(10)
    vending_machine.stock("apple", 10)
    vending_machine.stock("apple", 10)
    assert vending_machine.buy("apple") == []
    assert vending_machine.slots == {"apple": Slot(10, 1)}
    assert vending_machine.till == {200: 0, 100: 0, 50: 0, 20: 0, 10: 1}
    assert vending_machine.inserted == []
    assert vending_machine.credit == 0
    assert vending_machine.affordable() == []
    assert vending_machine.display() == "exact change only"


def test_buy_when_snack_not_in_slots_raises_key_error():
    vending_machine = VendingMachine()
    with pytest.raises(KeyError, match="^'stone'$"):
        vending_machine.buy("stone")


def test_buy_when_amount_is_positive_raises_refused():
    vending_machine = VendingMachine()
    vending_machine.insert(20)
    vending_machine.stock("apple", 10)
    with pytest.raises(Refused, match="^no change$"):
        vending_machine.buy("apple")


def test_buy_when_count_is_zero_raises_refused():
    vending_machine = VendingMachine()
    vending_machine.insert(10)
    vending_machine.stock("apple", 10)
    vending_machine.buy("apple")
    with pytest.raises(Refused, match="^sold out$"):
        vending_machine.buy("apple")


def test_buy_when_credit_less_than_price_raises_refused():
    vending_machine = VendingMachine()
    vending_machine.insert(10)
    vending_machine.stock("apple", 20)
    with pytest.raises(Refused, match="^insert 10 more$"):
        vending_machine.buy("apple")


def test_affordable_when_price_at_most_credit_returns_1_item():
    vending_machine = VendingMachine()
    vending_machine.insert(20)
    vending_machine.stock("apple", 10)
    assert vending_machine.affordable() == ["apple"]


def test_display_with_inserted_returns_text():
    vending_machine = VendingMachine()
    vending_machine.insert(10)
    assert vending_machine.display() == "0.10"
