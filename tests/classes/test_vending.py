import pytest
from vending import Refused, VendingMachine


def machine(*coins, float_coins=0):
    snacks = VendingMachine(float_coins)
    snacks.stock("crisps", 120, 2)
    snacks.stock("gum", 50)
    for coin in coins:
        assert snacks.insert(coin)
    return snacks


def test_the_float_cannot_be_negative():
    with pytest.raises(ValueError):
        VendingMachine(-1)


@pytest.mark.parametrize(("price", "count"), [(0, 1), (-10, 1), (55, 1), (50, 0)])
def test_bad_stock_is_refused(price, count):
    with pytest.raises(ValueError):
        machine().stock("gum", price, count)


@pytest.mark.parametrize(("count", "left_over"), [(5, 0), (6, 0), (7, 1)])
def test_a_slot_holds_eight(count, left_over):
    assert machine().stock("crisps", 120, count) == left_over


def test_unknown_coins_and_too_much_credit_drop_through():
    assert not machine().insert(5)
    assert not machine(200, 200, 100).insert(10)


def test_cancel_returns_the_same_coins():
    snacks = machine(20, 100)
    assert (snacks.cancel(), snacks.credit) == ([20, 100], 0)


def test_exact_money_needs_no_change_and_the_last_snack_sells_out():
    snacks = machine(50)
    assert snacks.buy("gum") == []
    snacks.insert(200)
    assert snacks.affordable() == ["crisps"]
    with pytest.raises(Refused, match="sold out"):
        snacks.buy("gum")


def test_change_comes_largest_first():
    assert machine(200, float_coins=3).buy("crisps") == [50, 20, 10]


def test_inserted_coins_serve_as_change():
    assert machine(50, 20, 20, float_coins=0).buy("gum") == [20, 20]


@pytest.mark.parametrize(("coin", "reason"), [(100, "insert 20 more"), (200, "no change")])
def test_a_refused_sale_keeps_the_credit(coin, reason):
    snacks = machine(coin)
    with pytest.raises(Refused, match=reason):
        snacks.buy("crisps")
    assert snacks.credit == coin


def test_an_unknown_snack_is_a_key_error():
    with pytest.raises(KeyError):
        machine().buy("soup")


def test_what_the_credit_pays_for():
    assert machine(50).affordable() == ["gum"]


@pytest.mark.parametrize(
    ("coins", "text"), [(1, "exact change only"), (2, "insert coins"), (3, "insert coins")]
)
def test_the_idle_display_warns_of_little_change(coins, text):
    assert machine(float_coins=coins).display() == text


def test_the_display_shows_the_credit():
    assert machine(200, 50).display() == "2.50"
