from bill import Bill


def test_an_even_split():
    assert Bill(90).split(3) == [30, 30, 30]


def test_one_odd_cent():
    assert Bill(100).split(3) == [34, 33, 33]


def test_two_odd_cents():
    assert Bill(101).split(3) == [34, 34, 33]
