"""Tests of account.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from account import Account


def test_deposit_after_deposit_2_times_returns_zero():
    account = Account("Ada", 25, 100)
    account.transfer(Account("Ada"), 50)
    account.close_month()
    account.deposit(12)
    account.deposit(2)
    assert account.deposit(13) == 0
    assert account.balance == 0
    assert account.status() == "empty"


def test_deposit_when_amount_is_not_positive_raises_value_error():
    account = Account("Ada")
    with pytest.raises(ValueError, match="the amount must be positive"):
        account.deposit(0)


def test_deposit_with_negative_amount_raises_value_error():
    account = Account("Ada")
    with pytest.raises(ValueError, match="the amount must be positive"):
        account.deposit(-1)


def test_withdraw_after_withdraw_2_times_returns_2():
    account = Account("Ada", 11, 2)
    account.withdraw(2)
    other_account = Account("Ada")
    account.transfer(other_account, 10)
    other_account.transfer(account, 10)
    account.withdraw(2)
    assert account.withdraw(3) == 2
    assert account.balance == 2
    assert account.withdrawals == 4


def test_withdraw_when_amount_is_not_positive_raises_value_error():
    account = Account("Ada")
    with pytest.raises(ValueError, match="the amount must be positive"):
        account.withdraw(0)


def test_transfer_after_close_month_3_times_updates_balance():
    account = Account("3674", 5, 4)
    account.deposit(1)
    account.deposit(7)
    account.deposit(9)
    account.deposit(8)
    other_account = Account("Ada", overdraft=9)
    other_account.close_month()
    account.close_month()
    account.close_month()
    account.transfer(other_account, 3)
    assert account.balance == 27
    assert account.withdrawals == 1
    assert other_account.balance == 3
    assert other_account.status() == "open"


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


def test_close_month_after_deposit_returns_10():
    account = Account("Ada")
    account.deposit(1001)
    assert account.close_month() == 10
    assert account.balance == 1011


def test_status_when_balance_is_negative_returns_overdrawn():
    account = Account("Bob", overdraft=10)
    account.withdraw(7)
    assert account.status() == "overdrawn"
