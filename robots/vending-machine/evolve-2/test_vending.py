"""Tests of vending.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from vending import Refused, Slot, VendingMachine


def test_new_vending_machine_when_float_coins_is_not_negative():
    vending_machine = VendingMachine()
    assert vending_machine.slots == {}
    assert vending_machine.till == {200: 0, 100: 0, 50: 0, 20: 0, 10: 0}
    assert vending_machine.inserted == []
    assert vending_machine.credit == 0
    assert vending_machine.affordable() == []
    assert vending_machine.display() == "exact change only"


def test_stock_when_count_less_than_1_raises_value_error():
    vending_machine = VendingMachine()
    with pytest.raises(ValueError, match="^stock at least one$"):
        vending_machine.stock("apple", 10, 0)


def test_insert_with_coin_200_returns_false():
    vending_machine = VendingMachine()
    vending_machine.insert(200)
    vending_machine.insert(200)
    assert vending_machine.insert(200) is False


def test_insert_with_coin_200_returns_true():
    vending_machine = VendingMachine()
    vending_machine.insert(100)
    vending_machine.insert(200)
    assert vending_machine.insert(200) is True
    assert vending_machine.inserted == [100, 200, 200]
    assert vending_machine.credit == 500
    assert vending_machine.display() == "5.00"


def test_buy_with_snack_of_17_characters_returns_1_item():
    vending_machine = VendingMachine(49)
    vending_machine.stock("exact change only", 10)
    vending_machine.insert(10)
    vending_machine.insert(10)
    assert vending_machine.buy("exact change only") == [10]
    assert vending_machine.slots == {"exact change only": Slot(10, 0)}
    assert vending_machine.till == {200: 49, 100: 49, 50: 49, 20: 49, 10: 50}
    assert vending_machine.inserted == []
    assert vending_machine.credit == 0
    assert vending_machine.affordable() == []
    assert vending_machine.display() == "insert coins"


def test_buy_when_snack_not_in_slots_raises_key_error():
    vending_machine = VendingMachine()
    with pytest.raises(KeyError, match="^'apple'$"):
        vending_machine.buy("apple")


def test_buy_when_count_is_zero_raises_refused():
    vending_machine = VendingMachine()
    vending_machine.stock("pear", 10)
    vending_machine.insert(10)
    vending_machine.buy("pear")
    with pytest.raises(Refused, match="^sold out$"):
        vending_machine.buy("pear")


def test_affordable_when_count_is_positive_returns_empty_list():
    vending_machine = VendingMachine()
    vending_machine.stock("apple", 10)
    assert vending_machine.affordable() == []
    assert vending_machine.slots == {"apple": Slot(10, 1)}


def test_affordable_when_price_at_most_credit_returns_1_item():
    vending_machine = VendingMachine()
    vending_machine.stock("apple", 10)
    vending_machine.insert(10)
    assert vending_machine.affordable() == ["apple"]


def test_affordable_after_insert_returns_1_item():
    vending_machine = VendingMachine()
    vending_machine.stock("apple", 10)
    vending_machine.insert(100)
    assert vending_machine.affordable() == ["apple"]


def test_display_with_inserted_returns_text():
    vending_machine = VendingMachine()
    vending_machine.insert(20)
    assert vending_machine.display() == "0.20"
