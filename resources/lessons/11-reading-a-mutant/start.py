from scores import Game


def test_points():
    assert Game().points(2, 2, True) == 14
