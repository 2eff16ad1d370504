import pytest
from hypothesis import given
from hypothesis import strategies as st

from collaudo.base.folders import shipped
from collaudo.game.rules import (
    MatchEnding,
    Score,
    after_gioca,
    badges_earned,
    ended,
    experience,
    experience_by_match,
    has_matched,
    in_time,
    passed_in,
    robot_score,
    score_of,
    seconds_left,
)
from collaudo.measure import results
from collaudo.measure.results import Figure, Measurement, Verdict
from collaudo.store.records import BadgeKind, Match, MatchOutcome, Mode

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
    match = ended(match_after(50), MatchEnding.TERMINA, 10, penalty=True)
    assert (match.outcome, match.xp, match.ended) == (MatchOutcome.WON, 1, 10)


@pytest.mark.parametrize(("penalty", "xp"), [(False, 0), (True, -1)])
@pytest.mark.parametrize("ending", [MatchEnding.CLOSE, MatchEnding.TERMINA])
def test_closing_without_having_matched_gives_nothing_or_the_penalty(ending, penalty, xp):
    match = ended(match_after(49), ending, 10, penalty=penalty)
    assert (match.outcome, match.xp) == (MatchOutcome.CLOSED, xp)


@pytest.mark.parametrize(("penalty", "xp"), [(False, 0), (True, -1)])
def test_the_timer_running_out_without_having_matched_gives_nothing_or_the_penalty(penalty, xp):
    match = ended(match_after(49), MatchEnding.TIME_UP, 9999, penalty=penalty)
    assert (match.outcome, match.xp, match.ended) == (MatchOutcome.EXPIRED, xp, 600)


def test_experience_comes_only_through_termina():
    assert ended(match_after(60), MatchEnding.CLOSE, 10, penalty=True).xp == 0


def test_the_best_gioca_counts():
    assert match_after(30, 55, 10).instructions == 55


def test_weak_mutation_decides_between_equal_giocas_and_a_tie_keeps_the_first():
    match = match_after()
    for weak_mutants, passed in (3, 1), (7, 2), (7, 3), (5, 4):
        match = after_gioca(match, Score(50, weak_mutants), passed)
    assert (match.weak_mutants, match.passed, match.plays) == (7, 2, 4)


def test_both_sides_are_scored_by_instructions_and_weak_mutation():
    metrics = {"line": Figure(1, 9), "instruction": Figure(50, 99), "weak_mutation": Figure(20, 99)}
    match = Match(class_name="stack", opened=0, robot_instructions=50, robot_weak_mutants=20)
    assert score_of(Measurement((), metrics, {})) == robot_score(match) == ROBOT


def test_termina_after_the_deadline_still_gives_the_point_to_one_who_had_matched():
    match = ended(match_after(50), MatchEnding.TERMINA, 9999, penalty=True)
    assert (match.outcome, match.xp, match.ended) == (MatchOutcome.WON, 1, 9999)


def test_a_game_without_a_clock_or_a_robot_is_never_late_and_never_won():
    match = after_gioca(Match(mode=Mode.TRAINING, class_name="stack", opened=0), ROBOT, passed=1)
    assert (seconds_left(match, 1e9), in_time(match, 1e9), has_matched(match)) == (None, True, False)


def test_experience_starts_at_zero_and_has_a_step_for_each_match_that_has_ended():
    lost, won = (ended(match_after(n), MatchEnding.TERMINA, n, penalty=True) for n in (1, 50))
    drawn = ended(match_after(1), MatchEnding.CLOSE, 60, penalty=False)
    rung = ended(match_after(50, mode=Mode.LADDER), MatchEnding.CLOSE, 70, penalty=False)
    assert rung.outcome is MatchOutcome.WON
    assert experience_by_match([rung, drawn, drawn, match_after(), won, lost]) == [0, 0, 1, 1, 1]


def test_a_match_ends_once():
    won = ended(match_after(50), MatchEnding.TERMINA, 10, penalty=False)
    assert ended(won, MatchEnding.CLOSE, 20, penalty=True) == won


def test_a_robot_that_covers_nothing_still_takes_a_passing_test_to_beat():
    match = Match(class_name="stack", robot="empty", opened=0)
    assert not has_matched(after_gioca(match, Score(0, 0), passed=0))


def test_the_clock_runs_from_the_opening_time():
    assert [seconds_left(match_after(), now) for now in (-50, 100, 700)] == [600, 500, 0]
    assert not in_time(match_after(), 600)


@pytest.mark.parametrize("mode", sorted(set(Mode) - {Mode.MATCH}))
def test_only_a_match_gives_or_takes_experience(mode):
    assert ended(match_after(50, mode=mode), MatchEnding.TERMINA, 10, penalty=True).xp == 0
    assert ended(match_after(1, mode=mode), MatchEnding.CLOSE, 10, penalty=True).xp == 0


@given(st.lists(st.sampled_from([-1, 0, 1])), st.randoms())
def test_experience_never_goes_below_zero_and_a_penalty_at_zero_leaves_no_debt(changes, random):
    matches = [Match(class_name="stack", opened=n, xp=xp) for n, xp in enumerate(changes)]
    random.shuffle(matches)
    win = Match(class_name="stack", opened=len(changes), xp=1)
    assert experience([*matches, win]) == experience(matches) + 1 >= 1


def test_only_tests_that_pass_are_counted():
    assert passed_in(Measurement(tuple(Verdict("test", each) for each in results.Outcome), {}, {})) == 1


def test_every_badge_has_its_picture():
    assert all((shipped("resources") / "badges" / f"{kind}.svg").is_file() for kind in BadgeKind)
