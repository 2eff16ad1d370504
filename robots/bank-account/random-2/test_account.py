"""Tests of account.py, generated from what it does now. Check that it should."""

from account import Account


def test_close_month_when_balance_less_than_1000_returns_zero():
    account = Account("Ada")
    assert account.close_month() == 0


def test_close_month_when_balance_is_negative_updates_withdrawals():
    account = Account("Ada", overdraft=7)
    account.withdraw(6)
    assert account.close_month() == 0
    assert account.withdrawals == 0


def test_close_month_after_deposit_updates_balance():
    account = Account("Ada", 999)
    account.deposit(2)
    assert account.close_month() == 10
    assert account.balance == 1011
