from ride import Ride


def test_the_lower_limit():
    assert not Ride().admits(119)
    assert Ride().admits(120)


def test_the_upper_limit():
    assert Ride().admits(195)
    assert not Ride().admits(196)
