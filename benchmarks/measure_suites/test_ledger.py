import pytest
from ledger import Ledger


@pytest.fixture
def ledger_of_ada():
    ledger = Ledger("Ada", limit=50)
    ledger.deposit(100)
    return ledger


def test_ledger_starts_empty():
    assert Ledger("Ada").balance() == 0


def test_ledger_needs_an_owner():
    with pytest.raises(ValueError):
        Ledger("")


@pytest.mark.parametrize("amount", [0, -5])
def test_ledger_refuses_a_deposit(amount):
    with pytest.raises(ValueError, match="positive"):
        Ledger("Ada").deposit(amount)


def test_ledger_deposit():
    ledger = Ledger("Ada")
    assert ledger.deposit(1) == 1
    assert ledger.entries == [1]


def test_ledger_withdraw(ledger_of_ada):
    assert ledger_of_ada.withdraw(30) == 70


def test_ledger_overdraft(ledger_of_ada):
    assert ledger_of_ada.withdraw(150) == -50
    assert ledger_of_ada.status() == "overdrawn"


def test_ledger_past_the_limit(ledger_of_ada):
    with pytest.raises(ValueError):
        ledger_of_ada.withdraw(151)
    assert ledger_of_ada.balance() == 100


def test_ledger_interest():
    ledger = Ledger("Ada")
    ledger.deposit(1000)
    assert ledger.interest(2, 10) == 210


def test_ledger_no_interest():
    assert Ledger("Ada").interest(0, 10) == 0


def test_ledger_fine():
    assert Ledger("Ada").status() == "fine"


def test_ledger_rich():
    ledger = Ledger("Ada")
    ledger.deposit(1000)
    assert ledger.status() == "rich"


def test_ledger_largest():
    ledger = Ledger("Ada")
    for amount in 5, 20, 10:
        ledger.deposit(amount)
    assert ledger.largest(2) == [20, 10]


def test_ledger_statement(ledger_of_ada):
    assert ledger_of_ada.statement() == "ADA\n1: +100"


def test_ledger_empty_statement():
    assert Ledger("Bo").statement() == "BO"
