from scores import Game


def test_goals_are_multiplied():
    assert Game().points(3, 2, True) == 16


def test_no_bonus_away():
    assert Game().points(2, 2, False) == 4


def test_the_ceiling():
    assert Game().points(20, 5, False) == 50
