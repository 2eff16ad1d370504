"""Tests of account.py, generated from what it does now. Check that it should."""

from account import Account


def test_deposit_after_transfer_returns_minus_98():
    account = Account("Ada", overdraft=100)
    account.transfer(Account("Ada"), 100)
    assert account.deposit(2) == -98
    assert account.balance == -98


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


def test_withdraw_after_withdraw_4_times_returns_minus_1076():
    account = Account("cbb", 2231, 1690)
    account.deposit(31)
    account.withdraw(1)
    account.withdraw(2231)
    account.withdraw(999)
    account.close_month()
    account.withdraw(9)
    assert account.withdraw(2) == -1076
    assert account.balance == -1076
    assert account.withdrawals == 2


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


def test_close_month_after_deposit_returns_zero():
    account = Account("10409", 100, 3)
    account.transfer(Account("1040c9"), 11)
    account.close_month()
    account.deposit(36)
    assert account.close_month() == 0
