"""Tests of account.py, generated from what it does now. Check that it should."""

from account import Account


def test_withdraw_with_amount_1_updates_balance():
    account = Account("Ada", overdraft=100)
    account.withdraw(20)
    account.withdraw(20)
    account.withdraw(2)
    account.withdraw(20)
    assert account.withdraw(1) == -67
    assert account.balance == -67
    assert account.withdrawals == 5


def test_close_month_after_deposit_3_times_updates_balance():
    account = Account("Grace Hopper")
    account.deposit(4)
    account.withdraw(4)
    account.deposit(2937)
    account.deposit(4)
    assert account.close_month() == 29
    assert account.balance == 2970
    assert account.withdrawals == 0


def test_status_when_balance_is_negative_returns_overdrawn():
    account = Account("Ada", overdraft=8)
    account.withdraw(7)
    assert account.status() == "overdrawn"
