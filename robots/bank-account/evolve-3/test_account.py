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


def test_deposit_when_amount_is_not_positive_raises_value_error():
    account = Account("Ada")
    with pytest.raises(ValueError, match="^the amount must be positive$"):
        account.deposit(0)


def test_deposit_with_negative_amount_raises_value_error():
    account = Account("Ada")
    with pytest.raises(ValueError, match="^the amount must be positive$"):
        account.deposit(-1)


def test_withdraw_with_amount_1_updates_balance():
    account = Account("Ada")
    account.deposit(10)
    account.withdraw(1)
    account.withdraw(1)
    account.withdraw(1)
    account.withdraw(1)
    assert account.withdraw(1) == 1
    assert account.balance == 1
    assert account.withdrawals == 5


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


def test_withdraw_with_zero_amount_raises_value_error():
    account = Account("Ada")
    with pytest.raises(ValueError, match="^the amount must be positive$"):
        account.withdraw(0)


def test_transfer_with_owner_bob_updates_balance():
    account = Account("Bob", overdraft=2)
    account.deposit(1)
    account.withdraw(1)
    Account("Grace Hopper", 98)
    account.close_month()
    other = Account("Bob", 98)
    account.transfer(other, 1)
    assert account.balance == -1
    assert account.withdrawals == 1
    assert account.status() == "overdrawn"
    assert other.balance == 99


def test_transfer_with_owner_ada_raises_insufficient_funds():
    account = Account("Ada")
    with pytest.raises(InsufficientFunds, match="^cannot withdraw 2$"):
        account.transfer(Account("Ada"), 2)


def test_transfer_when_other_is_self_raises_value_error():
    account = Account("Ada")
    with pytest.raises(ValueError, match="^cannot transfer to the same account$"):
        account.transfer(account, 0)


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


def test_status_without_frozen_returns_open():
    account = Account("Bob")
    account.deposit(1)
    assert account.status() == "open"
    assert account.withdrawals == 0


def test_status_with_frozen_returns_frozen():
    account = Account("Bob", overdraft=12)
    account.withdraw(12)
    account.close_month()
    assert account.status() == "frozen"


def test_status_when_balance_is_negative_returns_overdrawn():
    account = Account("Ada", overdraft=6)
    account.withdraw(6)
    assert account.status() == "overdrawn"
