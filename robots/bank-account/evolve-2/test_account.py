"""Tests of account.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from account import Account


def test_new_account_without_owner_raises_value_error():
    with pytest.raises(ValueError, match="^an account needs an owner$"):
        Account("")


def test_deposit_with_amount_1_updates_balance():
    account = Account("Ada", overdraft=1)
    account.transfer(Account("Ada"), 1)
    assert account.deposit(1) == 0
    assert account.balance == 0
    assert account.status() == "empty"


def test_deposit_with_amount_14_updates_balance():
    account = Account("Ada", overdraft=100)
    account.withdraw(20)
    assert account.deposit(14) == -6
    assert account.balance == -6


def test_deposit_after_transfer_updates_balance():
    account = Account("Ada", 0, 0)
    account.deposit(4)
    account.deposit(4)
    account.deposit(12)
    account.close_month()
    account_2 = Account("Ada", overdraft=3)
    account.transfer(account_2, 18)
    assert account_2.deposit(1) == 19
    assert account_2.balance == 19


def test_withdraw_when_withdrawals_at_least_3_updates_balance():
    account = Account("Ada", overdraft=100)
    account.withdraw(20)
    account.withdraw(20)
    account.withdraw(2)
    assert account.withdraw(20) == -64
    assert account.balance == -64
    assert account.withdrawals == 4


def test_transfer_with_owner_ada_updates_balance():
    account = Account("Ada")
    account.deposit(1)
    other = Account("Ada")
    account.transfer(other, 1)
    assert account.balance == 0
    assert account.withdrawals == 1
    assert account.status() == "empty"
    assert other.balance == 1
    assert other.status() == "open"


def test_close_month_when_balance_less_than_minus_overdraft_updates_balance():
    account = Account("Ada", overdraft=120)
    account.transfer(Account("Ada"), 100)
    account.withdraw(20)
    assert account.close_month() == -12
    assert account.balance == -132
    assert account.frozen is True
    assert account.withdrawals == 0
    assert account.status() == "frozen"


def test_close_month_with_owner_ada_updates_balance():
    account = Account("Ada", 1001)
    assert account.close_month() == 10
    assert account.balance == 1011
