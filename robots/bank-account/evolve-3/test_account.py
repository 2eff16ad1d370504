"""Tests of account.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from account import Account, InsufficientFunds


def test_new_account_without_owner_raises_value_error():
    with pytest.raises(ValueError, match="^an account needs an owner$"):
        Account("")


def test_new_account_when_overdraft_is_negative_raises_value_error():
    with pytest.raises(ValueError, match="^balance and overdraft cannot be negative$"):
        Account("Ada", overdraft=-1)


def test_deposit_with_amount_100_updates_balance():
    account = Account("a", overdraft=10)
    account.withdraw(10)
    assert account.deposit(100) == 90
    assert account.balance == 90
    assert account.status() == "open"


def test_deposit_with_amount_2_updates_balance():
    account = Account("Ada", overdraft=6)
    account.close_month()
    account.withdraw(4)
    account.close_month()
    account.deposit(1)
    account.deposit(6)
    assert account.deposit(2) == 5
    assert account.balance == 5


def test_deposit_when_amount_is_not_positive_raises_value_error():
    account = Account("Ada")
    with pytest.raises(ValueError, match="^the amount must be positive$"):
        account.deposit(0)


def test_deposit_with_negative_amount_raises_value_error():
    account = Account("Ada")
    with pytest.raises(ValueError, match="^the amount must be positive$"):
        account.deposit(-1)


def test_withdraw_with_frozen_raises_permission_error():
    account = Account("Bob", overdraft=880)
    account.withdraw(100)
    account.withdraw(578)
    account.withdraw(100)
    account.withdraw(100)
    account.close_month()
    with pytest.raises(PermissionError, match="^the account is frozen$"):
        account.withdraw(8)


def test_withdraw_when_amount_is_not_positive_raises_value_error():
    account = Account("Ada")
    with pytest.raises(ValueError, match="^the amount must be positive$"):
        account.withdraw(-1)


def test_withdraw_with_amount_1_raises_insufficient_funds():
    account = Account("Ada", 303)
    account.withdraw(188)
    account.withdraw(4)
    account.withdraw(100)
    account.withdraw(9)
    with pytest.raises(InsufficientFunds, match="^cannot withdraw 1$"):
        account.withdraw(1)


def test_transfer_when_other_is_not_self_updates_balance():
    account = Account("Bob", overdraft=6)
    other = Account("Bob")
    account.transfer(other, 6)
    assert account.balance == -6
    assert account.withdrawals == 1
    assert account.status() == "overdrawn"
    assert other.balance == 6
    assert other.status() == "open"


def test_transfer_when_other_is_self_raises_value_error():
    account = Account("Ada")
    with pytest.raises(ValueError, match="^cannot transfer to the same account$"):
        account.transfer(account, 1)


def test_transfer_with_owner_ada_raises_insufficient_funds():
    account = Account("Ada")
    with pytest.raises(InsufficientFunds, match="^cannot withdraw 10$"):
        account.transfer(Account("Ada"), 10)


def test_transfer_when_amount_is_not_positive_raises_value_error():
    account = Account("Ada")
    with pytest.raises(ValueError, match="^the amount must be positive$"):
        account.transfer(Account("Ada"), 0)


def test_close_month_when_balance_at_least_1000_updates_balance():
    account = Account("Ada", 1000)
    assert account.close_month() == 10
    assert account.balance == 1010
    assert account.withdrawals == 0


def test_close_month_when_balance_less_than_minus_overdraft_updates_balance():
    account = Account("Bob", overdraft=880)
    account.withdraw(100)
    account.withdraw(578)
    account.withdraw(100)
    account.withdraw(100)
    assert account.close_month() == -88
    assert account.balance == -968
    assert account.frozen is True
    assert account.withdrawals == 0
    assert account.status() == "frozen"


def test_close_month_with_owner_ada_updates_balance():
    account = Account("Ada", 1001)
    assert account.close_month() == 10
    assert account.balance == 1011


def test_close_month_with_owner_ada_returns_zero():
    account = Account("Ada", 2)
    assert account.close_month() == 0
