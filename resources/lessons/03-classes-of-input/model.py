from weather import Weather


def test_no_readings():
    assert Weather([]).warmest() is None


def test_one_reading():
    assert Weather([7]).warmest() == 7


def test_frost():
    assert Weather([-2, -9]).warmest() == -2


def test_the_last_is_warmest():
    assert Weather([1, 2, 3]).warmest() == 3
