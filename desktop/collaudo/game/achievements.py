"""The achievements: each is one entry of `ACHIEVEMENTS`, and its progress is worked out from the history."""

from collections.abc import Callable
from typing import NamedTuple

from collaudo.base.language import phrase
from collaudo.game.history import History
from collaudo.game.stars import Duel, stars_won
from collaudo.store.records import EventKind, Match, Mode

PASS_MARK = 0.6

Counter = Callable[[History], int]


class Achievement(NamedTuple):
    icon: str
    """The name of a file in `resources/badges`."""
    title: str
    description: str
    count: Counter
    goal: int = 1


def _events_counted(kind: EventKind) -> Counter:
    return lambda history: sum(event.kind is kind for event in history.events)


def _duels(history: History, stars: int, when: Callable[[Match], bool] = lambda match: True) -> set[Duel]:
    """The robots against which a game gave so many stars. A match from before stars needed only the win."""
    earlier = {(m.class_name, m.robot) for m in history.wins if m.stars is None and when(m)}
    return earlier | {
        (match.class_name, robot)
        for match in history.matches
        for robot, count in stars_won(match).items()
        if count >= stars and when(match)
    }


def _two_stars(when: Callable[[Match], bool]) -> Counter:
    return lambda history: len(_duels(history, 2, when))


def _exams(share: float) -> Counter:
    """Counts the exam sets in which some attempt reached this share of the marks."""
    return lambda history: len(
        {r.exam_set for r in history.reports if 0 < r.max_score * share <= r.score + 1e-9}
    )


ACHIEVEMENTS = (
    Achievement(
        "tick",
        phrase("Green light"),
        phrase("Write a test that checks something and passes."),
        _events_counted(EventKind.TEST_PASSED),
    ),
    Achievement(
        "sprout",
        phrase("First steps"),
        phrase("Finish the guided first match."),
        lambda history: len(history.won_in(Mode.FIRST)),
    ),
    Achievement(
        "trophy",
        phrase("First win"),
        phrase("Win a match against a robot."),
        lambda history: len(history.wins),
    ),
    Achievement(
        "bolt",
        phrase("Expect the worst"),
        phrase("Test that an exception is raised."),
        _events_counted(EventKind.EXCEPTION_TESTED),
    ),
    Achievement(
        "edge",
        phrase("On the edge"),
        phrase("Kill a mutant that moves a boundary, such as < turned into <=."),
        _events_counted(EventKind.BOUNDARY_KILLED),
    ),
    Achievement(
        "feather",
        phrase("Less is more"),
        phrase("Earn two stars with three tests or fewer."),
        _two_stars(lambda match: match.passed <= 3),
    ),
    Achievement(
        "flag",
        phrase("Hole in one"),
        phrase("Earn two stars with a single GIOCA."),
        _two_stars(lambda match: match.plays == 1),
    ),
    Achievement(
        "leaf",
        phrase("All green"),
        phrase("Cover every instruction and branch of a class."),
        _events_counted(EventKind.FULL_COVERAGE),
    ),
    Achievement(
        "table",
        phrase("One test, many cases"),
        phrase("Write a test with pytest.mark.parametrize."),
        _events_counted(EventKind.PARAMETRIZED),
    ),
    Achievement(
        "blocks",
        phrase("Set the stage"),
        phrase("Share the set-up of your tests through a fixture."),
        _events_counted(EventKind.FIXTURE_WRITTEN),
    ),
    Achievement(
        "infinity",
        phrase("Law maker"),
        phrase("Write a property that holds for every input tried."),
        _events_counted(EventKind.PROPERTY_WRITTEN),
    ),
    Achievement(
        "lens",
        phrase("Myth buster"),
        phrase("Find a counterexample in the Properties tab."),
        _events_counted(EventKind.COUNTEREXAMPLE_FOUND),
    ),
    Achievement(
        "cap",
        phrase("Exam ready"),
        phrase("Pass a practice exam, with 60% of the marks or more."),
        _exams(PASS_MARK),
    ),
    Achievement(
        "star",
        phrase("Top of the class"),
        phrase("Get full marks in three practice exams."),
        _exams(1),
        goal=3,
    ),
    Achievement(
        "bug",
        phrase("Bug hunter"),
        phrase("Catch 10 hidden bugs in the mutant hunt."),
        _events_counted(EventKind.BUG_CAUGHT),
        goal=10,
    ),
    Achievement(
        "ladder",
        phrase("Climber"),
        phrase("Climb five rungs of the ladder."),
        lambda history: len(history.climbed),
        goal=5,
    ),
    Achievement(
        "bulb",
        phrase("All by myself"),
        phrase("Earn three stars against five robots."),
        lambda history: len(_duels(history, 3, lambda match: not match.hints)),
        goal=5,
    ),
    Achievement(
        "compass",
        phrase("Explorer"),
        phrase("Earn two stars on six different classes."),
        lambda history: len({name for name, _ in _duels(history, 2)}),
        goal=6,
    ),
    Achievement(
        "crown",
        phrase("Giant killer"),
        phrase("Earn two stars against a robot that covers 90% of its class or more."),
        _two_stars(lambda match: 0 < 9 * match.total_instructions <= 10 * match.robot_instructions),
    ),
    Achievement(
        "robot",
        phrase("Scrapyard"),
        phrase("Hold two stars against 20 different robots."),
        lambda history: len(_duels(history, 2) | {duel for duel, n in history.stars.items() if n >= 2}),
        goal=20,
    ),
    Achievement(
        "sparkles",
        phrase("Constellation"),
        phrase("Collect 100 stars."),
        lambda history: sum(history.stars.values()),
        goal=100,
    ),
    Achievement(
        "medal", phrase("Collector"), phrase("Earn 10 badges."), lambda history: len(history.badges), goal=10
    ),
    Achievement(
        "shield",
        phrase("Safety net"),
        phrase("Write 100 tests that check something and pass."),
        _events_counted(EventKind.TEST_PASSED),
        goal=100,
    ),
    Achievement(
        "ruler",
        phrase("Border guard"),
        phrase("Kill 25 mutants that move a boundary."),
        _events_counted(EventKind.BOUNDARY_KILLED),
        goal=25,
    ),
    Achievement(
        "target",
        phrase("Exterminator"),
        phrase("Kill 500 different mutants."),
        _events_counted(EventKind.MUTANT_KILLED),
        goal=500,
    ),
)


def progress(history: History) -> dict[Achievement, int]:
    """How far each achievement has come, up to its goal."""
    return {each: min(each.count(history), each.goal) for each in ACHIEVEMENTS}


def unlocked(history: History) -> list[Achievement]:
    return [each for each, count in progress(history).items() if count == each.goal]
