import pytest
from account import Account, InsufficientFunds


def test_a_new_account_is_empty():
    account = Account("Ada")
    assert (account.owner, account.balance, account.status()) == ("Ada", 0, "empty")


@pytest.mark.parametrize("arguments", [("",), ("Ada", -1), ("Ada", 0, -1)])
def test_a_bad_opening_is_refused(arguments):
    with pytest.raises(ValueError):
        Account(*arguments)


@pytest.mark.parametrize("amount", [0, -1])
def test_amounts_must_be_positive(amount):
    with pytest.raises(ValueError):
        Account("Ada", 10).deposit(amount)
    with pytest.raises(ValueError):
        Account("Ada", 10).withdraw(amount)


def test_the_smallest_amount_is_one():
    account = Account("Ada")
    assert account.deposit(1) == 1
    assert account.status() == "open"
    assert account.withdraw(1) == 0


def test_the_overdraft_can_be_used_to_the_last_euro():
    account = Account("Ada", 10, overdraft=5)
    with pytest.raises(InsufficientFunds):
        account.withdraw(16)
    assert account.withdraw(15) == -5
    assert account.status() == "overdrawn"


def test_withdrawals_after_the_third_cost_a_fee_until_the_month_ends():
    account = Account("Ada", 100)
    assert [account.withdraw(10) for _ in range(5)] == [90, 80, 70, 58, 46]
    account.close_month()
    assert account.withdraw(10) == 36


def test_a_transfer_moves_money():
    ada, bob = Account("Ada", 30), Account("Bob", 5)
    ada.transfer(bob, 20)
    assert (ada.balance, bob.balance) == (10, 25)
    with pytest.raises(ValueError):
        ada.transfer(ada, 1)


@pytest.mark.parametrize(("balance", "interest"), [(0, 0), (1, 0), (999, 0), (1000, 10), (2599, 25)])
def test_only_large_savings_earn_interest(balance, interest):
    account = Account("Ada", balance)
    assert account.close_month() == interest
    assert account.balance == balance + interest


@pytest.mark.parametrize(("debt", "status"), [(1, "overdrawn"), (100, "overdrawn"), (101, "frozen")])
def test_interest_past_the_overdraft_freezes_the_account(debt, status):
    account = Account("Ada", overdraft=110)
    account.withdraw(debt)
    account.close_month()
    assert account.status() == status


@pytest.mark.parametrize(("last", "status"), [(9, "frozen"), (10, "empty"), (11, "open")])
def test_a_freeze_lasts_until_the_debt_is_cleared(last, status):
    account = Account("Ada", overdraft=100)
    account.withdraw(100)
    assert account.close_month() == -10
    account.deposit(100)
    with pytest.raises(PermissionError):
        account.withdraw(1)
    account.deposit(last)
    assert account.status() == status
