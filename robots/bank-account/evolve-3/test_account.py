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


def test_deposit_with_amount_77_updates_balance():
    account = Account("Ada", overdraft=5)
    account.withdraw(5)
    account.close_month()
    assert account.deposit(77) == 72
    assert account.balance == 72
    assert account.status() == "open"


def test_deposit_when_amount_is_not_positive_raises_value_error():
    account = Account("B")
    with pytest.raises(ValueError, match="^the amount must be positive$"):
        account.deposit(0)


def test_deposit_with_negative_amount_raises_value_error():
    account = Account("Bob")
    with pytest.raises(ValueError, match="^the amount must be positive$"):
        account.deposit(-1)


def test_withdraw_when_amount_more_than_balance_raises_insufficient_funds():
    account = Account("Ada")
    with pytest.raises(InsufficientFunds, match="^cannot withdraw 1$"):
        account.withdraw(1)


def test_withdraw_when_frozen_raises_permission_error():
    account = Account("Ada", overdraft=10)
    account.withdraw(10)
    account.close_month()
    with pytest.raises(PermissionError, match="^the account is frozen$"):
        account.withdraw(1)


def test_withdraw_when_amount_is_not_positive_raises_value_error():
    account = Account("Bob")
    with pytest.raises(ValueError, match="^the amount must be positive$"):
        account.withdraw(-1)


def test_transfer_with_amount_4_updates_balance():
    account = Account("Ada", overdraft=167)
    account.transfer(Account("Bob", overdraft=1), 4)
    account.withdraw(9)
    Account("Ada", 10, 15)
    account_2 = Account("Ada")
    account.transfer(account_2, 5)
    account.deposit(1)
    account_2.close_month()
    account_2.close_month()
    other = Account("Ada", 19, 166)
    account.transfer(other, 4)
    assert account.balance == -23
    assert account.withdrawals == 4
    assert other.balance == 23


def test_transfer_when_amount_is_not_positive_raises_value_error():
    account = Account("Ada")
    account_2 = Account("Ada")
    with pytest.raises(ValueError, match="^the amount must be positive$"):
        account.transfer(account_2, 0)


def test_transfer_when_other_is_self_raises_value_error():
    account = Account("Ada")
    with pytest.raises(ValueError, match="^cannot transfer to the same account$"):
        account.transfer(account, 0)


def test_transfer_when_frozen_raises_permission_error():
    account = Account("Bob", 6, 12)
    account.withdraw(12)
    account.withdraw(5)
    account.close_month()
    account.close_month()
    with pytest.raises(PermissionError, match="^the account is frozen$"):
        account.transfer(Account("B"), 2)


def test_close_month_when_balance_less_than_1000_returns_zero():
    account = Account("Ada")
    assert account.close_month() == 0
    assert account.frozen is False
    assert account.withdrawals == 0


def test_close_month_when_balance_at_least_1000_updates_balance():
    account = Account("Ada", 999)
    account.deposit(1)
    assert account.close_month() == 10
    assert account.balance == 1010


def test_close_month_after_deposit_updates_balance():
    account = Account("Ada", 999)
    account.deposit(2)
    assert account.close_month() == 10
    assert account.balance == 1011


def test_close_month_after_deposit_returns_zero():
    account = Account("Ada")
    account.deposit(4)
    assert account.close_month() == 0


def test_close_month_after_transfer_4_times_updates_withdrawals():
    account = Account("Ada", 2, 3)
    account_2 = Account("Ada", overdraft=3)
    account.transfer(account_2, 1)
    account_2.transfer(Account("Ada", 2, 3), 1)
    account.transfer(Account("Ada", 2, 3), 1)
    account.transfer(account_2, 1)
    assert account.close_month() == 0
    assert account.withdrawals == 0


def test_status_when_balance_is_negative_returns_overdrawn():
    account = Account("B", overdraft=10)
    account.withdraw(10)
    assert account.status() == "overdrawn"


def test_status_when_frozen_returns_frozen():
    account = Account("Ada", overdraft=10)
    account.withdraw(10)
    account.close_month()
    assert account.status() == "frozen"
