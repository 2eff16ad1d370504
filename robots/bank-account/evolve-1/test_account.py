"""Tests of account.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from account import Account


def test_new_account_when_overdraft_is_negative_raises_value_error():
    with pytest.raises(ValueError, match="^balance and overdraft cannot be negative$"):
        Account("Ada", overdraft=-1)


def test_deposit_with_amount_2_updates_balance():
    account = Account("Ada", overdraft=6)
    account.close_month()
    account.withdraw(4)
    account.close_month()
    account.deposit(1)
    account.deposit(6)
    assert account.deposit(2) == 5
    assert account.balance == 5


def test_withdraw_with_amount_1_updates_balance():
    account = Account("Ada")
    account.deposit(10)
    account.withdraw(1)
    account.withdraw(1)
    account.withdraw(3)
    assert account.withdraw(1) == 2
    assert account.balance == 2
    assert account.withdrawals == 4


def test_withdraw_with_amount_5_updates_balance():
    account = Account("Ada", 5, 5)
    account.close_month()
    account.deposit(2)
    account.deposit(1)
    account.deposit(5)
    assert account.withdraw(5) == 8
    assert account.balance == 8
    assert account.withdrawals == 1


def test_close_month_when_balance_at_least_1000_updates_balance():
    account = Account("Ada", 1000)
    assert account.close_month() == 10
    assert account.balance == 1010
    assert account.withdrawals == 0


def test_close_month_when_balance_less_than_1000_returns_zero():
    account = Account("Grace Hopper")
    assert account.close_month() == 0
    assert account.frozen is False


def test_close_month_with_owner_ada_updates_balance():
    account = Account("Ada", 1001)
    assert account.close_month() == 10
    assert account.balance == 1011


def test_close_month_after_withdraw_2_times_updates_balance():
    account = Account("Bob", overdraft=1001)
    account.close_month()
    account.withdraw(7)
    account.withdraw(7)
    assert account.close_month() == -1
    assert account.balance == -15
    assert account.withdrawals == 0


def test_status_when_balance_is_negative_returns_overdrawn():
    account = Account("Bob", overdraft=10)
    account.withdraw(10)
    assert account.status() == "overdrawn"
