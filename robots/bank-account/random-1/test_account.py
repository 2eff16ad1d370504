"""Tests of account.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from account import Account, InsufficientFunds


def test_withdraw_when_withdrawals_at_least_3_raises_insufficient_funds():
    account = Account("Ada", 11)
    account.withdraw(2)
    account.withdraw(2)
    account.withdraw(2)
    account.withdraw(2)
    with pytest.raises(InsufficientFunds, match="cannot withdraw 3"):
        account.withdraw(3)


def test_transfer_when_other_is_not_self_raises_insufficient_funds():
    account = Account("Ada")
    with pytest.raises(InsufficientFunds, match="cannot withdraw 4"):
        account.transfer(Account("Ada"), 4)


def test_status_without_frozen_returns_open():
    account = Account("Ada", 1)
    assert account.status() == "open"


def test_status_when_balance_is_zero_returns_empty():
    account = Account("Ada")
    assert account.status() == "empty"


def test_status_when_balance_is_negative_returns_overdrawn():
    account = Account("Bob", overdraft=10)
    account.withdraw(7)
    assert account.status() == "overdrawn"
