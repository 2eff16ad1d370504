import pytest
from tennis import MatchOver, Umpire


def play(umpire, points):
    return [umpire.point(int(player)) for player in points][-1]


@pytest.mark.parametrize("arguments", [("Ada", "Ada"), ("Zoe", "Bob", 0)])
def test_a_match_needs_two_players_and_a_game(arguments):
    with pytest.raises(ValueError):
        Umpire(*arguments)


def test_there_is_no_third_player():
    with pytest.raises(ValueError):
        Umpire().point(2)


@pytest.mark.parametrize(
    ("points", "call"),
    [
        ("0", "fifteen love"),
        ("111", "love forty"),
        ("0011", "thirty all"),
        ("000111", "deuce"),
        ("0001110", "advantage Ada"),
        ("0001111", "advantage Bob"),
        ("00011101", "deuce"),
        ("0000", "game Ada"),
        ("00011111", "game Bob"),
    ],
)
def test_calls(points, call):
    assert play(Umpire(), points) == call


def test_the_serve_changes_after_each_game():
    umpire = Umpire(games=3)
    assert (umpire.server(), umpire.call()) == ("Ada", "love all")
    play(umpire, "0000")
    assert umpire.server() == "Bob"
    play(umpire, "11110000")
    assert umpire.server() == "Bob"


def test_the_match_ends_with_its_last_game():
    umpire = Umpire(games=1)
    assert umpire.winner() is None
    play(umpire, "1111")
    assert umpire.winner() == "Bob"
    with pytest.raises(MatchOver):
        umpire.point(0)
