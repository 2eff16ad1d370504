"""Tests of account.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from account import Account, InsufficientFunds


def test_deposit_with_amount_1_updates_balance():
    account = Account("Ada", 1)
    assert account.deposit(1) == 2
    assert account.balance == 2


def test_deposit_with_negative_amount_raises_value_error():
    account = Account("Ada")
    with pytest.raises(ValueError, match="^the amount must be positive$"):
        account.deposit(-1)


def test_withdraw_after_deposit_updates_balance():
    account = Account("Ada", overdraft=1)
    account.withdraw(1)
    account.deposit(1)
    assert account.withdraw(1) == -1
    assert account.balance == -1
    assert account.withdrawals == 2
    assert account.status() == "overdrawn"


def test_withdraw_when_amount_more_than_balance_raises_insufficient_funds():
    account = Account("Ada", 19)
    account.withdraw(2)
    account.withdraw(2)
    account.withdraw(2)
    account.withdraw(3)
    account.withdraw(3)
    with pytest.raises(InsufficientFunds, match="^cannot withdraw 3$"):
        account.withdraw(3)


def test_transfer_when_amount_is_not_positive_raises_value_error():
    account = Account("Ada")
    with pytest.raises(ValueError, match="^the amount must be positive$"):
        account.transfer(Account("Bob", overdraft=2), -1)
