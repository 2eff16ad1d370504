"""Tests of vending.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from vending import Refused, VendingMachine


def test_new_vending_machine_with_float_coins_8():
    vending_machine = VendingMachine(8)
    assert vending_machine.slots == {}
    assert vending_machine.till == {200: 8, 100: 8, 50: 8, 20: 8, 10: 8}
    assert vending_machine.inserted == []
    assert vending_machine.credit == 0
    assert vending_machine.affordable() == []
    assert vending_machine.display() == "insert coins"


def test_stock_when_count_less_than_1_raises_value_error():
    vending_machine = VendingMachine()
    with pytest.raises(ValueError, match="^stock at least one$"):
        vending_machine.stock("a", 10, 0)


def test_insert_with_coin_50_returns_true():
    vending_machine = VendingMachine()
    vending_machine.insert(50)
    vending_machine.insert(50)
    vending_machine.insert(50)
    vending_machine.insert(50)
    vending_machine.insert(50)
    vending_machine.insert(50)
    vending_machine.insert(50)
    vending_machine.insert(50)
    vending_machine.insert(50)
    assert vending_machine.insert(50) is True
    assert vending_machine.inserted == [50, 50, 50, 50, 50, 50, 50, 50, 50, 50]
    assert vending_machine.credit == 500
    assert vending_machine.display() == "5.00"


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


def test_cancel_after_insert_3_times_returns_1_item():
    vending_machine = VendingMachine()
    vending_machine.insert(7)
    vending_machine.insert(5)
    vending_machine.insert(10)
    assert vending_machine.cancel() == [10]
    assert vending_machine.inserted == []
    assert vending_machine.credit == 0
    assert vending_machine.display() == "exact change only"


def test_buy_when_amount_is_positive_raises_refused():
    vending_machine = VendingMachine()
    vending_machine.insert(100)
    vending_machine.insert(100)
    vending_machine.stock("a", 10)
    with pytest.raises(Refused, match="^no change$"):
        vending_machine.buy("a")


def test_buy_when_credit_less_than_price_raises_refused():
    vending_machine = VendingMachine()
    vending_machine.insert(10)
    vending_machine.stock("a", 100)
    with pytest.raises(Refused, match="^insert 90 more$"):
        vending_machine.buy("a")


def test_buy_with_snack_a_raises_refused():
    vending_machine = VendingMachine()
    vending_machine.insert(100)
    vending_machine.stock("a", 90)
    with pytest.raises(Refused, match="^no change$"):
        vending_machine.buy("a")


def test_affordable_when_price_at_most_credit_returns_1_item():
    vending_machine = VendingMachine()
    vending_machine.stock("a", 20)
    vending_machine.insert(20)
    assert vending_machine.affordable() == ["a"]


def test_affordable_after_stock_returns_1_item():
    vending_machine = VendingMachine()
    vending_machine.insert(100)
    vending_machine.stock("a", 10)
    assert vending_machine.affordable() == ["a"]


def test_display_when_till_item_at_least_2_returns_insert_coins():
    vending_machine = VendingMachine(2)
    assert vending_machine.display() == "insert coins"


def test_display_after_insert_returns_text():
    vending_machine = VendingMachine()
    vending_machine.insert(100)
    assert vending_machine.display() == "1.00"
