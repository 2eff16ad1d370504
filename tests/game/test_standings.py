import pytest

from collaudo.base.errors import CollaudoError
from collaudo.game.library import load_library
from collaudo.game.standings import ranked_robots, robot_result

SIGN = "def sign(n: int) -> int:\n    if n < 0:\n        return -1\n    return 1\n"


@pytest.fixture
def sign(home):
    def library(source=SIGN, **robots):
        for folder in "classes/sign", "robots/sign":
            (home / folder).mkdir(parents=True, exist_ok=True)
        (home / "classes/sign/sign.py").write_text(source)
        for name, body in robots.items():
            tests = f"from sign import sign\ndef test_it():\n    {body}\n"
            (home / f"robots/sign/test_{name}.py").write_text(tests)
        return load_library().find("sign")

    return library


def test_robots_are_ranked_by_what_they_cover_not_by_name(sign):
    game_class = sign(ada="sign(-1), sign(1)", bob="sign(1)")
    assert [robot.name for robot, _ in ranked_robots(game_class)] == ["bob", "ada"]


def test_figures_are_remembered_until_a_file_changes(sign, home):
    game_class = sign(ada="sign(1)")
    first = robot_result(game_class, game_class.robots[0])
    (entry,) = (home / "cache/robots").iterdir()
    written = entry.stat().st_mtime_ns
    assert robot_result(game_class, game_class.robots[0]) == first
    assert entry.stat().st_mtime_ns == written

    sign(ada="sign(-1), sign(1)")
    second = robot_result(game_class, game_class.robots[0]).metrics["instruction"]
    assert second.covered == second.total
    sign(SIGN + "def more():\n    return 1\n")
    assert robot_result(game_class, game_class.robots[0]).metrics["instruction"].total > second.total


def test_a_damaged_cache_is_measured_again(sign, home):
    game_class = sign(ada="sign(1)")
    first = robot_result(game_class, game_class.robots[0])
    next((home / "cache/robots").iterdir()).write_text("{")
    assert robot_result(game_class, game_class.robots[0]) == first


@pytest.mark.parametrize("body", ["assert sign(1) == 5", "def ("])
def test_a_robot_that_passes_nothing_is_left_out_with_its_reason(sign, body):
    game_class = sign(ada=body, bob="sign(1)")
    with pytest.raises(CollaudoError, match="test_ada.py is no robot"):
        robot_result(game_class, game_class.robot("ada"))
    left_out = []
    ranking = ranked_robots(game_class, left_out=lambda robot, error: left_out.append(robot.name))
    assert (left_out, [robot.name for robot, _ in ranking]) == (["ada"], ["bob"])
