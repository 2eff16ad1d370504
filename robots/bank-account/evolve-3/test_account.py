"""Tests of account.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from account import Account, InsufficientFunds


def test_new_account_when_overdraft_is_negative_raises_value_error():
    with pytest.raises(ValueError, match="balance and overdraft cannot be negative"):
        Account("Ada", overdraft=-1)


def test_new_account_without_owner_raises_value_error():
    with pytest.raises(ValueError, match="an account needs an owner"):
        Account("")


def test_deposit_after_transfer_returns_minus_98():
    account = Account("Ada", overdraft=100)
    account.transfer(Account("Ada"), 100)
    assert account.deposit(2) == -98
    assert account.balance == -98


def test_deposit_after_deposit_2_times_returns_zero():
    account = Account("Ada", 25, 100)
    account.transfer(Account("Ada"), 50)
    account.close_month()
    account.deposit(12)
    account.deposit(2)
    assert account.deposit(13) == 0
    assert account.balance == 0
    assert account.status() == "empty"


def test_deposit_after_close_month_2_times_returns_51():
    account = Account("acabbbaacb", 25, 25)
    account.close_month()
    other_account = Account("acabbbaacb")
    account.transfer(other_account, 50)
    account.close_month()
    assert other_account.deposit(1) == 51
    assert other_account.balance == 51


def test_deposit_when_amount_is_not_positive_raises_value_error():
    account = Account("Ada")
    with pytest.raises(ValueError, match="the amount must be positive"):
        account.deposit(0)


def test_deposit_with_negative_amount_raises_value_error():
    account = Account("Ada")
    with pytest.raises(ValueError, match="the amount must be positive"):
        account.deposit(-1)


def test_withdraw_when_amount_is_not_positive_raises_value_error():
    account = Account("Ada")
    with pytest.raises(ValueError, match="the amount must be positive"):
        account.withdraw(0)


def test_withdraw_with_frozen_raises_permission_error():
    account = Account("Ada", 25, 25)
    account.transfer(Account("Ada"), 50)
    account.close_month()
    with pytest.raises(PermissionError, match="the account is frozen"):
        account.withdraw(1)


def test_transfer_when_zero_in_range_updates_balance():
    account = Account("Ada", 11, 2)
    account.withdraw(2)
    other_account = Account("Ada")
    account.transfer(other_account, 10)
    other_account.transfer(account, 10)
    assert other_account.balance == 0
    assert other_account.withdrawals == 1
    assert other_account.status() == "empty"
    assert account.balance == 9
    assert account.status() == "open"


def test_transfer_when_other_is_self_raises_value_error():
    account = Account("Ada")
    with pytest.raises(ValueError, match="cannot transfer to the same account"):
        account.transfer(account, 10)


def test_transfer_when_other_is_not_self_raises_insufficient_funds():
    account = Account("Ada")
    with pytest.raises(InsufficientFunds, match="cannot withdraw 4"):
        account.transfer(Account("Ada"), 4)


def test_transfer_when_amount_is_not_positive_raises_value_error():
    account = Account("Ada")
    with pytest.raises(ValueError, match="the amount must be positive"):
        account.transfer(Account("Grace Hopper", overdraft=3), -1)


def test_close_month_when_balance_less_than_1000_returns_zero():
    account = Account("Ada")
    assert account.close_month() == 0


def test_close_month_when_balance_at_least_1000_returns_10():
    account = Account("Ada")
    account.deposit(1000)
    assert account.close_month() == 10
    assert account.balance == 1010


def test_close_month_when_balance_is_negative_returns_minus_2():
    account = Account("Ada", 25, 25)
    account.transfer(Account("Ada"), 50)
    assert account.close_month() == -2
    assert account.balance == -27
    assert account.frozen is True
    assert account.withdrawals == 0
    assert account.status() == "frozen"


def test_close_month_after_deposit_returns_10():
    account = Account("Ada")
    account.deposit(1001)
    assert account.close_month() == 10
    assert account.balance == 1011


def test_status_when_balance_is_negative_returns_overdrawn():
    account = Account("Bob", overdraft=10)
    account.withdraw(7)
    assert account.status() == "overdrawn"
