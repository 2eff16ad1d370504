"""Tests of account.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from account import Account, InsufficientFunds


def test_deposit_with_amount_1_updates_balance():
    account = Account("Bob", overdraft=10)
    account.withdraw(10)
    assert account.deposit(1) == -9
    assert account.balance == -9


def test_deposit_with_negative_amount_raises_value_error():
    account = Account("Ada")
    with pytest.raises(ValueError, match="^the amount must be positive$"):
        account.deposit(-1)


def test_withdraw_when_amount_is_not_positive_raises_value_error():
    account = Account("Ada")
    with pytest.raises(ValueError, match="^the amount must be positive$"):
        account.withdraw(-1)


def test_transfer_with_owner_ada_raises_insufficient_funds():
    account = Account("Ada")
    with pytest.raises(InsufficientFunds, match="^cannot withdraw 10$"):
        account.transfer(Account("Ada"), 10)


def test_close_month_when_balance_at_least_1000_updates_balance():
    account = Account("Ada", 1000)
    assert account.close_month() == 10
    assert account.balance == 1010
    assert account.withdrawals == 0


def test_close_month_when_balance_less_than_1000_returns_zero():
    account = Account("Grace Hopper")
    assert account.close_month() == 0
    assert account.frozen is False


def test_status_when_balance_is_zero_returns_empty():
    account = Account("Ada")
    assert account.status() == "empty"
    assert account.owner == "Ada"
    assert account.overdraft == 0
    assert account.frozen is False
    assert account.withdrawals == 0


def test_status_when_balance_is_not_zero_returns_open():
    account = Account("Ada")
    account.deposit(6)
    assert account.status() == "open"


def test_status_with_frozen_returns_frozen():
    account = Account("Bob", overdraft=880)
    account.withdraw(100)
    account.withdraw(578)
    account.withdraw(100)
    account.withdraw(100)
    account.close_month()
    assert account.status() == "frozen"
    assert account.balance == -968
