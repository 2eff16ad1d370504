import pytest
from hypothesis import given
from hypothesis import strategies as st

from collaudo.game.rules import (
    Ending,
    Score,
    after_gioca,
    badges_earned,
    ended,
    experience,
    has_matched,
    in_time,
    seconds_left,
)
from collaudo.store.records import BadgeKind, Match, Mode, Outcome

ROBOT = Score(instructions=50, weak_mutants=20)


def match_after(*instructions, mode=Mode.MATCH):
    match = Match(
        mode=mode, class_name="stack", robot="random-1", opened=0, deadline=600, robot_instructions=50
    )
    for covered in instructions:
        match = after_gioca(match, Score(covered, 0), passed=1)
    return match


def test_equal_coverage_lets_the_match_be_won_and_play_go_on():
    assert not has_matched(match_after(49))
    assert has_matched(match_after(50))
    assert in_time(match_after(50), 10)


def test_greater_coverage_earns_a_badge():
    assert badges_earned(Score(51, 0), ROBOT) == {BadgeKind.OUTCOVERED}
    assert badges_earned(Score(50, 20), ROBOT) == set()


def test_equal_coverage_and_greater_weak_mutation_earn_the_second_badge():
    assert badges_earned(Score(50, 21), ROBOT) == {BadgeKind.OUTMUTATED}
    assert badges_earned(Score(51, 21), ROBOT) == set(BadgeKind)
    assert badges_earned(Score(49, 99), ROBOT) == set()


def test_termina_having_matched_gives_one_point():
    match = ended(match_after(50), Ending.TERMINA, 10, penalty=True)
    assert (match.outcome, match.xp, match.ended) == (Outcome.WON, 1, 10)


@pytest.mark.parametrize(("penalty", "xp"), [(False, 0), (True, -1)])
@pytest.mark.parametrize("ending", [Ending.CLOSE, Ending.TERMINA])
def test_closing_without_having_matched_gives_nothing_or_the_penalty(ending, penalty, xp):
    match = ended(match_after(49), ending, 10, penalty=penalty)
    assert (match.outcome, match.xp) == (Outcome.CLOSED, xp)


@pytest.mark.parametrize(("penalty", "xp"), [(False, 0), (True, -1)])
def test_the_timer_running_out_without_having_matched_gives_nothing_or_the_penalty(penalty, xp):
    match = ended(match_after(49), Ending.TIME_UP, 9999, penalty=penalty)
    assert (match.outcome, match.xp, match.ended) == (Outcome.EXPIRED, xp, 600)


def test_experience_comes_only_through_termina():
    assert ended(match_after(60), Ending.CLOSE, 10, penalty=True).xp == 0


def test_the_best_gioca_counts():
    assert match_after(30, 55, 10).instructions == 55


def test_a_match_ends_once():
    won = ended(match_after(50), Ending.TERMINA, 10, penalty=False)
    assert ended(won, Ending.CLOSE, 20, penalty=True) == won


def test_a_robot_that_covers_nothing_still_takes_a_passing_test_to_beat():
    match = Match(class_name="stack", robot="empty", opened=0)
    assert not has_matched(after_gioca(match, Score(0, 0), passed=0))


def test_the_clock_runs_from_the_opening_time():
    assert [seconds_left(match_after(), now) for now in (-50, 100, 700)] == [600, 500, 0]
    assert not in_time(match_after(), 600)


@pytest.mark.parametrize("mode", sorted(set(Mode) - {Mode.MATCH}))
def test_only_a_match_gives_or_takes_experience(mode):
    assert ended(match_after(50, mode=mode), Ending.TERMINA, 10, penalty=True).xp == 0
    assert ended(match_after(1, mode=mode), Ending.CLOSE, 10, penalty=True).xp == 0


@given(st.lists(st.sampled_from([-1, 0, 1])), st.randoms())
def test_experience_never_goes_below_zero_and_a_penalty_at_zero_leaves_no_debt(changes, random):
    matches = [Match(class_name="stack", opened=n, xp=xp) for n, xp in enumerate(changes)]
    random.shuffle(matches)
    win = Match(class_name="stack", opened=len(changes), xp=1)
    assert experience([*matches, win]) == experience(matches) + 1 >= 1
