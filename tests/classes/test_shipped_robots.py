"""Every shipped robot is worth playing, and the suite beside this file wins both badges against it."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from collaudo.base.folders import shipped
from collaudo.game.rules import Score, badges_earned, score_of
from collaudo.measure.engine import measure
from collaudo.measure.results import UnsavedTests
from collaudo.store.records import BadgeKind

NAMES = sorted(card.parent.name for card in shipped("classes").glob("*/class.toml"))


@pytest.fixture(scope="module")
def listed(tmp_path_factory):
    """What the real command says, from an empty cache."""
    command = [sys.executable, "-P", "-m", "collaudo", "classes", "list", "--json"]
    environment = os.environ | {"COLLAUDO_HOME": str(tmp_path_factory.mktemp("home"))}
    document = json.loads(subprocess.check_output(command, env=environment, timeout=280))
    assert document["problems"] == []
    return {each["name"]: each for each in document["classes"]}


def test_there_are_six_classes_of_each_difficulty(listed):
    assert [each["difficulty"] for each in listed.values()] == ["easy"] * 6 + ["medium"] * 6 + ["hard"] * 6


@pytest.mark.parametrize("name", NAMES)
def test_the_robots_rise_from_about_half_and_can_all_be_beaten(listed, name):
    module, robots = Path(listed[name]["path"]), listed[name]["robots"]
    assert 40 <= len(module.read_text().splitlines()) <= 300
    suite = measure(module, UnsavedTests(Path(__file__).with_name(f"test_{module.name}").read_text()))
    everything = suite.metrics["instruction"].total
    assert suite.metrics["instruction"].covered == everything

    scores = [
        Score(*(each["metrics"][key]["covered"] for key in ("instruction", "weak_mutation")))
        for each in robots
    ]
    covered = [score.instructions for score in scores]
    assert len(robots) >= 4
    assert {robot["family"] for robot in robots} == {"random", "evolve"}
    assert covered == sorted(set(covered))
    assert 0.4 <= covered[0] / everything <= 0.6
    assert covered[-1] / everything >= 0.9
    for score in scores:
        assert badges_earned(score_of(suite), score) == {BadgeKind.OUTCOVERED, BadgeKind.OUTMUTATED}
