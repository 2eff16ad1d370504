"""Tests of account.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from account import Account


def test_deposit_with_amount_1_updates_balance():
    account = Account("Bob", overdraft=2)
    account.withdraw(1)
    assert account.deposit(1) == 0
    assert account.balance == 0
    assert account.status() == "empty"


def test_deposit_with_amount_2_updates_balance():
    account = Account("Bob", overdraft=12)
    account.withdraw(12)
    assert account.deposit(2) == -10
    assert account.balance == -10


def test_deposit_with_amount_9_updates_balance():
    account = Account("Ada", 1, 10)
    account_2 = Account("Grace Hopper", overdraft=8)
    account.transfer(account_2, 5)
    account.close_month()
    account.close_month()
    account_2.deposit(5)
    assert account.deposit(9) == 5
    assert account.balance == 5
    assert account.status() == "open"
    assert account.frozen is False


def test_withdraw_after_close_month_updates_balance():
    account = Account("Grace Hopper", 158, 316)
    account.transfer(Account("Grace Hopper"), 29)
    account.close_month()
    assert account.withdraw(1) == 128
    assert account.balance == 128
    assert account.withdrawals == 1


def test_withdraw_with_frozen_raises_permission_error():
    account = Account("Bob", overdraft=12)
    account.withdraw(12)
    account.close_month()
    with pytest.raises(PermissionError, match="^the account is frozen$"):
        account.withdraw(0)


def test_withdraw_when_amount_is_not_positive_raises_value_error():
    account = Account("Ada")
    with pytest.raises(ValueError, match="^the amount must be positive$"):
        account.withdraw(-1)


def test_transfer_when_amount_is_not_positive_raises_value_error():
    account = Account("Ada", 4)
    account_2 = Account("Ada")
    account.transfer(account_2, 2)
    with pytest.raises(ValueError, match="^the amount must be positive$"):
        account.transfer(account_2, 0)


def test_close_month_when_balance_less_than_1000_returns_zero():
    account = Account("Ada")
    assert account.close_month() == 0
    assert account.owner == "Ada"
    assert account.frozen is False
    assert account.withdrawals == 0


def test_close_month_after_close_month_updates_balance():
    account = Account("Ada", 1000)
    account.close_month()
    assert account.close_month() == 10
    assert account.balance == 1020
