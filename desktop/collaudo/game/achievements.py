"""Achievements: each is one entry of a table, and its progress is worked out from the history."""

from collections.abc import Callable
from typing import NamedTuple

from collaudo.base.language import phrase
from collaudo.game.history import History
from collaudo.store.records import FeatKind, Match, Mode

PASS_MARK = 0.6

Counter = Callable[[History], int]


class Achievement(NamedTuple):
    icon: str
    """The name of a file in `resources/badges`."""
    title: str
    description: str
    goal: int
    count: Counter


def _feats(kind: FeatKind) -> Counter:
    return lambda history: sum(feat.kind is kind for feat in history.feats)


def _robots_beaten(when: Callable[[Match], bool]) -> Counter:
    return lambda history: len({(match.class_name, match.robot) for match in history.wins if when(match)})


def _exams(share: float) -> Counter:
    return lambda history: len(
        {r.exam_set for r in history.reports if 0 < r.max_score * share <= r.score + 1e-9}
    )


ACHIEVEMENTS = (
    Achievement(
        "tick",
        phrase("Green light"),
        phrase("Write a test that checks something and passes."),
        1,
        _feats(FeatKind.TEST_PASSED),
    ),
    Achievement(
        "sprout",
        phrase("First steps"),
        phrase("Finish the guided first match."),
        1,
        lambda history: len(history.won_in(Mode.FIRST)),
    ),
    Achievement(
        "trophy",
        phrase("First win"),
        phrase("Win a match against a robot."),
        1,
        lambda history: len(history.wins),
    ),
    Achievement(
        "bolt",
        phrase("Expect the worst"),
        phrase("Test that an exception is raised."),
        1,
        _feats(FeatKind.EXCEPTION_TESTED),
    ),
    Achievement(
        "edge",
        phrase("On the edge"),
        phrase("Kill a mutant that moves a boundary, such as < turned into <=."),
        1,
        _feats(FeatKind.BOUNDARY_KILLED),
    ),
    Achievement(
        "feather",
        phrase("Less is more"),
        phrase("Win a match with three tests or fewer."),
        1,
        _robots_beaten(lambda match: match.passed <= 3),
    ),
    Achievement(
        "flag",
        phrase("Hole in one"),
        phrase("Win a match with a single GIOCA."),
        1,
        _robots_beaten(lambda match: match.plays == 1),
    ),
    Achievement(
        "leaf",
        phrase("All green"),
        phrase("Cover every instruction and branch of a class."),
        1,
        _feats(FeatKind.FULL_COVERAGE),
    ),
    Achievement(
        "table",
        phrase("One test, many cases"),
        phrase("Write a test with pytest.mark.parametrize."),
        1,
        _feats(FeatKind.PARAMETRIZED),
    ),
    Achievement(
        "blocks",
        phrase("Set the stage"),
        phrase("Share the set-up of your tests through a fixture."),
        1,
        _feats(FeatKind.FIXTURE_WRITTEN),
    ),
    Achievement(
        "infinity",
        phrase("Law maker"),
        phrase("Write a property that holds for every input tried."),
        1,
        _feats(FeatKind.PROPERTY_WRITTEN),
    ),
    Achievement(
        "lens",
        phrase("Myth buster"),
        phrase("Find a counterexample in the Properties tab."),
        1,
        _feats(FeatKind.COUNTEREXAMPLE_FOUND),
    ),
    Achievement(
        "cap",
        phrase("Exam ready"),
        phrase("Pass a practice exam, with 60% of the marks or more."),
        1,
        _exams(PASS_MARK),
    ),
    Achievement(
        "star", phrase("Top of the class"), phrase("Get full marks in three practice exams."), 3, _exams(1)
    ),
    Achievement(
        "bug",
        phrase("Bug hunter"),
        phrase("Catch 10 hidden bugs in the mutant hunt."),
        10,
        _feats(FeatKind.BUG_CAUGHT),
    ),
    Achievement(
        "ladder",
        phrase("Climber"),
        phrase("Climb five rungs of the ladder."),
        5,
        lambda history: len(history.climbed),
    ),
    Achievement(
        "bulb",
        phrase("All by myself"),
        phrase("Beat five robots without asking for a ready-made call."),
        5,
        _robots_beaten(lambda match: not match.hints),
    ),
    Achievement(
        "compass",
        phrase("Explorer"),
        phrase("Win a match on six different classes."),
        6,
        lambda history: len({name for name, _ in history.beaten}),
    ),
    Achievement(
        "crown",
        phrase("Giant killer"),
        phrase("Beat a robot that covers 90% of its class or more."),
        1,
        _robots_beaten(lambda match: 0 < 9 * match.total_instructions <= 10 * match.robot_instructions),
    ),
    Achievement(
        "robot",
        phrase("Scrapyard"),
        phrase("Beat 20 different robots."),
        20,
        lambda history: len(history.beaten),
    ),
    Achievement(
        "medal", phrase("Collector"), phrase("Earn 10 badges."), 10, lambda history: len(history.badges)
    ),
    Achievement(
        "shield",
        phrase("Safety net"),
        phrase("Write 100 tests that check something and pass."),
        100,
        _feats(FeatKind.TEST_PASSED),
    ),
    Achievement(
        "ruler",
        phrase("Border guard"),
        phrase("Kill 25 mutants that move a boundary."),
        25,
        _feats(FeatKind.BOUNDARY_KILLED),
    ),
    Achievement(
        "target",
        phrase("Exterminator"),
        phrase("Kill 500 different mutants."),
        500,
        _feats(FeatKind.MUTANT_KILLED),
    ),
)


def progress(history: History) -> dict[Achievement, int]:
    """How far each achievement has come, up to its goal."""
    return {each: min(each.count(history), each.goal) for each in ACHIEVEMENTS}


def unlocked(history: History) -> list[Achievement]:
    return [each for each, count in progress(history).items() if count == each.goal]
