"""Tests of account.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from account import Account, InsufficientFunds


def test_new_account_when_balance_is_negative_raises_value_error():
    with pytest.raises(ValueError, match="^balance and overdraft cannot be negative$"):
        Account("Ada", -1)


def test_deposit_with_amount_14_updates_balance():
    account = Account("Ada", overdraft=100)
    account.withdraw(20)
    assert account.deposit(14) == -6
    assert account.balance == -6


def test_withdraw_with_amount_3_updates_balance():
    account = Account("Bob")
    account.deposit(3)
    account.deposit(3)
    account.close_month()
    account.deposit(3)
    account.deposit(3)
    assert account.withdraw(3) == 9
    assert account.balance == 9
    assert account.withdrawals == 1


def test_withdraw_with_amount_1_raises_insufficient_funds():
    account = Account("Ada")
    with pytest.raises(InsufficientFunds, match="^cannot withdraw 1$"):
        account.withdraw(1)


def test_close_month_when_balance_less_than_1000_returns_zero():
    account = Account("Ada")
    assert account.close_month() == 0
    assert account.frozen is False
    assert account.withdrawals == 0


def test_close_month_when_balance_at_least_1000_updates_balance():
    account = Account("Ada", 1000)
    assert account.close_month() == 10
    assert account.balance == 1010


def test_close_month_with_owner_ada_updates_balance():
    account = Account("Ada", 1001)
    assert account.close_month() == 10
    assert account.balance == 1011


def test_close_month_with_owner_ada_returns_zero():
    account = Account("Ada", 2)
    assert account.close_month() == 0


def test_status_without_frozen_returns_open():
    account = Account("c", 1)
    assert account.status() == "open"


def test_status_when_balance_is_negative_returns_overdrawn():
    account = Account("Ada", overdraft=8)
    account.withdraw(7)
    assert account.status() == "overdrawn"
    assert account.balance == -7
    assert account.withdrawals == 1


def test_status_when_balance_is_zero_returns_empty():
    account = Account("Ada")
    assert account.status() == "empty"
