"""Every shipped robot is worth playing, and the suite beside this file wins both badges against it."""

from pathlib import Path

import pytest

from collaudo.base.folders import shipped
from collaudo.game.library import Difficulty, load_library
from collaudo.game.rules import badges_earned, score_of
from collaudo.game.standings import robot_result
from collaudo.measure.engine import measure
from collaudo.measure.results import Draft
from collaudo.store.records import BadgeKind

LIBRARY = load_library([shipped("classes").parent])


def test_there_are_six_classes_of_each_difficulty():
    assert LIBRARY.problems == {}
    assert [each.difficulty for each in LIBRARY.classes] == [level for level in Difficulty for _ in range(6)]


@pytest.mark.parametrize("game_class", LIBRARY.classes, ids=lambda each: each.name)
def test_the_robots_rise_from_about_half_and_can_all_be_beaten(game_class):
    assert 40 <= len(game_class.path.read_text().splitlines()) <= 300
    suite = measure(
        game_class.path, Draft(Path(__file__).with_name(f"test_{game_class.path.name}").read_text())
    )
    everything = suite.metrics["instruction"].total
    assert suite.metrics["instruction"].covered == everything

    results = [robot_result(game_class, robot) for robot in game_class.robots]
    covered = [score_of(result).instructions for result in results]
    assert len(results) >= 4
    assert {robot.family for robot in game_class.robots} == {"random", "evolve"}
    assert covered == sorted(set(covered))
    assert 0.4 <= covered[0] / everything <= 0.6
    assert covered[-1] / everything >= 0.9
    for result in results:
        assert result.all_well
        assert badges_earned(score_of(suite), score_of(result)) == {
            BadgeKind.OUTCOVERED,
            BadgeKind.OUTMUTATED,
        }
