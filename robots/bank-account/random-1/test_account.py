"""Tests of account.py, generated from what it does now. Check that it should."""

from account import Account


def test_withdraw_when_withdrawals_at_least_3_updates_balance():
    account = Account("Ada", 100)
    account.withdraw(1)
    account.withdraw(1)
    account.withdraw(5)
    assert account.withdraw(11) == 80
    assert account.balance == 80
    assert account.withdrawals == 4


def test_withdraw_with_amount_7_updates_balance():
    account = Account("Ada")
    account.deposit(7)
    assert account.withdraw(7) == 0
    assert account.balance == 0
    assert account.withdrawals == 1
    assert account.status() == "empty"


def test_status_when_balance_is_zero_returns_empty():
    account = Account("Ada")
    assert account.status() == "empty"
