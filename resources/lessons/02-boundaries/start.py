from ride import Ride


def test_heights():
    assert not Ride().admits(100)
    assert Ride().admits(160)
    assert not Ride().admits(210)
