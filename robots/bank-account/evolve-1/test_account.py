"""Tests of account.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from account import Account


def test_deposit_with_amount_2_updates_balance():
    account = Account("Bob", overdraft=12)
    account.withdraw(12)
    assert account.deposit(2) == -10
    assert account.balance == -10


def test_deposit_when_amount_is_not_positive_raises_value_error():
    account = Account("Ada")
    with pytest.raises(ValueError, match="^the amount must be positive$"):
        account.deposit(0)


def test_deposit_with_negative_amount_raises_value_error():
    account = Account("Ada")
    with pytest.raises(ValueError, match="^the amount must be positive$"):
        account.deposit(-1)


def test_withdraw_when_withdrawals_at_least_3_updates_balance():
    account = Account("Bob", overdraft=100)
    account.withdraw(3)
    account.withdraw(3)
    account.withdraw(7)
    assert account.withdraw(3) == -18
    assert account.balance == -18
    assert account.withdrawals == 4


def test_withdraw_with_amount_7_updates_balance():
    account = Account("Ada")
    account.deposit(7)
    assert account.withdraw(7) == 0
    assert account.balance == 0
    assert account.withdrawals == 1
    assert account.status() == "empty"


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


def test_withdraw_when_amount_is_not_positive_raises_value_error():
    account = Account("Ada")
    with pytest.raises(ValueError, match="^the amount must be positive$"):
        account.withdraw(-1)


def test_withdraw_with_zero_amount_raises_value_error():
    account = Account("Ada")
    with pytest.raises(ValueError, match="^the amount must be positive$"):
        account.withdraw(0)


def test_transfer_when_other_is_self_raises_value_error():
    account = Account("Ada")
    with pytest.raises(ValueError, match="^cannot transfer to the same account$"):
        account.transfer(account, 0)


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
