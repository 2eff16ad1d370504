from bill import Bill


def test_an_even_split():
    assert Bill(90).split(3) == [30, 30, 30]
