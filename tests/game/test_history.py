import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from collaudo.base.folders import shipped
from collaudo.game.achievements import ACHIEVEMENTS, unlocked
from collaudo.game.history import History, level_at
from collaudo.store.records import (
    Badge,
    BadgeKind,
    EventKind,
    ExamReport,
    Match,
    MatchOutcome,
    Mode,
    ProgressEvent,
    Work,
)
from collaudo.store.store import FILE_NAME, Store


def win(name="stack", robot="random-1", **fields):
    fields = {"opened": 1, "outcome": MatchOutcome.WON, "xp": 1, "plays": 5, "passed": 9, **fields}
    return Match(class_name=name, robot=robot, **fields)


def titles(matches=(), events=(), reports=()):
    return {each.title for each in unlocked(History("Ada", list(matches), [], list(events), list(reports)))}


@given(st.integers(0, 20_000))
def test_every_xp_lies_within_its_level(xp):
    level = level_at(xp)
    assert level.from_xp <= xp < level.next_xp
    assert level_at(level.next_xp).number == level.number + 1
    assert level.rank


def test_every_achievement_has_an_icon_of_its_own():
    assert len({each.icon for each in ACHIEVEMENTS}) == len(ACHIEVEMENTS) >= 20
    assert all((shipped("resources") / "badges" / f"{each.icon}.svg").is_file() for each in ACHIEVEMENTS)


def test_achievements_follow_from_the_history():
    assert titles() == set()
    assert titles([win()]) == {"First win"}
    assert titles([win(passed=3, plays=1)]) == {"First win", "Less is more", "Hole in one"}
    assert titles([win(mode=Mode.FIRST)]) == {"First steps"}
    assert titles(events=[ProgressEvent(EventKind.BOUNDARY_KILLED, "x", 1)]) == {"On the edge"}


def test_achievements_need_two_stars_but_earlier_wins_keep_theirs():
    quick = {"passed": 3, "plays": 1}
    assert titles([win(**quick, stars=(("random-1", 1),))]) == {"First win"}
    assert titles([win(**quick, stars=(("random-1", 2),))]) == titles([win(**quick, stars=None)])
    assert "Scrapyard" in titles([win(robot=str(number)) for number in range(20)])


def test_replaying_one_robot_does_not_count_as_beating_many():
    assert titles([win() for _ in range(30)]) == {"First win"}


@pytest.mark.parametrize(("score", "most", "passed"), [(3, 5, True), (2.9, 5, False), (0, 0, False)])
def test_a_practice_exam_is_passed_at_sixty_percent(score, most, passed):
    report = ExamReport(exam_set="lists", time=1, score=score, max_score=most, text="")
    assert ("Exam ready" in titles(reports=[report])) == passed


def test_a_long_xp_curve_is_thinned_and_ends_on_the_total():
    points = History("Ada", [win() for _ in range(1234)], [], [], []).xp_curve
    assert len(points) <= 200
    assert points[-1] == (1234, 1234)


def test_the_profile_command(collaudo):
    match = win("bank-account")
    badge = Badge(BadgeKind.OUTCOVERED, "bank-account", "random-1", 1)
    Store().save_match("Søren [b]", match, Work(id=match.id), [badge])
    document = json.loads(collaudo("profile", "søren [b]", "--json").stdout)
    assert document["xp"] == 1
    assert document["stars"] == [{"class": "bank-account", "robot": "random-1", "stars": 1}]
    assert document["badges"] == [{"kind": "outcovered", "class": "bank-account", "robot": "random-1"}]
    assert [(each["class"], each["outcome"]) for each in document["matches"]] == [("bank-account", "won")]
    assert "Søren [b]: 1 XP, level 2" in collaudo("profile", "Søren [b]").stdout


def test_the_profile_command_names_what_is_wrong(collaudo, home):
    unknown = collaudo("profile", "Nobody")
    (home / FILE_NAME).write_text("scribbles" * 99)
    damaged = collaudo("profile", "Ada")
    assert (unknown.returncode, damaged.returncode) == (2, 2)
    assert "no profile called Nobody" in unknown.stderr
    assert "is damaged" in damaged.stderr
