"""Tests of account.py, generated from what it does now. Check that it should."""

from account import Account


def test_new_account_with_balance_1():
    account = Account("Ada", 1)
    assert account.owner == "Ada"
    assert account.balance == 1
    assert account.overdraft == 0
    assert account.frozen is False
    assert account.withdrawals == 0
    assert account.status() == "open"


def test_withdraw_with_amount_1_updates_balance():
    account = Account("Bob")
    account.deposit(1)
    assert account.withdraw(1) == 0
    assert account.balance == 0
    assert account.withdrawals == 1
    assert account.status() == "empty"
