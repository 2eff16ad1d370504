"""Tests of account.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from account import Account


def test_new_account_with_owner_grace_hopper():
    account = Account("Grace Hopper", overdraft=2)
    assert account.owner == "Grace Hopper"
    assert account.balance == 0
    assert account.overdraft == 2
    assert account.frozen is False
    assert account.withdrawals == 0
    assert account.status() == "empty"


def test_deposit_with_amount_9_updates_balance():
    account = Account("Bob", 6, 6)
    account.withdraw(8)
    assert account.deposit(9) == 7
    assert account.balance == 7
    assert account.status() == "open"


def test_deposit_with_amount_1_updates_balance():
    account = Account("Ada", overdraft=1)
    account.deposit(1)
    account.withdraw(2)
    assert account.deposit(1) == 0
    assert account.balance == 0
    assert account.status() == "empty"


def test_deposit_with_amount_10_updates_balance():
    account = Account("Ada", overdraft=100)
    account.withdraw(100)
    assert account.deposit(10) == -90
    assert account.balance == -90


def test_deposit_when_amount_is_not_positive_raises_value_error():
    account = Account("Ada")
    with pytest.raises(ValueError, match="^the amount must be positive$"):
        account.deposit(0)


def test_withdraw_with_amount_1_updates_balance():
    account = Account("Ada")
    account.deposit(10)
    account.withdraw(1)
    account.withdraw(1)
    account.withdraw(3)
    assert account.withdraw(1) == 2
    assert account.balance == 2
    assert account.withdrawals == 4


def test_transfer_when_amount_is_not_positive_raises_value_error():
    account = Account("Ada")
    with pytest.raises(ValueError, match="^the amount must be positive$"):
        account.transfer(Account("Ada"), 0)
