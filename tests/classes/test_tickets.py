import pytest
from tickets import BoxOffice, SoldOut, price


@pytest.mark.parametrize(("age", "euros"), [(0, 4), (1, 4), (11, 4), (12, 10), (64, 10), (65, 6), (90, 6)])
def test_the_price_changes_at_12_and_at_65(age, euros):
    assert price(age) == euros


def test_a_student_card_helps_only_those_who_pay_in_full():
    assert price(20, student=True) == 7
    assert price(70, student=True) == 6


def test_a_negative_age_is_refused():
    with pytest.raises(ValueError):
        price(-1)


def test_selling_takes_money_and_seats():
    office = BoxOffice(3)
    assert [office.sell(30), office.sell(8), office.sell(70)] == [2, 1, 0]
    assert office.takings == 20


@pytest.mark.parametrize("seats", [0, -1])
def test_nothing_is_sold_without_seats(seats):
    with pytest.raises(SoldOut):
        BoxOffice(seats).sell(30)


@pytest.mark.parametrize(
    ("seats", "sign"),
    [(-1, "sold out"), (0, "sold out"), (1, "last seats"), (5, "last seats"), (6, "welcome")],
)
def test_the_sign_follows_the_seats(seats, sign):
    assert BoxOffice(seats).sign() == sign
