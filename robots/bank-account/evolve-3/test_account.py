"""Tests of account.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from account import Account, InsufficientFunds


def test_new_account_without_owner_raises_value_error():
    with pytest.raises(ValueError, match="^an account needs an owner$"):
        Account("")


def test_new_account_when_balance_is_negative_raises_value_error():
    with pytest.raises(ValueError, match="^balance and overdraft cannot be negative$"):
        Account("Ada", -1)


def test_deposit_with_amount_8_updates_balance():
    account = Account("Ada", overdraft=8)
    account.withdraw(7)
    assert account.deposit(8) == 1
    assert account.balance == 1
    assert account.status() == "open"
    assert account.frozen is False


def test_deposit_with_amount_14_updates_balance():
    account = Account("Ada", overdraft=100)
    account.withdraw(20)
    assert account.deposit(14) == -6
    assert account.balance == -6


def test_deposit_when_amount_is_not_positive_raises_value_error():
    account = Account("Bob")
    with pytest.raises(ValueError, match="^the amount must be positive$"):
        account.deposit(0)


def test_deposit_with_negative_amount_raises_value_error():
    account = Account("Ada")
    with pytest.raises(ValueError, match="^the amount must be positive$"):
        account.deposit(-1)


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


def test_withdraw_with_frozen_raises_permission_error():
    account = Account("Ada", overdraft=120)
    account.transfer(Account("Ada"), 100)
    account.withdraw(20)
    account.close_month()
    with pytest.raises(PermissionError, match="^the account is frozen$"):
        account.withdraw(1)


def test_withdraw_when_amount_is_not_positive_raises_value_error():
    account = Account("Ada")
    with pytest.raises(ValueError, match="^the amount must be positive$"):
        account.withdraw(-1)


def test_transfer_with_balance_7_updates_balance():
    account = Account("Bob", 1001, 3)
    account.deposit(2)
    account_2 = Account("Bob", overdraft=3)
    account.close_month()
    account_2.close_month()
    account.close_month()
    account.close_month()
    account_2.close_month()
    other = Account("Bob", 7, 3)
    account.transfer(other, 2)
    assert account.balance == 1031
    assert account.withdrawals == 1
    assert other.balance == 9


def test_transfer_when_other_is_self_raises_value_error():
    account = Account("Ada")
    with pytest.raises(ValueError, match="^cannot transfer to the same account$"):
        account.transfer(account, 15)


def test_transfer_when_amount_is_not_positive_raises_value_error():
    account = Account("Ada")
    with pytest.raises(ValueError, match="^the amount must be positive$"):
        account.transfer(Account("Ada"), 0)


def test_transfer_with_frozen_raises_permission_error():
    account = Account("Bob", overdraft=10)
    account.withdraw(10)
    account.close_month()
    with pytest.raises(PermissionError, match="^the account is frozen$"):
        account.transfer(Account("Ada"), 2)


def test_transfer_with_owner_ada_raises_insufficient_funds():
    account = Account("Ada", overdraft=100)
    account.withdraw(20)
    account.withdraw(19)
    account.withdraw(2)
    account.withdraw(2)
    with pytest.raises(InsufficientFunds, match="^cannot withdraw 100$"):
        account.transfer(Account("Ada"), 100)


def test_close_month_when_balance_at_least_1000_updates_balance():
    account = Account("Ada", 1000)
    assert account.close_month() == 10
    assert account.balance == 1010


def test_close_month_after_transfer_updates_balance():
    account = Account("Grace Hopper", 133, 99)
    account.transfer(Account("Grace Hopper"), 231)
    assert account.close_month() == -9
    assert account.balance == -107
    assert account.frozen is True
    assert account.withdrawals == 0
    assert account.status() == "frozen"


def test_status_when_balance_is_negative_returns_overdrawn():
    account = Account("Ada", overdraft=8)
    account.withdraw(7)
    assert account.status() == "overdrawn"
    assert account.balance == -7
    assert account.withdrawals == 1


def test_status_with_frozen_returns_frozen():
    account = Account("Bob", overdraft=10)
    account.withdraw(10)
    account.close_month()
    assert account.status() == "frozen"
