"""Tests of account.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from account import Account


def test_new_account_when_balance_is_negative_raises_value_error():
    with pytest.raises(ValueError, match="^balance and overdraft cannot be negative$"):
        Account("Ada", -1)


def test_deposit_with_amount_10_updates_balance():
    account = Account("Ada", overdraft=100)
    account.withdraw(100)
    assert account.deposit(10) == -90
    assert account.balance == -90


def test_deposit_with_negative_amount_raises_value_error():
    account = Account("Ada")
    with pytest.raises(ValueError, match="^the amount must be positive$"):
        account.deposit(-1)


def test_withdraw_with_amount_1_updates_balance():
    account = Account("Ada")
    account.deposit(10)
    account.withdraw(1)
    account.withdraw(1)
    account.withdraw(3)
    assert account.withdraw(1) == 2
    assert account.balance == 2
    assert account.withdrawals == 4


def test_withdraw_when_amount_is_not_positive_raises_value_error():
    account = Account("Ada")
    with pytest.raises(ValueError, match="^the amount must be positive$"):
        account.withdraw(-1)
