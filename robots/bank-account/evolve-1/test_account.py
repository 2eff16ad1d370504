"""Tests of account.py, generated from what it does now. Check that it should."""

from account import Account


def test_deposit_with_amount_7_updates_balance():
    account = Account("Bob", 6, 12)
    account.withdraw(12)
    account.withdraw(4)
    assert account.deposit(7) == -3
    assert account.balance == -3


def test_deposit_with_amount_77_updates_balance():
    account = Account("Ada", overdraft=5)
    account.withdraw(5)
    account.close_month()
    assert account.deposit(77) == 72
    assert account.balance == 72
    assert account.status() == "open"


def test_close_month_when_balance_less_than_1000_returns_zero():
    account = Account("Ada")
    assert account.close_month() == 0
    assert account.frozen is False
    assert account.withdrawals == 0


def test_close_month_when_balance_at_least_1000_updates_balance():
    account = Account("Ada", 999)
    account.deposit(1)
    assert account.close_month() == 10
    assert account.balance == 1010


def test_close_month_after_deposit_updates_balance():
    account = Account("Ada", 999)
    account.deposit(2)
    assert account.close_month() == 10
    assert account.balance == 1011


def test_close_month_after_deposit_returns_zero():
    account = Account("Ada")
    account.deposit(4)
    assert account.close_month() == 0


def test_status_when_balance_is_not_zero_returns_open():
    account = Account("Bob")
    account.deposit(1)
    assert account.status() == "open"


def test_status_when_balance_is_negative_returns_overdrawn():
    account = Account("B", overdraft=10)
    account.withdraw(10)
    assert account.status() == "overdrawn"
