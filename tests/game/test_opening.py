import pytest

from collaudo.base.errors import CollaudoError
from collaudo.base.settings import Settings
from collaudo.game import opening
from collaudo.game.history import History, load_history
from collaudo.game.library import load_library
from collaudo.game.match_options import offers, time_limit
from collaudo.game.next_goal import next_goal
from collaudo.game.setup import class_setup
from collaudo.store.records import Match, MatchOutcome, Mode, Work
from collaudo.store.store import Store

TESTS = "from twice import twice\n\n\ndef test_two():\n    assert twice(1) == 2\n"


@pytest.fixture
def session(home):
    for path, text in (
        ("classes/twice/twice.py", "def twice(n):\n    return 2 * n\n"),
        ("robots/twice/test_pal.py", TESTS),
    ):
        (home / path).parent.mkdir(parents=True)
        (home / path).write_text(text)
    game_class = load_library().find("twice")
    return opening.start(
        Store(), "Ada", class_setup(Mode.MATCH, game_class, game_class.robots[0], None), 0, 5, TESTS
    )


def test_editing_the_class_during_a_match_wins_nothing(session):
    session.setup.module.write_text("def twice(n):\n    return n + n + 0\n")
    with pytest.raises(CollaudoError, match="has changed since the match began"):
        session.measure(TESTS, None)


def test_a_gioca_pressed_after_the_deadline_does_not_count(session):
    session.count(session.measure(TESTS, None), 300)
    assert session.match.plays == 0


def test_a_match_whose_class_has_gone_ends_without_a_penalty_and_keeps_its_tests(session):
    session._lock.release()
    session.setup.module.unlink()
    notices = []
    resumed = opening.resume(Store(), "Ada", 10, None, notices.append, penalty=True)
    (match,) = Store().matches("Ada")
    assert (resumed, len(notices), match.outcome, match.xp) == (None, 1, MatchOutcome.CLOSED, 0)
    assert Store().work("Ada", match.id).tests == TESTS


def test_the_administrators_time_limits_bind_the_command_line():
    fixed = Settings(minutes=(20, 45), locked=frozenset({"minutes"}))
    assert (time_limit(None, fixed), time_limit(45, fixed), time_limit(7, Settings())) == (20, 45, 7)
    with pytest.raises(CollaudoError, match="20, 45"):
        time_limit(7, fixed)


def ladder(*climbed):
    wins = [Match(mode=Mode.LADDER, class_name=name, opened=0, outcome=MatchOutcome.WON) for name in climbed]
    return offers(Mode.LADDER, load_library(), History("Ada", wins, [], [], []))


def test_the_ladder_rises_from_the_weakest_robot_to_the_strongest():
    levels = [rung.robots[0].level for rung in ladder()]
    assert levels == sorted(levels)
    assert (levels[0], levels[-1]) == (1, len(ladder()[-1].game_class.robots))


def test_a_new_class_low_on_the_ladder_locks_no_rung_again():
    fourth = ladder()[3].game_class.name
    assert [sum(rung.playable for rung in each) for each in (ladder(), ladder(fourth))] == [1, 5]


def goal_after(*matches):
    for match in matches:
        Store().save_match("Ada", match, Work(id=match.id))
    goal = next_goal(load_library(), load_history(Store(), "Ada"))
    return goal.mode, goal.game_class.name, goal.robot.name


def test_the_next_goal_is_the_first_match_and_then_a_robot_that_is_not_beaten():
    assert goal_after()[0] is Mode.FIRST
    won = Match(class_name="bowling", robot="random-2", opened=1, outcome=MatchOutcome.WON)
    assert goal_after(won) == (Mode.MATCH, "bowling", "evolve-1")
    lost = Match(class_name="bowling", robot="evolve-3", opened=2, outcome=MatchOutcome.CLOSED)
    assert goal_after(lost) == (Mode.MATCH, "bowling", "evolve-3")
    top = Match(class_name="bowling", robot="evolve-3", opened=3, outcome=MatchOutcome.WON)
    assert goal_after(top) == (Mode.MATCH, "lru-cache", "random-1")
