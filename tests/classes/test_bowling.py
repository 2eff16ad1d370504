import pytest
from bowling import Bowling, GameFinished


def game(*rolls, length=10):
    sheet = Bowling(length)
    for pins in rolls:
        sheet.roll(pins)
    return sheet


@pytest.mark.parametrize("length", [0, 11])
def test_a_game_has_one_to_ten_frames(length):
    with pytest.raises(ValueError):
        Bowling(length)


@pytest.mark.parametrize("rolls", [(-1,), (11,), (6, 5)])
def test_only_standing_pins_can_fall(rolls):
    with pytest.raises(ValueError):
        game(*rolls)


@pytest.mark.parametrize(
    ("rolls", "score", "sheet"),
    [
        ((), 0, ""),
        ((3, 4, 1), 8, "34 1"),
        ((6, 4, 3, 2), 18, "6/ 32"),
        ((0, 10, 3, 0), 16, "-/ 3-"),
        ((10, 3, 4), 24, "X 34"),
        ((10, 10, 5, 2), 49, "X X 52"),
    ],
)
def test_strikes_and_spares_earn_later_rolls(rolls, score, sheet):
    assert (game(*rolls).score(), game(*rolls).sheet()) == (score, sheet)


def test_the_perfect_game():
    perfect = game(*[10] * 12)
    assert (perfect.score(), perfect.finished()) == (300, True)


@pytest.mark.parametrize(
    ("rolls", "sheet"), [((4, 5), "45"), ((5, 5, 10), "5/X"), ((10, 3, 7), "X3/"), ((10, 0, 0), "X--")]
)
def test_the_last_frame_has_a_third_roll_only_when_earned(rolls, sheet):
    assert not game(*rolls[:-1], length=1).finished()
    over = game(*rolls, length=1)
    assert (over.sheet(), over.score()) == (sheet, sum(rolls))
    with pytest.raises(GameFinished):
        over.roll(0)
