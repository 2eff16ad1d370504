"""Tests of account.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from account import Account


def test_new_account_with_owner_ada():
    account = Account("Ada", overdraft=1)
    assert account.owner == "Ada"
    assert account.balance == 0
    assert account.overdraft == 1
    assert account.frozen is False
    assert account.withdrawals == 0
    assert account.status() == "empty"


def test_new_account_without_owner_raises_value_error():
    with pytest.raises(ValueError, match="^an account needs an owner$"):
        Account("")


def test_deposit_with_negative_amount_raises_value_error():
    account = Account("Ada")
    with pytest.raises(ValueError, match="^the amount must be positive$"):
        account.deposit(-1)


def test_withdraw_with_amount_2_updates_balance():
    account = Account("Ada", 3)
    account.withdraw(1)
    assert account.withdraw(2) == 0
    assert account.balance == 0
    assert account.withdrawals == 2
    assert account.status() == "empty"


def test_withdraw_with_amount_1_updates_balance():
    account = Account("Ada", overdraft=100)
    account.withdraw(20)
    account.withdraw(20)
    account.withdraw(2)
    account.withdraw(20)
    assert account.withdraw(1) == -67
    assert account.balance == -67
    assert account.withdrawals == 5


def test_withdraw_when_amount_is_not_positive_raises_value_error():
    account = Account("Ada")
    with pytest.raises(ValueError, match="^the amount must be positive$"):
        account.withdraw(-1)


def test_status_without_frozen_returns_open():
    account = Account("Ada", 6)
    assert account.status() == "open"
