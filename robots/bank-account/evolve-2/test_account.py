"""Tests of account.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from account import Account


def test_deposit_with_amount_77_updates_balance():
    account = Account("Ada", overdraft=5)
    account.withdraw(5)
    account.close_month()
    assert account.deposit(77) == 72
    assert account.balance == 72
    assert account.status() == "open"


def test_withdraw_with_amount_9_updates_balance():
    account = Account("B", overdraft=10)
    assert account.withdraw(9) == -9
    assert account.balance == -9
    assert account.withdrawals == 1
    assert account.status() == "overdrawn"


def test_withdraw_when_frozen_raises_permission_error():
    account = Account("Ada", overdraft=10)
    account.withdraw(10)
    account.close_month()
    with pytest.raises(PermissionError, match="^the account is frozen$"):
        account.withdraw(1)


def test_transfer_with_amount_1_updates_balance():
    account = Account("Ada", 10)
    account.transfer(Account("Bob"), 1)
    account_2 = Account("B")
    account.transfer(account_2, 1)
    account.transfer(account_2, 1)
    account.transfer(Account("Ada"), 1)
    other = Account("Ada")
    account.transfer(other, 1)
    assert account.balance == 1
    assert account.withdrawals == 5
    assert other.balance == 1
    assert other.status() == "open"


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


def test_status_when_frozen_returns_frozen():
    account = Account("Ada", overdraft=10)
    account.withdraw(10)
    account.close_month()
    assert account.status() == "frozen"
