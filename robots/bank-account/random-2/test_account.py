"""Tests of account.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from account import Account, InsufficientFunds


def test_new_account_of_ada_and_5():
    result = Account("Ada", 5)
    assert isinstance(result, Account)
    assert result.owner == "Ada"
    assert result.balance == 5
    assert result.overdraft == 0
    assert result.frozen is False
    assert result.withdrawals == 0
    assert result.status() == "open"


def test_deposit_after_withdraw_returns_minus_1():
    account = Account("Ada", overdraft=2)
    account.withdraw(2)
    assert account.deposit(1) == -1
    assert account.balance == -1


def test_transfer_after_deposit_3_times_updates_balance():
    account = Account("Ada", 9)
    other_account = Account("Ada")
    account.transfer(other_account, 9)
    account.deposit(13)
    account.transfer(other_account, 5)
    account.deposit(2)
    account.transfer(Account("Ada"), 9)
    account.deposit(19)
    account.transfer(other_account, 2)
    assert account.balance == 16
    assert account.withdrawals == 4
    assert other_account.balance == 16


def test_transfer_when_other_is_not_self_raises_insufficient_funds():
    account = Account("Ada")
    with pytest.raises(InsufficientFunds, match="cannot withdraw 4"):
        account.transfer(Account("Ada"), 4)


def test_status_when_balance_is_zero_returns_empty():
    account = Account("Ada")
    assert account.status() == "empty"


def test_status_when_balance_is_negative_returns_overdrawn():
    account = Account("Bob", overdraft=10)
    account.withdraw(7)
    assert account.status() == "overdrawn"
