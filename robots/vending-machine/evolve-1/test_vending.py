"""Tests of vending.py, generated from what it does now. Check that it should."""

from vending import Slot, VendingMachine


def test_stock_with_price_100_updates_slots():
    vending_machine = VendingMachine()
    assert vending_machine.stock("Ada", 100, 10) == 2
    assert vending_machine.slots == {"Ada": Slot(100, 8)}


def test_insert_with_coin_100_returns_true():
    vending_machine = VendingMachine()
    vending_machine.insert(100)
    vending_machine.insert(100)
    vending_machine.insert(200)
    assert vending_machine.insert(100) is True
    assert vending_machine.inserted == [100, 100, 200, 100]
    assert vending_machine.credit == 500
    assert vending_machine.display() == "5.00"


def test_buy_with_snack_level_returns_empty_list():
    vending_machine = VendingMachine()
    vending_machine.stock("level", 10, 2)
    vending_machine.insert(10)
    assert vending_machine.buy("level") == []
    assert vending_machine.slots == {"level": Slot(10, 1)}
    assert vending_machine.till == {200: 0, 100: 0, 50: 0, 20: 0, 10: 1}
    assert vending_machine.inserted == []
    assert vending_machine.credit == 0
    assert vending_machine.affordable() == []
    assert vending_machine.display() == "exact change only"


def test_affordable_when_count_is_not_positive_returns_empty_list():
    vending_machine = VendingMachine()
    vending_machine.stock("level", 10)
    vending_machine.insert(10)
    vending_machine.buy("level")
    assert vending_machine.affordable() == []


def test_display_when_till_item_at_least_2_returns_insert_coins():
    vending_machine = VendingMachine(2)
    assert vending_machine.display() == "insert coins"


def test_display_when_inserted_returns_text():
    vending_machine = VendingMachine()
    vending_machine.insert(20)
    assert vending_machine.display() == "0.20"


def test_display_when_not_inserted_returns_insert_coins():
    vending_machine = VendingMachine(10)
    assert vending_machine.display() == "insert coins"


def test_display_after_insert_returns_text():
    vending_machine = VendingMachine()
    vending_machine.insert(100)
    assert vending_machine.display() == "1.00"
