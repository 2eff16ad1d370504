"""Tests of vending.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from vending import VendingMachine


def test_new_vending_machine_of_1():
    result = VendingMachine(1)
    assert isinstance(result, VendingMachine)
    assert result.slots == {}
    assert result.till == {200: 1, 100: 1, 50: 1, 20: 1, 10: 1}
    assert result.inserted == []
    assert result.credit == 0
    assert result.affordable() == []
    assert result.display() == "exact change only"


def test_insert_after_insert_2_times_returns_true():
    vending_machine = VendingMachine()
    vending_machine.insert(200)
    vending_machine.insert(200)
    assert vending_machine.insert(100) is True
    assert vending_machine.inserted == [200, 200, 100]
    assert vending_machine.credit == 500
    assert vending_machine.display() == "5.00"


def test_buy_when_snack_not_in_slots_raises_key_error():
    vending_machine = VendingMachine()
    with pytest.raises(KeyError, match="'apple'"):
        vending_machine.buy("apple")


def test_affordable_when_count_is_positive_returns_empty_list():
    vending_machine = VendingMachine()
    vending_machine.stock("apple", 10)
    assert vending_machine.affordable() == []


def test_display_when_till_item_at_least_2_returns_insert_coins():
    vending_machine = VendingMachine(9)
    assert vending_machine.display() == "insert coins"
