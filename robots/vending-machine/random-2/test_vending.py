"""Tests of vending.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from vending import Refused, Slot, VendingMachine


def test_stock_with_snack_of_42_characters_updates_slots():
    vending_machine = VendingMachine()
    vending_machine.cancel()
    vending_machine.cancel()
    result = vending_machine.stock("To be, or not to be. That is the question!", 20, 39)
    assert result == 31
    assert vending_machine.slots == {
        "To be, or not to be. That is the question!": Slot(20, 8),
    }


def test_insert_with_zero_coin_returns_false():
    vending_machine = VendingMachine()
    assert vending_machine.insert(0) is False


def test_cancel_after_insert_returns_1_item():
    vending_machine = VendingMachine()
    vending_machine.insert(10)
    assert vending_machine.cancel() == [10]
    assert vending_machine.inserted == []
    assert vending_machine.credit == 0
    assert vending_machine.display() == "exact change only"


def test_buy_when_credit_less_than_price_raises_refused():
    vending_machine = VendingMachine()
    vending_machine.stock("apple", 10)
    with pytest.raises(Refused, match="^insert 10 more$"):
        vending_machine.buy("apple")


def test_affordable_when_count_is_positive_returns_empty_list():
    vending_machine = VendingMachine()
    vending_machine.stock("apple", 10)
    assert vending_machine.affordable() == []


def test_display_with_inserted_returns_text():
    vending_machine = VendingMachine()
    vending_machine.insert(20)
    assert vending_machine.display() == "0.20"


def test_display_with_float_coins_10_returns_insert_coins():
    vending_machine = VendingMachine(10)
    assert vending_machine.display() == "insert coins"
